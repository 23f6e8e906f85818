//! Things worth knowing that do not change the verdict.

use std::path::PathBuf;

use anstream::adapter::strip_str;

use crate::render::caption::totals;
use crate::render::lang::say;
use crate::render::layout::{FAINT, excerpt, name, paint, wrap};
use crate::render::{Lang, Problem};
use crate::rules::Answer;
use crate::runner::SourceLine;

pub(crate) enum Remark {
    /// The solution fails without the `input.txt` that each run is given.
    NeedsInputTxt(Option<SourceLine>),
    ReadsAnotherFile(SourceLine),
    WritesAFile(SourceLine),
    /// Of undefined behaviour, in the compiler's words.
    CompilerWarned(String),
    RanInTheCurrentFolder,
    /// Among several with a `main`.
    ChoseAClass(String),
    /// A `.out` file does not hold the answer to its game.
    GivenAnswerIsWrong(PathBuf, Answer),
    CaseSkipped(Problem),
    NotSaved(Problem),
}

impl Remark {
    pub(super) fn text(&self, lang: Lang, label: &str) -> String {
        let (sentence, line) = self.content(lang);
        let quoted = line.map(|SourceLine { number, text }| {
            format!("{} {}\n", paint(FAINT, format!("{number:>10} |")), excerpt(text, 66))
        });
        wrap(label, &sentence) + &quoted.unwrap_or_default()
    }

    /// For JSON, which does not change with the language.
    pub(super) fn plain_english(&self) -> String {
        let (sentence, line) = self.content(Lang::En);
        let place = line.map(|it| format!(" Line {}: {}", it.number, it.text)).unwrap_or_default();
        format!("{}{place}", strip_str(&sentence))
    }

    fn content(&self, lang: Lang) -> (String, Option<&SourceLine>) {
        match self {
            Self::NeedsInputTxt(line) => {
                let sentence = say!(
                    lang,
                    "The solution reads input.txt. It was given one here, but an online judge has \
                     only standard input, so take that out before you submit.",
                    "풀이가 input.txt 파일을 읽습니다. 여기서는 파일을 만들어 주었지만 온라인 저지에는 \
                     표준 입력만 있으니, 제출하기 전에 이 부분을 지우세요."
                );
                (sentence, line.as_ref())
            }
            Self::ReadsAnotherFile(line) => {
                let sentence = say!(
                    lang,
                    "This line seems to read a file. The game comes on standard input.",
                    "아래 줄에서 파일을 읽는 것 같습니다. 게임은 표준 입력으로 주어집니다."
                );
                (sentence, Some(line))
            }
            Self::WritesAFile(line) => {
                let sentence = say!(
                    lang,
                    "This line seems to write to a file. The answer belongs on standard output.",
                    "아래 줄에서 파일에 출력하는 것 같습니다. 답은 표준 출력으로 내보내야 합니다."
                );
                (sentence, Some(line))
            }
            Self::CompilerWarned(warning) => {
                let warning = excerpt(warning, 200);
                let sentence = say!(
                    lang,
                    "The compiler warned of something that can work on your machine and fail with \
                     -O2, which online judges use: {warning}",
                    "내 컴퓨터에서는 동작해도 온라인 저지처럼 -O2로 컴파일하면 틀릴 수 있는 코드라고 \
                     컴파일러가 경고했습니다: {warning}"
                );
                (sentence, None)
            }
            Self::RanInTheCurrentFolder => {
                let sentence = say!(
                    lang,
                    "This command works only in the current folder, so it was run here. If it reads \
                     an input.txt, that is yours and not the game.",
                    "이 명령은 현재 폴더에서만 동작해서 여기에서 실행했습니다. input.txt를 읽는다면 \
                     채점용 게임이 아니라 이 폴더의 파일을 읽게 됩니다."
                );
                (sentence, None)
            }
            Self::ChoseAClass(class) => {
                let class = name(class);
                let sentence = say!(
                    lang,
                    "Several classes have a main method. The one that was run is {class}.",
                    "main 메서드가 있는 클래스가 여러 개입니다. 그중 {class} 클래스를 실행했습니다."
                );
                (sentence, None)
            }
            Self::GivenAnswerIsWrong(path, right) => {
                let (path, right) = (name(path), totals(lang, *right));
                let sentence = say!(
                    lang,
                    "The answer in {path} is itself wrong. The solution was judged by the right \
                     one: {right}.",
                    "{path} 파일에 적힌 답이 틀렸습니다. 올바른 답({right})으로 채점했습니다."
                );
                (sentence, None)
            }
            Self::CaseSkipped(problem) => {
                let why = problem.message(lang);
                (
                    say!(
                        lang,
                        "A case was skipped: {why}.",
                        "케이스 하나를 건너뛰었습니다. {why}."
                    ),
                    None,
                )
            }
            Self::NotSaved(problem) => {
                let why = problem.message(lang);
                (
                    say!(
                        lang,
                        "The game was not saved: {why}.",
                        "반례를 저장하지 못했습니다. {why}."
                    ),
                    None,
                )
            }
        }
    }
}

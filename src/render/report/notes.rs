//! The words of the notes: those of the check, and then those about the user's files.

use std::slice;

use super::document::{Block, Keyword, Part, Tone};
use super::{CaseNote, FollowUp, advice};
use crate::check::{Invisible, Note, Report, SourceLine};
use crate::error::Error;
use crate::render::Lang;
use crate::render::caption::totals;
use crate::render::error::message;
use crate::render::lang::{counted, say};
use crate::render::layout::{excerpt, name};
use crate::rules::Rules;

/// A note in one language, with the lines of source that it is about.
pub(super) struct Worded<'a> {
    sentence: String,
    lines: &'a [SourceLine],
}

pub(super) fn of(lang: Lang, report: &Report) -> impl Iterator<Item = Worded<'_>> {
    report.notes.iter().map(move |note| about_the_solution(lang, note))
}

pub(super) fn about_files(
    lang: Lang,
    rules: Rules,
    follow_up: &FollowUp,
) -> impl Iterator<Item = Worded<'static>> {
    let not_saved = follow_up.saved_game.as_ref().and_then(|saved| saved.as_ref().err());
    let case_notes = follow_up.case_notes.iter().filter(move |note| note.holds_under(rules));
    let about_cases = case_notes.map(move |note| about_a_case(lang, note));
    let sentences = about_cases.chain(not_saved.map(|error| not_saved_because(lang, error)));
    sentences.map(|sentence| Worded { sentence, lines: &[] })
}

impl<'a> Worded<'a> {
    pub(super) fn part(self, lang: Lang) -> Part<'a> {
        vec![Block::Callout(label(lang), self.sentence), Block::Lines(self.lines)]
    }

    /// The note on one line, for JSON.
    pub(super) fn plain(&self) -> String {
        let place = self.lines.iter().map(|it| format!(" Line {}: {}", it.number, it.text));
        format!("{}{}", self.sentence, place.collect::<String>())
    }
}

pub(super) fn label(lang: Lang) -> Keyword {
    Tone::Caution.of(say!(lang, "Note:", "참고:"))
}

/// A note with the number of its line in place of the line itself.
pub(super) fn in_short(lang: Lang, note: &Note) -> String {
    let Worded { sentence, lines } = about_the_solution(lang, note);
    match lines.first() {
        Some(SourceLine { number, .. }) => {
            say!(lang, "Line {number}: {sentence}", "{number}번째 줄: {sentence}")
        }
        None => sentence,
    }
}

fn about_the_solution(lang: Lang, note: &Note) -> Worded<'_> {
    let (sentence, lines) = match note {
        Note::NeedsInputTxt(Some(line)) if !line.text.contains("input.txt") => {
            let sentence = say!(
                lang,
                "The solution reads a file. It was given the game in its place here, but an online \
                 judge has only standard input, so take that out before you submit.",
                "입력을 파일에서 읽고 있습니다. 여기서는 그 파일 대신 테스트 케이스를 넣어 주었지만 \
                 온라인 저지에는 표준 입력만 있으니, 제출하기 전에 이 부분을 지우세요."
            );
            (sentence, slice::from_ref(line))
        }
        Note::NeedsInputTxt(line) => {
            let sentence = say!(
                lang,
                "The solution reads input.txt. It was given one here, but an online judge has \
                 only standard input, so take that out before you submit.",
                "입력을 input.txt에서 읽고 있습니다. 여기서는 파일을 만들어 주었지만 온라인 저지에는 \
                 표준 입력만 있으니, 제출하기 전에 이 부분을 지우세요."
            );
            (sentence, line.as_slice())
        }
        Note::WritesAFile(line) => {
            let sentence = say!(
                lang,
                "This line seems to write to a file. The answer belongs on standard output.",
                "아래 줄에서 파일에 출력하는 것 같습니다. 답은 표준 출력에 찍어야 합니다."
            );
            (sentence, slice::from_ref(line))
        }
        Note::NeverFlushes(line) => {
            let sentence = say!(
                lang,
                "This line makes a buffered writer, and nothing flushes or closes it.",
                "아래 줄에서 만든 출력 버퍼를 flush하거나 close하는 곳이 없습니다."
            );
            (sentence, slice::from_ref(line))
        }
        Note::PrintsExtra(line) => {
            let sentence = say!(
                lang,
                "The extra output matches what this line prints.",
                "불필요한 출력은 아래 줄에서 나온 것으로 보입니다."
            );
            (sentence, slice::from_ref(line))
        }
        Note::PrintsAsItPlays(lines) => {
            let sentence = say!(
                lang,
                "The solution prints as it plays, and in a long game that takes time, on standard \
                 error too. Take out the debug prints first.",
                "블록을 놓는 도중에 계속 출력하고 있습니다. 표준 에러로 보내더라도 입력이 크면 출력에 \
                 시간이 많이 듭니다. 디버그 출력부터 지워 보세요."
            );
            (sentence, &lines[..])
        }
        Note::NeedsOtherFiles(names) => {
            let names = lang.list(names.iter().map(name));
            let sentence = say!(
                lang,
                "The solution also needs {names}. An online judge takes one file, so move what \
                 it uses into that one before you submit.",
                "같은 폴더의 파일({names})도 함께 넣어 채점했습니다. 온라인 저지에는 파일 하나만 \
                 낼 수 있으니, 제출하기 전에 한 파일로 합치세요."
            );
            (sentence, &[][..])
        }
        Note::CompilerWarned(warning) => {
            let warning = excerpt(warning, 200);
            let sentence = say!(
                lang,
                "The compiler warned of undefined behaviour. That can fail with -O2, which is used \
                 here and by online judges, even if it works in your editor: {warning}",
                "IDE에서는 동작해도 여기나 온라인 저지처럼 -O2로 컴파일하면 틀릴 수 있는 코드라고 \
                 컴파일러가 경고했습니다: {warning}"
            );
            (sentence, &[][..])
        }
        Note::CompiledAsCpp14 => {
            let sentence = say!(
                lang,
                "Your compiler fails under C++17 even without your code, as MinGW 8.1 does in \
                 bits/stdc++.h. So the solution was compiled as C++14 (-std=gnu++14).",
                "이 컴파일러는 작성한 코드와 상관없이 C++17에서 오류가 납니다(MinGW 8.1의 bits/stdc++.h 등). \
                 그래서 C++14(-std=gnu++14)로 컴파일했습니다."
            );
            (sentence, &[][..])
        }
        Note::CallsScanfS(line) => {
            let sentence = say!(
                lang,
                "scanf_s is Visual Studio's own, and is a compile error on an online judge. Change \
                 it to scanf before you submit.",
                "scanf_s는 Visual Studio용 함수라서 그대로 제출하면 컴파일 에러가 납니다. 제출하기 \
                 전에 scanf로 바꾸세요."
            );
            (sentence, slice::from_ref(line))
        }
        Note::HasAnInvisibleCharacter(Invisible { line, more_lines }) => {
            let mut sentence = say!(
                lang,
                "This line has an invisible character, shown here as <U+...>. Web pages and editors \
                 leave these in place of spaces. Delete it, and type the space again.",
                "아래 줄에 눈에 보이지 않는 문자가 있습니다(<U+...>로 표시). 웹에서 복사한 코드에 공백 대신 \
                 섞여 들어오곤 합니다. 지우고 공백을 다시 입력하세요."
            );
            if *more_lines > 0 {
                let others = counted(*more_lines as u64, "more line");
                sentence += &say!(
                    lang,
                    " The same goes for {others}.",
                    " 이런 줄이 {more_lines}개 더 있습니다."
                );
            }
            (sentence, slice::from_ref(line))
        }
        Note::BeforeSubmitting(advice) => {
            let (sentence, line) = advice::words(lang, advice);
            (sentence, line.map(slice::from_ref).unwrap_or_default())
        }
        Note::RanInTheCurrentFolder => {
            let sentence = say!(
                lang,
                "This command works only in the current folder, so it was run here. If it reads \
                 an input.txt, that is yours and not the game.",
                "이 명령은 현재 폴더에서만 동작해서 여기에서 실행했습니다. input.txt를 읽는다면 \
                 테스트 케이스가 아니라 이 폴더의 파일을 읽게 됩니다."
            );
            (sentence, &[][..])
        }
        Note::ChoseAClass(class) => {
            let class = name(class);
            let sentence = say!(
                lang,
                "Several classes have a main method. The one that was run is {class}.",
                "main 메서드가 있는 클래스가 여러 개입니다. 그중 {class} 클래스를 실행했습니다."
            );
            (sentence, &[][..])
        }
    };
    Worded { sentence, lines }
}

pub(super) fn about_a_case(lang: Lang, note: &CaseNote) -> String {
    match note {
        CaseNote::GivenAnswerIsWrong(path, right, _) => {
            let (path, right) = (name(path), totals(lang, *right));
            say!(
                lang,
                "The answer in {path} is itself wrong. The solution was judged by the right one: \
                 {right}.",
                "{path} 파일에 적힌 답이 틀렸습니다. 올바른 답({right})으로 채점했습니다."
            )
        }
        CaseNote::Skipped(error) => {
            let why = message(lang, error);
            say!(lang, "A case was skipped: {why}.", "테스트 케이스 하나를 건너뛰었습니다. {why}.")
        }
    }
}

pub(super) fn not_saved_because(lang: Lang, error: &Error) -> String {
    let why = message(lang, error);
    say!(lang, "The game was not saved: {why}.", "반례를 저장하지 못했습니다. {why}.")
}

//! The verdict in a few words, which in Korean are the online judge's own.

use super::document::{Block, Keyword, Part, Tone};
use crate::render::lang::{Lang, say};
use crate::render::layout::width;
use crate::report::{Report, Verdict};
use crate::run::Failure;

pub(super) fn keyword(lang: Lang, report: &Report) -> Keyword {
    words(lang, report.verdict(), report.ran_one_game())
}

/// The verdict for a narrow column.
pub(super) fn in_short(lang: Lang, report: &Report) -> Keyword {
    let Keyword { tone, words } = keyword(lang, report);
    tone.of(words.trim_end_matches(" exceeded").into())
}

/// The columns that [`in_short`] takes for any verdict that comes with a game.
pub(super) fn widest(lang: Lang) -> usize {
    width(&words(lang, Verdict::ExtraOutput, false).words)
        .max(width(&words(lang, Verdict::Failed(Failure::Crash), false).words))
}

pub(super) fn all(lang: Lang) -> impl Iterator<Item = String> {
    use Failure::{Crash, MemoryLimit, OutputLimit, TimeLimit, WrongAnswer};
    let failures = [WrongAnswer, Crash, TimeLimit, MemoryLimit, OutputLimit].map(Verdict::Failed);
    [Verdict::Passed, Verdict::ExtraOutput, Verdict::CompileError]
        .into_iter()
        .chain(failures)
        .flat_map(move |verdict| [false, true].map(|is_one| words(lang, verdict, is_one).words))
}

pub(crate) fn words(lang: Lang, verdict: Verdict, ran_one_game: bool) -> Keyword {
    Tone::Bad.of(match verdict {
        // A learner who read "Passed" here would submit on the strength of one game.
        Verdict::Passed if ran_one_game => {
            return Tone::Caution.of(say!(lang, "Right in one game", "이 케이스는 통과"));
        }
        Verdict::Passed => return Tone::Good.of(say!(lang, "Passed", "맞았습니다")),
        Verdict::ExtraOutput => say!(lang, "Extra output", "불필요한 출력"),
        Verdict::CompileError => say!(lang, "Compile error", "컴파일 에러"),
        Verdict::Failed(Failure::WrongAnswer) => say!(lang, "Wrong answer", "틀렸습니다"),
        Verdict::Failed(Failure::Crash) => say!(lang, "Runtime error", "런타임 에러"),
        Verdict::Failed(Failure::TimeLimit) => say!(lang, "Time limit exceeded", "시간 초과"),
        Verdict::Failed(Failure::MemoryLimit) => say!(lang, "Memory limit exceeded", "메모리 초과"),
        Verdict::Failed(Failure::OutputLimit) => say!(lang, "Output limit exceeded", "출력 초과"),
    })
}

/// What stands for the verdict of a solution that could not be read or run.
pub(crate) fn not_judged(lang: Lang) -> Keyword {
    Tone::Caution.of(say!(lang, "Not judged", "채점 불가"))
}

pub(crate) fn not_judged_for(lang: Lang, cause: String) -> Part<'static> {
    let headline = Block::Headline(not_judged(lang), String::new());
    vec![headline, Block::Detail { label: String::new(), text: cause }]
}

//! The verdict in a few words, which in Korean are the online judge's own.

use super::document::{Keyword, Tone};
use crate::check::{Report, Verdict};
use crate::render::Lang;
use crate::render::lang::say;
use crate::render::layout::width;
use crate::solution::Failure;

pub(super) fn keyword(lang: Lang, report: &Report) -> Keyword {
    words(lang, report.verdict(), report.ran_one_game())
}

/// The columns that the longest verdict takes.
pub(super) fn widest(lang: Lang) -> usize {
    let longest = [Verdict::Passed, Verdict::Failed(Failure::MemoryLimit)];
    longest.map(|it| width(&words(lang, it, true).words)).into_iter().max().unwrap_or_default()
}

pub(super) fn words(lang: Lang, verdict: Verdict, ran_one_game: bool) -> Keyword {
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
pub(super) fn not_judged(lang: Lang) -> Keyword {
    Tone::Caution.of(say!(lang, "Not judged", "채점 불가"))
}

//! What has changed since the last check of the same file.

use super::document::{Block, Part, Tone};
use crate::check::{Change, Report};
use crate::render::Lang;
use crate::render::lang::say;

pub(super) fn parts(lang: Lang, report: &Report) -> Vec<Part<'static>> {
    let failing = |words, rest| vec![Block::Headline(Tone::Bad.of(words), rest)];
    let new_failure = || say!(lang, "New failure", "새 반례");
    match report.change {
        None => Vec::new(),
        Some(Change::Mended) => vec![mended(lang)],
        Some(Change::StillFailing) => vec![failing(
            say!(lang, "Still failing", "아직 틀립니다"),
            say!(lang, ": what failed last time fails again.", ": 지난번 반례를 또 틀렸습니다."),
        )],
        Some(Change::NewFailure { has_mended: true }) => vec![
            mended(lang),
            failing(
                new_failure(),
                say!(lang, ": something else fails.", ": 다른 입력에서 틀립니다."),
            ),
        ],
        Some(Change::NewFailure { has_mended: false }) => vec![failing(
            new_failure(),
            say!(
                lang,
                ": last time, every answer was right.",
                ": 지난번에는 답이 모두 맞았는데 이번에는 아닙니다."
            ),
        )],
    }
}

pub(super) fn mended(lang: Lang) -> Part<'static> {
    vec![Block::Headline(
        Tone::Good.of(say!(lang, "Mended", "고쳤습니다")),
        say!(lang, ": what failed last time is right now.", ": 지난번 반례를 이제 통과합니다."),
    )]
}

//! What has changed since the last check of the same file.

use super::document::{Block, Part, Tone};
use crate::check::{Change, Report};
use crate::render::Lang;
use crate::render::lang::say;

pub(super) fn parts(lang: Lang, report: &Report) -> Vec<Part<'static>> {
    let (words, rest) = match report.change {
        None => return Vec::new(),
        Some(Change::Mended) => return vec![mended(lang)],
        Some(Change::StillFailing) => (
            say!(lang, "Still failing", "그대로입니다"),
            say!(
                lang,
                ": what failed last time fails again.",
                ": 지난번 반례에서 여전히 틀립니다."
            ),
        ),
        Some(Change::NewFailure { is_known: false, .. }) => (
            say!(lang, "New failure", "새 반례"),
            say!(
                lang,
                ": the last check did not show this.",
                ": 지난번 채점 때는 나오지 않은 문제입니다."
            ),
        ),
        Some(Change::NewFailure { is_known: true, .. }) => (
            say!(lang, "New failure", "예전 반례"),
            say!(
                lang,
                ": a game from an earlier check fails again.",
                ": 전에 나왔던 반례에서 다시 틀립니다."
            ),
        ),
    };
    let has_mended = matches!(report.change, Some(Change::NewFailure { has_mended: true, .. }));
    let failure = vec![Block::Headline(Tone::Bad.of(words), rest)];
    has_mended.then(|| mended(lang)).into_iter().chain([failure]).collect()
}

pub(super) fn mended(lang: Lang) -> Part<'static> {
    vec![Block::Headline(
        Tone::Good.of(say!(lang, "Mended", "해결됐습니다")),
        say!(lang, ": what failed last time is right now.", ": 지난번 반례는 이제 통과합니다."),
    )]
}

//! What has changed since the last check of the same file.

use super::document::{Block, Keyword, Part, Tone};
use crate::check::{Change, Report};
use crate::render::Lang;
use crate::render::lang::say;

pub(super) fn parts(lang: Lang, report: &Report) -> Vec<Part<'static>> {
    let has_mended = matches!(report.change, Some(Change::NewFailure { has_mended: true, .. }));
    let changes = has_mended.then_some(Change::Mended).into_iter().chain(report.change);
    changes.map(|change| part(lang, change)).collect()
}

pub(super) fn part(lang: Lang, change: Change) -> Part<'static> {
    let (keyword, rest) = words(lang, change);
    vec![Block::Headline(keyword, rest)]
}

/// Every sentence that tells of a change.
pub(super) fn all(lang: Lang) -> impl Iterator<Item = String> {
    let new = [false, true].map(|is_known| Change::NewFailure { has_mended: false, is_known });
    let changes = [Change::Mended, Change::StillFailing].into_iter().chain(new);
    changes.map(move |change| words(lang, change)).map(|(keyword, rest)| keyword.words + &rest)
}

fn words(lang: Lang, change: Change) -> (Keyword, String) {
    match change {
        Change::Mended => (
            Tone::Good.of(say!(lang, "Mended", "해결됐습니다")),
            say!(lang, ": what failed last time is right now.", ": 지난번 반례는 이제 통과합니다."),
        ),
        Change::StillFailing => (
            Tone::Bad.of(say!(lang, "Still failing", "그대로입니다")),
            say!(
                lang,
                ": what failed last time fails again.",
                ": 지난번 반례에서 여전히 틀립니다."
            ),
        ),
        Change::NewFailure { is_known: false, .. } => (
            Tone::Bad.of(say!(lang, "New failure", "새 반례")),
            say!(
                lang,
                ": the last check did not show this.",
                ": 지난번 채점 때는 나오지 않은 문제입니다."
            ),
        ),
        Change::NewFailure { is_known: true, .. } => (
            Tone::Bad.of(say!(lang, "New failure", "예전 반례")),
            say!(
                lang,
                ": a game from an earlier check fails again.",
                ": 전에 나왔던 반례에서 다시 틀립니다."
            ),
        ),
    }
}

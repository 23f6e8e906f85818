//! A report for the site, which has a page and a player of its own to put it in.

use std::ffi::OsStr;

use serde::Serialize;

use super::typed;
use crate::engine::{Move, Rules};
use crate::render::lang::{Lang, say};
use crate::render::page::Replay;
use crate::render::report::document::{Block, Listing, Part};
use crate::render::report::findings;
use crate::render::report::html::{Body, card, replay};
use crate::render::report::parts::verdict_parts;
use crate::report::typed::Comparison;
use crate::report::{Report, Verdict};

/// This is the version in the Pyodide that `web/package.json` names.
const PYTHON: &str = "3.14";

#[derive(Serialize)]
pub(crate) struct Card {
    html: String,
    replay: Option<Replay>,
}

/// `name` and `text` are those of the source.
pub(crate) fn report_card(lang: Lang, report: &Report, name: &str, text: &str) -> Card {
    let verdict =
        verdict_parts(lang, report, typed::choose_on_the_page).into_iter().map(|(_, part)| part);
    let found = findings::parts(lang, report, |_| true).into_iter().map(|(_, part)| part);
    let mut parts: Vec<_> = verdict.chain(found).collect();
    parts.extend((report.verdict() == Verdict::Passed).then(|| about_the_browser(lang)));
    let listing = Listing { file: OsStr::new(name), text, shows_fix: false };
    Card { html: card(&Body::new(lang).parts(&parts, listing)), replay: replay(lang, report) }
}

/// Its replay is of the fewest moves that are known to give a wrong answer.
pub(crate) fn typed_card(lang: Lang, comparison: &Comparison) -> Card {
    let html = Body::new(lang).parts(&typed::parts(lang, comparison), Listing::default());
    let game = &comparison.game[..comparison.bounds.map_or(comparison.played, |known| known.wrong)];
    Card { html: card(&html), replay: Some(Replay::of_game(lang, comparison.rules, game)) }
}

pub(crate) fn replay_of(lang: Lang, rules: Rules, game: &[Move]) -> impl Serialize {
    Replay::of_game(lang, rules, game)
}

/// What the figures of a pass were measured on.
fn about_the_browser(lang: Lang) -> Part<'static> {
    vec![Block::Aside(say!(
        lang,
        "This was Python {PYTHON}. Time and memory were measured in this browser, whose Python is slower than an online judge's and uses less memory.",
        "파이썬 {PYTHON}에서 돌린 결과입니다. 시간과 메모리는 이 브라우저에서 잰 값으로, 브라우저의 파이썬은 온라인 저지보다 느리고 메모리는 덜 씁니다."
    ))]
}

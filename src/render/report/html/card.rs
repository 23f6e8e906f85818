//! A report for the site, which has a page and a player of its own to put it in.

use std::ffi::OsStr;

use serde::Serialize;

use super::{Body, card, replay};
use crate::check::typed::Comparison;
use crate::check::{Report, Verdict};
use crate::render::Lang;
use crate::render::lang::say;
use crate::render::page::Replay;
use crate::render::report::document::{Block, Listing, Part};
use crate::render::report::{FrontEnd, solution_parts, typed};
use crate::solution::Failure;

/// This is the version in the Pyodide that `web/package.json` names.
const PYTHON: &str = "3.14";

#[derive(Serialize)]
pub(crate) struct Card {
    html: String,
    replay: Option<Replay>,
}

/// `name` and `text` are those of the source.
pub(crate) fn report_card(lang: Lang, report: &Report, name: &str, text: &str) -> Card {
    let mut parts = solution_parts(lang, report, FrontEnd::Site);
    parts.push(about_the_browser(lang, report.verdict()));
    let listing = Listing { file: OsStr::new(name), text, shows_fix: false };
    Card { html: card(&Body::new(lang).parts(&parts, listing)), replay: replay(lang, report) }
}

/// Its replay is of the fewest moves that are known to give a wrong answer.
pub(crate) fn typed_card(lang: Lang, comparison: &Comparison) -> Card {
    let html = Body::new(lang).parts(&typed::parts(lang, comparison), Listing::default());
    let game = &comparison.game[..comparison.bounds.map_or(comparison.played, |it| it.wrong)];
    Card { html: card(&html), replay: Some(Replay::of_game(lang, comparison.rules, game)) }
}

/// Cautions for the verdicts that could be otherwise on an online judge.
fn about_the_browser(lang: Lang, verdict: Verdict) -> Part<'static> {
    use Failure::{MemoryLimit, TimeLimit};
    let mut part = Part::new();
    if verdict == Verdict::Passed {
        part.push(Block::Aside(say!(
            lang,
            "This was Python {PYTHON}. An online judge may have an older one, which also fails on a type hint whose name was never imported.",
            "파이썬 {PYTHON}에서 돌린 결과입니다. 온라인 저지는 버전이 더 낮을 수 있고, 그러면 import하지 않은 이름을 타입 힌트에만 써도 런타임 에러가 납니다."
        )));
    }
    if matches!(verdict, Verdict::Passed | Verdict::Failed(TimeLimit | MemoryLimit)) {
        part.push(Block::Aside(say!(
            lang,
            "Time and memory were measured in this browser, whose Python is slower than an online judge's and uses less memory.",
            "시간과 메모리는 이 브라우저에서 잰 값입니다. 브라우저의 파이썬은 온라인 저지보다 느리고 메모리는 덜 씁니다."
        )));
    }
    part
}

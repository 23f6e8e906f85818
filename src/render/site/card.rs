//! A report for the site, which has a page and a player of its own to put it in.

use std::ffi::OsStr;

use serde::Serialize;

use super::{Doubt, Lack, typed};
use crate::engine::{Move, Rules};
use crate::render::lang::{Lang, say};
use crate::render::page::Replay;
use crate::render::report::document::{Block, Listing, Part};
use crate::render::report::findings;
use crate::render::report::html::{card, replay};
use crate::render::report::parts::verdict_parts;
use crate::report::typed::Standing;
use crate::report::{Report, Verdict};

/// These are the versions in the packages that `web/package.json` names.
const PYTHON: &str = "3.14";
const CLANG: &str = "22";

#[derive(Serialize)]
pub(crate) struct Card {
    html: String,
    replay: Option<Replay>,
}

/// What a source was run on.
#[derive(Clone, Copy)]
pub(crate) enum Runtime {
    Python,
    /// It was compiled as the language of this name.
    Clang(&'static str),
}

/// How sure it is that a judge would give a report's verdict.
pub(crate) enum Certainty {
    Certain,
    /// A game that seems to hang has yet to be given all of its time.
    Unconfirmed,
    Undecided(Doubt),
}

/// `name` and `text` are those of the source.
pub(crate) fn report_card(
    lang: Lang,
    report: &Report,
    name: &str,
    text: &str,
    runtime: Runtime,
    certainty: &Certainty,
) -> Card {
    let verdict =
        verdict_parts(lang, report, typed::choose_on_the_page).into_iter().map(|(_, part)| part);
    let found = findings::parts(lang, report, |_| true).into_iter().map(|(_, part)| part);
    let mut parts: Vec<_> = verdict.chain(found).collect();
    let has_a_headline = |part: &&mut Part| matches!(part[..], [Block::Headline(..)]);
    match (certainty, parts.iter_mut().find(has_a_headline)) {
        (Certainty::Unconfirmed, Some(part)) => part.push(unconfirmed(lang)),
        (Certainty::Undecided(doubt), Some(part)) => *part = doubt.part(lang, report),
        _ => {}
    }
    parts.extend(about_the_browser(lang, report, runtime).map(|text| vec![Block::Aside(text)]));
    let listing = Listing { file: OsStr::new(name), text, shows_fix: false };
    Card { html: card(lang, &parts, listing), replay: replay(lang, report) }
}

pub(crate) fn not_judged_card(lang: Lang, lack: &Lack) -> Card {
    Card { html: card(lang, &[lack.part(lang)], Listing::default()), replay: None }
}

pub(crate) fn typed_card(lang: Lang, standing: &Standing) -> Card {
    let html = card(lang, &typed::parts(lang, standing), Listing::default());
    let shown = standing.shown();
    Card { html, replay: Some(Replay::of_game(lang, shown.rules, &shown.game)) }
}

pub(crate) fn replay_of(lang: Lang, rules: Rules, game: &[Move]) -> impl Serialize {
    Replay::of_game(lang, rules, game)
}

pub(crate) fn confirming_text(lang: Lang) -> String {
    say!(lang, "Making sure that it never ends", "정말 끝나지 않는지 확인하는 중")
}

fn unconfirmed(lang: Lang) -> Block<'static> {
    Block::Aside(say!(
        lang,
        "This is not certain yet. The game will be given the whole of its limits at the end of the check.",
        "아직 확정된 결과는 아닙니다. 채점 마지막에 이 입력을 제한에 걸릴 때까지 다시 돌려 봅니다."
    ))
}

/// What the source was taken for, and what the figures of a pass were measured on.
fn about_the_browser(lang: Lang, report: &Report, runtime: Runtime) -> Option<String> {
    match (runtime, report.verdict()) {
        (Runtime::Python, Verdict::Passed) => Some(say!(
            lang,
            "This was Python {PYTHON}. Time and memory were measured in this browser, whose Python is slower than an online judge's and uses less memory.",
            "파이썬 {PYTHON}에서 돌린 결과입니다. 시간과 메모리는 이 브라우저에서 잰 값으로, 브라우저의 파이썬은 온라인 저지보다 느리고 메모리는 덜 씁니다."
        )),
        (Runtime::Clang(language), Verdict::Passed | Verdict::CompileError) => Some(say!(
            lang,
            "This was compiled as {language}, by Clang {CLANG} in this browser. An online judge has GCC, and its times and messages differ.",
            "브라우저의 Clang {CLANG}에서 {language} 코드로 컴파일한 결과입니다. 온라인 저지는 GCC를 쓰므로 실행 시간과 에러 메시지는 다를 수 있습니다."
        )),
        _ => None,
    }
}

//! One check of a Python source, in a worker whose other half is `web/src/worker`.
//!
//! It is [`check::run`] as the command line calls it. The [`Interpreter`] stands in for processes,
//! and the report is sent to the page each time that it grows.

#[allow(unsafe_code)]
mod allocator;
mod clock;
mod interpreter;
mod source;

use serde::Deserialize;
use serde_json::json;

use super::channel;
use super::values::{self, digits_of};
use crate::check::{self, Options};
use crate::engine::Rules;
use crate::judge::Context;
use crate::render::site::{Refusal, report_card};
use crate::render::{Lang, progress_text};
use crate::report::{CheckEvent, Error, Progress, Report};
use crate::run::{CancelToken, Sequential};
use clock::{Clock, blames_speed};
use interpreter::{Entry, Interpreter};
use source::Source;

#[derive(Deserialize)]
struct Job {
    #[serde(deserialize_with = "values::lang")]
    lang: Lang,
    #[serde(deserialize_with = "values::rules")]
    rules: Rules,
    name: String,
    text: String,
    /// The runs that earlier workers made for this check.
    journal: Vec<Entry>,
}

pub(super) fn serve() {
    let Job { lang, rules, name, text, journal } = channel::receive();
    let interpreter = &Interpreter::new(journal);
    let message = |kind: &str, report: &Report| {
        let game = report.failing_run().map(|seen| digits_of(&seen.game));
        json!({"kind": kind, "card": report_card(lang, report, &name, &text), "game": game})
    };
    let cancel = CancelToken::default();
    let tell = |event: CheckEvent| match event {
        CheckEvent::Found(_, report) if blames_speed(report) => {
            interpreter.give_up(Refusal::TooSlowInABrowser);
            cancel.cancel();
        }
        // The page has seen whatever came before the end of the journal.
        _ if interpreter.is_replaying() => {}
        CheckEvent::Found(_, report) => channel::send(&message("interim", report)),
        CheckEvent::Progress(progress) => {
            let (text, share) = (progress_text(lang, progress), share(progress));
            channel::send(&json!({"kind": "progress", "text": text, "share": share}));
        }
        CheckEvent::EarlierGamesPass => {}
    };
    let on_event = &|event: CheckEvent| {
        if let CheckEvent::Found(..) = event {
            interpreter.keep_the_verdict();
        }
        tell(event);
    };
    let context = Context { executor: &Sequential, cancel: cancel.clone(), on_event };
    let options = Options { rules, ..Options::default() };
    let source = Source { interpreter, clock: &Clock::default(), name: &name, text: &text };
    let refuse = |refusal: Refusal| json!({"kind": "refusal", "text": refusal.text(lang)});
    channel::send(&match (check::run(&source, &options, &context), interpreter.refusal()) {
        (_, Some(refusal)) => refuse(refusal),
        (Ok(report), None) if blames_speed(&report) => refuse(Refusal::TooSlowInABrowser),
        (Ok(report), None) => message("report", &report),
        (Err(error), None) => refuse(Refusal::Shared(Error::Run(error))),
    });
}

/// How much of its stage is done, where that is known.
fn share(progress: Progress) -> Option<f64> {
    match progress {
        Progress::Judging { started: done, games: all }
        | Progress::Proving { started: done, games: all }
        | Progress::Repairing { tried: done, edits: all, .. } => Some(done as f64 / all as f64),
        _ => None,
    }
}

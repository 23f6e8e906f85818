//! The search for edits that make the program right, one fault at a time.
//!
//! The [`candidates`] in a fault's code are compiled by the hundred into one [`batch`], and each is
//! first asked that fault's game. The few that fix it go through a [`screening`]. The best of those
//! gets an [`audit`] and is made in the [`draft`]. That is one [`step`], after which the
//! [`search`](mod@search) goes on to the next fault. A draft that passes the whole screening gets a
//! [`proof`].
//!
//! Every limit is one of work, so a slow machine finds the same fix.

mod audit;
mod batch;
mod candidates;
mod draft;
mod evidence;
mod proof;
mod screening;
mod search;
mod state;
mod step;

use super::inspector::Inspector;
use crate::report::{Findings, Kind};
use crate::run::{Observation, Result, Start};
pub(super) use evidence::Evidence;
use state::{Search, Stop};

/// Whether the program still works without the code that edited copies lose.
pub(super) fn can_edit(inspector: Inspector, failing: &Observation) -> Result<bool> {
    let Inspector { instrumenter, runner, context } = inspector;
    if !instrumenter.loses_code_when_edited() {
        return Ok(true);
    }
    let Some(copy) = instrumenter.build(instrumenter.text(), &context.cancel)? else {
        return Ok(false);
    };
    // A crash of the copy would prove nothing in a game that the original does not answer.
    let answered = runner.observations().iter().map(|seen| &**seen).filter(|run| run.got.is_some());
    let original = answered.min_by_key(|seen| seen.game.len()).unwrap_or(failing);
    let outcome = copy.run(inspector.request(&original.game))?;
    Ok(Observation::new(runner.rules(), &original.game, outcome, Start::Cold).agrees_with(original))
}

/// Adds a fix to `findings`, or else the best partial one. That is so even if it is interrupted.
pub(super) fn search(
    inspector: Inspector,
    evidence: Evidence,
    findings: &mut Findings,
) -> Result<()> {
    let mut search = Search::new(inspector, evidence, findings);
    let (result, fix) = (search.run(), search.fix);
    let is_finished = !matches!(result, Err(Stop::Error(_)));
    findings.extend(match fix {
        Some(fix) => {
            let lines: Vec<_> = fix.hints.iter().map(|hint| hint.line.clone()).collect();
            Some(Kind::Fix(fix).at(lines))
        }
        None => is_finished.then(|| Kind::NoFix.alone()),
    });
    match result {
        Ok(()) | Err(Stop::Done) => Ok(()),
        Err(Stop::Error(error)) => Err(error),
    }
}

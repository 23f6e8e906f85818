//! The search for a small edit that makes the program right.
//!
//! [`candidates`] are compiled by the hundred into one copy, and each is first asked one failing
//! game. The few that fix it go through a [`screening`], and one that passes that gets a
//! [`proof`]. An edit that fixes only some games is tried with the same edit elsewhere, since green
//! and blue often share a slip. If no fix comes of that, the best such [`attempt`] is kept, and the
//! search starts again for a second fault.

mod attempt;
mod candidates;
mod proof;
mod screening;
mod search;

use super::inspector::Inspector;
use crate::report::{Findings, Kind};
use crate::run::{Observation, Result, Start};
use crate::source::SourceLine;
pub(super) use search::Evidence;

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

/// Adds a fix to `findings`, or else the best partial one. That is so even if it is cut short.
pub(super) fn search(
    inspector: Inspector,
    evidence: Evidence,
    findings: &mut Findings,
) -> Result<()> {
    let mut search = search::Search::new(inspector, evidence, findings);
    let result = search.run();
    if let Some(fix) = search.fix {
        let lines: Vec<_> =
            fix.edits.iter().map(|edit| SourceLine::around(inspector.text(), &edit.span)).collect();
        findings.add(Kind::Fix(fix).at(lines));
    }
    match result {
        Ok(()) | Err(search::Stop::Proved) => Ok(()),
        Err(search::Stop::Error(error)) => Err(error),
    }
}

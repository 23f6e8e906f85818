//! The search for a small edit that makes the program right.
//!
//! [`candidates`] are compiled by the hundred into one copy, and each is first asked one failing
//! game. The few that mend it go through a [`screening`], and one that passes that gets a
//! [`proof`]. An edit that mends only some games is tried with the same edit elsewhere, since green
//! and blue often share a slip. If no fix comes of that, the best such [`attempt`] is kept, and the
//! search starts again for a second fault.

mod attempt;
mod candidates;
mod proof;
mod screening;
mod search;

use super::boards::Reader;
use super::spectrum::Spectrum;
use super::survey::Survey;
use super::{Inside, Inspector, Probe, Strictness};
use crate::error::RunError;
use crate::solution::{Observation, Start};

/// What the earlier steps have found out.
#[derive(Clone, Copy)]
pub(super) struct Findings<'a> {
    pub(super) probe: &'a dyn Probe,
    pub(super) survey: &'a Survey,
    pub(super) reader: Option<&'a Reader>,
    pub(super) spectrum: &'a Spectrum,
    pub(super) strictness: Strictness,
}

/// Whether the program still works without the code that edited copies lose.
pub(super) fn can_edit(inspector: Inspector, failing: &Observation) -> Result<bool, RunError> {
    let Inspector { subject, runner, context } = inspector;
    if !subject.loses_code_when_edited() {
        return Ok(true);
    }
    let Some(copy) = subject.build(subject.text(), &context.cancel)? else { return Ok(false) };
    // A crash of the copy would prove nothing in a game that the original does not answer.
    let answered = runner.observations().iter().map(|seen| &**seen).filter(|it| it.got.is_some());
    let original = answered.min_by_key(|seen| seen.game.len()).unwrap_or(failing);
    let outcome = copy.run(inspector.request(&original.game))?;
    Ok(Observation::new(runner.rules(), &original.game, outcome, Start::Cold).agrees_with(original))
}

/// Leaves a fix, or the best partial one, in `inside`.
pub(super) fn search(
    inspector: Inspector,
    findings: Findings,
    inside: &mut Inside,
) -> Result<(), RunError> {
    match search::Search::new(inspector, findings, inside).run() {
        Ok(()) | Err(search::Stop::Proved) => Ok(()),
        Err(search::Stop::Error(error)) => Err(error),
    }
}

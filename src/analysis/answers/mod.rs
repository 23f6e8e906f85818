//! From a solution's answers to where and why it is wrong.
//!
//! The diagnosis has two halves. First it runs experiments, each aimed at one question:
//!
//! - [`general`]: does the program fail whatever the game? If so, nothing else is asked.
//! - [`other_rules`]: does it solve the other problem?
//! - [`board`]: is the fault on green, on blue or on both?
//! - [`identify`]: does the program answer just as one of the known [`mistakes`](crate::analysis::mistakes)?
//!
//! Then the [`diagnosis`] draws the conclusions.

mod board;
mod diagnosis;
mod general;
mod identify;
mod other_rules;
#[cfg(test)]
mod tests;
mod working;

use crate::judge::SeededRng;
use crate::report::{Counterexample, Report};
use crate::run::{BudgetedRunner, LONG, Result, Runner, Usage};
#[cfg(test)]
pub(super) use board::Location;
pub(crate) use diagnosis::Diagnosis;
pub(super) use diagnosis::ShorterGame;

const BUDGET: Usage = Usage { runs: 70, moves: 100_000, stopped: 24 };
/// A limit says nothing about another kind of failure, so fewer are then waited for.
const STOPPED_OTHERWISE: u32 = 8;

/// Adds what the answers show to the report of a failure. A known mistake may shorten its game.
///
/// There is no diagnosis where experiments would mislead: when the answers vary, or when the game
/// is too long to point at a move.
pub(crate) fn diagnose(runner: &mut Runner, report: &mut Report) -> Result<Option<Diagnosis>> {
    let is_telling =
        |found: &&Counterexample| found.other_run.is_none() && found.observation.game.len() <= LONG;
    let Some(found) = report.counterexample().filter(is_telling) else { return Ok(None) };
    let runs_before = runner.usage().runs;
    let stopped = if found.failure.is_limit() { BUDGET.stopped } else { STOPPED_OTHERWISE };
    let mut budgeted = BudgetedRunner::new(runner, Usage { stopped, ..BUDGET }, found.failure);
    let (mut diagnosis, shorter) = experiment(&mut budgeted, found)?;
    report.diagnosis_runs = Some(runner.usage().runs - runs_before);
    match shorter {
        Some(shorter) => diagnosis.shorten(runner, shorter, report),
        None => diagnosis.explain(runner, report),
    }
    Ok(Some(diagnosis))
}

fn experiment(
    runner: &mut BudgetedRunner,
    found: &Counterexample,
) -> Result<(Diagnosis, Option<ShorterGame>)> {
    let (rng, game) = (&mut SeededRng::new(1), &found.observation.game);
    if let Some(fault) = general::find(runner, rng, &found.observation)? {
        return Ok((Diagnosis::General(fault), None));
    }
    // Each hang uses up much of the time, and the rules are not what is wrong with such a program.
    let other_rules = if found.failure.is_limit() { None } else { other_rules::find(runner)? };
    let location = board::locate(runner, rng, game)?;
    let models = identify::try_to_refute(runner, rng)?;
    let shorter = identify::shorter_failure(runner, &models, game.len())?;
    let shorter = shorter.map(|(side, observation)| ShorterGame { side, observation });
    Ok((Diagnosis::InPlay { location, models, other_rules }, shorter))
}

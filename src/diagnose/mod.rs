//! From a solution's answers to where and why it is wrong.
//!
//! The diagnosis has two halves. First it runs experiments, each aimed at one question:
//!
//! - [`general`]: does the program fail whatever the game? If so, nothing else is asked.
//! - [`other_rules`]: does it solve the other problem?
//! - [`board`]: is the fault on green, on blue or on both?
//! - [`identify`]: does the program answer just as one of the known [`mistakes`](crate::mistakes)?
//!
//! Then [`analysis`] draws the conclusions. It looks at every game that any stage has kept, so a
//! claim that one experiment suggests can be refuted by another.

mod analysis;
mod board;
mod general;
mod identify;
mod other_rules;
mod situation;
#[cfg(test)]
mod tests;
mod working;

use std::time::Duration;

use crate::error::RunError;
use crate::games::SeededRng;
use crate::mistakes::Boards;
use crate::shrink::{Counterexample, LONG, StopReason};
use crate::solution::{BudgetedRunner, Runner, Usage};
pub(crate) use analysis::{Analysis, Total};
pub(crate) use board::Location;
pub(crate) use general::GeneralFault;
pub(crate) use situation::{MoveSummary, Situation, Situations};

const MOST_RUNS: u32 = 70;
const MOST_TIME: Duration = Duration::from_secs(60);
/// A hang or another limit gets less time, since every failing run has to be waited out.
const MOST_TIME_FOR_A_HANG: Duration = Duration::from_secs(6);

#[derive(Clone)]
pub(crate) struct Diagnosis {
    /// How many games the experiments took.
    pub(crate) runs: u32,
    pub(crate) cause: Cause,
}

#[derive(Clone)]
pub(crate) enum Cause {
    /// The program fails whatever the game.
    General(GeneralFault),
    /// The program plays some games wrongly.
    InPlay(Box<Analysis>),
}

impl Diagnosis {
    pub(crate) fn general_fault(&self) -> Option<GeneralFault> {
        match self.cause {
            Cause::General(fault) => Some(fault),
            Cause::InPlay(_) => None,
        }
    }

    pub(crate) fn analysis(&self) -> Option<&Analysis> {
        match &self.cause {
            Cause::General(_) => None,
            Cause::InPlay(analysis) => Some(analysis),
        }
    }
}

/// Returns the counterexample to report, and its diagnosis. The counterexample is `found`, unless a
/// known mistake led to a shorter one.
///
/// There is no diagnosis where experiments would mislead: when the answers vary, or when the game
/// is too long to point at a move.
pub(crate) fn diagnose(
    runner: &mut Runner,
    found: Counterexample,
) -> Result<(Counterexample, Option<Diagnosis>), RunError> {
    if found.other_run.is_some() || found.observation.game.len() > LONG {
        return Ok((found, None));
    }
    let runs_before = runner.usage().runs;
    let time = if found.failure.is_limit() { MOST_TIME_FOR_A_HANG } else { MOST_TIME };
    let mut budgeted = BudgetedRunner::new(runner, Usage { runs: MOST_RUNS, time }, found.failure);
    let (found, cause) = experiment(&mut budgeted, found)?;
    Ok((found, Some(Diagnosis { runs: runner.usage().runs - runs_before, cause })))
}

fn experiment(
    runner: &mut BudgetedRunner,
    found: Counterexample,
) -> Result<(Counterexample, Cause), RunError> {
    let rng = &mut SeededRng::new(1);
    if let Some(fault) = general::find(runner, rng, &found.observation)? {
        return Ok((found, Cause::General(fault)));
    }
    // Each hang uses up much of the time, and the rules are not what is wrong with such a program.
    let other_rules = if found.failure.is_limit() { None } else { other_rules::find(runner)? };
    let location = board::locate(runner, rng, &found.observation.game)?;
    let models = identify::try_to_refute(runner, rng)?;
    let shorter = identify::shorter_failure(runner, &models, found.observation.game.len())?;
    let (found, location) = match shorter {
        Some((side, observation)) => (
            Counterexample { observation, stop_reason: StopReason::NothingShorter, ..found },
            Location { in_this_game: Some(Boards::Only(side)), ..location },
        ),
        None => (found, location),
    };
    let (rules, seen) = (runner.rules(), runner.observations());
    let analysis = Analysis { other_rules, ..Analysis::new(rules, seen, &found, location, models) };
    Ok((found, Cause::InPlay(Box::new(analysis))))
}

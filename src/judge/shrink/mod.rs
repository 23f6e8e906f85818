//! From a failing game to the shortest one that fails in the same way.
//!
//! Each pass uses something known about the game:
//!
//! 1. *Bisection.* Totals can be asked for after any move, so a game is cut at a move that goes
//!    wrong. Before that, a long game that hangs is *halved*, since each hang is waited for.
//! 2. *Shortcuts.* The boards are independent and no state is far from empty, so all but the last
//!    few moves can be replaced by the shortest route to where one board stood.
//! 3. *Deletion* takes out runs of moves, and then single ones.
//! 4. *Search* tries other games that are one move [`shorter`], likeliest first ([`ranking`]). This
//!    finds what deletion cannot, such as one domino that does the work of two blocks. It then
//!    tries the [`events`] that no short game has had yet.
//! 5. *Isolation* leaves the length alone, and takes away what would distract a reader.
//!
//! Proposing is kept apart from running: [`passes`] only proposes games, and [`shrinker`] runs them
//! and keeps the best. Last of all, the result is run again here, to confirm it.

mod events;
mod passes;
mod ranking;
mod shorter;
mod shrinker;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::context::Context;
use crate::report::{Counterexample, StopReason};
use crate::run::{Failure, LONG, Observation, Result, Runner};
#[cfg(feature = "web")]
pub(crate) use passes::shortcuts;
use shrinker::{Shrinker, Stop};

/// Shrinks the game of `first`, which ended in `failure`.
pub(crate) fn shrink(
    runner: &mut Runner,
    failure: Failure,
    first: Arc<Observation>,
    context: &Context,
) -> Result<Counterexample> {
    let mut shrinker = Shrinker::new(runner, failure, Arc::clone(&first), context);
    let (stop, best) = (shrinker.run(), shrinker.best);
    let (observation, stop_reason) = match stop {
        Ok(()) if best.game.len() > LONG => (best, StopReason::OnlyLongGamesFail),
        Ok(()) => (best, StopReason::NothingShorter),
        Err(Stop::BudgetSpent) => (best, StopReason::BudgetSpent),
        Err(Stop::MerelySlow) => (Arc::clone(&first), StopReason::OnlyLongGamesFail),
        Err(Stop::Error(error)) => return Err(error),
    };
    if failure == Failure::WrongAnswer
        && let Some(crash) = shorter_crash(runner, observation.game.len())
    {
        return shrink(runner, Failure::Crash, crash, context);
    }
    let found = Counterexample { failure, observation, stop_reason, other_run: None };
    if failure == Failure::TimeLimit {
        confirm_hang(runner, found, first)
    } else {
        confirm(runner, found)
    }
}

/// A crash that was met on the way, in a game of fewer `moves`. It is easier to trace than a wrong
/// answer, since it comes with a message.
fn shorter_crash(runner: &Runner, moves: usize) -> Option<Arc<Observation>> {
    let crashes = runner.observations().iter().filter(|run| run.failure() == Some(Failure::Crash));
    crashes.filter(|run| run.game.len() < moves).min_by_key(|run| run.game.len()).cloned()
}

/// Runs the game again to see whether the solution's answers vary. What is reported is a cold run.
fn confirm(runner: &Runner, found: Counterexample) -> Result<Counterexample> {
    let observation = runner.confirm(&found.observation)?;
    let times = if found.failure.is_limit() { 1 } else { 2 };
    let reruns: Vec<_> =
        (0..times).map(|_| runner.repeat(&observation)).collect::<Result<_, _>>()?;
    let other_run = reruns.into_iter().find(|rerun| !rerun.agrees_with(&observation));
    Ok(Counterexample { observation, other_run: other_run.map(Arc::new), ..found })
}

/// No short game has been given the whole time limit yet, so the shortest may be merely slow. If it
/// is, the answer is `first`. If that is too, the check has to start again with more patience.
fn confirm_hang(
    runner: &Runner,
    found: Counterexample,
    first: Arc<Observation>,
) -> Result<Counterexample> {
    if let Some(observation) = runner.confirm_hang(&found.observation)? {
        return Ok(Counterexample { observation, ..found });
    }
    let is_another = !Arc::ptr_eq(&found.observation, &first);
    let Some(observation) = is_another.then(|| runner.confirm_hang(&first)).transpose()?.flatten()
    else {
        runner.distrust_shortcuts();
        return Ok(found);
    };
    let is_long = observation.game.len() > LONG;
    let stop_reason = if is_long { StopReason::OnlyLongGamesFail } else { StopReason::BudgetSpent };
    Ok(Counterexample { observation, stop_reason, ..found })
}

//! Finding a game that a solution gets wrong, and then the shortest one.
//!
//! A solution is known here only as a [`Solution`]: a game goes in and an outcome comes out. So
//! everything in this module is tested in-process, on faulty closures.

mod dice;
#[cfg(test)]
pub(crate) mod fakes;
mod feature;
mod lab;
mod observation;
mod routes;
mod shrink;
mod suite;
#[cfg(test)]
mod tests;

use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use crate::rules::Move;
use crate::runner::{Error, Outcome};
pub(crate) use dice::Dice;
pub(crate) use lab::{Budget, Lab};
pub(crate) use observation::{Failure, Observation, Totals, answer_to};
pub(crate) use routes::in_any_lane;
pub(crate) use shrink::{LONG, Shrunk, quietly};
pub(crate) use suite::{Case, Coverage, LONGEST_GAME, Suite, case_files};

pub(crate) trait Solution: Sync {
    /// Plays one game. With `patience`, it times out after that long, if that is sooner.
    fn run(
        &self,
        game: &[Move],
        patience: Option<Duration>,
        purpose: Purpose,
    ) -> Result<Outcome, Error>;

    fn time_limit(&self) -> Duration;
}

/// Why a game is run, for showing progress.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Testing,
    Shrinking,
    Diagnosing,
}

pub(crate) enum Finding {
    /// Every answer was right, though some may have come with other text.
    AllRight,
    Wrong(Counterexample),
}

pub(crate) struct Counterexample {
    pub(crate) failure: Failure,
    pub(crate) observation: Arc<Observation>,
    pub(crate) shrunk: Shrunk,
    /// A run of the same game that went differently.
    pub(crate) other_run: Option<Arc<Observation>>,
}

/// Runs `cases` until one fails, and shrinks that game.
pub(crate) fn judge(
    lab: &mut Lab,
    suite: &Suite,
    cases: impl Iterator<Item = Case> + Send,
) -> Result<Finding, Error> {
    let failing = thread::scope(|scope| {
        // Later games are made while earlier ones run. The maker stops when nobody is listening.
        let (sender, made) = mpsc::channel();
        scope.spawn(move || cases.map(|case| sender.send(case)).take_while(Result::is_ok).count());
        first_failure(lab, made.into_iter())
    })?;
    match failing {
        Some((failure, first)) => confirm(lab, suite, failure, first).map(Finding::Wrong),
        None => Ok(Finding::AllRight),
    }
}

fn first_failure(
    lab: &mut Lab,
    mut cases: impl Iterator<Item = Case>,
) -> Result<Option<(Failure, Arc<Observation>)>, Error> {
    // Waves grow, so that an early failure wastes few runs. Their sizes do not depend on the number
    // of jobs, and so neither does anything that is found.
    let mut played = 0;
    loop {
        let wave: Vec<Case> = cases.by_ref().take(usize::max(played / 2, 1)).collect();
        played += wave.len();
        let failing = lab.run_wave(&wave)?;
        if failing.is_some() || wave.is_empty() {
            return Ok(failing);
        }
    }
}

/// Shrinks a failing game, and runs the result again with the full time limit.
fn confirm(
    lab: &mut Lab,
    suite: &Suite,
    failure: Failure,
    first: Arc<Observation>,
) -> Result<Counterexample, Error> {
    lab.purpose = Purpose::Shrinking;
    let (observation, shrunk) = shrink::shrink(lab, suite.routes(), failure, &first)?;
    let mut found = Counterexample { failure, observation, shrunk, other_run: None };
    if failure != Failure::TimeLimit {
        for _ in 0..if failure.is_limit() { 1 } else { 2 } {
            let again = lab.rerun(&found.observation.game)?;
            found.other_run =
                found.other_run.or((!again.agrees_with(&found.observation)).then_some(again));
        }
    } else if !Arc::ptr_eq(&found.observation, &first) {
        // The first game has already timed out twice. Shorter ones were not given the whole limit,
        // so only now is it known whether they hang or are merely slow.
        found.observation = lab.rerun(&found.observation.game)?;
        if found.observation.failure() != Some(failure) {
            found.shrunk = if first.game.len() > LONG {
                Shrunk::ToALongGame
            } else {
                Shrunk::AsFarAsTimeAllowed
            };
            found.observation = first;
        }
    }
    Ok(found)
}

impl Counterexample {
    /// Not said of a solution whose answers vary: long games simply give chance more tries.
    pub(crate) fn depends_on_length(&self) -> bool {
        self.shrunk == Shrunk::ToALongGame && self.other_run.is_none()
    }
}

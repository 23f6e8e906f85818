//! Running games for a stage that looks into a known failure, and has to end in good time.
//!
//! Two things bound such a stage. Its budget limits the runs, by their number and kind, and each run has a
//! [`Timeout`].

use std::sync::Arc;
use std::time::Duration;

use super::timeout::Timeout;
use super::{Ending, Failure, Observation, Outcome, Result, Runner, Start, Usage};
use crate::engine::{Move, Rules};

/// A [`Runner`] that answers `None` once its budget is spent.
pub(crate) struct BudgetedRunner<'a, 'solution> {
    runner: &'a mut Runner<'solution>,
    /// The runner's usage at which to stop.
    end: Usage,
    timeout: Option<Timeout>,
    failure: Failure,
}

impl<'a, 'solution> BudgetedRunner<'a, 'solution> {
    /// Allows `budget` on top of what has been used so far.
    pub fn new(runner: &'a mut Runner<'solution>, budget: Usage, failure: Failure) -> Self {
        let end = runner.usage().plus(budget);
        let timeout = Timeout::after(runner.observations(), failure, runner.limits());
        Self { runner, end, timeout, failure }
    }

    pub fn rules(&self) -> Rules {
        self.runner.rules()
    }

    pub fn observations(&self) -> &[Arc<Observation>] {
        self.runner.observations()
    }

    pub fn known(&self, game: &[Move]) -> Option<&Arc<Observation>> {
        self.runner.known(game)
    }

    /// How long [`observe`](Self::observe) waits for a game of so many moves.
    pub fn timeout(&self, moves: usize) -> Duration {
        let limit = self.runner.limits().time;
        self.timeout.map_or(limit, |timeout| timeout.for_moves(moves).min(limit))
    }

    /// A game that has been run before costs nothing, so it is answered even with no budget left.
    pub fn observe(&mut self, game: &[Move]) -> Result<Option<Arc<Observation>>> {
        if let Some(known) = self.known(game) {
            return Ok(Some(Arc::clone(known)));
        }
        let mut seen = self.run(game)?;
        if let Some(stalled) = seen.as_ref().filter(|run| self.may_have_stalled(run)) {
            self.runner.discount(stalled);
            seen = self.run(game)?;
        }
        Ok(seen.map(|seen| self.runner.remember(seen)))
    }

    /// Runs a game as [`observe`](Self::observe) would, whether or not it was run before.
    pub fn run(&self, game: &[Move]) -> Result<Option<Observation>> {
        if self.is_spent() {
            return Ok(None);
        }
        self.runner.run_within(game, self.timeout(game.len()), Start::Warm).map(Some)
    }

    /// Runs a game once more, cold and with the full time limit.
    pub fn repeat(&self, seen: &Observation) -> Result<Option<Observation>> {
        if self.is_spent() { Ok(None) } else { self.runner.repeat(seen).map(Some) }
    }

    /// Such a timeout counts only if it recurs. One that was spent computing, by a solution that is
    /// known to hang, is no accident.
    fn may_have_stalled(&self, seen: &Observation) -> bool {
        let Outcome { ending, time, asleep, .. } = seen.outcome;
        ending == Ending::TimeLimit && (self.failure != Failure::TimeLimit || asleep > time)
    }

    /// Once warm runs have misled, the check will start again, so further runs would be wasted.
    fn is_spent(&self) -> bool {
        self.runner.usage().reaches(self.end) || self.runner.was_misled()
    }
}

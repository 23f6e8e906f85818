//! Running games for a stage that looks into a known failure, and has to end in good time.
//!
//! Two things bound such a stage. Its budget limits the runs, by their number and kind, and each run has a
//! [`Timeout`].

use std::sync::Arc;
use std::time::Duration;

use super::timeout::Timeout;
use super::{
    Ending, Executor, Failure, Folder, Observation, Outcome, Result, Runner, Start, Usage,
    in_parallel_while,
};
use crate::engine::{Move, Rules};

/// A [`Runner`] that answers `None` once its budget is spent.
pub(crate) struct BudgetedRunner<'a, 'solution> {
    runner: &'a mut Runner<'solution>,
    /// The runner's usage at which to stop.
    end: Usage,
    /// It is fixed at the start, unless no run had finished by then.
    timeout: Option<Timeout>,
    /// These have been run ahead, and count only once they are asked for.
    ahead: Vec<Observation>,
    failure: Failure,
}

impl<'a, 'solution> BudgetedRunner<'a, 'solution> {
    /// Allows `budget` on top of what has been used so far.
    pub fn new(runner: &'a mut Runner<'solution>, budget: Usage, failure: Failure) -> Self {
        let end = runner.usage().plus(budget);
        let timeout = Timeout::after(runner.observations(), failure, runner.limits());
        Self { runner, end, timeout, ahead: Vec::new(), failure }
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
        let (seen, limits) = (self.observations(), self.runner.limits());
        let timeout = self.timeout.or_else(|| Timeout::after_an_early_hang(seen, limits));
        timeout.map_or(limits.time, |timeout| timeout.for_moves(moves).min(limits.time))
    }

    /// Runs side by side the games that are about to be observed in turn, as far as the first that
    /// does not pass. Nothing but the time shows whether this was done.
    pub fn run_ahead(&mut self, games: &[Vec<Move>], executor: &dyn Executor) -> Result<()> {
        let is_worth_it = !self.failure.is_limit() && self.runner.folder() != Folder::Current;
        let mut new = Vec::from_iter(games.iter().filter(|_| is_worth_it));
        new.retain(|game| self.known(game).is_none());
        new.truncate(self.end.runs.saturating_sub(self.runner.usage().runs) as usize);
        let run = |game: &&Vec<Move>| {
            let seen = self.runner.run_within(game, self.timeout(game.len()), Start::Warm)?;
            self.runner.discount(&seen);
            Ok(seen)
        };
        self.ahead = in_parallel_while(executor, &new, run, Observation::passed)?;
        Ok(())
    }

    /// A game that has been run before costs nothing, so it is answered even with no budget left.
    pub fn observe(&mut self, game: &[Move]) -> Result<Option<Arc<Observation>>> {
        if let Some(known) = self.known(game) {
            return Ok(Some(Arc::clone(known)));
        }
        let mut seen = match self.ahead.iter().position(|seen| seen.game == game) {
            Some(at) if !self.is_spent() => Some(self.runner.count(self.ahead.swap_remove(at))),
            _ => self.run(game)?,
        };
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

//! Running games for a stage that looks into a known failure, and has to end in good time.
//!
//! Two things bound such a stage. Its budget limits the runs and their total time. And each run has
//! a timeout: once it is known how quick the solution is, a hang shows long before the time limit.

use std::sync::Arc;
use std::time::Duration;

use super::{Ending, Failure, Observation, Runner, Usage};
use crate::error::RunError;
use crate::rules::{Move, Rules};

/// A [`Runner`] that answers `None` once its budget is spent.
pub(crate) struct BudgetedRunner<'a, 'solution> {
    runner: &'a mut Runner<'solution>,
    /// The runner's usage at which to stop.
    end: Usage,
    timeout: Duration,
}

impl<'a, 'solution> BudgetedRunner<'a, 'solution> {
    /// Allows `budget` on top of what has been used so far.
    pub(crate) fn new(runner: &'a mut Runner<'solution>, budget: Usage, failure: Failure) -> Self {
        let used = runner.usage();
        let end = Usage { runs: used.runs + budget.runs, time: used.time + budget.time };
        let timeout = timeout(runner.observations(), failure).min(runner.limits().time);
        Self { runner, end, timeout }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.runner.rules()
    }

    pub(crate) fn observations(&self) -> &[Arc<Observation>] {
        self.runner.observations()
    }

    pub(crate) fn known(&self, game: &[Move]) -> Option<&Arc<Observation>> {
        self.runner.known(game)
    }

    /// How long [`observe`](Self::observe) waits for a run.
    pub(crate) fn timeout(&self) -> Duration {
        self.timeout
    }

    /// A game that has been run before costs nothing, so it is answered even with no budget left.
    pub(crate) fn observe(&mut self, game: &[Move]) -> Result<Option<Arc<Observation>>, RunError> {
        if self.is_spent() {
            return Ok(self.known(game).cloned());
        }
        self.runner.observe(game, self.timeout).map(Some)
    }

    /// Runs a game once more, with the full time limit.
    pub(crate) fn rerun(&self, game: &[Move]) -> Result<Option<Observation>, RunError> {
        if self.is_spent() { Ok(None) } else { self.runner.run(game).map(Some) }
    }

    fn is_spent(&self) -> bool {
        let used = self.runner.usage();
        used.runs >= self.end.runs || used.time >= self.end.time
    }
}

/// A generous multiple of the slowest run that finished, if one did.
fn timeout(observations: &[Arc<Observation>], failure: Failure) -> Duration {
    let finished = observations.iter().filter(|seen| seen.outcome.ending == Ending::Finished);
    let Some(slowest) = finished.map(|seen| &seen.outcome).max_by_key(|it| it.time) else {
        return Duration::MAX;
    };
    match failure {
        // Many runs will hang, so each must be cheap.
        Failure::TimeLimit => Duration::from_millis(250) + 4 * slowest.time,
        Failure::WrongAnswer | Failure::Crash => slowest.generous_timeout(),
        // Filling the memory or the output takes time, and must not be taken for a hang.
        Failure::MemoryLimit | Failure::OutputLimit => Duration::MAX,
    }
}

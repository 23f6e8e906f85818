//! Runs games on one solution, counts the runs, and remembers what they showed.
//!
//! Every stage adds to the same list of observations. So no stage pays for a game that an earlier
//! one has remembered, and the diagnosis can draw on all of them. A run that only repeats a game,
//! or that comes after the first failure in its batch, is counted but not remembered.

mod warm;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parking_lot::Mutex;

use super::timeout::Timeout;
use super::{CancelToken, Folder, Limits, Observation, Request, Result, Solution, Start, Usage};
use crate::engine::{Move, Rules};

pub(crate) struct Runner<'a> {
    solution: &'a dyn Solution,
    rules: Rules,
    limits: Limits,
    folder: Folder,
    cancel: CancelToken,
    shortcuts: Shortcuts,
    usage: Mutex<Usage>,
    observations: Vec<Arc<Observation>>,
}

/// What has been learnt of [`warm`] runs, and of those that were not given the whole time limit.
#[derive(Default)]
struct Shortcuts {
    is_patient: bool,
    is_cold: AtomicBool,
    have_misled: AtomicBool,
}

impl<'a> Runner<'a> {
    pub fn new(
        solution: &'a dyn Solution,
        rules: Rules,
        limits: Limits,
        cancel: CancelToken,
    ) -> Self {
        let (shortcuts, usage, observations) = Default::default();
        let folder = Folder::WithInputTxt;
        Self { solution, rules, limits, folder, cancel, shortcuts, usage, observations }
    }

    /// The same runner, with this as the folder of every later game.
    pub fn in_folder(self, folder: Folder) -> Self {
        Self { folder, ..self }
    }

    /// A runner of the same solution that has run nothing, for work beside this one's.
    pub fn spare(&self, cancel: CancelToken) -> Self {
        Self::new(self.solution, self.rules, self.limits, cancel).in_folder(self.folder)
    }

    pub fn folder(&self) -> Folder {
        self.folder
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// Every run so far, whichever stage asked for it.
    pub fn usage(&self) -> Usage {
        *self.usage.lock()
    }

    /// The runs that were remembered, oldest first.
    pub fn observations(&self) -> &[Arc<Observation>] {
        &self.observations
    }

    /// The remembered run of `game`. There are a few hundred at most, so a scan is quick.
    pub fn known(&self, game: &[Move]) -> Option<&Arc<Observation>> {
        self.observations.iter().rfind(|seen| seen.game == game)
    }

    /// Runs a game, warm if it can, and remembers it, unless it is remembered already.
    #[cfg(test)]
    pub fn observe(&mut self, game: &[Move]) -> Result<Arc<Observation>> {
        if let Some(known) = self.known(game) {
            return Ok(Arc::clone(known));
        }
        let observation = self.run(game, Start::Warm)?;
        Ok(self.remember(observation))
    }

    /// Runs a game with the full time limit, even if it was run before, and does not remember it.
    /// A warm start is only a wish.
    pub fn run(&self, game: &[Move], start: Start) -> Result<Observation> {
        self.run_within(game, self.limits.time, start)
    }

    /// The same, but a game that takes far longer than the earlier ones is taken for a hang. That
    /// is no proof of one: see [`confirm_hang`](Self::confirm_hang).
    pub fn run_briefly(&self, game: &[Move], start: Start) -> Result<Observation> {
        if self.shortcuts.is_patient || game.len() > Timeout::MOVES_THAT_SHOW {
            return self.run_within(game, self.limits.time, start);
        }
        let timeout = Timeout::before_any_failure(&self.observations, self.limits);
        let timeout = timeout.map(|timeout| timeout.for_moves(game.len()));
        self.run_within(game, timeout.unwrap_or(self.limits.time), start)
    }

    /// A `timeout` can shorten the time limit, but not extend it.
    pub(super) fn run_within(
        &self,
        game: &[Move],
        timeout: Duration,
        start: Start,
    ) -> Result<Observation> {
        if start == Start::Warm
            && let Some(seen) = self.try_warm(game, timeout)?
        {
            return Ok(self.count(seen));
        }
        self.run_cold(game, timeout, self.folder)
    }

    pub fn run_cold(
        &self,
        game: &[Move],
        timeout: Duration,
        folder: Folder,
    ) -> Result<Observation> {
        self.play_cold(game, timeout, folder).map(|seen| self.count(seen))
    }

    fn play_cold(&self, game: &[Move], timeout: Duration, folder: Folder) -> Result<Observation> {
        let limits = Limits { time: timeout.min(self.limits.time), ..self.limits };
        let outcome = self.solution.run(self.request(game, limits, folder)?)?;
        self.stop_warm_runs_if_near_a_limit(&outcome);
        Ok(Observation::new(self.rules, game, outcome, Start::Cold))
    }

    pub fn remember(&mut self, observation: Observation) -> Arc<Observation> {
        let observation = Arc::new(observation);
        self.observations.push(Arc::clone(&observation));
        observation
    }

    fn request<'r>(
        &'r self,
        game: &'r [Move],
        limits: Limits,
        folder: Folder,
    ) -> Result<Request<'r>> {
        self.cancel.stop_if_cancelled()?;
        Ok(Request { game, limits, folder, cancel: &self.cancel })
    }

    /// Every game goes through here, even one of a copy which stands in for the solution. One that
    /// a warm run hands over to a cold one is counted once.
    pub fn count(&self, seen: Observation) -> Observation {
        let mut usage = self.usage.lock();
        *usage = usage.plus(Usage::of(&seen));
        seen
    }

    /// Takes back the count of a run that only the timing of this machine has led to.
    pub fn discount(&self, seen: &Observation) {
        let mut usage = self.usage.lock();
        *usage = usage.minus(Usage::of(seen));
    }
}

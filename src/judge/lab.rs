//! Runs games on a solution, and remembers every result.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use super::{Case, Failure, Observation, Purpose, Solution};
use crate::rules::{Move, Rules};
use crate::runner::{Ending, Error};

pub(crate) struct Lab<'a> {
    solution: &'a dyn Solution,
    rules: Rules,
    jobs: usize,
    pub(crate) purpose: Purpose,
    runs: u32,
    time_spent: Duration,
    observations: Vec<Arc<Observation>>,
    by_game: BTreeMap<Vec<Move>, Arc<Observation>>,
}

/// The count of runs and the time spent at which a stage must stop.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    last_run: u32,
    deadline: Duration,
}

impl<'a> Lab<'a> {
    pub(crate) fn new(solution: &'a dyn Solution, rules: Rules, jobs: usize) -> Self {
        let (observations, by_game) = Default::default();
        Self {
            solution,
            rules,
            jobs,
            purpose: Purpose::Testing,
            runs: 0,
            time_spent: Duration::ZERO,
            observations,
            by_game,
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn time_limit(&self) -> Duration {
        self.solution.time_limit()
    }

    /// How many times the solution has been started.
    pub(crate) fn runs(&self) -> u32 {
        self.runs
    }

    /// The solution's own time, over all runs.
    pub(crate) fn time_spent(&self) -> Duration {
        self.time_spent
    }

    /// So many more runs, and so much more of the solution's time.
    pub(crate) fn budget(&self, runs: u32, time: Duration) -> Budget {
        Budget { last_run: self.runs() + runs, deadline: self.time_spent() + time }
    }

    pub(crate) fn is_within(&self, budget: Budget) -> bool {
        self.runs() < budget.last_run && self.time_spent() < budget.deadline
    }

    /// A game that has been run before costs nothing.
    pub(crate) fn can_afford(&self, game: &[Move], budget: Budget) -> bool {
        self.is_within(budget) || self.known(game).is_some()
    }

    /// What is known of the solution, in the order that it was learned.
    pub(crate) fn observations(&self) -> &[Arc<Observation>] {
        &self.observations
    }

    pub(crate) fn known(&self, game: &[Move]) -> Option<&Arc<Observation>> {
        self.by_game.get(game)
    }

    /// How long to wait for a run when looking into `failure`. A hang shows long before the time
    /// limit, once it is known how quick the solution is when it does not hang.
    pub(crate) fn patience(&self, failure: Failure) -> Option<Duration> {
        let finished = self.observations.iter().filter(|it| it.outcome.ending == Ending::Finished);
        let slowest = finished.map(|it| it.outcome.time).max()?;
        match failure {
            Failure::TimeLimit => Some(Duration::from_millis(250) + 4 * slowest),
            Failure::WrongAnswer | Failure::Crash => Some(Duration::from_secs(1) + 4 * slowest),
            Failure::MemoryLimit | Failure::OutputLimit => None,
        }
    }

    /// Runs a game, unless it has been run before.
    pub(crate) fn observe(
        &mut self,
        game: &[Move],
        patience: Option<Duration>,
    ) -> Result<Arc<Observation>, Error> {
        if let Some(known) = self.known(game) {
            return Ok(Arc::clone(known));
        }
        let observation = self.run(game, patience)?;
        self.count(&observation);
        Ok(self.remember(observation))
    }

    /// Runs a game again, alone and with the full time limit.
    pub(crate) fn rerun(&mut self, game: &[Move]) -> Result<Arc<Observation>, Error> {
        let observation = self.run(game, None)?;
        self.count(&observation);
        Ok(Arc::new(observation))
    }

    /// Runs `wave` in parallel, and returns the earliest case in it that fails.
    pub(super) fn run_wave(
        &mut self,
        wave: &[Case],
    ) -> Result<Option<(Failure, Arc<Observation>)>, Error> {
        let mut rest = wave;
        while !rest.is_empty() {
            let results = self.run_together(rest)?;
            results.iter().for_each(|observation| self.count(observation));
            for mut observation in results {
                let Some(case) = rest.split_off_first() else { break };
                if observation.failure() == Some(Failure::TimeLimit) {
                    // The machine may have been busy, or slow to start a new program.
                    observation = self.run(&case.game, None)?;
                    self.count(&observation);
                }
                let observation = self.remember(observation);
                if let Some(failure) = observation.failure() {
                    return Ok(Some((failure, observation)));
                }
            }
        }
        Ok(None)
    }

    /// Results for a prefix of `cases`: none is started after one has hit a limit.
    fn run_together(&self, cases: &[Case]) -> Result<Vec<Observation>, Error> {
        let results: Vec<_> = cases.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            while let at = next.fetch_add(1, Relaxed)
                && let Some(case) = cases.get(at)
            {
                let result = results[at].get_or_init(|| self.run(&case.game, None));
                if !result.as_ref().is_ok_and(|it| !it.failure().is_some_and(Failure::is_limit)) {
                    next.store(cases.len(), Relaxed);
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.jobs.min(cases.len()) {
                scope.spawn(work);
            }
            work();
        });
        results.into_iter().map_while(OnceLock::into_inner).collect()
    }

    fn run(&self, game: &[Move], patience: Option<Duration>) -> Result<Observation, Error> {
        let outcome = self.solution.run(game, patience, self.purpose)?;
        Ok(Observation::new(self.rules, game, outcome))
    }

    fn count(&mut self, observation: &Observation) {
        self.runs += 1;
        self.time_spent += observation.outcome.time;
    }

    fn remember(&mut self, observation: Observation) -> Arc<Observation> {
        let observation = Arc::new(observation);
        self.observations.push(Arc::clone(&observation));
        self.by_game.insert(observation.game.clone(), Arc::clone(&observation));
        observation
    }
}

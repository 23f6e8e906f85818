//! When a warm run may stand in for a cold one.
//!
//! A warm run shares its runtime with other games, so it is quicker, but it is not what an online
//! judge does. It is trusted only while it stays well inside the limits, and while every cold run
//! that repeats one agrees with it.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::{Runner, Shortcuts};
use crate::engine::Move;
use crate::run::error::Result;
use crate::run::observation::{Failure, Observation};
use crate::run::outcome::{Ending, Limits, Outcome};
use crate::run::solution::Start;
use crate::run::timeout::Timeout;

impl Runner<'_> {
    /// Whether a shortcut and a whole cold run have disagreed. Nothing seen so far can then be relied on.
    pub fn was_misled(&self) -> bool {
        self.shortcuts.have_misled.load(Relaxed)
    }

    /// Forgets every observation, so that the check can start again. The runs stay counted.
    pub fn restart_cold(&mut self) {
        self.observations.clear();
        self.shortcuts =
            Shortcuts { is_patient: true, is_cold: true.into(), ..Shortcuts::default() };
    }

    /// Runs a game cold, and holds `seen` to the result if that was warm.
    pub fn repeat(&self, seen: &Observation) -> Result<Observation> {
        let cold = self.run(&seen.game, Start::Cold)?;
        if seen.start == Start::Warm {
            self.compare(seen, &cold);
        }
        Ok(cold)
    }

    /// A cold run of the same game, which is `seen` itself if that was cold.
    pub fn confirm(&self, seen: &Arc<Observation>) -> Result<Arc<Observation>> {
        match seen.start {
            Start::Cold => Ok(Arc::clone(seen)),
            Start::Warm => self.repeat(seen).map(Arc::new),
        }
    }

    /// Whether a run took no shortcut: it was cold, and was not stopped before the time limit.
    pub fn is_certain(&self, seen: &Observation) -> bool {
        let Outcome { ending, time, asleep, .. } = seen.outcome;
        let had_its_time = time >= self.limits.time || asleep >= self.limits.sleep();
        seen.start == Start::Cold && (ending != Ending::TimeLimit || had_its_time)
    }

    /// A cold run of the same game that has used up the whole time limit, if one does.
    pub fn confirm_hang(&self, seen: &Arc<Observation>) -> Result<Option<Arc<Observation>>> {
        if self.is_certain(seen) {
            return Ok(Some(Arc::clone(seen)));
        }
        let again = self.repeat(seen)?;
        Ok((again.failure() == Some(Failure::TimeLimit)).then(|| again.into()))
    }

    /// Whether a game that has used up the whole time limit also outlasts a shorter wait.
    pub fn hangs_again(&self, game: &[Move]) -> Result<bool> {
        let timeout = Timeout::unmeasured(self.limits).for_moves(game.len());
        Ok(self.play_cold(game, timeout, self.folder)?.has_spun())
    }

    /// A failure has turned out to be due to a shortcut.
    pub fn distrust_shortcuts(&self) {
        self.shortcuts.have_misled.store(true, Relaxed);
        self.stop_warm_runs();
    }

    /// Runs a failing game in the other way too, and returns the cold run. A failure that only cold
    /// runs show could not be shrunk with warm ones.
    pub fn cross_check(&self, seen: Observation) -> Result<Observation> {
        if seen.start == Start::Warm {
            return self.repeat(&seen);
        }
        if !seen.reached_a_limit()
            && let Some(warm) = self.try_warm(&seen.game, self.limits.time)?
        {
            self.compare(&self.count(warm), &seen);
        }
        Ok(seen)
    }

    /// It is `None` if there can be no warm run, and is a cold run if the warm one reached a limit.
    pub(super) fn try_warm(&self, game: &[Move], timeout: Duration) -> Result<Option<Observation>> {
        if self.shortcuts.is_cold.load(Relaxed) {
            return Ok(None);
        }
        // A game that comes anywhere near a limit is left for a cold run to judge.
        let is_judged = timeout >= self.limits.time;
        let time = if is_judged { self.limits.time / 4 } else { timeout };
        let limits = Limits { time, memory: self.limits.memory / 2 };
        let Some(outcome) = self.solution.run_warm(self.request(game, limits, self.folder)?)?
        else {
            return Ok(None);
        };
        let seen = Observation::new(self.rules, game, outcome, Start::Warm);
        match seen.outcome.ending {
            Ending::Finished | Ending::Crashed(_) => Ok(Some(seen)),
            Ending::TimeLimit if !is_judged => Ok(Some(seen)),
            Ending::TimeLimit | Ending::MemoryLimit | Ending::OutputLimit => {
                let cold = self.play_cold(game, timeout, self.folder)?;
                // Only a hang is cheaper to study warm.
                if cold.outcome.ending != Ending::TimeLimit {
                    self.stop_warm_runs();
                }
                Ok(Some(cold))
            }
        }
    }

    /// A solution that needs over half of a limit is run cold from then on. A hang is not such a
    /// case, since it hangs in either way.
    pub(super) fn stop_warm_runs_if_near_a_limit(&self, cold: &Outcome) {
        let is_slow = cold.ending != Ending::TimeLimit && 2 * cold.duration() > self.limits.time;
        if is_slow || cold.memory > self.limits.memory / 2 || cold.ending == Ending::MemoryLimit {
            self.stop_warm_runs();
        }
    }

    fn compare(&self, warm: &Observation, cold: &Observation) {
        if !warm.agrees_with(cold) || warm.extra_line().is_some() != cold.extra_line().is_some() {
            self.distrust_shortcuts();
        }
    }

    fn stop_warm_runs(&self) {
        self.shortcuts.is_cold.store(true, Relaxed);
    }
}

//! How long to wait for a game before taking it for a hang.
//!
//! Once it is known how quick a solution is, a hang shows long before the time limit. The wait
//! grows with the game, so that a short one is not given the time that the longest needed.

use std::sync::Arc;
use std::time::Duration;

use super::{Ending, Failure, LONGEST_GAME, Limits, Observation};

/// A run is given this many times what it is expected to need.
const HEADROOM: u32 = 4;

#[derive(Clone, Copy)]
pub(super) struct Timeout {
    margin: Duration,
    /// What a game takes, however short it is.
    least: Duration,
    per_move: Duration,
}

impl Timeout {
    /// In a shorter game, the time of the moves is lost in that of the start.
    pub(super) const MOVES_THAT_SHOW: usize = 1_000;

    /// To be wrong then means to start the check again, so the margin is wide.
    pub(super) fn before_any_failure(
        observations: &[Arc<Observation>],
        limits: Limits,
    ) -> Option<Self> {
        Self::with_margin(wide_margin(limits), observations, limits)
    }

    /// For a solution that has hung on a single move, and so may never finish a run to go by.
    pub(super) fn after_an_early_hang(
        observations: &[Arc<Observation>],
        limits: Limits,
    ) -> Option<Self> {
        let is_one = |seen: &Arc<Observation>| seen.game.len() == 1 && seen.has_spun();
        let measured = || Self::after(observations, Failure::TimeLimit, limits);
        observations.iter().any(is_one).then(|| measured().unwrap_or(Self::unmeasured(limits)))
    }

    /// It allows for a slow start, and then for the pace that just meets the limit.
    pub(super) fn unmeasured(limits: Limits) -> Self {
        let per_move = limits.time / LONGEST_GAME as u32;
        Self { margin: wide_margin(limits), least: Duration::ZERO, per_move }
    }

    /// There is none if no run has finished, or if runs that end in `failure` are slow anyway.
    pub(super) fn after(
        observations: &[Arc<Observation>],
        failure: Failure,
        limits: Limits,
    ) -> Option<Self> {
        let margin = match failure {
            // Many runs will hang, so each must be cheap.
            Failure::TimeLimit => Duration::from_millis(60),
            Failure::WrongAnswer | Failure::Crash => Duration::from_millis(400),
            // Filling the memory or the output takes time, and must not be taken for a hang.
            Failure::MemoryLimit | Failure::OutputLimit => return None,
        };
        Self::with_margin(margin, observations, limits)
    }

    fn with_margin(
        margin: Duration,
        observations: &[Arc<Observation>],
        limits: Limits,
    ) -> Option<Self> {
        let finished = observations.iter().filter(|seen| seen.outcome.ending == Ending::Finished);
        let runs = finished.map(|seen| (seen.game.len() as u32, seen.outcome.duration()));
        let lengths = runs.clone().map(|(moves, _)| moves);
        let (shortest, longest) = (lengths.clone().min()?, lengths.max()?);
        // Short games show what a start costs, and long ones what a move does.
        let short = runs.clone().filter(|&(moves, _)| moves <= 10 * shortest);
        let long = runs.filter(|&(moves, _)| 2 * moves >= longest);
        let mut per_move = long.map(|(moves, time)| time / moves).max()?;
        if (longest as usize) < Self::MOVES_THAT_SHOW {
            // The pace that just meets the limit is then the better guess.
            per_move = per_move.min(Self::unmeasured(limits).per_move);
        }
        Some(Self { margin, least: short.map(|(_, time)| time).max()?, per_move })
    }

    pub(super) fn for_moves(self, moves: usize) -> Duration {
        self.margin + HEADROOM * self.least.max(self.per_move * moves as u32)
    }
}

fn wide_margin(limits: Limits) -> Duration {
    Duration::from_millis(400).max(limits.time / 4)
}

//! What a solution has been asked to do, which is what a search has a budget of.

use super::Observation;

/// An amount of work, which is the same on any machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Usage {
    pub runs: u32,
    /// The moves of all those runs.
    pub moves: usize,
    /// The runs that had to be waited for until they reached a limit.
    pub stopped: u32,
}

impl Usage {
    pub(super) fn of(seen: &Observation) -> Self {
        let stopped = seen.reached_a_limit().into();
        Self { runs: 1, moves: seen.game.len(), stopped }
    }

    pub(super) fn plus(self, Self { runs, moves, stopped }: Self) -> Self {
        Self { runs: self.runs + runs, moves: self.moves + moves, stopped: self.stopped + stopped }
    }

    pub(super) fn minus(self, Self { runs, moves, stopped }: Self) -> Self {
        Self { runs: self.runs - runs, moves: self.moves - moves, stopped: self.stopped - stopped }
    }

    /// Whether any of its parts has reached that of `end`.
    pub(super) fn reaches(self, end: Self) -> bool {
        self.runs >= end.runs || self.moves >= end.moves || self.stopped >= end.stopped
    }
}

//! One run of a solution, compared with the right answer.
//!
//! The answer is picked out of whatever was printed. So a program that still has its debug
//! prints can be judged all the same, and told about the prints apart from that.

use super::answer::Reading;
use super::{Ending, Outcome, Start, Totals};
use crate::engine::{Answer, Move, Rules};

/// The ways in which one run can go wrong. Shrinking keeps to the way in which it first did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    WrongAnswer,
    Crash,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Failure {
    /// Whether the run had to be stopped, which makes every such run slow.
    pub fn is_limit(self) -> bool {
        !matches!(self, Self::WrongAnswer | Self::Crash)
    }
}

#[derive(Debug)]
pub(crate) struct Observation {
    pub game: Vec<Move>,
    pub expected: Answer,
    pub outcome: Outcome,
    pub start: Start,
    /// The numbers that are taken as its answer, if the solution finished.
    pub got: Option<Totals>,
    reading: Option<Reading>,
}

impl Observation {
    pub fn new(rules: Rules, game: &[Move], outcome: Outcome, start: Start) -> Self {
        let expected = Answer::of(rules, game);
        let reading = match outcome.ending {
            Ending::Finished => Reading::nearest(&outcome.stdout, expected.into()),
            _ => None,
        };
        let got = reading.as_ref().map(Reading::totals);
        Self { game: game.to_vec(), expected, outcome, start, got, reading }
    }

    pub fn failure(&self) -> Option<Failure> {
        match self.outcome.ending {
            Ending::Finished if self.got == Some(self.expected.into()) => None,
            Ending::Finished => Some(Failure::WrongAnswer),
            Ending::Crashed(_) => Some(Failure::Crash),
            Ending::TimeLimit => Some(Failure::TimeLimit),
            Ending::MemoryLimit => Some(Failure::MemoryLimit),
            Ending::OutputLimit => Some(Failure::OutputLimit),
        }
    }

    pub fn passed(&self) -> bool {
        self.failure().is_none()
    }

    pub(crate) fn reached_a_limit(&self) -> bool {
        self.failure().is_some_and(Failure::is_limit)
    }

    /// Whether it ran out of time while computing, which a stalled machine does not explain.
    pub fn has_spun(&self) -> bool {
        self.outcome.ending == Ending::TimeLimit && self.outcome.time > self.outcome.asleep
    }

    /// How far the solution's totals are above the right ones.
    pub fn error(&self) -> Option<Totals> {
        let (got, right) = (self.got?, Totals::from(self.expected));
        Some(Totals { score: got.score - right.score, tiles: got.tiles - right.tiles })
    }

    /// The first line of output that holds anything besides the two numbers of the answer.
    pub fn extra_line(&self) -> Option<&str> {
        self.reading.as_ref()?.extra_line(&self.outcome.stdout)
    }

    /// Whether two runs of one game ended alike, and with the same answer.
    pub fn agrees_with(&self, other: &Self) -> bool {
        (self.failure(), self.got) == (other.failure(), other.got)
    }
}

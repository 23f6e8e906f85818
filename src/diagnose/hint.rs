//! What the size of an error suggests, given what the rules do at that move.
//!
//! For example, a score that is 1 too low with 4 tiles too many, at a move that should clear, means
//! that a full line stayed. Where more than one phase could account for the error, there is no
//! hint.

use super::Situations;
use crate::rules::LANES;
use crate::solution::{Failure, Observation, Totals};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    ScoresWithoutAFullLine,
    LeavesAFullLine,
    ScoresButRemovesWrongly,
    OverflowsWrongly,
    LosesATile,
    GainsATile,
    LoopsForever,
}

impl Hint {
    pub(super) fn of_failure(seen: &Observation, happens: Situations) -> Option<Self> {
        match seen.failure()? {
            Failure::WrongAnswer => Self::of(seen.error()?, happens),
            Failure::TimeLimit | Failure::MemoryLimit | Failure::OutputLimit => {
                Some(Self::LoopsForever)
            }
            Failure::Crash => None,
        }
    }

    fn of(Totals { score, tiles }: Totals, happens: Situations) -> Option<Self> {
        Some(match (score, happens.clears(), happens.overflows()) {
            (1.., false, _) => Self::ScoresWithoutAFullLine,
            (..0, true, _) if tiles == -score * i128::from(LANES) => Self::LeavesAFullLine,
            (0, true, false) => Self::ScoresButRemovesWrongly,
            (0, false, true) => Self::OverflowsWrongly,
            (0, false, false) if tiles < 0 => Self::LosesATile,
            (0, false, false) => Self::GainsATile,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnose::Situation::{DoubleClear, OnATile, SingleOverflow};

    #[test]
    fn a_hint_is_given_only_where_one_phase_can_account_for_the_error() {
        let cases = [
            ([1, -3], [OnATile; 2], Some(Hint::ScoresWithoutAFullLine)),
            ([-1, 4], [DoubleClear; 2], Some(Hint::LeavesAFullLine)),
            ([-1, 0], [DoubleClear; 2], None),
            ([0, 4], [DoubleClear; 2], Some(Hint::ScoresButRemovesWrongly)),
            ([0, -1], [SingleOverflow; 2], Some(Hint::OverflowsWrongly)),
            ([0, -1], [DoubleClear, SingleOverflow], None),
            ([0, -1], [OnATile; 2], Some(Hint::LosesATile)),
            ([0, 1], [OnATile; 2], Some(Hint::GainsATile)),
        ];
        for ([score, tiles], [first, second], hint) in cases {
            let happens = Situations::default().with(first).with(second);
            assert_eq!(Hint::of(Totals { score, tiles }, happens), hint);
        }
    }
}

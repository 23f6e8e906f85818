//! What the size of an error suggests, given what the rules do at that move.

use super::Situations;
use crate::judge::{Failure, Observation, Totals};
use crate::rules::LANES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lead {
    ScoresWithoutAFullLine,
    LeavesAFullLine,
    ScoresButRemovesWrongly,
    OverflowsWrongly,
    LosesATile,
    GainsATile,
    LoopsForever,
}

impl Lead {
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
    fn a_lead_is_given_only_where_one_phase_can_account_for_the_error() {
        let cases = [
            ([1, -3], [OnATile; 2], Some(Lead::ScoresWithoutAFullLine)),
            ([-1, 4], [DoubleClear; 2], Some(Lead::LeavesAFullLine)),
            ([-1, 0], [DoubleClear; 2], None),
            ([0, 4], [DoubleClear; 2], Some(Lead::ScoresButRemovesWrongly)),
            ([0, -1], [SingleOverflow; 2], Some(Lead::OverflowsWrongly)),
            ([0, -1], [DoubleClear, SingleOverflow], None),
            ([0, -1], [OnATile; 2], Some(Lead::LosesATile)),
            ([0, 1], [OnATile; 2], Some(Lead::GainsATile)),
        ];
        for ([score, tiles], [first, second], lead) in cases {
            let happens = Situations::default().with(first).with(second);
            assert_eq!(Lead::of(Totals { score, tiles }, happens), lead);
        }
    }
}

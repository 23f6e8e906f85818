//! Faults that show in every game, and so have nothing to do with the rules.
//!
//! A program that prints nothing has no wrong move to point at. Talk of boards and clears would
//! only send its author to the wrong place, so these faults are looked for first.

use crate::engine::Move;
use crate::judge::SeededRng;
use crate::report::GeneralFault;
use crate::run::{BudgetedRunner, Failure, Observation, Result, Totals};

/// Whether a run shows the fault. The second run is that of the counterexample.
type Sign = fn(&Observation, &Observation) -> bool;

/// If several faults fit, the first is reported.
const SIGNS: [(GeneralFault, Sign); 7] = [
    (GeneralFault::FailsAfterAnswering, |seen, _| {
        seen.failure() == Some(Failure::Crash) && starts_with_answer(seen)
    }),
    (GeneralFault::NeverFinishes, |seen, _| {
        seen.failure().is_some_and(|failure| failure != Failure::WrongAnswer)
    }),
    (GeneralFault::PrintsNothing, |seen, _| output(seen).is_empty()),
    (GeneralFault::PrintsTheSame, |seen, first| output(seen) == output(first)),
    (GeneralFault::PrintsNoAnswer, |seen, _| seen.got.is_none()),
    (GeneralFault::SwapsTheTotals, |seen, _| {
        seen.got.map(|got| Totals { score: got.tiles, tiles: got.score })
            == Some(seen.expected.into())
    }),
    (GeneralFault::PrintsMoreAfterwards, |seen, _| starts_with_answer(seen)),
];

fn starts_with_answer(seen: &Observation) -> bool {
    output(seen).split_ascii_whitespace().take(2).eq(seen.expected.to_string().lines())
}

fn output(seen: &Observation) -> &str {
    seen.outcome.stdout.trim()
}

/// The fault that every run shows, if there is one.
pub(super) fn find(
    runner: &mut BudgetedRunner,
    rng: &mut SeededRng,
    first: &Observation,
) -> Result<Option<GeneralFault>> {
    let fault_so_far = |runner: &BudgetedRunner| {
        let all = |sign: Sign| runner.observations().iter().all(|seen| sign(seen, first));
        // A program that is stopped often prints nothing, and that is not its trouble.
        let finishes = first.failure() == Some(Failure::WrongAnswer);
        let mut possible = SIGNS.iter().filter(|(fault, _)| {
            finishes
                != matches!(fault, GeneralFault::FailsAfterAnswering | GeneralFault::NeverFinishes)
        });
        possible.find(|(_, sign)| all(*sign)).map(|&(fault, _)| fault)
    };
    // These are enough games to rule out chance: one for each type of block, and two longer ones.
    let one_of_each = [(1, 1, 1), (2, 2, 0), (3, 0, 3)].map(|(t, x, y)| Move::new(t, x, y));
    let singles = one_of_each.into_iter().flatten().map(|block| vec![block]);
    let mut games: Vec<_> = singles.chain([rng.game(6), rng.game(40)]).collect();
    // Each would be waited for, and what is stopped in one move of any type is stopped in more.
    if let [known] = first.game[..]
        && first.reached_a_limit()
    {
        games.retain(|game| matches!(game[..], [block] if block.shape() != known.shape()));
    }
    for game in games {
        if fault_so_far(runner).is_none() || runner.observe(&game)?.is_none() {
            break;
        }
    }
    Ok(fault_so_far(runner))
}

//! Faults that have nothing to do with the game.

use super::Bench;
use crate::judge::{Failure, Observation, Totals};
use crate::rules::Move;
use crate::runner::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Habit {
    PrintsNothing,
    PrintsTheSame,
    /// It prints something, but never two plain numbers.
    PrintsNoAnswer,
    /// Both numbers are right, in the wrong order.
    SwapsTheTotals,
    /// The answer comes first, and other numbers after it.
    PrintsMoreAfterwards,
    /// It prints the right answer, and then crashes or exits with an error.
    FailsAfterAnswering,
    /// It crashes or hits a limit whatever the game.
    NeverFinishes,
}

/// Whether a run is a case of the habit, given the run of the counterexample.
type Sign = fn(&Observation, &Observation) -> bool;

const SIGNS: [(Habit, Sign); 7] = [
    (Habit::FailsAfterAnswering, |seen, _| {
        seen.failure() == Some(Failure::Crash) && starts_with_answer(seen)
    }),
    (Habit::NeverFinishes, |seen, _| seen.failure().is_some_and(|it| it != Failure::WrongAnswer)),
    (Habit::PrintsNothing, |seen, _| output(seen).is_empty()),
    (Habit::PrintsTheSame, |seen, first| output(seen) == output(first)),
    (Habit::PrintsNoAnswer, |seen, _| seen.got.is_none()),
    (Habit::SwapsTheTotals, |seen, _| {
        seen.got.map(|got| Totals { score: got.tiles, tiles: got.score })
            == Some(seen.expected.into())
    }),
    (Habit::PrintsMoreAfterwards, |seen, _| starts_with_answer(seen)),
];

fn starts_with_answer(seen: &Observation) -> bool {
    output(seen).split_ascii_whitespace().take(2).eq(seen.expected.to_string().lines())
}

fn output(seen: &Observation) -> &str {
    seen.outcome.stdout.as_str().trim()
}

pub(super) fn find(bench: &mut Bench, first: &Observation) -> Result<Option<Habit>, Error> {
    let habit = |bench: &Bench| {
        let all = |sign: Sign| bench.observations().iter().all(|seen| sign(seen, first));
        // A program that is stopped often prints nothing, and that is not its trouble.
        let finishes = first.failure() == Some(Failure::WrongAnswer);
        let mut possible = SIGNS.iter().filter(|(habit, _)| {
            finishes != matches!(habit, Habit::FailsAfterAnswering | Habit::NeverFinishes)
        });
        possible.find(|(_, sign)| all(*sign)).map(|&(habit, _)| habit)
    };
    // Enough different games that a habit is no coincidence: one for each type, and two longer.
    let one_of_each = [(1, 1, 1), (2, 2, 0), (3, 0, 3)].map(|(t, x, y)| Move::new(t, x, y));
    let singles = one_of_each.into_iter().flatten().map(|block| vec![block]);
    for game in singles.chain([bench.dice.game(6), bench.dice.game(40)]) {
        if habit(bench).is_none() || bench.run(&game)?.is_none() {
            break;
        }
    }
    Ok(habit(bench))
}

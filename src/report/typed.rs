//! A check by hand: the learner runs a game on their own machine, and types in the two numbers.
//!
//! After a wrong answer, they can be asked for ever closer starts of the game, until one move stands
//! between a right answer and a wrong one.

use serde::{Deserialize, Serialize};

use crate::engine::{Answer, Move, Rules};
use crate::run::Totals;

/// The answer was right after so many moves of a game, and wrong after so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bounds {
    pub right: usize,
    pub wrong: usize,
}

impl Bounds {
    /// How many moves to ask for next. There are none once the bounds have met.
    pub fn middle(self) -> Option<usize> {
        Some(self.right.midpoint(self.wrong)).filter(|&middle| middle > self.right)
    }

    /// The most runs that it can still take for the bounds to meet.
    pub fn runs_left(self) -> u32 {
        (self.wrong - self.right).next_power_of_two().ilog2()
    }
}

pub(crate) struct Comparison<'a> {
    pub rules: Rules,
    /// This is the whole game, of which the first `played` moves were run.
    pub game: &'a [Move],
    pub played: usize,
    pub expected: Answer,
    pub got: Totals,
    /// A wrong answer would have been right under these.
    pub other_rules: Option<Rules>,
    /// There are none until an answer is wrong.
    pub bounds: Option<Bounds>,
}

impl<'a> Comparison<'a> {
    /// `got` is for the middle of the `earlier` bounds, or else for the whole game.
    pub fn new(rules: Rules, game: &'a [Move], earlier: Option<Bounds>, got: Totals) -> Self {
        let played = earlier.and_then(Bounds::middle).unwrap_or(game.len());
        let answer = |rules| Answer::of(rules, &game[..played]);
        let (bounds, other_rules) = if got == answer(rules).into() {
            (earlier.map(|known| Bounds { right: played, ..known }), None)
        } else {
            let bounds = Bounds { right: earlier.map_or(0, |known| known.right), wrong: played };
            (Some(bounds), Rules::ALL.into_iter().find(|&other| got == answer(other).into()))
        };
        Self { rules, game, played, expected: answer(rules), got, other_rules, bounds }
    }

    pub fn is_right(&self) -> bool {
        self.got == self.expected.into()
    }
}

/// Exactly two whole numbers, with any blanks around them.
pub(crate) fn read_totals(text: &str) -> Option<Totals> {
    let numbers: Vec<i128> =
        text.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [score, tiles] = numbers.try_into().ok()?;
    Some(Totals { score, tiles })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::SeededRng;

    #[test]
    fn the_first_wrong_move_is_found_in_the_runs_that_were_promised() {
        let (rules, game) = (Rules::default(), SeededRng::new(1).game(50));
        for spoiled in 1..=game.len() {
            let ask = |earlier, played: usize| {
                let right = Totals::from(Answer::of(rules, &game[..played]));
                let got = Totals { score: right.score + i128::from(played >= spoiled), ..right };
                Comparison::new(rules, &game, earlier, got).bounds.unwrap()
            };
            let mut bounds = ask(None, game.len());
            for _ in 0..bounds.runs_left() {
                bounds = bounds.middle().map_or(bounds, |middle| ask(Some(bounds), middle));
            }
            assert_eq!(bounds, Bounds { right: spoiled - 1, wrong: spoiled });
        }
    }

    #[test]
    fn the_other_problem_is_named_only_for_its_own_answer() {
        let game = SeededRng::new(1).game(500);
        let other = |got| Comparison::new(Rules::LinesShift, &game, None, got).other_rules;
        let [own, others] = Rules::ALL.map(|rules| Totals::from(Answer::of(rules, &game)));
        assert_eq!(
            [own, others, Totals { score: -1, ..others }].map(other),
            [None, Some(Rules::PiecesFall), None]
        );
    }

    #[test]
    fn only_two_whole_numbers_are_an_answer() {
        assert_eq!(read_totals(" -2\n 8 "), Some(Totals { score: -2, tiles: 8 }));
        assert_eq!(["2", "2 8 1", "2.0 8", "two 8"].map(read_totals), [None; 4]);
    }
}

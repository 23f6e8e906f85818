//! A check by hand: the learner runs a game on their own machine, and types in the two numbers.
//!
//! After a wrong answer, they are asked for shorter games, which `analysis/by_hand.rs` chooses.

use crate::engine::{Answer, Move, Rules};
use crate::run::Totals;

/// A game that the learner has run.
pub(crate) struct Answered {
    pub rules: Rules,
    pub game: Vec<Move>,
    /// There is none if the program crashed or hung.
    pub got: Option<Totals>,
}

impl Answered {
    pub fn expected(&self) -> Answer {
        Answer::of(self.rules, &self.game)
    }

    pub fn is_right(&self) -> bool {
        self.got == Some(self.expected().into())
    }

    /// A wrong answer would have been right under these.
    pub fn other_rules(&self) -> Option<Rules> {
        let gives = |&rules: &Rules| self.got == Some(Answer::of(rules, &self.game).into());
        Rules::ALL.into_iter().find(gives).filter(|_| !self.is_right())
    }
}

/// What the answers so far come to.
pub(crate) struct Standing<'a> {
    pub latest: &'a Answered,
    pub shortest_failure: Option<&'a Answered>,
    /// This is the game to run next, for as long as a shorter failure is worth a run.
    pub shorter: Option<Vec<Move>>,
}

impl Standing<'_> {
    /// The failure that the search has ended with, once it has.
    pub fn found(&self) -> Option<&Answered> {
        self.shortest_failure.filter(|_| self.shorter.is_none())
    }

    pub fn shown(&self) -> &Answered {
        self.found().unwrap_or(self.latest)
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
    fn the_other_problem_is_named_only_for_its_own_answer() {
        let game = SeededRng::new(1).game(500);
        let other = |got| {
            Answered { rules: Rules::LinesShift, game: game.clone(), got: Some(got) }.other_rules()
        };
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

//! Candidate games, in order of how likely they are to fail as a known game does.
//!
//! Each feature of the failing game is a hypothesis: "the fault needs this, and then shows with
//! some unknown chance". Every short game that has been run is evidence for or against each one. A
//! candidate scores the sum of the hypotheses that it satisfies, and every candidate that passes
//! weakens just those, which sends the search elsewhere.

use std::sync::Arc;

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use crate::engine::{Board, Move, Rules, Side};
use crate::judge::games::{BoardFeature, MoveFeature};
use crate::run::{Failure, Observation};

/// In longer games an error may heal before the end, and a feature may be there by chance.
const LONGEST_EVIDENCE: usize = 12;
/// The weight left to a hypothesis by each failing game that lacks its feature.
const ANOTHER_CAUSE: f64 = 0.05;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Feature {
    Block(MoveFeature),
    Board(Side, BoardFeature),
    /// The flag says whether it is in the last move. Damage may need a further move to show.
    Timed(Side, BoardFeature, bool),
}

/// One move of a game, as one board sees it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Step {
    side: Side,
    before: Board,
    block: Move,
    is_last: bool,
}

impl Step {
    /// Returns the board afterwards.
    fn features(self, rules: Rules, mut note: impl FnMut(Feature)) -> Board {
        let Self { side, before: mut board, block, is_last } = self;
        MoveFeature::all(block).map(Feature::Block).for_each(&mut note);
        BoardFeature::classify(&mut board, side.piece(block), rules, |feature| {
            note(Feature::Board(side, feature));
            if feature.is_event() {
                note(Feature::Timed(side, feature, is_last));
            }
        });
        board
    }
}

/// The evidence about one feature: counts of games by their result, and by whether they had it.
#[derive(Clone, Copy, Default)]
struct Hypothesis {
    failed_with: i32,
    passed_with: i32,
    failed_without: i32,
}

impl Hypothesis {
    /// Its likelihood, with the unknown chance taken as uniform, times the chance that the next
    /// game with its feature fails.
    fn score(self) -> f64 {
        let (failed, passed) = (f64::from(self.failed_with + 1), f64::from(self.passed_with));
        let beta: f64 = (1..=self.passed_with)
            .map(|count| f64::from(count) / (failed + f64::from(count)))
            .product();
        let doubt: f64 = (0..self.failed_without).map(|_| ANOTHER_CAUSE).product();
        doubt * beta / (failed + passed + 1.0)
    }
}

struct Candidate {
    game: Vec<Move>,
    /// The indices of the hypotheses that it satisfies.
    satisfied: FixedBitSet,
    /// Its score when that was last worked out. A pass can only have lowered it since.
    at_most: f64,
}

/// An iterator that hands out the highest-scoring candidate that is left.
pub(super) struct Ranking {
    rules: Rules,
    /// For each feature of the failing game, the index of its hypothesis.
    numbers: FxHashMap<Feature, usize>,
    hypotheses: Vec<Hypothesis>,
    candidates: Vec<Candidate>,
    /// Tens of thousands of candidates are made of far fewer steps, so each is worked out once.
    steps: FxHashMap<Step, (Board, FixedBitSet)>,
}

impl Ranking {
    pub(super) fn new(rules: Rules, failing: &[Move], candidates: Vec<Vec<Move>>) -> Self {
        let mut numbers = FxHashMap::default();
        let mut number = |feature| {
            let next = numbers.len();
            numbers.entry(feature).or_insert(next);
        };
        for_each_step(failing, |step| step.features(rules, &mut number));
        let hypotheses = vec![Hypothesis::default(); numbers.len()];
        let mut ranking = Self {
            rules,
            numbers,
            hypotheses,
            candidates: Vec::new(),
            steps: FxHashMap::default(),
        };

        let with_hypotheses = |game: Vec<Move>| {
            let satisfied = ranking.satisfied_by(&game);
            Candidate { game, satisfied, at_most: f64::INFINITY }
        };
        ranking.candidates = candidates.into_iter().map(with_hypotheses).collect();
        ranking
    }

    /// Weighs the games that have been run. One that failed in another way counts as a pass.
    pub(super) fn learn_from(&mut self, observations: &[Arc<Observation>], failure: Failure) {
        for seen in observations.iter().filter(|seen| seen.game.len() <= LONGEST_EVIDENCE) {
            if seen.failure() == Some(failure) {
                self.failed(&seen.game);
            } else {
                self.passed(&seen.game);
            }
        }
        self.candidates.iter_mut().for_each(|candidate| candidate.at_most = f64::INFINITY);
    }

    pub(super) fn passed(&mut self, game: &[Move]) {
        for number in self.satisfied_by(game).ones() {
            self.hypotheses[number].passed_with += 1;
        }
    }

    fn failed(&mut self, game: &[Move]) {
        let satisfied = self.satisfied_by(game);
        for (number, hypothesis) in self.hypotheses.iter_mut().enumerate() {
            if satisfied.contains(number) {
                hypothesis.failed_with += 1;
            } else {
                hypothesis.failed_without += 1;
            }
        }
    }

    fn satisfied_by(&mut self, game: &[Move]) -> FixedBitSet {
        let none = || FixedBitSet::with_capacity(self.hypotheses.len());
        let mut by_the_game = none();
        for_each_step(game, |step| {
            let (after, satisfied) = self.steps.entry(step).or_insert_with(|| {
                let mut satisfied = none();
                let note = |feature| satisfied.extend(self.numbers.get(&feature).copied());
                (step.features(self.rules, note), satisfied)
            });
            by_the_game.union_with(satisfied);
            *after
        });
        by_the_game
    }
}

impl Iterator for Ranking {
    type Item = Vec<Move>;

    fn next(&mut self) -> Option<Vec<Move>> {
        let scores: Vec<f64> =
            self.hypotheses.iter().map(|hypothesis| hypothesis.score()).collect();
        let (mut best, mut highest) = (None, 0.0);
        for (index, candidate) in self.candidates.iter_mut().enumerate() {
            if candidate.at_most >= highest {
                candidate.at_most = candidate.satisfied.ones().map(|index| scores[index]).sum();
            }
            if candidate.at_most >= highest {
                (best, highest) = (Some(index), candidate.at_most);
            }
        }
        Some(self.candidates.swap_remove(best?).game)
    }
}

/// `play` returns the board after the step that it is given.
fn for_each_step(game: &[Move], mut play: impl FnMut(Step) -> Board) {
    for side in Side::BOTH {
        (1..).zip(game).fold(Board::default(), |before, (number, &block)| {
            play(Step { side, before, block, is_last: number == game.len() })
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Fake, game, printing, right, runner};

    #[test]
    fn score_is_the_beta_integral_less_doubt() {
        let score = |failed_with, passed_with, failed_without| {
            Hypothesis { failed_with, passed_with, failed_without }.score()
        };
        // With k failures and m passes, the integral is (k + 1)! m! / (k + m + 2)!.
        let cases = [
            (score(1, 0, 0), 1.0 / 3.0),
            (score(2, 3, 0), 1.0 / 140.0),
            (score(1, 0, 2), 0.0025 / 3.0),
        ];
        for (actual, expected) in cases {
            assert!((actual - expected).abs() < 1e-12, "{actual} is not {expected}");
        }
    }

    #[test]
    fn every_game_counts_for_or_against_each_hypothesis() {
        let (ends_in_a_clear, goes_on) = (game("200 212"), game("200 212 130"));
        let mut ranking = Ranking::new(Rules::default(), &ends_in_a_clear, Vec::new());
        ranking.failed(&ends_in_a_clear);
        ranking.failed(&goes_on);
        ranking.passed(&goes_on);

        let counts = |feature| {
            let hypothesis = ranking.hypotheses[ranking.numbers[&feature]];
            (hypothesis.failed_with, hypothesis.failed_without, hypothesis.passed_with)
        };
        assert_eq!(counts(Feature::Board(Side::Green, BoardFeature::Clears)), (2, 0, 1));
        assert_eq!(counts(Feature::Timed(Side::Green, BoardFeature::Clears, true)), (1, 1, 0));
    }

    #[test]
    fn candidates_come_by_what_the_failures_share_and_the_passes_lack() {
        let (rules, failing) = (Rules::default(), ["103 311", "220 322"]);
        let solution = Fake(|moves: &[Move]| {
            let has_type_3 = moves.iter().any(|block| block.numbers()[0] == 3);
            if has_type_3 { printing("wrong") } else { right(moves) }
        });
        let mut runner = runner(&solution, rules);
        for text in [failing[0], failing[1], "103", "220"] {
            runner.observe(&game(text)).unwrap();
        }
        let candidates = ["103", "113", "300", "200"].map(game).into();
        let mut ranking = Ranking::new(rules, &game(failing[0]), candidates);
        ranking.learn_from(runner.observations(), Failure::WrongAnswer);
        assert_eq!((ranking.next(), ranking.count()), (Some(game("300")), 3));
    }
}

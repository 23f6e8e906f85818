//! Candidate games, in order of how likely they are to fail as a known game does.
//!
//! Each feature of the failing game is a hypothesis: "the fault needs this, and then shows with
//! some unknown chance". Every short game that has been run is evidence for or against each one. A
//! candidate is as promising as the hypotheses that it satisfies, and every candidate that passes
//! weakens just those, which sends the search elsewhere.

use rustc_hash::FxHashMap;

use crate::judge::feature::{OfBlock, OfBoard};
use crate::judge::{Failure, Lab};
use crate::rules::{Board, Move, Rules, Side};

/// In longer games an error may heal before the end, and a feature may be there by chance.
const LONGEST_EVIDENCE: usize = 12;
/// The weight left to a hypothesis by each failing game that lacks its feature.
const ANOTHER_CAUSE: f64 = 0.05;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Feature {
    Block(OfBlock),
    Board(Side, OfBoard),
    /// In the last move, or else before it. Damage may need a further move to show in the totals.
    Timed(Side, OfBoard, bool),
}

#[derive(Clone, Copy, Default)]
struct Hypothesis {
    failed_with: i32,
    passed_with: i32,
    failed_without: i32,
}

impl Hypothesis {
    /// Its likelihood, with the unknown chance taken as uniform, times the chance that the next
    /// game with its feature fails.
    fn promise(self) -> f64 {
        let (failed, passed) = (f64::from(self.failed_with + 1), f64::from(self.passed_with));
        let beta: f64 =
            (1..=self.passed_with).map(|it| f64::from(it) / (failed + f64::from(it))).product();
        let doubt: f64 = (0..self.failed_without).map(|_| ANOTHER_CAUSE).product();
        doubt * beta / (failed + passed + 1.0)
    }
}

pub(super) struct Suspects {
    rules: Rules,
    numbers: FxHashMap<Feature, usize>,
    hypotheses: Vec<Hypothesis>,
    /// Each with the numbers of the hypotheses that it satisfies.
    candidates: Vec<(Vec<Move>, Vec<usize>)>,
}

impl Suspects {
    pub(super) fn new(
        lab: &Lab,
        failure: Failure,
        failing: &[Move],
        candidates: Vec<Vec<Move>>,
    ) -> Self {
        let rules = lab.rules();
        let mut numbers = FxHashMap::default();
        features(rules, failing, |feature| {
            let next = numbers.len();
            numbers.entry(feature).or_insert(next);
        });
        let hypotheses = vec![Hypothesis::default(); numbers.len()];
        let mut suspects = Self { rules, numbers, hypotheses, candidates: Vec::new() };

        for seen in lab.observations().iter().filter(|seen| seen.game.len() <= LONGEST_EVIDENCE) {
            if seen.failure() == Some(failure) {
                suspects.failed(&seen.game);
            } else {
                suspects.passed(&seen.game);
            }
        }
        let with_hypotheses = |game: Vec<Move>| {
            let satisfied = suspects.satisfied_by(&game);
            (game, satisfied)
        };
        suspects.candidates = candidates.into_iter().map(with_hypotheses).collect();
        suspects
    }

    /// The most promising game that has not been run.
    pub(super) fn take_likeliest(&mut self, lab: &Lab) -> Option<Vec<Move>> {
        let promises: Vec<f64> = self.hypotheses.iter().map(|it| it.promise()).collect();
        let promise = |satisfied: &[usize]| satisfied.iter().map(|&it| promises[it]).sum::<f64>();
        loop {
            let ranked =
                self.candidates.iter().map(|(_, satisfied)| promise(satisfied)).enumerate();
            let (best, _) = ranked.max_by(|(_, a), (_, b)| a.total_cmp(b))?;
            let (game, _) = self.candidates.swap_remove(best);
            if lab.known(&game).is_none() {
                return Some(game);
            }
        }
    }

    pub(super) fn passed(&mut self, game: &[Move]) {
        for number in self.satisfied_by(game) {
            self.hypotheses[number].passed_with += 1;
        }
    }

    fn failed(&mut self, game: &[Move]) {
        let satisfied = self.satisfied_by(game);
        for (number, hypothesis) in self.hypotheses.iter_mut().enumerate() {
            match satisfied.contains(&number) {
                true => hypothesis.failed_with += 1,
                false => hypothesis.failed_without += 1,
            }
        }
    }

    fn satisfied_by(&self, game: &[Move]) -> Vec<usize> {
        let mut satisfied = Vec::new();
        features(self.rules, game, |feature| satisfied.extend(self.numbers.get(&feature)));
        satisfied.sort_unstable();
        satisfied.dedup();
        satisfied
    }
}

fn features(rules: Rules, game: &[Move], mut note: impl FnMut(Feature)) {
    game.iter().flat_map(|&block| OfBlock::all(block)).map(Feature::Block).for_each(&mut note);
    for side in Side::BOTH {
        let mut board = Board::default();
        for (number, &block) in (1..).zip(game) {
            OfBoard::play(&mut board, side.piece(block), rules, |feature| {
                note(Feature::Board(side, feature));
                if feature.is_event() {
                    note(Feature::Timed(side, feature, number == game.len()));
                }
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::answer_to;
    use crate::judge::fakes::{Fake, answering, game, printing};

    #[test]
    fn promise_is_the_beta_integral_less_doubt() {
        let promise = |failed_with, passed_with, failed_without| {
            Hypothesis { failed_with, passed_with, failed_without }.promise()
        };
        // With k failures and m passes, the integral is (k + 1)! m! / (k + m + 2)!.
        let cases = [
            (promise(1, 0, 0), 1.0 / 3.0),
            (promise(2, 3, 0), 1.0 / 140.0),
            (promise(1, 0, 2), 0.0025 / 3.0),
        ];
        for (actual, expected) in cases {
            assert!((actual - expected).abs() < 1e-12, "{actual} is not {expected}");
        }
    }

    #[test]
    fn every_game_counts_for_or_against_each_hypothesis() {
        let solution = Fake(|_: &[Move]| printing("unused"));
        let lab = Lab::new(&solution, Rules::default(), 1);
        let (ends_in_a_clear, goes_on) = (game("200 212"), game("200 212 130"));
        let mut suspects = Suspects::new(&lab, Failure::Crash, &ends_in_a_clear, Vec::new());
        suspects.failed(&ends_in_a_clear);
        suspects.failed(&goes_on);
        suspects.passed(&goes_on);

        let counts = |feature| {
            let it = suspects.hypotheses[suspects.numbers[&feature]];
            (it.failed_with, it.failed_without, it.passed_with)
        };
        assert_eq!(counts(Feature::Board(Side::Green, OfBoard::Clears)), (2, 0, 1));
        assert_eq!(counts(Feature::Timed(Side::Green, OfBoard::Clears, true)), (1, 1, 0));
    }

    #[test]
    fn candidates_come_by_what_the_failures_share_and_the_passes_lack() {
        let (rules, failing) = (Rules::default(), ["103 311", "220 322"]);
        let solution = Fake(|moves: &[Move]| match moves.iter().any(|it| it.numbers()[0] == 3) {
            true => printing("wrong"),
            false => answering(answer_to(rules, moves)),
        });
        let mut lab = Lab::new(&solution, rules, 1);
        for text in [failing[0], failing[1], "103", "220"] {
            lab.observe(&game(text), None).unwrap();
        }
        let candidates = ["103", "113", "300", "200"].map(game).into();
        let mut suspects = Suspects::new(&lab, Failure::WrongAnswer, &game(failing[0]), candidates);
        let order: Vec<_> = std::iter::from_fn(|| suspects.take_likeliest(&lab)).collect();
        assert_eq!((&order[0], order.len()), (&game("300"), 3));
        assert!(!order.contains(&game("103")), "it has been run");
    }
}

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::fakes::*;
use super::*;
use crate::rules::{Rules, Shape};

fn right(game: &[Move]) -> Outcome {
    answering(answer_to(Rules::default(), game))
}

#[test]
fn the_suite_is_legal_and_takes_every_transition() {
    for (rules, transitions) in Rules::ALL.into_iter().zip([98_461, 181_775]) {
        let solution = Fake(|game: &[Move]| answering(answer_to(rules, game)));
        let mut lab = Lab::new(&solution, rules, 2);
        assert!(hunt(&mut lab).is_none());
        assert_eq!(lab.runs(), 147);
        let Coverage { taken, per_board } = suite(rules).0.coverage(lab.observations());
        assert_eq!((taken, per_board), ([transitions; 2], transitions));

        let short = suite(rules).0.coverage(&lab.observations()[..1]);
        assert_eq!(short.taken, [1, 1]);
    }
}

#[test]
fn the_suite_starts_short_and_holds_the_extremes() {
    let rules = Rules::default();
    let games: Vec<_> = suite(rules).1.iter().map(|case| &case.game).collect();
    assert!(games.is_sorted_by_key(|game| game.len()));
    assert_eq!((games[0].len(), games[146].len()), (1, 10_000));
    // A move adds at most four tiles, and a point takes four.
    assert!(games.iter().any(|game| answer_to(rules, game).score == 10_000));
    for shape in [Shape::Single, Shape::Horizontal, Shape::Vertical] {
        let only = |game: &&Vec<Move>| game.len() > 1 && game.iter().all(|it| it.shape() == shape);
        assert!(games.iter().any(only));
    }
}

#[test]
fn the_result_does_not_depend_on_the_jobs() {
    let solution = Fake(|game: &[Move]| match answer_to(Rules::default(), game).score {
        ..70 => right(game),
        _ => printing("wrong"),
    });
    let results = [1, 2, 7].map(|jobs| {
        let mut lab = Lab::new(&solution, Rules::default(), jobs);
        (hunt(&mut lab).unwrap().observation.game.clone(), lab.runs())
    });
    assert!(results.iter().all(|result| *result == results[0]));
}

#[test]
fn a_timeout_that_does_not_recur_is_not_blamed() {
    for slow_run in [0, 9, 100] {
        let runs = AtomicU32::new(0);
        let solution =
            Fake(
                |game: &[Move]| {
                    if runs.fetch_add(1, Relaxed) == slow_run { hanging() } else { right(game) }
                },
            );
        let mut lab = Lab::new(&solution, Rules::default(), 2);
        assert!(hunt(&mut lab).is_none());
        assert_eq!((lab.observations().len(), lab.runs()), (147, 148));
    }
}

#[test]
fn answers_that_vary_are_noticed() {
    let runs = AtomicU32::new(0);
    let solution = Fake(|_: &[Move]| printing(&format!("0 {}", 100 + runs.fetch_add(1, Relaxed))));
    let found = hunt(&mut Lab::new(&solution, Rules::default(), 1)).unwrap();
    assert_ne!(found.other_run.unwrap().got, found.observation.got);
}

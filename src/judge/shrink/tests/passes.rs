//! Each pass on its own. In a whole run, a later pass makes up for a broken one, at a cost in runs.

use std::time::Duration;

use super::RULES;
use crate::engine::{Answer, Move, Side};
use crate::judge::games::{Routes, SeededRng, highest_scoring};
use crate::judge::shrink::passes::{Bisection, Deletion, Halving};
use crate::judge::shrink::shrinker::{BUDGET, Shrinker, Stop, misses};
use crate::run::{Ending, LONG, Outcome};
use crate::testing::{Fake, context, crashing, game, hanging, right, runner};

/// What one pass made of a failing game.
struct Trial<T> {
    result: Result<T, Stop>,
    best: Vec<Move>,
    tried: Vec<Vec<Move>>,
}

impl<T> Trial<T> {
    fn new(
        start: &[Move],
        solution: impl Fn(&[Move]) -> Outcome + Sync,
        pass: impl FnOnce(&mut Shrinker) -> Result<T, Stop>,
    ) -> Self {
        let solution = Fake(solution);
        let mut runner = runner(&solution, RULES);
        let first = runner.observe(start).unwrap();
        let failure = first.failure().unwrap();
        let context = context();
        let mut shrinker = Shrinker::new(&mut runner, failure, first, &context);
        let (result, best) = (pass(&mut shrinker), shrinker.best.game.clone());
        let tried = runner.observations()[1..].iter().map(|run| run.game.clone()).collect();
        Self { result, best, tried }
    }

    fn lengths(&self) -> Vec<usize> {
        self.tried.iter().map(Vec::len).collect()
    }
}

fn random(moves: usize) -> Vec<Move> {
    SeededRng::new(1).game(moves)
}

fn crashes_if(fault: impl Fn(&[Move]) -> bool) -> impl Fn(&[Move]) -> Outcome {
    move |game| if fault(game) { crashing() } else { right(game) }
}

fn taking(milliseconds: u64, game: &[Move]) -> Outcome {
    Outcome { time: Duration::from_millis(milliseconds), ..right(game) }
}

/// A pass that finds nothing shows all that it would try.
fn in_vain<T>(start: &[Move], pass: impl FnOnce(&mut Shrinker) -> Result<T, Stop>) -> Trial<T> {
    Trial::new(start, crashes_if(|game| game == start), pass)
}

#[test]
fn the_prefix_is_found_by_bisection() {
    let trial = Trial::new(&random(16), crashes_if(|moves| moves.len() >= 11), |shrinker| {
        shrinker.apply(Bisection::default())
    });
    assert_eq!((trial.lengths(), trial.best), (vec![8, 12, 10, 11], random(11)));
}

#[test]
fn a_shortcut_goes_straight_to_the_position() {
    let (start, routes) = (random(1000), Routes::of(RULES));
    for side in Side::BOTH {
        let state = |game: &[Move]| routes.state_after(side, game);
        let solution = crashes_if(|game| state(game) == state(&start));
        let trial = Trial::new(&start, solution, |shrinker| shrinker.take_shortcut());
        assert_eq!(trial.best, [&routes.to(side, state(&start[..999])), &start[999..]].concat());
        assert!(trial.tried.len() <= 2, "one route is tried for each board");
    }
}

#[test]
fn shortcuts_are_shorter_and_include_the_longer_endings_alone() {
    let start = random(30);
    let mut trial = in_vain(&start, |shrinker| shrinker.take_shortcut());
    trial.tried.retain(|game| start.ends_with(game));
    assert_eq!(trial.lengths(), [6, 8, 12, 16, 24]);
    for length in 1..10 {
        let trial = in_vain(&random(length), |shrinker| shrinker.take_shortcut());
        assert!(trial.lengths().iter().all(|&tried| tried < length));
    }
}

#[test]
fn deletion_leaves_the_moves_that_matter() {
    let needed = [Move::ALL[5], Move::ALL[22]];
    let solution = crashes_if(|game| needed.iter().all(|block| game.contains(block)));
    assert_eq!(
        Trial::new(&Move::ALL[..32], solution, |shrinker| shrinker.apply(Deletion::new(32))).best,
        needed
    );
}

#[test]
fn deletion_tries_every_run_but_the_small_ones_of_a_long_game() {
    let lengths = |start: &[Move]| {
        in_vain(start, |shrinker| shrinker.apply(Deletion::new(start.len()))).lengths()
    };
    assert_eq!(lengths(&Move::ALL[..8]), [&[4; 2][..], &[6; 4], &[7; 8]].concat());
    assert_eq!(lengths(&random(LONG)).last(), Some(&(LONG - 1)));
    assert_eq!(lengths(&random(160)).last(), Some(&150));
}

#[test]
fn the_search_gives_up_after_so_many_misses() {
    let trial = in_vain(&random(4), |shrinker| shrinker.search());
    assert_eq!(trial.lengths(), vec![3; misses(3) + 51], "the rest are for untried events");
    assert!(matches!(trial.result, Ok(false)));
}

#[test]
fn the_search_tries_events_that_the_failing_game_lacks() {
    let start = game("201 321 101");
    let clears = |moves: &[Move]| moves.len() == 2 && Answer::of(RULES, moves).score > 0;
    let trial =
        Trial::new(&start, crashes_if(|moves| moves == start || clears(moves)), |shrinker| {
            shrinker.search()
        });
    assert!(clears(&trial.best));
}

#[test]
fn halving_keeps_the_half_that_holds_the_position() {
    let (start, routes) = (random(1000), Routes::of(RULES));
    let state = |game: &[Move]| routes.state_after(Side::Blue, game);
    let solution = crashes_if(|game| game.ends_with(&start[990..]) && state(game) == state(&start));
    let trial = Trial::new(&start, solution, |shrinker| shrinker.apply(Halving::new(routes)));
    assert!(trial.best.len() <= 2 * LONG && trial.lengths().iter().sum::<usize>() < 3 * 1100);
}

#[test]
fn only_a_game_that_is_not_long_gets_the_later_passes() {
    for (length, shrunk) in [(LONG, 7), (LONG + 1, LONG + 1)] {
        let start = random(length);
        let solution = crashes_if(|game| game == start || game == &start[..7]);
        let trial = Trial::new(&start, solution, |shrinker| shrinker.run());
        assert_eq!(trial.best.len(), shrunk);
        assert_eq!(trial.tried.contains(&highest_scoring(length)), length > LONG);
    }
}

#[test]
fn the_budget_is_of_runs_of_moves_and_of_runs_that_are_stopped() {
    let runs = |length: usize, others: &(dyn Fn(&[Move]) -> Outcome + Sync)| {
        let solution = |game: &[Move]| if game.len() > length { crashing() } else { others(game) };
        let mut rng = SeededRng::new(1);
        let games = (0..2 * BUDGET.runs).map(|_| rng.game(length));
        let trial = Trial::new(&random(length + 1), solution, |shrinker| shrinker.any_fails(games));
        assert!(matches!(trial.result, Err(Stop::BudgetSpent)));
        trial.tried.len()
    };
    let flooding = |game: &[Move]| Outcome { ending: Ending::OutputLimit, ..right(game) };
    assert_eq!(
        [
            runs(9, &right),
            runs(9, &|game| taking(1000, game)),
            runs(5000, &right),
            runs(9, &flooding)
        ],
        [600, 600, 80, 30]
    );
}

#[test]
fn a_timeout_is_mere_slowness_if_the_pace_of_a_long_game_comes_to_half_of_it() {
    let is_slow = |failing: fn() -> Outcome, length, milliseconds, quickest| {
        let solution = |game: &[Move]| match game.len() {
            1 => taking(quickest, game),
            100 => failing(),
            _ => taking(milliseconds, game),
        };
        let trial = Trial::new(&random(100), solution, |shrinker| {
            shrinker.any_fails([1, length].map(random))
        });
        matches!(trial.result, Err(Stop::MerelySlow))
    };
    assert!(is_slow(hanging, 50, 1251, 20));
    assert!(!is_slow(hanging, 50, 1250, 20));
    assert!(!is_slow(hanging, LONG, 2501, 20));
    assert!(!is_slow(hanging, LONG + 1, 3000, 1500));
    assert!(!is_slow(crashing, 50, 1251, 20));
}

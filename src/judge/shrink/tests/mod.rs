//! The shrinker as a whole, from the suite's first failure on.

mod one_transition;
mod passes;

use std::time::Duration;

use crate::engine::{Answer, Event, Game, Move, Rules, Side};
use crate::judge::games::Routes;
use crate::report::{Counterexample, StopReason};
use crate::run::{Failure, LONG, Outcome, Totals};
use crate::testing::*;

const RULES: Rules = Rules::LinesShift;

/// The counterexample, and the runs and the time that it took.
fn shrunk(solution: impl Fn(&[Move]) -> Outcome + Sync) -> (Counterexample, u32, Duration) {
    let solution = Timed::new(Fake(solution));
    let mut runner = runner(&solution, RULES);
    let found = find_counterexample(&mut runner).expect("the fault is caught");
    (found, runner.usage().runs, solution.time())
}

fn happens(game: &[Move], side: Side, wanted: impl Fn(Event) -> bool) -> bool {
    let mut played = Game::new(RULES);
    game.iter().any(|&block| played.play(block).steps(side).iter().any(|step| wanted(step.event)))
}

fn overflows(game: &[Move], side: Side) -> bool {
    happens(game, side, |event| matches!(event, Event::Overflowed { .. }))
}

#[test]
fn routes_are_as_long_as_the_farthest_state_is_far() {
    for (rules, farthest) in Rules::ALL.into_iter().zip([17, 8]) {
        let routes = Routes::of(rules);
        let mut longest = 0;
        for (state, side) in routes.states().all().zip(Side::BOTH.into_iter().cycle()) {
            let route = routes.to(side, state);
            assert_eq!(routes.state_after(side, &route), state);
            longest = longest.max(route.len());
        }
        assert_eq!(longest, farthest);
    }
}

#[test]
fn the_kind_of_failure_is_kept() {
    // The wrong answer has a shorter game, but no game of the suite that is as short shows it.
    let shorter = game("3 2 3");
    let (found, ..) = shrunk(|game| match (game == shorter, overflows(game, Side::Blue)) {
        (true, _) => printing("0 0"),
        (_, true) => crashing(),
        _ => right(game),
    });
    assert_eq!((found.failure, found.observation.game.len()), (Failure::Crash, 3));
    assert_eq!(found.stop_reason, StopReason::NothingShorter);
}

#[test]
fn a_wrong_answer_gives_way_to_a_shorter_crash() {
    let (found, ..) = shrunk(|moves| match moves.len() {
        1 if moves == game("232") => crashing(),
        1 => right(moves),
        _ => printing("0 0"),
    });
    assert_eq!((found.failure, &found.observation.game), (Failure::Crash, &game("232")));
}

#[test]
fn a_hang_that_is_met_late_is_shrunk_however_slow_the_moves() {
    let routes = Routes::of(RULES);
    // Only the tour reaches most of these positions.
    let positions = routes.states().all().skip(700).step_by(1_500);
    for (position, microseconds) in positions.zip([2, 60, 200].into_iter().cycle()) {
        let (found, ..) = shrunk(|game| {
            let mut states = game.iter().scan(0, |state, &block| {
                *state = routes.states().transition(*state, Side::Green.piece(block)).to;
                Some(*state)
            });
            let time = Duration::from_micros(20_000 + microseconds * game.len() as u64);
            if states.any(|state| state == position) {
                hanging()
            } else {
                Outcome { time, ..right(game) }
            }
        });
        let shortest = routes.to(Side::Green, position).len();
        assert_eq!(
            (found.observation.game.len(), found.stop_reason),
            (shortest, StopReason::NothingShorter)
        );
    }
}

#[test]
fn every_single_move_is_tried() {
    let runs = Move::ALL.map(|only| {
        let (found, runs, _) =
            shrunk(|game| if game.len() > 1 || game == [only] { crashing() } else { right(game) });
        assert_eq!(found.observation.game, [only]);
        runs
    });
    assert_eq!(runs.into_iter().max(), Some(44));
}

#[test]
fn a_fault_that_involves_both_boards_is_shrunk() {
    let clears =
        |game: &[Move], side| happens(game, side, |event| matches!(event, Event::Cleared(_)));
    let (found, ..) = shrunk(|game| {
        if clears(game, Side::Green) && overflows(game, Side::Blue) {
            crashing()
        } else {
            right(game)
        }
    });
    assert_eq!(found.observation.game.len(), 3);
}

#[test]
fn a_hang_is_given_the_whole_limit_only_once() {
    let (found, _, time) =
        shrunk(|game| if overflows(game, Side::Green) { hanging() } else { right(game) });
    assert_eq!((found.failure, found.observation.game.len()), (Failure::TimeLimit, 3));
    assert_eq!(found.observation.outcome.time, LIMITS.time);
    assert_eq!(time, Duration::from_millis(8_370));
}

#[test]
fn time_that_grows_with_length_ends_the_shrinking_at_once() {
    let linear = |game: &[Move]| Outcome {
        time: Duration::from_micros(600 * game.len() as u64),
        ..right(game)
    };
    let (found, _, time) = shrunk(linear);
    assert_eq!(
        (found.failure, found.stop_reason),
        (Failure::TimeLimit, StopReason::OnlyLongGamesFail)
    );
    assert_eq!(time, Duration::from_micros(20_160_400));
}

#[test]
fn a_slow_program_is_not_taken_for_a_hanging_one() {
    let (found, _, time) = shrunk(|game| match game.len() {
        ..=1000 => right(game),
        length => Outcome { time: Duration::from_millis(length as u64), ..right(game) },
    });
    assert_eq!(
        (found.failure, found.stop_reason),
        (Failure::TimeLimit, StopReason::OnlyLongGamesFail)
    );
    assert!(found.other_run.is_none());
    assert_eq!((found.observation.game.len(), time), (10_000, Duration::from_micros(14_510_360)));
}

#[test]
fn a_small_array_and_a_narrow_counter_depend_on_length() {
    let (found, runs, _) = shrunk(|game| if game.len() > 1000 { crashing() } else { right(game) });
    assert_eq!(
        (found.stop_reason, found.observation.game.len()),
        (StopReason::OnlyLongGamesFail, 1001)
    );
    assert_eq!(runs, 99);

    let (found, ..) = shrunk(|game| {
        let totals = Totals::from(Answer::of(RULES, game));
        answering(Totals { score: (totals.score as i8).into(), ..totals })
    });
    assert_eq!(
        (found.stop_reason, found.observation.game.len()),
        (StopReason::OnlyLongGamesFail, 128)
    );

    for (longest_right, why) in
        [(LONG - 1, StopReason::NothingShorter), (LONG, StopReason::OnlyLongGamesFail)]
    {
        let (found, ..) =
            shrunk(|game| if game.len() > longest_right { crashing() } else { right(game) });
        assert_eq!((found.stop_reason, found.observation.game.len()), (why, longest_right + 1));
    }
}

#[test]
fn a_slow_machine_finds_the_same_game_in_as_many_runs() {
    let [quick, slow] = [1, 4000].map(|milliseconds| {
        let (found, runs, _) = shrunk(|game: &[Move]| Outcome {
            time: Duration::from_millis(milliseconds),
            ..if overflows(game, Side::Green) { crashing() } else { right(game) }
        });
        (found.observation.game.clone(), found.stop_reason, runs)
    });
    assert_eq!((quick.0.len(), &quick), (3, &slow));
}

#[test]
fn the_board_that_does_not_matter_has_only_landings() {
    for (side, other) in [(Side::Green, Side::Blue), (Side::Blue, Side::Green)] {
        let twice = |game: &[Move]| {
            happens(game, side, |event| matches!(event, Event::Overflowed { lines: 2, .. }))
        };
        let (found, ..) = shrunk(|game| if twice(game) { crashing() } else { right(game) });
        assert!(!happens(&found.observation.game, other, |event| !matches!(
            event,
            Event::Landed(_)
        )));
    }
}

#[test]
fn no_start_of_the_counterexample_fails() {
    // Right again in between, which hides the earlier failure from bisection.
    let (found, ..) = shrunk(|game| match game.len() {
        5 | 20.. => crashing(),
        _ => right(game),
    });
    assert_eq!(found.observation.game.len(), 5);
}

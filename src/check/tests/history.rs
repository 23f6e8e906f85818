//! One check after another, each with the history of those before it.

use std::sync::Mutex;

use super::*;
use crate::report::{Change, CheckEvent};
use crate::run::Ending;

type Behaviour = fn(&[Move]) -> Outcome;

fn crashes_in(length: usize, game: &[Move]) -> Outcome {
    if game.len() == length { crashing() } else { right(game) }
}

const RIGHT: Behaviour = right;
const FAILS_IN_ONE: Behaviour = |game| crashes_in(1, game);
const FAILS_IN_LONG: Behaviour = |game| crashes_in(10_000, game);
const CHATTERS: Behaviour = |game| printing(&format!("hello\n{}", right(game).stdout));

fn history_of(earlier: &[Behaviour]) -> Options {
    earlier.iter().fold(Options::default(), |options, behaviour| Options {
        history: options.history.after(&checked(&Fake(behaviour), &options)),
        ..options
    })
}

#[test]
fn the_change_is_from_the_last_check() {
    let new_failure = |has_fixed, is_known| Some(Change::NewFailure { has_fixed, is_known });
    let cases: [(&[Behaviour], Behaviour, _); 12] = [
        (&[], FAILS_IN_ONE, None),
        (&[RIGHT], RIGHT, None),
        (&[RIGHT], FAILS_IN_ONE, new_failure(false, false)),
        (&[FAILS_IN_ONE], FAILS_IN_ONE, Some(Change::StillFailing)),
        (&[FAILS_IN_ONE], RIGHT, Some(Change::Fixed)),
        (&[FAILS_IN_ONE], CHATTERS, Some(Change::Fixed)),
        (&[FAILS_IN_ONE], FAILS_IN_LONG, new_failure(true, false)),
        (&[FAILS_IN_ONE, RIGHT], FAILS_IN_ONE, new_failure(false, true)),
        (&[FAILS_IN_ONE, FAILS_IN_LONG], FAILS_IN_ONE, new_failure(true, true)),
        (&[CHATTERS], CHATTERS, Some(Change::StillFailing)),
        (&[CHATTERS], FAILS_IN_ONE, new_failure(false, false)),
        (&[CHATTERS], RIGHT, Some(Change::Fixed)),
    ];
    for (number, (earlier, now, change)) in cases.into_iter().enumerate() {
        assert_eq!(checked(&Fake(now), &history_of(earlier)).change, change, "case {number}");
    }
}

#[test]
fn an_earlier_game_is_shown_after_one_run_unless_it_newly_times_out() {
    let runs_until_shown = |earlier: Behaviour, now: Behaviour| {
        let shown = Mutex::new(Vec::new());
        let on_event = &|event: CheckEvent| {
            if let CheckEvent::Found(milestone, report) = event {
                shown.lock().unwrap().push((milestone, report.runs));
            }
        };
        run(&Fake(now), &history_of(&[earlier]), &Context { on_event, ..context() }).unwrap();
        shown.into_inner().unwrap()
    };
    let hangs: Behaviour = |_| ending(Ending::TimeLimit);
    assert_eq!(runs_until_shown(FAILS_IN_ONE, FAILS_IN_ONE), [(Milestone::EarlierGame, 1)]);
    assert_eq!(runs_until_shown(hangs, hangs), [(Milestone::EarlierGame, 1)]);
    assert_eq!(runs_until_shown(FAILS_IN_ONE, hangs), [(Milestone::EarlierGame, 2)]);
    assert_eq!(runs_until_shown(FAILS_IN_ONE, RIGHT), []);
}

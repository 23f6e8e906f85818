//! Solutions that are closures, for tests.

use std::sync::LazyLock;
use std::time::Duration;

use super::{Case, Counterexample, Finding, Lab, Purpose, Solution, Suite, Totals, judge};
use crate::rules::{Move, Rules};
use crate::runner::{Captured, Ending, Error, Outcome};

/// As long as Python's, which is the longest.
pub(crate) const TIME_LIMIT: Duration = Duration::from_secs(5);

/// No time really passes: a run reports the time that it would have taken.
pub(crate) struct Fake<F>(pub(crate) F);

impl<F: Fn(&[Move]) -> Outcome + Sync> Solution for Fake<F> {
    fn run(&self, game: &[Move], patience: Option<Duration>, _: Purpose) -> Result<Outcome, Error> {
        assert!((1..=10_000).contains(&game.len()), "a game of {} moves is not legal", game.len());
        let outcome = self.0(game);
        let time = patience.map_or(TIME_LIMIT, |patience| patience.min(TIME_LIMIT));
        Ok(if outcome.time > time {
            Outcome { time, ..ending(Ending::TimeLimit) }
        } else {
            outcome
        })
    }

    fn time_limit(&self) -> Duration {
        TIME_LIMIT
    }
}

pub(crate) fn ending(ending: Ending) -> Outcome {
    let [stdout, stderr] = [(); 2].map(|()| Captured::default());
    Outcome { ending, stdout, stderr, time: Duration::from_millis(20), memory: 0 }
}

pub(crate) fn printing(text: &str) -> Outcome {
    Outcome { stdout: text.to_owned().into(), ..ending(Ending::Finished) }
}

pub(crate) fn answering(totals: impl Into<Totals>) -> Outcome {
    let Totals { score, tiles } = totals.into();
    printing(&format!("{score}\n{tiles}\n"))
}

pub(crate) fn hanging() -> Outcome {
    Outcome { time: Duration::MAX, ..ending(Ending::Finished) }
}

/// Made once for all tests.
pub(crate) fn suite(rules: Rules) -> &'static (Suite, Vec<Case>) {
    fn make(rules: Rules) -> (Suite, Vec<Case>) {
        (Suite::new(rules), Suite::new(rules).cases().collect())
    }
    static SUITES: [LazyLock<(Suite, Vec<Case>)>; 2] =
        [LazyLock::new(|| make(Rules::ALL[0])), LazyLock::new(|| make(Rules::ALL[1]))];
    &SUITES[rules as usize]
}

/// Judges with the whole suite.
pub(crate) fn hunt(lab: &mut Lab) -> Option<Counterexample> {
    let (suite, cases) = suite(lab.rules());
    match judge(lab, suite, cases.iter().cloned()).unwrap() {
        Finding::AllRight => None,
        Finding::Wrong(found) => Some(found),
    }
}

/// Moves written as in the docs: "2 0 0 / 3 0 2".
pub(crate) fn game(text: &str) -> Vec<Move> {
    let digits: Vec<u8> = text.bytes().filter(u8::is_ascii_digit).map(|it| it - b'0').collect();
    digits.chunks(3).map(|it| Move::new(it[0], it[1], it[2]).unwrap()).collect()
}

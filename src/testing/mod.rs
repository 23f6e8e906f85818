//! Solutions that are closures, and other helpers for the unit tests.

mod one_transition;

use std::time::Duration;

use crate::check::{self, Build, Built, Options, Submission};
use crate::engine::{Answer, Move, Rules};
use crate::judge::{Context, Games, first_failure, shrink};
use crate::languages::{Dialect, SourceInfo, Vocabulary, language_of};
use crate::report::{Counterexample, Report};
use crate::run::{
    CancelToken, Crash, Ending, Limits, MIB, Outcome, Request, Result, Runner, Sequential,
    Solution, Totals,
};
pub(crate) use one_transition::OneTransition;

/// The time limit is as long as Python's, which is the longest.
pub(crate) const LIMITS: Limits = Limits { time: Duration::from_secs(5), memory: 512 * MIB };

/// A solution that answers from a closure. No time really passes: a run only reports its time.
pub(crate) struct Fake<F>(pub(crate) F);

impl<F: Fn(&[Move]) -> Outcome + Sync> Solution for Fake<F> {
    fn run(&self, Request { game, limits, .. }: Request<'_>) -> Result<Outcome> {
        assert!((1..=10_000).contains(&game.len()), "a game of {} moves is not legal", game.len());
        let outcome = self.0(game);
        if outcome.time > limits.time {
            return Ok(Outcome { time: limits.time, ..ending(Ending::TimeLimit) });
        }
        Ok(outcome)
    }
}

impl<F: Fn(&[Move]) -> Outcome + Sync> Built for Fake<F> {}

impl<F: Fn(&[Move]) -> Outcome + Sync> Submission for Fake<F> {
    fn limits(&self) -> Limits {
        LIMITS
    }

    fn build(&self, _: &CancelToken) -> Result<Build<'_>> {
        Ok(Build::Ready(Box::new(Fake(&self.0)), SourceInfo::default()))
    }
}

/// A submission that comes with info, and whose closure sees the whole request.
pub(crate) struct FakeWithInfo<F>(pub(crate) SourceInfo, pub(crate) F);

impl<F: Fn(Request<'_>) -> Outcome + Sync> Solution for &FakeWithInfo<F> {
    fn run(&self, request: Request<'_>) -> Result<Outcome> {
        Ok(self.1(request))
    }
}

impl<F: Fn(Request<'_>) -> Outcome + Sync> Built for &FakeWithInfo<F> {}

impl<F: Fn(Request<'_>) -> Outcome + Sync> Submission for FakeWithInfo<F> {
    fn limits(&self) -> Limits {
        LIMITS
    }

    fn build(&self, _: &CancelToken) -> Result<Build<'_>> {
        Ok(Build::Ready(Box::new(self), self.0.clone()))
    }
}

pub(crate) fn ending(ending: Ending) -> Outcome {
    let (stdout, stderr, asleep, left_a_file) = Default::default();
    let (time, memory) = (Duration::from_millis(20), 3 * MIB);
    Outcome { ending, stdout, stderr, time, asleep, memory, left_a_file }
}

pub(crate) fn printing(text: &str) -> Outcome {
    Outcome { stdout: text.to_owned(), ..ending(Ending::Finished) }
}

pub(crate) fn answering(totals: impl Into<Totals>) -> Outcome {
    let Totals { score, tiles } = totals.into();
    printing(&format!("{score}\n{tiles}\n"))
}

/// Answers as a right solution of 20061 does.
pub(crate) fn right(game: &[Move]) -> Outcome {
    answering(Answer::of(Rules::LinesShift, game))
}

pub(crate) fn crashing() -> Outcome {
    ending(Ending::Crashed(Crash::Exit(1)))
}

pub(crate) fn hanging() -> Outcome {
    Outcome { time: Duration::MAX, ..ending(Ending::Finished) }
}

pub(crate) fn runner(solution: &dyn Solution, rules: Rules) -> Runner<'_> {
    Runner::new(solution, rules, LIMITS, CancelToken::default())
}

/// One job, no events, and nobody to cancel.
pub(crate) fn context() -> Context<'static> {
    Context { executor: &Sequential, cancel: CancelToken::default(), on_event: &|_| {} }
}

/// Runs every stage.
pub(crate) fn checked(submission: &dyn Submission, options: &Options) -> Report {
    check::run(submission, options, &context()).unwrap()
}

/// Runs the suite and shrinks its first failure, without the other stages.
pub(crate) fn find_counterexample(runner: &mut Runner) -> Option<Counterexample> {
    let (failure, first) = first_failure(runner, &Games::default(), &context()).unwrap()?;
    Some(shrink(runner, failure, first, &context()).unwrap())
}

/// Reads moves from their digits, as in "200 302".
pub(crate) fn game(text: &str) -> Vec<Move> {
    let digits: Vec<u8> =
        text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
    digits.chunks(3).map(|numbers| Move::new(numbers[0], numbers[1], numbers[2]).unwrap()).collect()
}

/// That of the language which a file of this name is in.
pub(crate) fn vocabulary(name: &str) -> &'static Vocabulary {
    language_of(name.as_ref()).unwrap().vocabulary
}

pub(crate) fn dialect(name: &str) -> &'static dyn Dialect {
    language_of(name.as_ref()).unwrap().instrumentation.as_ref().unwrap().dialect
}

/// The text before and after the changes in `marked`, where each is written as `«old»new»`.
pub(crate) fn before_and_after(marked: &str) -> [String; 2] {
    [1, 2].map(|side| {
        let parts = marked.split(['«', '»']).enumerate();
        parts.filter(|(index, _)| [0, side].contains(&(index % 3))).map(|(_, part)| part).collect()
    })
}

/// A solution that adds up the time of all its runs.
pub(crate) struct Timed<S>(S, parking_lot::Mutex<Duration>);

impl<S> Timed<S> {
    pub fn new(solution: S) -> Self {
        Self(solution, Default::default())
    }

    pub fn time(&self) -> Duration {
        *self.1.lock()
    }
}

impl<S: Solution> Solution for Timed<S> {
    fn run(&self, request: Request<'_>) -> Result<Outcome> {
        self.0.run(request).inspect(|outcome| *self.1.lock() += outcome.duration())
    }
}

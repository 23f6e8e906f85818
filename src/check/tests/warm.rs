//! Solutions whose warm runs go differently from their cold ones.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use crate::check::*;
use crate::engine::Move;
use crate::languages::SourceInfo;
use crate::report::Verdict;
use crate::run::{
    CancelToken, Ending, Failure, Limits, MIB, Outcome, Request, Result, Solution, Start,
};
use crate::testing::*;

type Play = fn(&[Move]) -> Outcome;

struct TwoWays {
    cold: Play,
    warm: Play,
    cold_runs: AtomicU32,
}

impl Solution for &TwoWays {
    fn run(&self, request: Request<'_>) -> Result<Outcome> {
        self.cold_runs.fetch_add(1, Relaxed);
        Fake(self.cold).run(request)
    }

    fn run_warm(&self, request: Request<'_>) -> Result<Option<Outcome>> {
        Fake(self.warm).run(request).map(Some)
    }
}

impl Built for &TwoWays {}

impl Submission for TwoWays {
    fn limits(&self) -> Limits {
        LIMITS
    }

    fn build(&self, _: &CancelToken) -> Result<Build<'_>> {
        Ok(Build::Ready(Box::new(self), SourceInfo::default()))
    }
}

/// The report, which is held to that of a cold check, and the number of cold runs.
#[track_caller]
fn check(cold: Play, warm: Play) -> (Report, u32) {
    let solution = TwoWays { cold, warm, cold_runs: AtomicU32::new(0) };
    let [report, all_cold] = [&solution as &dyn Submission, &Fake(cold)]
        .map(|submission| checked(submission, &Options::default()));
    let shown =
        |report: &Report| report.failing_run().map(|run| (run.game.clone(), run.got, run.start));
    assert_eq!((report.verdict(), shown(&report)), (all_cold.verdict(), shown(&all_cold)));
    assert!(report.failing_run().is_none_or(|run| run.start == Start::Cold));
    (report, solution.cold_runs.into_inner())
}

fn crashes_from<const MOVES: usize>(game: &[Move]) -> Outcome {
    if game.len() < MOVES { right(game) } else { crashing() }
}

fn taking<const MILLISECONDS: u64>(game: &[Move]) -> Outcome {
    Outcome { time: Duration::from_millis(MILLISECONDS), ..right(game) }
}

#[test]
fn the_figures_come_from_cold_runs_of_the_first_game_and_the_extremes() {
    let (report, cold_runs) =
        check(right, |game| Outcome { memory: 99 * MIB, ..taking::<900>(game) });
    let Conclusion::AllRight(summary) = report.conclusion else { panic!() };
    assert_eq!((summary.slowest.as_millis(), summary.peak_memory), (20, 3 * MIB));
    assert_eq!((report.runs, cold_runs), (148, 8), "one more is played without input.txt");
}

#[test]
fn a_failure_that_both_ways_show_takes_few_cold_runs() {
    assert_eq!(check(crashes_from::<3>, crashes_from::<3>).1, 6);
}

#[test]
fn a_solution_that_disagrees_with_itself_is_run_cold_throughout() {
    check(right, crashes_from::<3>);
    check(crashes_from::<3>, crashes_from::<2>);
    check(crashes_from::<2_000>, right);
    check(right, |game| printing(&format!("debug\n{}", right(game).stdout)));
}

#[test]
fn limits_are_judged_cold() {
    check(right, |_| hanging());
    check(right, |_| ending(Ending::MemoryLimit));
    assert_eq!(check(taking::<2_600>, right).1, 148, "over half of the limit");
    let too_slow = |game: &[Move]| if game.len() > 1_000 { hanging() } else { right(game) };
    let solution = TwoWays { cold: too_slow, warm: right, cold_runs: AtomicU32::new(0) };
    assert_eq!(
        checked(&solution, &Options::default()).verdict(),
        Verdict::Failed(Failure::TimeLimit)
    );
}

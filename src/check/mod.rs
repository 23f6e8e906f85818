//! The stages of a check in order, from a [`submission`] to one finished [`Report`].
//!
//! ```text
//! build ─▶ judge ─▶ shrink ─▶ diagnose ─▶ inspect: boards ─▶ lines ─▶ fix
//!                                      │                  │        │
//!                       events:      Game              Boards    Lines
//! ```
//!
//! Small experiments in [`folder`] come before judging and after shrinking. Games that failed in the
//! [`history`] of earlier checks are played first. If a warm run turns out to have differed from a
//! cold one, every stage from judging to the diagnosis is done again, cold. All of them share one
//! [`Runner`].
//!
//! A check reads no file, prints nothing, starts no thread and keeps no state. All that it needs
//! from outside comes in its [`Submission`] and its [`Context`]. So any number of checks can run in
//! one process, and one can run in a browser.

mod examination;
mod folder;
mod history;
mod judging;
mod options;
mod submission;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::analysis::{
    Earlier, HeadStart, advise, inspect, is_worth_inspecting, note_the_source, place_extra_output,
};
use crate::judge::Context;
use crate::report::{Conclusion, Kind, Milestone, Obstacle, Progress, Report};
use crate::run::{Result, RunError, Runner};
#[cfg(test)]
pub(crate) use history::History;
pub(crate) use options::Options;
pub(crate) use submission::{Build, Built, Submission};

/// Checks one submission. If it is cancelled once a failure is known, it returns what it has found.
pub(crate) fn run(
    submission: &dyn Submission,
    options: &Options,
    context: &Context,
) -> Result<Report> {
    let (games, is_done) = (&options.games, AtomicBool::new(false));
    // The games are made while the source is compiled, and while the first of them run.
    let make_games = || {
        for index in (0..games.len()).take_while(|_| !is_done.load(Relaxed)) {
            games.get(options.rules, index);
        }
    };
    let mut result = Err(RunError::Cancelled);
    let mut work = || {
        result = build_and_examine(submission, options, context);
        is_done.store(true, Relaxed);
    };
    context.executor.run_with_helper(&mut work, &make_games);
    result
}

fn build_and_examine(
    submission: &dyn Submission,
    options: &Options,
    context: &Context,
) -> Result<Report> {
    let (rules, limits) = (options.rules, options.limits(submission.limits()));
    context.progress(Progress::Compiling);
    let (solution, info) = match submission.build(&context.cancel)? {
        Build::Ready(solution, info) => (solution, info),
        Build::Failed(error, info) => {
            let mut report = Report::without_runs(rules, limits, Conclusion::CompileError(error));
            note_the_source(&info, &mut report);
            return Ok(report);
        }
    };
    let runner = Runner::new(&*solution, rules, limits, context.cancel.clone());
    context.progress(Progress::Judging { started: 0, games: options.games.len() });
    let folder = folder::choose(&runner, &info)?;
    let mut runner = runner.in_folder(folder);
    let again = options.history.retry(&runner, context)?;
    let games = again.map(|game| options.games.starting_with(game.to_vec()));
    let games = games.as_ref().unwrap_or(&options.games);

    let instrumenter =
        if options.skips_inspection { Err(Obstacle::TurnedOff) } else { solution.instrumenter() };
    let instrumenter = instrumenter.as_deref().map_err(|obstacle| *obstacle);

    let judged = judging::judge(&mut runner, games, instrumenter.ok(), context)?;
    // A probe is built and started while the failure is looked into.
    let ahead = instrumenter.ok().filter(|_| judged.failed.is_some());
    let (head_start, unwanted) = (OnceLock::new(), context.cancel.child());
    let spare = runner.spare(unwanted.clone());
    let helper = || {
        let context = Context { cancel: unwanted.clone(), ..*context };
        head_start.get_or_init(|| HeadStart::new(ahead?, &spare, &context));
    };
    let mut examined = Err(RunError::Cancelled);
    let mut work = || {
        examined = examination::examine(&mut runner, &info, games, judged.clone(), context);
        if let Ok((report, _)) = &mut examined {
            advise(&runner, options.time_limit.is_none() && !info.is_slowed_down, report);
            report.change = options.history.change(again, report.verdict());
        }
        match examined.as_ref().ok().filter(|(report, _)| is_worth_inspecting(report)) {
            Some((report, _)) if instrumenter.is_ok() && report.counterexample().is_some() => {
                context.found(Milestone::Game, report)
            }
            Some(_) => {}
            None => unwanted.cancel(),
        }
    };
    context.executor.run_with_helper(&mut work, &helper);
    let (mut report, diagnosis) = examined?;

    if is_worth_inspecting(&report) {
        let head_start = head_start.into_inner().flatten();
        let earlier = Earlier { diagnosis, head_start, faults: options.history.faults() };
        match (instrumenter, report.counterexample()) {
            (Ok(instrumenter), found)
                if found.is_some() || instrumenter.has_undefined_behaviour() =>
            {
                inspect(instrumenter, &runner, earlier, context, &mut report);
            }
            (Err(obstacle), Some(_)) => report.findings.add(Kind::NotInspected(obstacle).alone()),
            _ => {}
        }
    }
    if let Ok(instrumenter) = instrumenter {
        place_extra_output(instrumenter, &runner, &info, context, &mut report);
    }
    // A pass is not told unless all that could speak against it has been looked at.
    if report.counterexample().is_none() {
        context.cancel.stop_if_cancelled()?;
    }
    Ok(report)
}

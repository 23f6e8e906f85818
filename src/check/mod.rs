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

mod ahead;
mod examination;
mod folder;
mod history;
mod judging;
mod options;
mod submission;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::analysis::{
    Earlier, advise, inspect, is_worth_inspecting, note_the_source, place_extra_output,
};
use crate::judge::Context;
use crate::report::{Conclusion, Kind, Milestone, Obstacle, Progress, Report};
use crate::run::{Result, Runner, with_helper};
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
    let work = || {
        let result = build_and_examine(submission, options, context);
        is_done.store(true, Relaxed);
        result
    };
    with_helper(context.executor, work, make_games)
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

    let finish = |runner: &Runner, report: &mut Report| {
        advise(runner, options.time_limit.is_none() && !info.is_slowed_down, report);
        report.change = options.history.change(again, report.verdict());
        if instrumenter.is_ok() && report.counterexample().is_some() && is_worth_inspecting(report)
        {
            context.found(Milestone::Game, report);
        }
    };
    let (mut report, earlier) =
        ahead::judge_and_examine(&mut runner, &info, games, instrumenter.ok(), context, finish)?;

    match instrumenter {
        Ok(instrumenter) if ahead::needs_a_probe(&report, instrumenter) => {
            let earlier = Earlier { faults: options.history.faults(), ..earlier };
            inspect(instrumenter, &runner, earlier, context, &mut report);
        }
        Err(obstacle) if report.counterexample().is_some() && is_worth_inspecting(&report) => {
            report.findings.add(Kind::NotInspected(obstacle).alone());
        }
        _ => {}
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

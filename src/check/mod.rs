//! The stages of a check in order, from a submission to one finished [`Report`].
//!
//! ```text
//! Submission ─build─▶ Solution ─judge─▶ a failing run ─shrink─▶ Counterexample ─diagnose─▶ Diagnosis
//!      │                  │                                                                   │
//!      ▼                  ▼                                                                   ▼
//! CompileError         AllRight                                                             Wrong
//! ```
//!
//! Small experiments in [`folder`] come before judging and after shrinking, and [`notes`] are
//! collected last. Games that failed in the [`history`] of earlier checks are played first. If a
//! warm run turns out to have differed from a cold one, every stage from judging on is done again,
//! cold. That makes the report from answers alone, to which an [`inspection`] of the source then
//! adds.
//!
//! Each stage takes values and returns a new one, and all of them share one [`Runner`]. A new stage
//! is a call in [`examine`], and a field of the report for its result.
//!
//! A check reads no file, prints nothing, starts no thread and keeps no state. All that it needs
//! from outside comes in its [`Submission`] and its [`Context`]. So any number of checks can run in
//! one process, and one can run in a browser.

mod context;
mod folder;
mod history;
mod inspection;
mod judge;
mod notes;
mod options;
mod report;
mod submission;
#[cfg(test)]
mod tests;
#[cfg(feature = "web")]
pub(crate) mod typed;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::diagnose::diagnose;
use crate::error::RunError;
use crate::shrink::shrink;
use crate::solution::Runner;
pub(crate) use context::{Context, Executor, Progress, Sequential, in_parallel};
pub(crate) use history::{Change, History};
pub(crate) use judge::first_failure;
pub(crate) use notes::Note;
pub(crate) use options::{Games, Options};
pub(crate) use report::{Conclusion, Report, Summary, Verdict};
pub(crate) use submission::{
    Advice, Build, Built, CompileError, Facts, FileUse, Invisible, Print, SourceLine, Submission,
};

/// Checks one submission.
pub(crate) fn run(
    submission: &dyn Submission,
    options: &Options,
    context: &Context,
) -> Result<Report, RunError> {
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
) -> Result<Report, RunError> {
    let (rules, limits) = (options.rules, options.limits(submission.limits()));
    (context.on_progress)(Progress::Compiling);
    match submission.build(&context.cancel)? {
        Build::Ready(solution, facts) => {
            let runner = Runner::new(&*solution, rules, limits, context.cancel.clone());
            (context.on_progress)(Progress::Judging { started: 0, games: options.games.len() });
            let folder = folder::choose(&runner, &facts)?;
            let mut runner = runner.in_folder(folder);
            let again = options.history.retry(&runner, context)?;
            let games = again.map(|game| options.games.starting_with(game.to_vec()));
            let games = games.as_ref().unwrap_or(&options.games);
            let mut report = examine(&mut runner, &facts, games, options, context)?;
            if runner.was_misled() {
                runner.restart_cold();
                report = examine(&mut runner, &facts, games, options, context)?;
            }
            let report =
                Report { change: options.history.change(again, report.verdict()), ..report };
            inspection::add(report, &*solution, &mut runner, options, context)
        }
        Build::Failed(error, facts) => {
            let notes = notes::about_a_compile_error(&error, &facts).collect();
            let conclusion = Conclusion::CompileError(error);
            Ok(Report { notes, ..Report::new(rules, limits, 0, conclusion) })
        }
    }
}

/// The stages that follow a successful build.
fn examine(
    runner: &mut Runner,
    facts: &Facts,
    games: &Games,
    options: &Options,
    context: &Context,
) -> Result<Report, RunError> {
    let progress = context.on_progress;
    let on_try = |moves| progress(Progress::Shrinking { moves });
    let found = match first_failure(runner, games, context)? {
        Some((failure, first)) => {
            folder::ensure_no_file_is_missing(runner, facts)?;
            Some(shrink(runner, failure, first, &on_try)?)
        }
        None => None,
    };
    let needs_input_txt = folder::needs_input_txt(runner, found.as_ref())?;
    let conclusion = match found {
        None => Conclusion::AllRight(Summary::of(runner, games)?),
        Some(found) => {
            progress(Progress::Diagnosing);
            let (counterexample, diagnosis) = diagnose(runner, found)?;
            Conclusion::Wrong { counterexample, diagnosis }
        }
    };
    // The diagnosis reports its own runs.
    let runs = runner.usage().runs - conclusion.diagnosis().map_or(0, |diagnosis| diagnosis.runs);
    let mut notes = notes::collect(facts, runner, needs_input_txt, &conclusion);
    if let Conclusion::AllRight(summary) = &conclusion {
        notes.extend(notes::before_submitting(facts, runner, summary, options));
    }
    Ok(Report { notes, ..Report::new(runner.rules(), runner.limits(), runs, conclusion) })
}

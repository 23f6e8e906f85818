//! From a solution's source to its own boards, the line at fault, and a fix.
//!
//! Two totals say little about a program, so this stage measures copies of it:
//!
//! 1. A [`survey`] plays short games, move by move, on a copy that leaves a [`trace`] of the lines
//!    that ran, the variables that it held, and any bad index or unset variable.
//! 2. [`boards`] finds the variables that hold the boards, and the first move that spoils them.
//! 3. [`faults`] reads the line of a crash, of a hang or of undefined behaviour from the traces.
//! 4. [`spectrum`] ranks the lines by how well they go with the wrong moves.
//! 5. [`repair`] tries small edits in that order, and proves one on the whole suite.
//!
//! Nothing here knows a language. The copies come from a [`Subject`]. Each step adds to the result
//! as soon as it can, so that running out of time loses only what was still to come.

mod boards;
mod edit;
#[cfg(test)]
pub(crate) mod fake;
mod faults;
mod inside;
mod lines;
mod repair;
mod spectrum;
mod subject;
mod survey;
#[cfg(test)]
mod tests;
mod trace;

use std::time::Duration;

use crate::check::{Context, Progress};
use crate::error::RunError;
use crate::rules::Move;
use crate::shrink::{Counterexample, LONG};
use crate::solution::{Failure, Runner};
use boards::Reader;
pub(crate) use boards::{Difference, LearnersBoards, NearMatch};
pub(crate) use edit::{Edit, LineChange, Patch, Symptom};
pub(crate) use inside::{Evidence, Inside, Inspection, Obstacle, Repair, Suspect};
use repair::Findings;
use spectrum::Spectrum;
pub(crate) use subject::{Probe, Strictness, Subject, Trial, Variants};
use survey::Survey;
pub(crate) use trace::{Trace, Undefined};

/// Inspection usually stops after this long on the clock, and reports what it has.
pub(crate) const TIME_LIMIT: Duration = Duration::from_secs(30);

/// What every step works with.
#[derive(Clone, Copy)]
struct Inspector<'a> {
    subject: &'a dyn Subject,
    /// This runs the program as the learner wrote it.
    runner: &'a Runner<'a>,
    context: &'a Context<'a>,
}

/// What an inspection is asked about.
#[derive(Clone, Copy)]
pub(crate) enum Question<'a> {
    /// Every answer was right, so only undefined behaviour is looked for.
    IsItSound,
    WhereIsTheFault {
        found: &'a Counterexample,
        /// Whether a known mistake already explains every answer.
        is_named: bool,
        /// This is shown what is known once the boards are, before the search for a fix.
        on_boards: &'a dyn Fn(&Inside),
    },
}

pub(crate) fn inspect(
    subject: &dyn Subject,
    runner: &Runner,
    question: Question,
    time_limit: Duration,
    context: &Context,
) -> Result<Inspection, RunError> {
    let timed = Context { cancel: context.cancel.child(), ..*context };
    let inspector = Inspector { subject, runner, context: &timed };
    let (mut inside, mut result) = (Inside::default(), Ok(None));
    let mut work = || {
        result = match question {
            Question::IsItSound => look_for_undefined_behaviour(inspector, &mut inside),
            Question::WhereIsTheFault { found, is_named, on_boards } => {
                look_for_the_fault(inspector, found, is_named, on_boards, &mut inside)
            }
        };
    };
    context.executor.run_for(time_limit, &mut work, &|| timed.cancel.cancel());
    context.cancel.stop_if_cancelled()?;
    // The verdict is already known, and no trouble with a copy should cost the learner that.
    let obstacle = result.unwrap_or_else(|error| match error {
        RunError::Cancelled => Some(Obstacle::OutOfTime(time_limit)),
        _ => Some(Obstacle::CannotBuild),
    });
    Ok(Inspection::new(inside, obstacle))
}

fn look_for_undefined_behaviour(
    inspector: Inspector,
    inside: &mut Inside,
) -> Result<Option<Obstacle>, RunError> {
    (inspector.context.on_progress)(Progress::Probing);
    let Some(probe) = inspector.subject.probe(
        inspector.subject.text(),
        Strictness::Strict,
        &inspector.context.cancel,
    )?
    else {
        return Ok(Some(Obstacle::CannotBuild));
    };
    let undefined = faults::in_right_games(inspector, &*probe)?;
    undefined.into_iter().for_each(|suspect| inside.add(suspect));
    Ok(None)
}

fn look_for_the_fault(
    inspector: Inspector,
    found: &Counterexample,
    is_named: bool,
    on_boards: &dyn Fn(&Inside),
    inside: &mut Inside,
) -> Result<Option<Obstacle>, RunError> {
    let failing = &*found.observation;
    if let Some(crash) = faults::crash_in_message(inspector.subject, failing) {
        inside.add(crash);
    }
    (inspector.context.on_progress)(Progress::Probing);
    let Some((probe, survey)) = Survey::with_a_probe(inspector, failing)? else {
        return Ok(Some(Obstacle::CannotBuild));
    };
    let is_faithful = found.other_run.is_none() && survey.is_faithful(inspector.runner, failing);
    // In C and C++, a copy that differs is a sign of undefined behaviour, which is worth finding.
    if !is_faithful && !inspector.subject.has_undefined_behaviour() {
        return Ok(Some(Obstacle::AnswersDiffer));
    }
    let goes_otherwise = !survey.counterexample().agrees_with(failing);
    let (behind_the_failure, elsewhere) =
        faults::undefined_behaviour(inspector.subject, &survey, goes_otherwise);
    let strictness = if elsewhere.is_empty() { Strictness::Strict } else { Strictness::Lenient };
    inside.warnings = elsewhere;
    let stopped_at = faults::crash_or_hang(inspector, &*probe, &survey, found)?;
    behind_the_failure.into_iter().chain(stopped_at).for_each(|suspect| inside.add(suspect));
    // Any edit that hid this would only have led the optimiser another way.
    if inside.lacks_a_return() {
        return Ok(None);
    }

    let (rules, probe, survey) = (inspector.runner.rules(), &*probe, &survey);
    let reader = if is_faithful { Reader::find(rules, survey) } else { None };
    let (reader, spectrum) = (reader.as_ref(), &Spectrum::new(rules, survey, reader.as_ref()));
    if let Some(reader) = reader {
        (inside.shorter, inside.boards) = boards::at_the_failure(inspector, probe, reader, survey)?;
        on_boards(inside);
        inside.by_coverage = spectrum.outstanding(inspector.subject.text());
        inside.near_match =
            if is_named { None } else { boards::near_match(inspector, probe, reader)? };
    }
    // A program that is merely slow, or merely large, has no line that one edit would mend.
    if !(found.failure.is_limit() && is_long(&failing.game)) {
        if !repair::can_edit(inspector, failing)? {
            return Ok(Some(Obstacle::CannotEdit));
        }
        repair::search(
            inspector,
            Findings { probe, survey, reader, spectrum, strictness },
            inside,
        )?;
    }

    // A program that is wrong in most games shows where it keeps its boards only once it is mended.
    if let Some(fix) = inside.fix()
        && is_faithful
        && reader.is_none()
        && found.failure == Failure::WrongAnswer
        && let Some(reader) = Reader::of_source(inspector, &fix.text, &failing.game)?
    {
        (inside.shorter, inside.boards) =
            boards::at_the_failure(inspector, probe, &reader, survey)?;
    }
    Ok((!is_faithful && inside.suspects().is_empty()).then_some(Obstacle::AnswersDiffer))
}

fn is_long(game: &[Move]) -> bool {
    game.len() > LONG
}

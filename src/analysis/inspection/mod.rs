//! From a solution's source to its own boards, the line at fault, and a fix.
//!
//! Two totals say little about a program, so this stage measures copies of it:
//!
//! 1. A [`survey`] plays short games, move by move, on a copy that leaves a trace of the lines
//!    that ran, the variables that it held, and any bad index or unset variable.
//! 2. [`boards`] finds the variables that hold the boards, and the first move that spoils them.
//! 3. [`following`] watches those boards in thousands of moves, for each fault and its code.
//! 4. [`failures`] reads the line of a crash, of a hang or of undefined behaviour from the traces.
//! 5. [`spectrum`] ranks the lines by how well they go with the wrong moves.
//! 6. [`repair`] tries edits for each fault, and proves them on the whole suite.
//!
//! Each step adds to the report as soon as it can, so that Ctrl-C loses only what was still to come.

mod boards;
mod extra_output;
mod failures;
#[cfg(test)]
pub(crate) mod fake;
mod following;
mod inspector;
mod repair;
mod spectrum;
mod survey;
#[cfg(test)]
mod tests;

use super::{Diagnosis, Instrumenter};
use crate::analysis::instrumenter::Probe;
use crate::judge::Context;
use crate::languages::Strictness;
use crate::report::{
    Boards, Counterexample, GeneralFault, Kind, Milestone, NotFollowed, Obstacle, Phase, Progress,
    Rank, Report, Undefined,
};
use crate::run::{Failure, Result, RunError, Runner};
use boards::Reader;
pub(crate) use extra_output::place_extra_output;
pub(crate) use following::Watcher;
use inspector::{Inspector, is_long};
use repair::Evidence;
use spectrum::Spectrum;
pub(crate) use survey::HeadStart;
use survey::Survey;

/// What was found before an inspection.
#[derive(Default)]
pub(crate) struct Earlier<'a> {
    pub diagnosis: Option<Diagnosis>,
    pub head_start: Option<HeadStart>,
    /// These were in the last check of the same file.
    pub faults: &'a [(Boards, Phase)],
}

/// Whether a report could gain from an inspection. It cannot if it already says all there is to do.
pub(crate) fn is_worth_inspecting(report: &Report) -> bool {
    use GeneralFault::{PrintsMoreAfterwards, PrintsNoAnswer, PrintsNothing, SwapsTheTotals};
    !report.findings.kinds().any(|kind| {
        matches!(
            kind,
            Kind::InEveryGame(
                PrintsNothing | PrintsNoAnswer | PrintsMoreAfterwards | SwapsTheTotals
            ) | Kind::NotInspected(Obstacle::Interrupted)
                | Kind::OtherProblem { explains_every_answer: true, .. }
        )
    })
}

/// Adds what the source shows to the report. If every answer was right, that can only be undefined
/// behaviour.
pub(crate) fn inspect(
    instrumenter: &dyn Instrumenter,
    runner: &Runner,
    mut earlier: Earlier,
    context: &Context,
    report: &mut Report,
) {
    let inspector = Inspector { instrumenter, runner, context };
    context.progress(Progress::Probing);
    let result = match report.counterexample().cloned() {
        Some(found) => look_for_the_fault(inspector, &found, &mut earlier, report),
        None => look_for_undefined_behaviour(inspector, report),
    };
    // The verdict is already known, and no trouble with a copy should cost the learner that.
    let obstacle = result.unwrap_or_else(|error| match error {
        RunError::Cancelled => Some(Obstacle::Interrupted),
        _ => Some(Obstacle::CannotBuild),
    });
    let findings = &mut report.findings;
    report.is_inspected = obstacle.is_none()
        || findings.has(Rank::Boards)
        || findings.has(Rank::Warning)
        || !findings.suspects().is_empty();
    findings.extend(obstacle.map(|obstacle| Kind::NotInspected(obstacle).alone()));
}

fn look_for_undefined_behaviour(
    inspector: Inspector,
    report: &mut Report,
) -> Result<Option<Obstacle>> {
    let Some(probe) = inspector.probe(inspector.text(), Strictness::Strict)? else {
        return Ok(Some(Obstacle::CannotBuild));
    };
    report.findings.extend(failures::in_right_games(inspector, &*probe)?);
    Ok(None)
}

fn look_for_the_fault(
    inspector: Inspector,
    found: &Counterexample,
    earlier: &mut Earlier,
    report: &mut Report,
) -> Result<Option<Obstacle>> {
    let (Inspector { runner, context, .. }, failing) = (inspector, &*found.observation);
    report.findings.extend(failures::crash_in_message(inspector, failing));
    let Some((probe, survey)) =
        Survey::with_a_probe(inspector, failing, earlier.head_start.take())?
    else {
        return Ok(Some(Obstacle::CannotBuild));
    };
    let (rules, probe, survey) = (runner.rules(), &*probe, &survey);
    let is_faithful = found.other_run.is_none() && survey.is_faithful(runner, failing);
    // In C and C++, a copy that differs is a sign of undefined behaviour, which is worth finding.
    if !is_faithful && !inspector.instrumenter.has_undefined_behaviour() {
        return Ok(Some(Obstacle::AnswersDiffer));
    }
    report.findings.extend(failures::undefined_behaviour(inspector, survey, failing));
    report.findings.extend(failures::crash_or_hang(inspector, probe, survey, found)?);
    // Any edit that hid this would only have led the optimiser another way.
    if report.findings.kinds().any(|kind| *kind == Kind::Undefined(Undefined::NoReturn)) {
        return Ok(None);
    }

    let mut read_boards = |reader: Option<&Reader>, report: &mut Report| {
        let why_not = match reader {
            _ if !is_faithful => Some(NotFollowed::CopyDiffers),
            _ if is_long(&failing.game) => Some(NotFollowed::LongGame),
            None => Some(NotFollowed::NoBoards),
            Some(reader) => show_the_boards(inspector, probe, reader, survey, earlier, report)?,
        };
        report.findings.remove(|kind| matches!(kind, Kind::NotFollowed(_)));
        report.findings.extend(why_not.map(|why| Kind::NotFollowed(why).alone()));
        Ok::<_, RunError>(())
    };
    let reader = if is_faithful { Reader::find(rules, survey) } else { None };
    let (reader, spectrum) = (reader.as_ref(), &Spectrum::new(rules, survey, reader.as_ref()));
    read_boards(reader, report)?;
    for (rank, milestone) in
        [(Rank::Boards, Milestone::Boards), (Rank::SeenToFail, Milestone::Lines)]
    {
        if report.findings.has(rank) {
            context.found(milestone, report);
        }
    }

    // A program that is merely slow, or merely large, has no line that one edit would fix.
    if !(found.failure.is_limit() && is_long(&failing.game)) {
        if !repair::can_edit(inspector, failing)? {
            return Ok(Some(Obstacle::CannotEdit));
        }
        repair::search(
            inspector,
            Evidence { probe, survey, reader, spectrum },
            &mut report.findings,
        )?;
    }

    // A program that is wrong in most games shows where it keeps its boards only once it is fixed.
    if let Some(fix) = report.findings.fix().filter(|fix| fix.is_proved())
        && is_faithful
        && reader.is_none()
        && found.failure == Failure::WrongAnswer
        && let Some(reader) = Reader::of_source(inspector, &fix.text, &failing.game)?
    {
        read_boards(Some(&reader), report)?;
    }
    Ok((!is_faithful && report.findings.suspects().is_empty()).then_some(Obstacle::AnswersDiffer))
}

/// Adds the program's own boards, and its faults if it can be followed. If not, it returns why.
fn show_the_boards(
    inspector: Inspector,
    probe: &dyn Probe,
    reader: &Reader,
    survey: &Survey,
    earlier: &mut Earlier,
    report: &mut Report,
) -> Result<Option<NotFollowed>> {
    let (shorter, boards) = boards::at_the_failure(inspector, probe, reader, survey)?;
    if let Some((diagnosis, shorter)) = earlier.diagnosis.as_mut().zip(shorter) {
        diagnosis.shorten(inspector.runner, shorter, report);
    }
    report.findings.extend(boards.map(|boards| Kind::Boards(boards).alone()));
    inspector.context.progress(Progress::Following);
    let failing = &report.failing_run().unwrap_or(&survey.counterexample().seen).game;
    let (mut following, boards) =
        match following::follow(inspector, probe, reader, survey, failing)? {
            Ok(found) => found,
            Err(why_not) => return Ok(Some(why_not)),
        };
    following.compare_with(earlier.faults);
    // These boards are known even of a move that the program never finishes.
    report.findings.remove(|kind| matches!(kind, Kind::Boards(_)));
    report.findings.extend([Kind::Faults(following), Kind::Boards(boards)].map(Kind::alone));
    Ok(None)
}

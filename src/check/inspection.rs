//! Which reports are worth an inspection, and what one changes in them.

use std::sync::Arc;

use super::{Built, Conclusion, Context, Options, Report};
use crate::diagnose::{Cause, Diagnosis, GeneralFault, diagnose};
use crate::error::RunError;
use crate::inspect::{Inside, Inspection, Obstacle, Question, TIME_LIMIT, inspect};
use crate::shrink::{Counterexample, StopReason};
use crate::solution::{Observation, Runner};

/// The report from answers alone, with what the source adds to it.
pub(super) fn add(
    report: Report,
    built: &dyn Built,
    runner: &mut Runner,
    options: &Options,
    context: &Context,
) -> Result<Report, RunError> {
    let on_boards = |inside: &Inside| {
        if let Some(report) = with_boards(&report, inside) {
            (context.on_boards)(&report);
        }
    };
    let time_limit = options.inspection_time.unwrap_or(TIME_LIMIT);
    let Some(question) = question(&report.conclusion, &on_boards) else { return Ok(report) };
    let subject = if options.skips_inspection { Err(Obstacle::TurnedOff) } else { built.subject() };
    let inspection = match (subject, question) {
        (Ok(subject), Question::IsItSound) if subject.has_undefined_behaviour() => {
            inspect(&*subject, runner, question, time_limit, context)?
        }
        (_, Question::IsItSound) => return Ok(report),
        (Ok(subject), _) => {
            (context.on_verdict)(&report);
            inspect(&*subject, runner, question, time_limit, context)?
        }
        (Err(obstacle), _) => Inspection::prevented(obstacle),
    };

    let shorter = inspection.inside.as_ref().and_then(|inside| inside.shorter.clone());
    let conclusion = match (report.conclusion, shorter) {
        (Conclusion::Wrong { counterexample, .. }, Some(observation)) => {
            let found = shortened(counterexample, observation);
            // The boards are those of this game, so it stays even if a known mistake has another.
            let game = found.observation.clone();
            let (found, diagnosis) = diagnose(runner, found)?;
            let diagnosis = if found.observation.game == game.game { diagnosis } else { None };
            Conclusion::Wrong {
                counterexample: Counterexample { observation: game, ..found },
                diagnosis,
            }
        }
        (conclusion, _) => conclusion,
    };
    Ok(Report { conclusion, inspection, ..report })
}

/// The report so far, if there are boards to add to it.
fn with_boards(report: &Report, inside: &Inside) -> Option<Report> {
    let Conclusion::Wrong { counterexample, diagnosis } = &report.conclusion else { return None };
    let (counterexample, diagnosis) = match inside.shorter.clone() {
        // The diagnosis is of the longer game.
        Some(shorter) => (shortened(counterexample.clone(), shorter), None),
        None => (counterexample.clone(), diagnosis.clone()),
    };
    Some(Report {
        conclusion: Conclusion::Wrong { counterexample, diagnosis },
        notes: report.notes.clone(),
        inspection: Inspection::of_boards(inside.boards.clone()?),
        ..*report
    })
}

fn shortened(found: Counterexample, observation: Arc<Observation>) -> Counterexample {
    Counterexample { observation, stop_reason: StopReason::NothingShorter, ..found }
}

/// There is none when the diagnosis already says all that there is to do.
fn question<'a>(
    conclusion: &'a Conclusion,
    on_boards: &'a dyn Fn(&Inside),
) -> Option<Question<'a>> {
    use GeneralFault::{PrintsMoreAfterwards, PrintsNoAnswer, PrintsNothing, SwapsTheTotals};
    let (found, diagnosis) = match conclusion {
        Conclusion::CompileError(_) => return None,
        Conclusion::AllRight(_) => return Some(Question::IsItSound),
        Conclusion::Wrong { counterexample, diagnosis } => (counterexample, diagnosis.as_ref()),
    };
    match diagnosis.map(|Diagnosis { cause, .. }| cause) {
        Some(Cause::General(
            PrintsNothing | PrintsNoAnswer | PrintsMoreAfterwards | SwapsTheTotals,
        )) => None,
        Some(Cause::InPlay(analysis)) => {
            let is_named = !analysis.models.is_empty();
            let solves_the_other_problem = is_named && analysis.other_rules.is_some();
            (!solves_the_other_problem).then_some(Question::WhereIsTheFault {
                found,
                is_named,
                on_boards,
            })
        }
        _ => Some(Question::WhereIsTheFault { found, is_named: false, on_boards }),
    }
}

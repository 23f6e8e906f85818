//! Lines at which something was seen to go wrong: a crash, a hang, or undefined behaviour.

use super::survey::{Sample, Survey, most_steps};
use super::{Evidence, Inspector, Probe, Subject, Suspect, Undefined, is_long};
use crate::check::in_parallel;
use crate::error::RunError;
use crate::shrink::Counterexample;
use crate::solution::{Failure, Observation};

/// The first games of the suite reach every kind of event, and then the largest N.
const GAMES_FOR_SOUNDNESS: usize = 18;

pub(super) fn crash_in_message(subject: &dyn Subject, failing: &Observation) -> Option<Suspect> {
    if failing.failure() != Some(Failure::Crash) {
        return None;
    }
    Suspect::on_line(subject.text(), subject.crash_line(&failing.outcome.stderr)?, Evidence::Crash)
}

/// The line of a crash that came with no message, or the loop that a hang is stuck in.
pub(super) fn crash_or_hang(
    inspector: Inspector,
    probe: &dyn Probe,
    survey: &Survey,
    found: &Counterexample,
) -> Result<Option<Suspect>, RunError> {
    let Sample { seen, trace } = survey.counterexample();
    let text = inspector.subject.text();
    if found.failure == Failure::Crash {
        return Ok(trace.crashed_on.and_then(|line| Suspect::on_line(text, line, Evidence::Crash)));
    } else if !found.failure.is_limit() || !trace.is_out_of_steps || is_long(&seen.game) {
        return Ok(None);
    }
    // Only the loop that is stuck, and those inside it, go round more when given more steps. Of
    // these it alone is not entered again.
    let (_, longer) = probe.run(inspector.trial(&seen.game, 2 * most_steps(&seen.game)))?;
    let growth = longer.loops.iter().filter_map(|(&line, &rounds)| {
        let more = rounds.checked_sub(*trace.loops.get(&line)?)?;
        (more > 1 && longer.entries.get(&line) == trace.entries.get(&line)).then_some((more, line))
    });
    let stuck = if longer.is_out_of_steps { growth.min() } else { None };
    Ok(stuck.and_then(|(_, line)| Suspect::on_line(text, line, Evidence::Hang)))
}

/// The undefined behaviour that goes with the failure, and that which does not. One that also
/// happens in most right games, as reading a wall before testing for it does, explains nothing.
/// That is unless the probe, which it does not harm, goes otherwise than the original.
pub(super) fn undefined_behaviour(
    subject: &dyn Subject,
    survey: &Survey,
    goes_otherwise: bool,
) -> (Vec<Suspect>, Vec<Suspect>) {
    let happens_in =
        |sample: &Sample, line: usize| sample.trace.undefined.iter().any(|it| it.0 == line);
    let right = survey.samples().filter(|sample| sample.seen.passed());
    let goes_with_the_failure = |suspect: &Suspect| {
        let line = suspect.line.number;
        let harmless = right.clone().filter(|sample| happens_in(sample, line)).count();
        let may_be_the_cause = match suspect.evidence {
            // The probe gives an unset variable a value, which may be the right one.
            Evidence::Undefined(Undefined::Unset { .. }) => true,
            // The probe does return, so a failure that it shares has another cause.
            Evidence::Undefined(Undefined::NoReturn) => goes_otherwise,
            _ => goes_otherwise || 4 * harmless <= right.clone().count(),
        };
        happens_in(survey.counterexample(), line) && may_be_the_cause
    };
    quote(subject, survey.samples()).into_iter().partition(goes_with_the_failure)
}

/// The undefined behaviour of a solution whose answers were all right.
pub(super) fn in_right_games(
    inspector: Inspector,
    probe: &dyn Probe,
) -> Result<Vec<Suspect>, RunError> {
    let played = inspector.runner.observations();
    let games = &played[..played.len().min(GAMES_FOR_SOUNDNESS)];
    let samples =
        in_parallel(inspector.context.executor, games, |seen| inspector.play(probe, &seen.game))?;
    Ok(quote(inspector.subject, samples.iter()))
}

/// Each line with undefined behaviour, once.
fn quote<'a>(subject: &dyn Subject, samples: impl Iterator<Item = &'a Sample>) -> Vec<Suspect> {
    let mut suspects: Vec<Suspect> = Vec::new();
    for (line, what) in samples.flat_map(|sample| &sample.trace.undefined) {
        if suspects.iter().all(|known| known.line.number != *line) {
            let evidence = Evidence::Undefined(what.clone());
            suspects.extend(Suspect::on_line(subject.text(), *line, evidence));
        }
    }
    suspects
}

//! The report from answers alone: a failure is shrunk and diagnosed, and a pass is summed up.

use std::sync::Arc;

use super::folder;
use super::judging::{self, Judged};
use crate::analysis::{Diagnosis, diagnose, note_the_runs};
use crate::judge::{Context, Games, shrink, summarise};
use crate::languages::SourceInfo;
use crate::report::{
    Conclusion, Counterexample, Kind, Obstacle, Progress, Report, StopReason, Summary,
};
use crate::run::{Result, RunError, Runner};

type Examined = (Report, Option<Diagnosis>);

/// If a shortcut turns out to have misled, all is done again without any.
pub(super) fn examine(
    runner: &mut Runner,
    info: &SourceInfo,
    games: &Games,
    judged: Judged,
    context: &Context,
) -> Result<Examined> {
    let mut examined = conclude(runner, info, games, judged, context);
    if examined.is_ok() && runner.was_misled() {
        runner.restart_cold();
        let judged = judging::judge(runner, games, None, context)?;
        examined = conclude(runner, info, games, judged, context);
    }
    match examined {
        Err(RunError::Cancelled) => Ok((so_far(runner).ok_or(RunError::Cancelled)?, None)),
        examined => examined,
    }
}

fn conclude(
    runner: &mut Runner,
    info: &SourceInfo,
    games: &Games,
    Judged { failed, has_seen_the_boards }: Judged,
    context: &Context,
) -> Result<Examined> {
    let found = match failed {
        Some((failure, first)) => {
            folder::ensure_no_file_is_missing(runner, info)?;
            Some(shrink(runner, failure, first, context)?)
        }
        None => None,
    };
    let needs_input_txt = folder::needs_input_txt(runner, found.as_ref())?;
    let conclusion = match found {
        None => Conclusion::AllRight(Summary { has_seen_the_boards, ..summarise(runner, games)? }),
        Some(found) => {
            context.progress(Progress::Diagnosing);
            Conclusion::Wrong(found)
        }
    };
    let mut report = Report::new(runner, conclusion);
    let diagnosis = match diagnose(runner, &mut report) {
        Err(RunError::Cancelled) => return Ok((interrupted(report), None)),
        diagnosis => diagnosis?,
    };
    note_the_runs(info, runner, needs_input_txt, &mut report);
    Ok((report, diagnosis))
}

/// The shortest game that has failed just as it would on an online judge, if any has.
fn so_far(runner: &Runner) -> Option<Report> {
    let certain = runner.observations().iter().filter(|seen| runner.is_certain(seen));
    let failing = certain.filter_map(|seen| Some((seen.failure()?, Arc::clone(seen))));
    let (failure, observation) = failing.min_by_key(|(_, seen)| seen.game.len())?;
    let stop_reason = StopReason::Interrupted;
    let found = Counterexample { failure, observation, stop_reason, other_run: None };
    Some(interrupted(Report::new(runner, Conclusion::Wrong(found))))
}

fn interrupted(mut report: Report) -> Report {
    report.findings.add(Kind::NotInspected(Obstacle::Interrupted).alone());
    report
}

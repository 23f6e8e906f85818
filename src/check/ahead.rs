//! Judging and examining, with the start of the inspection beside them.
//!
//! The probe is built from the first game on, and is started once a game has failed.

use std::sync::OnceLock;

use super::{examination, judging};
use crate::analysis::{Earlier, HeadStart, Instrumenter, is_worth_inspecting};
use crate::judge::{Context, Games};
use crate::languages::SourceInfo;
use crate::report::Report;
use crate::run::{Result, Runner, with_helper};

/// `finish` is given the report as soon as there is one, without waiting for the probe.
pub(super) fn judge_and_examine(
    runner: &mut Runner,
    info: &SourceInfo,
    games: &Games,
    instrumenter: Option<&dyn Instrumenter>,
    context: &Context,
    finish: impl FnOnce(&Runner, &mut Report),
) -> Result<(Report, Earlier<'static>)> {
    let unwanted = context.cancel.child();
    let (spare, head_start) = (runner.spare(unwanted.clone()), OnceLock::new());
    let work = || {
        let judged = judging::judge(runner, games, instrumenter, context)?;
        let ahead = instrumenter.filter(|_| judged.failed.is_some());
        let start_the_probe = || {
            let context = Context { cancel: unwanted.clone(), ..*context };
            head_start.get_or_init(|| HeadStart::new(ahead?, &spare, &context));
        };
        let examine = || {
            let mut examined = examination::examine(runner, info, games, judged, context);
            let report = examined.as_mut().ok().map(|(report, _)| {
                finish(runner, report);
                &*report
            });
            if !report.zip(instrumenter).is_some_and(|(report, it)| needs_a_probe(report, it)) {
                unwanted.cancel();
            }
            examined
        };
        with_helper(context.executor, examine, start_the_probe)
    };
    let build_the_probe =
        || instrumenter.into_iter().for_each(|it| HeadStart::prepare(it, &unwanted));
    let (report, diagnosis) = with_helper(context.executor, work, build_the_probe)?;
    Ok((report, Earlier { diagnosis, head_start: head_start.into_inner().flatten(), faults: &[] }))
}

/// If every answer was right, only undefined behaviour is left to look for.
pub(super) fn needs_a_probe(report: &Report, instrumenter: &dyn Instrumenter) -> bool {
    is_worth_inspecting(report)
        && (report.counterexample().is_some() || instrumenter.has_undefined_behaviour())
}

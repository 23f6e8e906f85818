//! The line that prints more than the answer, when the printed text does not give it away.

use super::inspector::{Inspector, is_long, most_steps};
use crate::analysis::instrumenter::Instrumenter;
use crate::judge::Context;
use crate::languages::{SourceInfo, Strictness};
use crate::report::{Finding, Kind, Report};
use crate::run::{Observation, Result, Runner, Start};
use crate::source::{EditKind, SourceLine};

/// Each print is taken out in turn. The one to blame leaves the answer, and least besides.
pub(crate) fn place_extra_output(
    instrumenter: &dyn Instrumenter,
    runner: &Runner,
    info: &SourceInfo,
    context: &Context,
    report: &mut Report,
) {
    let has_extra_output = report.failing_run().and_then(Observation::extra_line).is_some();
    if has_extra_output && !report.findings.kinds().any(|kind| *kind == Kind::PrintsExtra) {
        // No trouble with a copy should cost the learner their verdict.
        let found = busiest_print(Inspector { instrumenter, runner, context }, info);
        report.findings.extend(found.unwrap_or_default());
    }
}

fn busiest_print(inspector: Inspector, info: &SourceInfo) -> Result<Option<Finding>> {
    let Inspector { instrumenter, runner, context } = inspector;
    // In one move, a print of the score so far cannot be told from that of the answer.
    let played = runner.observations();
    let noisy = played.iter().filter(|seen| seen.extra_line().is_some() && !is_long(&seen.game));
    let Some(original) = noisy.max_by_key(|seen| (seen.game.len(), &seen.game)) else {
        return Ok(None);
    };
    let line_of = |span| SourceLine::around(inspector.text(), span).number;
    let prints = |line| info.prints.iter().any(|it| it.line.number == line && !it.is_on_stderr);
    let proposals = instrumenter.proposals(inspector.text());
    let deletions: Vec<_> = (proposals.iter().map(|proposal| &proposal.edits[0]))
        .filter(|edit| edit.kind == EditKind::DeleteStatement && prints(line_of(&edit.span)))
        .map(|edit| vec![edit])
        .collect();
    let Some(copy) = instrumenter.variants(
        inspector.text(),
        &deletions,
        Strictness::Lenient,
        &context.cancel,
    )?
    else {
        return Ok(None);
    };

    let words = |seen: &Observation| seen.outcome.stdout.split_ascii_whitespace().count();
    let (game, mut fewest, mut line) = (&original.game, words(original), None);
    for index in (0..deletions.len()).filter(|&index| copy.has(index)) {
        let outcome = copy.run(index, inspector.trial(game, most_steps(game)))?;
        let seen = Observation::new(runner.rules(), game, outcome, Start::Warm);
        if seen.got == original.got && words(&seen) < fewest {
            (fewest, line) = (words(&seen), Some(line_of(&deletions[index][0].span)));
        }
    }
    Ok(line.and_then(|line| inspector.on_line(line, Kind::PrintsExtra)))
}

//! The proof of a fix: the source is really edited, built as the original was, and judged.

use std::sync::Arc;

use crate::analysis::inspection::inspector::Inspector;
use crate::engine::Move;
use crate::judge::{Context, Games, Suite, first_failure};
use crate::report::{CheckEvent, Progress};
use crate::run::{Observation, Result, Runner};
use crate::source::Edit;

pub(super) enum Proof {
    Passes { games: usize },
    Fails(Arc<Observation>),
    DoesNotCompile,
}

/// The suite comes after the counterexample, which may be a game of the user's own.
pub(super) fn prove(
    inspector: Inspector,
    edits: &[&Edit],
    counterexample: &[Move],
) -> Result<Proof> {
    let (edited, cancel) = (inspector.edited(edits.iter().copied()), &inspector.context.cancel);
    let Some(solution) = inspector.instrumenter.build(&edited, cancel)? else {
        return Ok(Proof::DoesNotCompile);
    };
    let on_event = &|event: CheckEvent| {
        if let CheckEvent::Progress(Progress::Judging { started, games }) = event {
            inspector.context.progress(Progress::Proving { started, games });
        }
    };
    let context = Context { on_event, cancel: cancel.clone(), ..*inspector.context };
    let games = Games::Suite { first: vec![counterexample.to_vec()] };
    let mut runner = Runner::new(
        &*solution,
        inspector.runner.rules(),
        inspector.runner.limits(),
        cancel.clone(),
    )
    .in_folder(inspector.runner.folder());
    let mut failure = first_failure(&mut runner, &games, &context)?;
    if runner.was_misled() {
        runner.restart_cold();
        failure = first_failure(&mut runner, &games, &context)?;
    }
    Ok(failure.map_or(Proof::Passes { games: Suite::GAMES }, |(_, seen)| Proof::Fails(seen)))
}

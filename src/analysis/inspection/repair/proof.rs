//! The proof of a fix: the source is really edited, built as the original was, and judged.

use std::sync::Arc;

use crate::analysis::inspection::inspector::Inspector;
use crate::engine::Move;
use crate::judge::{Context, Games, first_failure_in};
use crate::report::{CheckEvent, Progress};
use crate::run::{Observation, Result, Runner, Start};

pub(super) enum Proof {
    Passes,
    Fails(Arc<Observation>),
    DoesNotCompile,
}

/// The suite comes after the counterexample, which may be a game of the user's own.
pub(super) fn prove(inspector: Inspector, edited: &str, counterexample: &[Move]) -> Result<Proof> {
    let cancel = &inspector.context.cancel;
    let Some(solution) = inspector.instrumenter.build(edited, cancel)? else {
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
    // A game that comes near a limit is run cold anyway, so only the first has to be.
    let play = &|runner: &Runner, index| {
        runner.run_briefly(
            games.get(runner.rules(), index),
            if index == 0 { Start::Cold } else { Start::Warm },
        )
    };
    let judge = |runner: &mut Runner| {
        first_failure_in(runner, &games, 0..games.len(), Some(play), &context)
    };
    let mut failure = judge(&mut runner)?;
    if runner.was_misled() {
        runner.restart_cold();
        failure = judge(&mut runner)?;
    }
    Ok(failure.map_or(Proof::Passes, |(_, seen)| Proof::Fails(seen)))
}

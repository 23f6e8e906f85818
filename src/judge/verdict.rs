//! Running games in order until one fails.
//!
//! Games are run side by side in batches, and their results are then read in order. Batches grow,
//! so that an early failure wastes few runs. Their sizes do not depend on the number of workers,
//! and so neither does anything that is found.

use std::ops::Range;
use std::sync::Arc;

use super::suite::coverage_of;
use super::{Context, Games};
use crate::report::{Progress, Summary};
use crate::run::{
    Executor, Failure, Folder, LONG, Observation, Result, Runner, Sequential, Start,
    in_parallel_while,
};

pub(crate) type Failed = (Failure, Arc<Observation>);

/// The earliest game that fails, in a cold run unless it seems to hang. The runner remembers it and every game before it.
pub(crate) fn first_failure(
    runner: &mut Runner,
    games: &Games,
    context: &Context,
) -> Result<Option<Failed>> {
    first_failure_in(runner, games, 0..games.len(), None, context)
}

/// Plays the game at an index, in place of the runner. It may answer with a failing run of another game.
pub(crate) type Player<'a> = &'a (dyn Fn(&Runner, usize) -> Result<Observation> + Sync);

/// The same for a `part` of the games, which the runner plays unless there is another `player`.
pub(crate) fn first_failure_in(
    runner: &mut Runner,
    games: &Games,
    part: Range<usize>,
    player: Option<Player>,
    context: &Context,
) -> Result<Option<Failed>> {
    let mut batch = part.start..part.start;
    while batch.start < part.end && !runner.was_misled() {
        if batch.is_empty() {
            batch.end = part.end.min(batch.start + usize::max(batch.start / 2, 1));
        }
        for mut seen in run_batch(runner, games, batch.clone(), player, context)? {
            if seen.failure() == Some(Failure::TimeLimit) {
                seen = unless_by_accident(runner, seen)?;
            } else if !seen.passed() {
                seen = runner.cross_check(seen)?;
            }
            if runner.was_misled() {
                return Ok(None);
            }
            let seen = runner.remember(seen);
            if let Some(failure) = seen.failure() {
                return Ok(Some((failure, seen)));
            }
            batch.start += 1;
        }
    }
    Ok(None)
}

/// The machine may have stalled, or been slow to start a new program. A game that was stopped early
/// while it was computing can wait: the one that it is shrunk to will get the whole limit. A
/// short game that has had it need not have it again.
fn unless_by_accident(runner: &Runner, seen: Observation) -> Result<Observation> {
    if seen.has_spun()
        && (!runner.is_certain(&seen)
            || seen.game.len() <= LONG && runner.hangs_again(&seen.game)?)
    {
        return Ok(seen);
    }
    runner.discount(&seen);
    runner.repeat(&seen)
}

/// Results for the start of `batch`. No game is started after one has hit a limit, because the
/// next would probably take as long.
fn run_batch(
    runner: &Runner,
    games: &Games,
    batch: Range<usize>,
    player: Option<Player>,
    context: &Context,
) -> Result<Vec<Observation>> {
    let play = |&index: &usize| {
        context.progress(Progress::Judging { started: index + 1, games: games.len() });
        match player {
            Some(play) => play(runner, index),
            None => runner
                .run_briefly(games.get(runner.rules(), index), games.start(runner.rules(), index)),
        }
    };
    // Runs that share a folder could overwrite each other's files.
    let executor: &dyn Executor =
        if runner.folder() == Folder::Current { &Sequential } else { context.executor };
    let is_within_limits = |seen: &Observation| !seen.reached_a_limit();
    let mut runs = in_parallel_while(executor, &Vec::from_iter(batch), play, is_within_limits)?;
    // How many others were under way by then depends on the workers.
    let wanted =
        runs.iter().position(|seen| !is_within_limits(seen)).map_or(runs.len(), |at| at + 1);
    runs.drain(wanted..).for_each(|seen| runner.discount(&seen));
    Ok(runs)
}

/// The figures of a solution that has answered all of `games` rightly.
pub(crate) fn summarise(runner: &Runner, games: &Games) -> Result<Summary> {
    let runs = runner.observations();
    let played: Vec<_> = runs.iter().map(|seen| &seen.game[..]).collect();
    let cold = runs.iter().filter(|seen| seen.start == Start::Cold).map(|seen| &seen.outcome);
    let with_extra_output = runs.iter().filter(|seen| seen.extra_line().is_some());
    let extra_output = with_extra_output.min_by_key(|seen| seen.game.len());
    Ok(Summary {
        games: runs.len(),
        slowest: cold.clone().map(|outcome| outcome.time).max().unwrap_or_default(),
        peak_memory: cold.map(|outcome| outcome.memory).max().unwrap_or_default(),
        coverage: matches!(games, Games::Suite { .. })
            .then(|| coverage_of(runner.rules(), &played)),
        has_seen_the_boards: false,
        extra_output: extra_output.map(|seen| runner.confirm(seen)).transpose()?,
    })
}

//! The games in order, with the program's own boards watched in the tour.
//!
//! Most wrong programs fail before the tour, and so never pay for that.

use parking_lot::Mutex;

use crate::analysis::{Instrumenter, Watcher};
use crate::judge::{Context, Failed, Games, Suite, first_failure, first_failure_in, first_takings};
use crate::run::{Result, Runner, with_helper};

pub(super) struct Judged {
    /// The first failure.
    pub(super) failed: Option<Failed>,
    pub(super) has_seen_the_boards: bool,
}

impl From<Option<Failed>> for Judged {
    fn from(failed: Option<Failed>) -> Self {
        Self { failed, has_seen_the_boards: false }
    }
}

pub(super) fn judge(
    runner: &mut Runner,
    games: &Games,
    instrumenter: Option<&dyn Instrumenter>,
    context: &Context,
) -> Result<Judged> {
    let rules = runner.rules();
    let Some((instrumenter, tour)) = instrumenter.zip(games.tour()) else {
        return Ok(first_failure(runner, games, context)?.into());
    };
    let extremes = tour.start - Suite::EXTREMES..tour.start;
    if let Some(failed) = first_failure_in(runner, games, 0..extremes.start, None, context)? {
        return Ok(Some(failed).into());
    }
    // No trouble with a copy should cost the learner their verdict.
    let build = || instrumenter.light_probe(&context.cancel).ok().flatten();
    // A compiler keeps only one processor busy, so games are played meanwhile.
    let built = Mutex::new(None);
    let play = || first_failure_in(runner, games, extremes, None, context);
    if let Some(failed) = with_helper(context.executor, play, || *built.lock() = Some(build()))? {
        return Ok(Some(failed).into());
    }

    let probe = built.into_inner().unwrap_or_else(build);
    let Some(watcher) = probe.and_then(|probe| Watcher::new(instrumenter, probe, runner, context))
    else {
        return Ok(first_failure_in(runner, games, tour, None, context)?.into());
    };
    let in_the_tour: Vec<_> = tour.clone().map(|index| games.get(rules, index)).collect();
    let wanted = first_takings(rules, &in_the_tour);
    let player = &|runner: &Runner, index: usize| {
        watcher.play(runner, context, in_the_tour[index - tour.start], &wanted[index - tour.start])
    };
    let failed = first_failure_in(runner, games, tour.clone(), Some(player), context)?;
    Ok(Judged { failed, has_seen_the_boards: watcher.has_seen_every_game() })
}

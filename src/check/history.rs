//! What earlier checks of the same file found, so that the next can say what has changed.

use std::sync::Arc;

use crate::engine::Move;
use crate::judge::Context;
use crate::report::{
    Change, CheckEvent, Conclusion, Counterexample, Milestone, Report, StopReason, Verdict,
};
use crate::run::{Failure, Result, Runner, Start};

/// Each game that is kept costs every later check a cold run.
const MOST_GAMES: usize = 5;

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    /// The games that have failed, the latest first.
    games: Vec<Vec<Move>>,
    /// The verdict of the last check that got as far as playing a game.
    last: Option<Verdict>,
}

impl History {
    /// The history for the check that follows the one that made `report`.
    pub fn after(&self, report: &Report) -> Self {
        let mut games = self.games.clone();
        match &report.conclusion {
            Conclusion::CompileError(_) => return self.clone(),
            Conclusion::AllRight(_) => {}
            Conclusion::Wrong(counterexample) => {
                let game = &counterexample.observation.game;
                games.retain(|earlier| earlier != game);
                games.insert(0, game.clone());
                games.truncate(MOST_GAMES);
            }
        }
        Self { games, last: Some(report.verdict()) }
    }

    /// Plays the earlier games until one fails, shows that at once, and returns the game.
    pub(super) fn retry(&self, runner: &Runner, context: &Context) -> Result<Option<&[Move]>> {
        for game in &self.games {
            // A cold run needs no other to confirm it, and no host has to start first.
            let mut seen = runner.run(game, Start::Cold)?;
            let timeout = Failure::TimeLimit;
            if seen.failure() == Some(timeout) && self.last != Some(Verdict::Failed(timeout)) {
                // A timeout is blamed only once it has recurred.
                seen = runner.repeat(&seen)?;
            }
            let Some(failure) = seen.failure() else { continue };
            let (observation, stop_reason) = (Arc::new(seen), StopReason::NotTriedYet);
            let counterexample =
                Counterexample { failure, observation, stop_reason, other_run: None };
            let change = self.change(Some(game), Verdict::Failed(failure));
            let report =
                Report { change, ..Report::new(runner, Conclusion::Wrong(counterexample)) };
            context.found(Milestone::EarlierGame, &report);
            return Ok(Some(game));
        }
        if matches!(self.last, Some(Verdict::Failed(_))) {
            (context.on_event)(CheckEvent::EarlierGamesPass);
        }
        Ok(None)
    }

    /// `again` is what [`retry`](Self::retry) returned.
    pub(super) fn change(&self, again: Option<&[Move]>, now: Verdict) -> Option<Change> {
        let is_the_last_game = again.is_some() && again == self.games.first().map(Vec::as_slice);
        let has_failed = matches!(self.last?, Verdict::Failed(_));
        match (self.last?, now) {
            (Verdict::Passed, Verdict::Passed) => None,
            (Verdict::Failed(_), _) if is_the_last_game => Some(Change::StillFailing),
            (Verdict::ExtraOutput, Verdict::ExtraOutput) => Some(Change::StillFailing),
            (Verdict::Failed(_), Verdict::ExtraOutput) | (_, Verdict::Passed) => {
                Some(Change::Fixed)
            }
            // Extra output is not called fixed here, since it may be there behind a wrong answer.
            _ => Some(Change::NewFailure { has_fixed: has_failed, is_known: again.is_some() }),
        }
    }
}

//! Telling a solution that is stuck from a browser that is slow, without a long wait.
//!
//! A program is several times slower here than on a judge, and on a phone many times. So running out
//! of time proves a fault only in a short game, and only if more time would not have helped.
//!
//! A check meets dozens of such runs. So a short game is stopped after a moment, the check goes on as
//! if it had used up its time, and only the game that is reported gets its whole limits, at the end.

use std::time::Duration;

use parking_lot::Mutex;

use super::source::Source;
use crate::check::Build;
use crate::report::Report;
use crate::run::{
    CancelToken, Ending, Failure, Folder, LONG, Limits, Observation, Outcome, Request, Result,
    Start,
};

/// A short game is given this on top of a few times what another has taken.
const MOMENT: Duration = Duration::from_millis(100);
/// Until one has been answered, it is given this.
const FIRST_WAIT: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Clock(Mutex<State>);

#[derive(Clone, Copy, Default)]
struct State {
    /// The longest that a short game has taken to be answered.
    usual: Option<Duration>,
    has_hung: bool,
    is_patient: bool,
}

impl Clock {
    /// This is for the source itself. What an edited one does says nothing about that.
    pub(super) fn run(
        &self,
        request: Request<'_>,
        play: impl Fn(Request<'_>) -> Result<Outcome>,
    ) -> Result<Outcome> {
        let (State { usual, has_hung, is_patient }, game) = (*self.0.lock(), request.game);
        let is_short = game.len() <= LONG;
        if is_patient || !is_short && !has_hung {
            return play(request);
        }
        // A program that hangs in short games mostly does so at the start of a long one too.
        let time = usual.map_or(FIRST_WAIT, |usual| MOMENT + 4 * usual).min(request.limits.time);
        let (game, limits) = (&game[..game.len().min(LONG)], Limits { time, ..request.limits });
        let outcome = play(Request { game, limits, ..request })?;
        match outcome.ending {
            Ending::TimeLimit => {
                self.0.lock().has_hung = true;
                return Ok(Outcome { time: request.limits.time, ..outcome });
            }
            Ending::Finished => self.0.lock().usual = usual.max(Some(outcome.time)),
            _ => {}
        }
        if is_short { Ok(outcome) } else { play(request) }
    }

    /// Whether the solution has been seen to start, and to answer a game quickly.
    pub(super) fn has_seen_an_answer(&self) -> bool {
        self.0.lock().usual.is_some()
    }

    /// The run of a short game that has yet to be given its whole time.
    pub(super) fn unconfirmed<'a>(&self, report: &'a Report) -> Option<&'a Observation> {
        hang(report).filter(|_| !self.0.lock().is_patient)
    }

    /// Plays that game with its whole limits. A solution that may be slow to start also gets the time
    /// that a browser loses. No later run is hurried.
    pub(super) fn confirm(
        &self,
        source: &dyn Source,
        report: &Report,
        Observation { game, .. }: &Observation,
    ) -> Result<Option<Observation>> {
        self.0.lock().is_patient = true;
        let slowdown = if self.has_seen_an_answer() { 1.0 } else { source.slowdown()? };
        let limits = Limits { time: report.limits.time.mul_f64(slowdown), ..report.limits };
        let (folder, cancel) = (Folder::WithInputTxt, &CancelToken::default());
        let Build::Ready(solution, _) = source.build(cancel)? else { return Ok(None) };
        let outcome = solution.run(Request { game, limits, folder, cancel })?;
        Ok(Some(Observation::new(report.rules, game, outcome, Start::Cold)))
    }
}

fn hang(report: &Report) -> Option<&Observation> {
    report.failing_run().filter(|seen| seen.failure() == Some(Failure::TimeLimit))
}

/// Whether the report's only charge is that long games take too long.
pub(super) fn blames_speed(report: &Report) -> bool {
    hang(report).is_some_and(|seen| seen.game.len() > LONG)
}

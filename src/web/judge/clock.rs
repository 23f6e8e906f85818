//! Telling a solution that is stuck from a browser that is slow.
//!
//! Python here is several times slower than a judge's, and on a phone many times. So running out of
//! time proves a fault only in a short game, and only if more time would not have helped.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::interpreter::Interpreter;
use crate::render::site::Refusal;
use crate::report::{Report, Verdict};
use crate::run::{Ending, Failure, LONG, Limits, Outcome, Result};

/// This script takes a desktop's own Python about so long.
const YARDSTICK: (&str, Duration) = ("for i in range(10**6): i += 1", Duration::from_millis(50));
/// Calls lose more in a browser than the yardstick's loop does.
const LEAST_SLOWDOWN: f64 = 3.0;
/// A solution that answers any game in this part of its time is not slow to start.
const QUICK: u32 = 10;

#[derive(Default)]
pub(super) struct Clock {
    is_trusted: AtomicBool,
}

impl Clock {
    /// What `play` gives within `limits`, unless it only needed the time that a browser loses.
    pub(super) fn run(
        &self,
        interpreter: &Interpreter,
        limits: Limits,
        play: impl Fn(Limits) -> Result<Outcome>,
    ) -> Result<Outcome> {
        let outcome = play(limits)?;
        if outcome.ending == Ending::Finished && outcome.time < limits.time / QUICK {
            self.is_trusted.store(true, Relaxed);
        } else if outcome.ending == Ending::TimeLimit && !self.is_trusted.swap(true, Relaxed) {
            let (script, usual) = YARDSTICK;
            let (here, _) = interpreter.run(&[("yardstick.py", script)], "", limits)?;
            let slowdown = here.time.div_duration_f64(usual).max(LEAST_SLOWDOWN);
            let patiently = Limits { time: limits.time.mul_f64(slowdown), ..limits };
            return match play(patiently)? {
                again if again.ending == Ending::TimeLimit => Ok(outcome),
                again if again.time < limits.time / QUICK => Ok(again),
                _ => Err(interpreter.give_up(Refusal::TooSlowInABrowser)),
            };
        }
        Ok(outcome)
    }
}

/// Whether the report's only charge is that long games take too long.
pub(super) fn blames_speed(report: &Report) -> bool {
    report.verdict() == Verdict::Failed(Failure::TimeLimit)
        && report.failing_run().is_some_and(|seen| seen.game.len() > LONG)
}

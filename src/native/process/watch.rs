//! Watches a run until it ends or reaches a limit.
//!
//! The clock decides only when to look. What counts is processor time, and the time in which the
//! program was asleep. Waiting for a processor is neither, so a busy machine changes no verdict.

use std::io;
use std::time::{Duration, Instant};

use super::os::{self, Tree};
use super::streams::Streams;
use crate::run::{CancelToken, Ending, Limits, Result};

/// The pause between polls grows with the run, so that a quick program is not kept waiting.
const SHORTEST_PAUSE: Duration = Duration::from_micros(100);
const LONGEST_PAUSE: Duration = Duration::from_millis(4);
/// Measuring costs more than a poll, so it is done less often.
const BETWEEN_MEASUREMENTS: Duration = Duration::from_millis(10);
/// After a longer gap it was this process that stood still, and little is known of the program.
const LONGEST_GAP: Duration = Duration::from_millis(50);

pub(super) struct Watch<'a> {
    pub(super) streams: &'a Streams,
    pub(super) limits: Limits,
    pub(super) cancel: &'a CancelToken,
    /// The processor time that the tree had used before this run.
    pub(super) time_before: Duration,
}

/// These become the fields of the same names in an [`Outcome`](crate::run::Outcome).
pub(super) struct Measured {
    pub(super) ending: Ending,
    pub(super) time: Duration,
    pub(super) asleep: Duration,
    pub(super) memory: u64,
}

impl Watch<'_> {
    /// `wait` should wait for up to the time given, and return how the run ended if it has.
    pub(super) fn until_end(
        &self,
        tree: &mut Tree,
        mut wait: impl FnMut(&mut Tree, Duration) -> io::Result<Option<Ending>>,
    ) -> Result<Measured> {
        let started = Instant::now();
        let (mut time, mut asleep, mut memory) = (Duration::ZERO, Duration::ZERO, 0);
        let mut last_measured = started;
        loop {
            self.cancel.stop_if_cancelled()?;
            let ending = wait(tree, (started.elapsed() / 32).clamp(SHORTEST_PAUSE, LONGEST_PAUSE))?;
            let gap = last_measured.elapsed();
            if ending.is_none() && gap < BETWEEN_MEASUREMENTS {
                continue;
            }
            last_measured = Instant::now();
            let used = tree.usage();
            let time_now = used.time.saturating_sub(self.time_before);
            if ending.is_none() && time_now <= time && !tree.is_awake() {
                asleep += gap.min(LONGEST_GAP);
            }
            (time, memory) = (time.max(time_now), memory.max(used.memory));

            let limit = if memory > self.limits.memory && memory > os::least_peak() {
                Some(Ending::MemoryLimit)
            } else if self.streams.is_over_the_limit()? {
                Some(Ending::OutputLimit)
            } else {
                (time > self.limits.time || asleep > self.limits.sleep())
                    .then_some(Ending::TimeLimit)
            };
            match limit.or(ending) {
                Some(ending) => return Ok(Measured { ending, time, asleep, memory }),
                None => self.streams.trim_stderr()?,
            }
        }
    }
}

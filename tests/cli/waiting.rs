//! Waiting for something to happen, however busy the machine is.

use std::thread::sleep;
use std::time::{Duration, Instant};

/// This only keeps a broken test from hanging. A program that must be stopped sleeps for longer.
pub const PATIENCE: Duration = Duration::from_secs(600);

#[track_caller]
pub fn wait_until(what: &str, mut has_happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !has_happened() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting until {what}");
        sleep(Duration::from_millis(10));
    }
}

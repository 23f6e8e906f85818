//! The warm runtimes of one program, or of all the copies of one that have the same rights.
//!
//! A host only saves time. So any trouble with one, such as a solution that it will not take, ends
//! the warm runs and is no error.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;

use crate::native::process::{Host, Invocation, RunFolder, Scratch};
use crate::run::{Result, RunError};

/// There are as many hosts as games have been played at once.
pub(super) struct Pool {
    invocation: Invocation,
    idle: Mutex<Vec<Host>>,
    /// This is last, so that it is dropped after the hosts that live in it.
    scratch: Arc<Scratch>,
}

/// One program's use of a pool.
pub(super) struct Hosts {
    pool: Arc<Pool>,
    /// This names the program to a host that serves several.
    pub(super) request: String,
    has_failed: AtomicBool,
}

impl Pool {
    pub(super) fn new(invocation: Invocation, scratch: Arc<Scratch>) -> Arc<Self> {
        Arc::new(Self { invocation, idle: Mutex::default(), scratch })
    }
}

impl Hosts {
    pub(super) fn new(pool: Arc<Pool>, request: String) -> Self {
        Self { pool, request, has_failed: false.into() }
    }

    /// Lends `play` an idle host, or else one that `start` has made in a new folder.
    pub(super) fn play<T>(
        &self,
        start: impl FnOnce(&Invocation, RunFolder) -> Result<Host>,
        play: impl FnOnce(Host) -> Result<(T, Option<Host>)>,
    ) -> Result<Option<T>> {
        if self.has_failed.load(Relaxed) {
            return Ok(None);
        }
        let Pool { invocation, idle, scratch } = &*self.pool;
        let waiting = idle.lock().pop();
        match waiting.map_or_else(|| start(invocation, RunFolder::new(scratch)?), Ok).and_then(play)
        {
            Ok((played, host)) => {
                idle.lock().extend(host);
                Ok(Some(played))
            }
            Err(RunError::Cancelled) => Err(RunError::Cancelled),
            Err(_) => {
                self.has_failed.store(true, Relaxed);
                Ok(None)
            }
        }
    }
}

//! Stopping one check from outside it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::error::RunError;

/// A flag that all of its clones share. Cancelling it stops only the checks that were given it.
#[derive(Clone, Debug, Default)]
pub(crate) struct CancelToken(Arc<AtomicBool>);

impl CancelToken {
    pub(crate) fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Returns an error once the token is cancelled, for `?` to carry out of the check.
    pub(crate) fn stop_if_cancelled(&self) -> Result<(), RunError> {
        if self.0.load(Relaxed) { Err(RunError::Cancelled) } else { Ok(()) }
    }
}

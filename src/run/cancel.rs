//! Stopping one check from outside it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Result, RunError};

/// A flag that all of its clones share. Cancelling it stops only the checks that were given it.
#[derive(Clone, Debug, Default)]
pub(crate) struct CancelToken(Arc<Flag>);

#[derive(Debug, Default)]
struct Flag {
    is_set: AtomicBool,
    parent: Option<CancelToken>,
}

impl CancelToken {
    /// A token that is cancelled with this one, and can also be cancelled alone.
    pub fn child(&self) -> Self {
        Self(Arc::new(Flag { is_set: false.into(), parent: Some(self.clone()) }))
    }

    pub fn cancel(&self) {
        self.0.is_set.store(true, Relaxed);
    }

    /// Returns an error once the token is cancelled, for `?` to carry out of the check.
    pub fn stop_if_cancelled(&self) -> Result<()> {
        if self.0.is_set.load(Relaxed) {
            return Err(RunError::Cancelled);
        }
        self.0.parent.as_ref().map_or(Ok(()), Self::stop_if_cancelled)
    }
}

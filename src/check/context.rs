//! What the caller lends to a check: workers, a way to stop it, and somewhere to send progress.

use crate::solution::CancelToken;

pub(crate) struct Context<'a> {
    pub(crate) executor: &'a dyn Executor,
    pub(crate) cancel: CancelToken,
    /// This may be called by any of the executor's workers.
    pub(crate) on_progress: &'a (dyn Fn(Progress) + Sync),
}

/// What a check is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Compiling,
    Judging {
        started: usize,
        games: usize,
    },
    /// A game of this many moves is being tried.
    Shrinking {
        moves: usize,
    },
    Diagnosing,
}

/// Workers that can run games side by side. The report does not depend on how many there are.
pub(crate) trait Executor: Sync {
    /// Calls `work` on at least one worker and on no more than `most`, and waits for them all.
    /// The calls share one queue of games, so any of them can do all of the work.
    fn run(&self, most: usize, work: &(dyn Fn() + Sync));
}

/// Does everything on the calling thread.
pub(crate) struct Sequential;

impl Executor for Sequential {
    fn run(&self, _: usize, work: &(dyn Fn() + Sync)) {
        work();
    }
}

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

/// Workers that can run games side by side. The verdict and the game do not depend on how many.
pub(crate) trait Executor: Sync {
    /// Calls `work` on at least one worker and on no more than `most`, and waits for them all.
    /// The calls share out the work among themselves, so one alone can do all of it.
    fn run(&self, most: usize, work: &(dyn Fn() + Sync));

    /// Calls `work` on this thread and `helper` on another, and waits for both. The helper only
    /// saves time, so an executor with no threads leaves it out.
    fn run_with_helper(&self, work: &mut dyn FnMut(), helper: &(dyn Fn() + Sync));
}

/// Does everything on the calling thread.
pub(crate) struct Sequential;

impl Executor for Sequential {
    fn run(&self, _: usize, work: &(dyn Fn() + Sync)) {
        work();
    }

    fn run_with_helper(&self, work: &mut dyn FnMut(), _: &(dyn Fn() + Sync)) {
        work();
    }
}

//! Running the games of a check on several threads.

use std::num::NonZeroUsize;
use std::thread;

use crate::check::Executor;

/// Up to this many threads, the caller's among them.
pub(crate) struct Threads(pub(crate) NonZeroUsize);

impl Default for Threads {
    /// One for each processor. There is a ceiling, since every run may take its whole memory limit.
    fn default() -> Self {
        const CEILING: NonZeroUsize = NonZeroUsize::new(8).unwrap();
        Self(thread::available_parallelism().map_or(NonZeroUsize::MIN, |count| count.min(CEILING)))
    }
}

impl Executor for Threads {
    fn run(&self, most: usize, work: &(dyn Fn() + Sync)) {
        thread::scope(|scope| {
            for _ in 1..most.min(self.0.get()) {
                scope.spawn(work);
            }
            work();
        });
    }
}

//! Running games side by side, on whatever workers the caller has.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Result;

/// Workers that can run games side by side. The verdict and the game do not depend on how many.
///
/// By default, everything is done on the calling thread.
pub(crate) trait Executor: Sync {
    /// Calls `work` on at least one worker and on no more than `most`, and waits for them all.
    /// The calls share out the work among themselves, so one alone can do all of it.
    fn run(&self, _most: usize, work: &(dyn Fn() + Sync)) {
        work();
    }

    /// Calls `work` on this thread and `helper` on another, and waits for both. The helper only
    /// saves time, so an executor with no threads leaves it out.
    fn run_with_helper(&self, work: &mut dyn FnMut(), _helper: &(dyn Fn() + Sync)) {
        work();
    }
}

/// The result of `work`, beside which `helper` may be run.
pub(crate) fn with_helper<T>(
    executor: &dyn Executor,
    work: impl FnOnce() -> T,
    helper: impl Fn() + Sync,
) -> T {
    let (mut work, mut result) = (Some(work), None);
    executor.run_with_helper(&mut || result = work.take().map(|work| work()), &helper);
    result.expect("an executor calls the work once")
}

/// The result of `work` for each item, in order. No item is started after one has failed.
pub(crate) fn in_parallel<T: Sync, U: Send + Sync>(
    executor: &dyn Executor,
    items: &[T],
    work: impl Fn(&T) -> Result<U> + Sync,
) -> Result<Vec<U>> {
    in_parallel_while(executor, items, work, |_| true)
}

/// The same for the first of `items`, which end with those under way when `goes_on` first fails.
pub(crate) fn in_parallel_while<T: Sync, U: Send + Sync>(
    executor: &dyn Executor,
    items: &[T],
    work: impl Fn(&T) -> Result<U> + Sync,
    goes_on: impl Fn(&U) -> bool + Sync,
) -> Result<Vec<U>> {
    let results: Vec<_> = items.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    executor.run(items.len(), &|| {
        while let index = next.fetch_add(1, Relaxed)
            && let Some(item) = items.get(index)
        {
            if !results[index].get_or_init(|| work(item)).as_ref().is_ok_and(&goes_on) {
                next.store(items.len(), Relaxed);
            }
        }
    });
    results.into_iter().map_while(OnceLock::into_inner).collect()
}

pub(crate) struct Sequential;

impl Executor for Sequential {}

//! Running the games of a check on several threads.

use std::num::NonZeroUsize;
use std::thread;

use crate::run::Executor;

/// Runs up to this many games at once, one of them on the caller's thread.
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

    fn run_with_helper(&self, work: &mut dyn FnMut(), helper: &(dyn Fn() + Sync)) {
        thread::scope(|scope| {
            if self.0.get() > 1 {
                scope.spawn(helper);
            }
            work();
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::{Options, run};
    use crate::engine::{Answer, Move, Rules};
    use crate::judge::Context;
    use crate::testing::{Fake, context, printing, right};

    #[test]
    fn the_result_does_not_depend_on_the_jobs_or_on_checks_beside_it() {
        // This first fails in a long game, by when the batches have grown.
        let wrong_late = |game: &[Move]| match Answer::of(Rules::default(), game).score {
            ..70 => right(game),
            _ => printing("wrong"),
        };
        let check = |jobs: usize| {
            let executor = &Threads(jobs.try_into().unwrap());
            let context = Context { executor, ..context() };
            let report = run(&Fake(wrong_late), &Options::default(), &context).unwrap();
            (report.failing_run().unwrap().game.clone(), report.runs)
        };
        let together = thread::scope(|scope| {
            [1, 2, 7]
                .map(|jobs| scope.spawn(move || check(jobs)))
                .map(|thread| thread.join().unwrap())
        });
        assert_eq!(together.to_vec(), vec![check(1); 3]);
    }
}

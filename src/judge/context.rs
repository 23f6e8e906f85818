//! What the caller lends to a check: workers, a way to stop it, and somewhere to send events.

use crate::report::{CheckEvent, Milestone, Progress, Report};
use crate::run::{CancelToken, Executor};

pub(crate) struct Context<'a> {
    pub executor: &'a dyn Executor,
    pub cancel: CancelToken,
    /// This may be called by any of the executor's workers.
    pub on_event: &'a (dyn Fn(CheckEvent) + Sync),
}

impl Context<'_> {
    pub fn progress(&self, progress: Progress) {
        (self.on_event)(CheckEvent::Progress(progress));
    }

    pub fn found(&self, milestone: Milestone, report: &Report) {
        (self.on_event)(CheckEvent::Found(milestone, report));
    }
}

//! One line of progress on the terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};

use crate::render::{Lang, progress_text};
use crate::report::Progress;

/// It draws nothing unless standard error is a terminal, and wipes itself when dropped.
pub(super) struct Spinner {
    bar: ProgressBar,
    lang: Lang,
}

impl Spinner {
    pub(super) fn new(lang: Lang) -> Self {
        let bar = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        bar.set_style(bar.style().tick_chars(r"-\|/ "));
        bar.enable_steady_tick(Duration::from_millis(100));
        Self { bar, lang }
    }

    /// Takes the line away while `print` writes to the terminal.
    pub(super) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    pub(super) fn show(&self, progress: Progress) {
        self.bar.set_message(progress_text(self.lang, progress));
    }

    /// The progress of one of several checks.
    pub(super) fn show_among(&self, number: usize, all: usize, progress: Progress) {
        self.bar.set_message(format!("[{number}/{all}] {}", progress_text(self.lang, progress)));
    }
}

//! A program as the judge sees it, with a line of progress on the terminal.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};

use crate::input::format_game;
use crate::judge::{Purpose, Solution};
use crate::render::{Lang, Stage};
use crate::rules::Move;
use crate::runner::{Error, InputFile, Outcome, Program};

/// Draws nothing unless standard error is a terminal, and wipes itself when dropped.
pub(super) struct Progress {
    spinner: ProgressBar,
    lang: Lang,
}

impl Progress {
    pub(super) fn new(lang: Lang) -> Self {
        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        spinner.set_style(spinner.style().tick_chars(r"-\|/ "));
        spinner.enable_steady_tick(Duration::from_millis(100));
        Self { spinner, lang }
    }

    pub(super) fn show(&self, stage: Stage) {
        self.spinner.set_message(stage.text(self.lang));
    }
}

pub(super) struct Watched<'a> {
    program: &'a Program,
    progress: &'a Progress,
    games: usize,
    started: AtomicUsize,
}

impl<'a> Watched<'a> {
    pub(super) fn new(program: &'a Program, progress: &'a Progress, games: usize) -> Self {
        Self { program, progress, games, started: AtomicUsize::new(0) }
    }
}

impl Solution for Watched<'_> {
    fn run(
        &self,
        game: &[Move],
        patience: Option<Duration>,
        purpose: Purpose,
    ) -> Result<Outcome, Error> {
        self.progress.show(match purpose {
            Purpose::Testing => {
                let started = self.games.min(self.started.fetch_add(1, Relaxed) + 1);
                Stage::Testing { started, games: self.games }
            }
            Purpose::Shrinking => Stage::Shrinking { moves: game.len() },
            Purpose::Diagnosing => Stage::Diagnosing,
        });
        self.program.run(&format_game(game), InputFile::Given, patience)
    }

    fn time_limit(&self) -> Duration {
        self.program.limits().time
    }
}

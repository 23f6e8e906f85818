//! `monodomino check`: reads the user's files, runs checks, and writes what came of them.
//!
//! Every decision about a solution is made in [`crate::check`]. This module only connects that to
//! arguments, files, the terminal and Ctrl-C. It does so for a [`single`] solution, for one under
//! [`watch`], and for a [`group`].

mod args;
mod cases;
mod group;
mod job;
mod outputs;
mod save;
mod search;
mod single;
mod stamps;
mod watch;
mod wildcards;

use std::process::ExitCode;

use super::console::Console;
use super::interrupt::cancel_on_signal;
use crate::engine::Rules;
use crate::native::toolchain::ToolCache;
use crate::report::Error;
pub(super) use args::Check;
use args::Mode;
use cases::Cases;
use job::Job;
use outputs::Outputs;

impl Check {
    pub(super) fn run(&self, rules: Option<Rules>, console: &Console) -> Result<ExitCode, Error> {
        let mode = self.mode()?;
        let Cases { games, notes } = self.read_cases(console)?;
        let outputs = Outputs::new(self, console)?;
        let (options, case_notes) = (self.options(games), notes.into());
        let (cache, interrupt) = (ToolCache::default(), cancel_on_signal());
        let job =
            Job { args: self, console, rules, options, case_notes, outputs, cache, interrupt };
        let status = match mode {
            Mode::Single(target) => job.single(&target)?,
            Mode::Watch(source) => match job.watch(&source)? {},
            Mode::Group(paths) => job.group(&paths)?,
        };
        Ok(status.into())
    }
}

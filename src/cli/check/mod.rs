//! `monodomino check`: reads the user's files, runs checks, and writes what came of them.
//!
//! Every decision about a solution is made in [`crate::check`]. This module only connects that to
//! arguments, files, the terminal and Ctrl-C. It does so for a [`single`] solution, for one under
//! [`watch`], and for a [`group`].

mod args;
mod cases;
mod group;
mod outputs;
mod save;
mod search;
mod single;
mod stamps;
mod watch;
mod wildcards;

use std::process::ExitCode;
use std::sync::Arc;

use super::SOLUTION_FAILED;
use super::console::Console;
use super::interrupt::cancel_on_signal;
use crate::check::{Options, Report, Submission, Verdict};
use crate::error::Error;
use crate::render::{self, CaseNote, FollowUp, Target};
use crate::rules::Rules;
use crate::scan::problem::Problem;
use crate::solution::CancelToken;
use crate::toolchain::{Command, Source, ToolCache};
pub(super) use args::Check;
use args::Mode;
use cases::Cases;
use outputs::Outputs;

/// What all the checks of one command share.
struct Job<'a> {
    args: &'a Check,
    console: &'a Console,
    /// These are the rules of `--rules`, if it was given.
    rules: Option<Rules>,
    options: Options,
    case_notes: Arc<[CaseNote]>,
    outputs: Outputs<'a>,
    cache: ToolCache,
    /// Ctrl-C cancels this.
    interrupt: CancelToken,
}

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

impl Job<'_> {
    /// The solution, and all that is known beside its report before it has one.
    fn open(
        &self,
        target: &Target,
        problem: Problem,
    ) -> Result<(Box<dyn Submission>, FollowUp), Error> {
        let (source_text, submission): (_, Box<dyn Submission>) = match target.clone() {
            Target::Source(path) => {
                let source = Source::read(&path, self.args.start(), self.cache.clone())?;
                (source.text().to_owned(), Box::new(source))
            }
            Target::Command { program, args, .. } => {
                (String::new(), Box::new(Command { program, args }))
            }
        };
        let follow_up = FollowUp {
            command_line: self.args.command_line(target.clone(), problem, self.console.chosen_lang),
            source_text,
            case_notes: Arc::clone(&self.case_notes),
            saved_game: None,
            page: None,
            shows_fix: self.args.show_fix,
        };
        Ok((submission, follow_up))
    }

    fn fit_to_share(&self, page: String) -> String {
        render::without_folders(page, &self.args.private_folders())
    }
}

fn exit_status(report: &Report) -> u8 {
    if report.verdict() == Verdict::Passed { 0 } else { SOLUTION_FAILED }
}

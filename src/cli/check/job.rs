//! What all the checks of one command share.

use std::sync::Arc;

use super::Check;
use super::outputs::Outputs;
use crate::check::{Options, Submission};
use crate::cli::console::Console;
use crate::cli::status::SOLUTION_FAILED;
use crate::engine::Rules;
use crate::native::toolchain::{Command, Source, SourceFile, ToolCache};
use crate::render::{self, CaseNote, FollowUp, Target};
use crate::report::{Error, Problem, Report, Verdict};
use crate::run::CancelToken;

pub(super) struct Job<'a> {
    pub(super) args: &'a Check,
    pub(super) console: &'a Console,
    /// These are the rules of `--rules`, if it was given.
    pub(super) rules: Option<Rules>,
    pub(super) options: Options,
    pub(super) case_notes: Arc<[CaseNote]>,
    pub(super) outputs: Outputs<'a>,
    pub(super) cache: ToolCache,
    /// Ctrl-C cancels this.
    pub(super) interrupt: CancelToken,
}

impl Job<'_> {
    /// The solution, and all that is known beside its report before it has one.
    pub(super) fn open(
        &self,
        target: &Target,
        problem: Problem,
    ) -> Result<(Box<dyn Submission>, FollowUp), Error> {
        let (source_text, submission): (_, Box<dyn Submission>) = match target.clone() {
            Target::Source(path) => {
                let source = Source::read(&path, self.args.start())?;
                (
                    source.text().to_owned(),
                    Box::new(SourceFile { source, cache: self.cache.clone() }),
                )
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

    pub(super) fn fit_to_share(&self, page: String) -> String {
        render::without_folders(page, &self.args.private_folders())
    }
}

pub(super) fn exit_status(report: &Report) -> u8 {
    if report.verdict() == Verdict::Passed { 0 } else { SOLUTION_FAILED }
}

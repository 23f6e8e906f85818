//! A source file as a [`Submission`], and the [`Solution`] that it is built into.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::choice::Compiled;
use super::companions::Companion;
use super::compile::Builder;
use super::installation::Installation;
use super::program::Program;
use super::{Source, facts};
use crate::check::{Build, CompileError, Submission};
use crate::error::RunError;
use crate::process::Scratch;
use crate::solution::{CancelToken, Ending, Limits, Outcome, Request, Solution};

/// A program, and what it takes to build another like it.
pub(super) struct BuiltSource<'a> {
    pub(super) program: Program,
    pub(super) source: &'a Source,
    pub(super) installation: Installation,
    pub(super) companions: Vec<Companion>,
    /// The folder of the host's code, which serves every copy too.
    pub(super) host: Option<PathBuf>,
    /// Whether anything that this installation built is known to have started.
    can_start: AtomicBool,
}

impl Submission for Source {
    fn limits(&self) -> Limits {
        self.language.limits
    }

    fn build(&self, cancel: &CancelToken) -> Result<Build<'_>, RunError> {
        let compiled = self.compile(cancel)?;
        let (facts, attempt) = (facts::gather(self, &compiled), &compiled.attempt);
        if !attempt.has_compiled() {
            let error = CompileError { message: attempt.messages(), line: attempt.error_line() };
            return Ok(Build::Failed(error, facts));
        }
        let invocation = compiled.builder(cancel).how_to_run(&attempt.copy, None);
        let Compiled { installation, attempt, companions, host, scratch, .. } = compiled;
        let program =
            Program::of_source(self.language, attempt.copy, invocation, host.as_deref(), scratch);
        let can_start = AtomicBool::new(false);
        let built =
            BuiltSource { program, source: self, installation, companions, host, can_start };
        Ok(Build::Ready(Box::new(built), facts))
    }
}

impl BuiltSource<'_> {
    pub(super) fn builder<'a>(
        &'a self,
        scratch: &'a Scratch,
        cancel: &'a CancelToken,
    ) -> Builder<'a> {
        Builder {
            language: self.source.language,
            installation: &self.installation,
            scratch,
            cancel,
        }
    }
}

impl Solution for BuiltSource<'_> {
    /// A run with no answer is blamed on the solution only once programs are known to start.
    fn run(&self, request: Request<'_>) -> Result<Outcome, RunError> {
        let outcome = self.program.run(request)?;
        let last_word = outcome.stdout.split_whitespace().next_back().unwrap_or_default();
        let has_answered = outcome.ending == Ending::Finished && last_word.parse::<i64>().is_ok();
        if !has_answered && !self.can_start.load(Relaxed) {
            let scratch = Scratch::new()?;
            let builder = self.builder(&scratch, request.cancel);
            let empty = Source::empty_program(self.source.language);
            builder.ensure_it_runs(&builder.compile(&empty, &[], "control")?)?;
        }
        self.can_start.store(true, Relaxed);
        Ok(outcome)
    }

    fn run_warm(&self, request: Request<'_>) -> Result<Option<Outcome>, RunError> {
        self.program.run_warm(request)
    }
}

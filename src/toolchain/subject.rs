//! Building and running the copies that an inspection asks of a built source file.

use std::time::Duration;

use super::built::BuiltSource;
use super::language::Copies;
use super::program::Program;
use crate::check::Built;
use crate::error::RunError;
use crate::inspect::{Obstacle, Strictness, Subject};
use crate::instrument::{CopyBuild, CopyBuilder, Instrumented, Parsed, ParsedSource, Purpose};
use crate::process::Scratch;
use crate::solution::{CancelToken, Outcome, Request, Solution};

impl Built for BuiltSource<'_> {
    fn subject(&self) -> Result<Box<dyn Subject + '_>, Obstacle> {
        let copies = self.source.language.copies.as_ref().ok_or(Obstacle::OtherLanguage)?;
        if !self.installation.can_instrument() {
            return Err(Obstacle::OtherCompiler);
        }
        let parsed = Parsed::new(copies.dialect, &self.source.text)?;
        let builder = Box::new(Copier { built: self, copies });
        Ok(Box::new(ParsedSource { parsed, name: &self.source.name, builder }))
    }
}

struct Copier<'a> {
    built: &'a BuiltSource<'a>,
    copies: &'static Copies,
}

impl CopyBuilder for Copier<'_> {
    fn instrumented(
        &self,
        text: &str,
        purpose: Purpose,
        strictness: Strictness,
        cancel: &CancelToken,
    ) -> Result<CopyBuild<'_>, RunError> {
        let flags = [
            if purpose == Purpose::Probe { self.copies.for_a_probe } else { &[] },
            if strictness == Strictness::Strict { self.copies.if_strict } else { &[] },
        ]
        .concat();
        let BuiltSource { source, companions, host, .. } = self.built;
        let (language, scratch) = (source.language, Scratch::new()?);
        let builder = self.built.builder(&scratch, cancel);
        let copy = match builder.compile_instrumented(
            &source.with_text(text),
            companions,
            self.copies,
            &flags,
        )? {
            Ok(copy) => copy,
            Err(lines) => return Ok(Err(lines)),
        };
        let invocation = builder.how_to_run_instrumented(&copy, self.copies);
        let program = Program::of_source(language, copy, invocation, host.as_deref(), scratch);
        Ok(Ok(Box::new(BuiltCopy { program, usual_time_limit: language.limits.time })))
    }

    fn plain(
        &self,
        text: &str,
        cancel: &CancelToken,
    ) -> Result<Option<Box<dyn Solution + '_>>, RunError> {
        let BuiltSource { source, companions, host, .. } = self.built;
        let scratch = Scratch::new()?;
        let builder = self.built.builder(&scratch, cancel);
        let attempt = builder.compile(&source.with_text(text), companions, "build")?;
        if !attempt.has_compiled() {
            return Ok(None);
        }
        let invocation = builder.how_to_run(&attempt.copy, None);
        Ok(Some(Box::new(Program::of_source(
            source.language,
            attempt.copy,
            invocation,
            host.as_deref(),
            scratch,
        ))))
    }
}

struct BuiltCopy {
    program: Program,
    usual_time_limit: Duration,
}

impl Instrumented for BuiltCopy {
    /// A copy is slower than its original, and leaves no trace if it is killed. So a strict
    /// `--time-limit` is not held against it, and it is left to run out of steps.
    fn run(&self, mut request: Request<'_>, settings: &str) -> Result<(Outcome, String), RunError> {
        request.limits.time = request.limits.time.max(self.usual_time_limit);
        self.program.run_with_settings(request, settings)
    }
}

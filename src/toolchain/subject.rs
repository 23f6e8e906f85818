//! A built source file as the [`Subject`] of an inspection: building its copies, and running them.

use std::time::Duration;

use super::built::BuiltSource;
use super::language::Copies;
use super::program::Program;
use crate::check::Built;
use crate::error::RunError;
use crate::inspect::{Edit, Obstacle, Patch, Probe, Strictness, Subject, Trace, Trial, Variants};
use crate::instrument::{Dialect, Mode, Parsed};
use crate::process::Scratch;
use crate::solution::{CancelToken, Outcome, Request, Solution};

/// A copy with edits in it is compiled at most this often, with fewer of them each time.
const ATTEMPTS: usize = 5;

impl Built for BuiltSource<'_> {
    fn subject(&self) -> Result<Box<dyn Subject + '_>, Obstacle> {
        let copies = self.source.language.copies.as_ref().ok_or(Obstacle::OtherLanguage)?;
        if !self.installation.can_instrument() {
            return Err(Obstacle::OtherCompiler);
        }
        let parsed = Parsed::new(copies.dialect, &self.source.text)?;
        Ok(Box::new(ParsedSource { built: self, copies, parsed }))
    }
}

struct ParsedSource<'a> {
    built: &'a BuiltSource<'a>,
    copies: &'static Copies,
    parsed: Parsed,
}

impl Subject for ParsedSource<'_> {
    fn text(&self) -> &str {
        &self.parsed.text
    }

    fn has_undefined_behaviour(&self) -> bool {
        self.copies.dialect.has_undefined_behaviour()
    }

    fn crash_line(&self, stderr: &str) -> Option<usize> {
        self.copies.dialect.crash_line(stderr, &self.built.source.name)
    }

    fn edits(&self) -> Vec<Edit> {
        self.parsed.edits()
    }

    fn probe(
        &self,
        text: &str,
        strictness: Strictness,
        cancel: &CancelToken,
    ) -> Result<Option<Box<dyn Probe + '_>>, RunError> {
        let dialect = self.copies.dialect;
        let Ok(parsed) = Parsed::new(dialect, text) else { return Ok(None) };
        for text in dialect.probes(&parsed) {
            let flags = [self.copies.for_a_probe, self.flags(strictness)].concat();
            if let Ok(program) = self.instrumented(&text, &flags, cancel)? {
                return Ok(Some(Box::new(Probing { program, dialect })));
            }
        }
        Ok(None)
    }

    fn variants(
        &self,
        variants: &[Vec<&Patch>],
        strictness: Strictness,
        cancel: &CancelToken,
    ) -> Result<Option<Box<dyn Variants + '_>>, RunError> {
        let mut wanted: Vec<_> = variants.iter().map(|patches| Some(&patches[..])).collect();
        for _ in 0..ATTEMPTS {
            let copy = self.copies.dialect.switchable(&self.parsed, &wanted);
            let lines = match self.instrumented(&copy.text, self.flags(strictness), cancel)? {
                Ok(program) => {
                    return Ok(Some(Box::new(Switching {
                        program,
                        switches: copy.switches,
                        strictness,
                    })));
                }
                Err(lines) => lines,
            };
            let mut blamed: Vec<usize> =
                lines.iter().flat_map(|&line| copy.blamed_for(line)).copied().collect();
            if blamed.is_empty() {
                // The copy may be too large, as a Java method can be. The likelier half stays.
                let edited = (0..wanted.len())
                    .filter(|&index| wanted[index].is_some_and(|it| !it.is_empty()));
                blamed = edited.collect();
                blamed.drain(..blamed.len() / 2);
            }
            blamed.into_iter().for_each(|index| wanted[index] = None);
        }
        Ok(None)
    }

    fn build(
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

impl ParsedSource<'_> {
    fn flags(&self, strictness: Strictness) -> &'static [&'static str] {
        match strictness {
            Strictness::Strict => self.copies.if_strict,
            Strictness::Lenient => &[],
        }
    }

    /// A copy with its runtime, or else the lines of it that the compiler refused.
    fn instrumented(
        &self,
        text: &str,
        flags: &[&str],
        cancel: &CancelToken,
    ) -> Result<Result<Instrumented, Vec<usize>>, RunError> {
        let BuiltSource { source, companions, host, .. } = self.built;
        let (language, scratch) = (source.language, Scratch::new()?);
        let builder = self.built.builder(&scratch, cancel);
        let copy = match builder.compile_instrumented(
            &source.with_text(text),
            companions,
            self.copies,
            flags,
        )? {
            Ok(copy) => copy,
            Err(lines) => return Ok(Err(lines)),
        };
        let invocation = builder.how_to_run_instrumented(&copy, self.copies);
        let program = Program::of_source(language, copy, invocation, host.as_deref(), scratch);
        Ok(Ok(Instrumented { program, usual_time_limit: language.limits.time }))
    }
}

struct Instrumented {
    program: Program,
    usual_time_limit: Duration,
}

impl Instrumented {
    /// A copy is slower than its original, and leaves no trace if it is killed. So a strict
    /// `--time-limit` is not held against it, and it is left to run out of steps.
    fn run(&self, mut request: Request<'_>, settings: &str) -> Result<(Outcome, String), RunError> {
        request.limits.time = request.limits.time.max(self.usual_time_limit);
        self.program.run_with_settings(request, settings)
    }
}

struct Probing {
    program: Instrumented,
    dialect: &'static dyn Dialect,
}

impl Probe for Probing {
    fn run(&self, trial: Trial<'_>) -> Result<(Outcome, Trace), RunError> {
        let settings = Mode::Probe.settings(trial.most_steps, "");
        let (outcome, records) = self.program.run(trial.request, &settings)?;
        let trace = self.dialect.trace(&records, &outcome.stderr);
        Ok((outcome, trace))
    }
}

struct Switching {
    program: Instrumented,
    switches: Vec<Option<String>>,
    strictness: Strictness,
}

impl Variants for Switching {
    fn has(&self, index: usize) -> bool {
        self.switches[index].is_some()
    }

    fn run(&self, index: usize, trial: Trial<'_>) -> Result<Outcome, RunError> {
        let switches = self.switches[index].as_deref().unwrap_or_default();
        let settings = Mode::Variant(self.strictness).settings(trial.most_steps, switches);
        Ok(self.program.run(trial.request, &settings)?.0)
    }
}

//! Compiling a source with the first installation of its language that works.
//!
//! The source itself is the first test, so tools that work cost nothing extra. If it does not
//! compile, a control program tells whether that is its own fault or that of the tools.

use std::path::PathBuf;
use std::thread;

use super::companions::Companion;
use super::compile::{Attempt, Builder};
use super::installation::{Installation, Style};
use super::machine::Machine;
use super::{Language, Source, hosts};
use crate::error::{Complaint, RunError};
use crate::process::Scratch;
use crate::solution::{CancelToken, Start};

/// What working tools made of a source, whether or not it compiled.
pub(super) struct Compiled {
    language: &'static Language,
    pub(super) installation: Installation,
    pub(super) attempt: Attempt,
    pub(super) companions: Vec<Companion>,
    /// The folder of the host's code, if there are to be warm runs.
    pub(super) host: Option<PathBuf>,
    pub(super) scratch: Scratch,
}

impl Compiled {
    pub(super) fn builder<'a>(&'a self, cancel: &'a CancelToken) -> Builder<'a> {
        let Self { language, installation, scratch, .. } = self;
        Builder { language, installation, scratch, cancel }
    }

    /// Someone who works in Visual Studio may have an old MinGW left from a class. For any other
    /// error, a second compiler would only hide what an online judge will say.
    fn may_suit_another_compiler(&self) -> bool {
        !self.attempt.has_compiled()
            && (self.installation.style == Style::Cpp14 || self.attempt.lacks_scanf_s())
    }
}

impl Source {
    pub(super) fn compile(&self, cancel: &CancelToken) -> Result<Compiled, RunError> {
        let (machine, mut first_trouble) = (Machine::current(), None);
        // This failed to compile, but in a way that another compiler might not.
        let mut doubtful: Option<Compiled> = None;
        let known = self.cache.installation(self).map(Ok);
        for candidate in known.into_iter().chain(Installation::all(&machine, self.language)) {
            if let (Ok(candidate), Some(tried)) = (&candidate, &doubtful)
                && candidate.compiler.parent() == tried.installation.compiler.parent()
            {
                continue;
            }
            match (candidate.and_then(|it| self.try_out(it, cancel)), &doubtful) {
                (
                    Err(trouble @ (RunError::BrokenTool { .. } | RunError::MissingTool { .. })),
                    _,
                ) => {
                    first_trouble.get_or_insert(trouble);
                }
                (Err(error), _) => return Err(error),
                (Ok(compiled), Some(_)) if compiled.attempt.has_compiled() => return Ok(compiled),
                (Ok(_), Some(_)) => {}
                (Ok(compiled), None) => {
                    self.cache.add_installation(self, compiled.installation.clone());
                    if !compiled.may_suit_another_compiler() {
                        return self.under_the_best_standard(compiled, cancel);
                    }
                    doubtful = Some(compiled);
                }
            }
        }
        let Language { name, compile, .. } = self.language;
        doubtful.ok_or_else(|| first_trouble.unwrap_or_else(|| machine.lacks(compile.tool, name)))
    }

    /// It is an error unless the source or else its control compiles.
    fn try_out(&self, candidate: Installation, cancel: &CancelToken) -> Result<Compiled, RunError> {
        let compiled = self.compile_with(candidate, cancel)?;
        if !compiled.attempt.has_compiled() {
            let builder = compiled.builder(cancel);
            let control = Self::empty_program(self.language).with_text(self.control());
            let control = builder.compile(&control, &[], "control")?;
            if !control.has_compiled() {
                return Err(builder.broken_compiler(control.complaint()));
            }
        }
        Ok(compiled)
    }

    pub(super) fn compile_with(
        &self,
        mut installation: Installation,
        cancel: &CancelToken,
    ) -> Result<Compiled, RunError> {
        let (language, scratch) = (self.language, Scratch::new()?);
        let builder = Builder { language, installation: &installation, scratch: &scratch, cancel };
        let warm = language.warm.as_ref().filter(|_| self.start == Start::Warm);
        let (attempt, host) = thread::scope(|scope| {
            let host = warm.map(|warm| scope.spawn(|| hosts::prepare(warm, &builder, &self.cache)));
            (builder.with_companions(self), host.and_then(|thread| thread.join().ok()?))
        });
        let (attempt, companions) = attempt.map_err(|error| match error {
            RunError::CannotStart { cause, .. } => {
                builder.broken_compiler(Complaint::CannotStart(cause))
            }
            other => other,
        })?;
        if let Some(interpreter) = &attempt.interpreter {
            installation.compiler.clone_from(interpreter);
        }
        Ok(Compiled { language, installation, attempt, companions, host, scratch })
    }
}

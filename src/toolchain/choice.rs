//! Compiling a source with the first installation of its language that works.
//!
//! The source itself is the first test, so tools that work cost nothing extra. If it does not
//! compile, a control program tells whether that is its own fault or that of the tools.

use std::path::PathBuf;
use std::thread;

use super::companions::Companion;
use super::compile::{Attempt, Builder};
use super::installation::Installation;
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
}

impl Source {
    pub(super) fn compile(&self, cancel: &CancelToken) -> Result<Compiled, RunError> {
        if let Some(known) = self.cache.installation(self) {
            return self.compile_with(known, cancel);
        }
        let (machine, mut first_trouble) = (Machine::current(), None);
        for installation in Installation::all(&machine, self.language) {
            match installation.and_then(|it| self.try_out(it, cancel)) {
                Err(trouble @ (RunError::BrokenTool { .. } | RunError::MissingTool { .. })) => {
                    first_trouble.get_or_insert(trouble);
                }
                result => return result,
            }
        }
        let Language { name, compile, .. } = self.language;
        Err(first_trouble.unwrap_or_else(|| machine.lacks(compile.tool, name)))
    }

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
        self.cache.add_installation(self, compiled.installation.clone());
        Ok(compiled)
    }

    fn compile_with(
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

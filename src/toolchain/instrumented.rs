//! Building a copy of a source together with the runtime that it calls.

use super::Source;
use super::companions::Companion;
use super::compile::Builder;
use super::copy::SourceCopy;
use super::language::Copies;
use crate::error::RunError;
use crate::process::Invocation;
use crate::solution::Ending;

impl Builder<'_> {
    /// The compiled copy, or else the lines of it that the compiler complained of. `flags` go to
    /// the first step.
    pub(super) fn compile_instrumented(
        &self,
        source: &Source,
        companions: &[Companion],
        copies: &Copies,
        mut flags: &[&str],
    ) -> Result<Result<SourceCopy, Vec<usize>>, RunError> {
        let mut copy = SourceCopy::new(source, companions, self.scratch.path().join("build"))?;
        copy.add(copies.dialect.runtime())?;
        for step in copies.steps {
            let args = [&[std::mem::take(&mut flags)][..], step].concat();
            let compiled = self.run_compiler(&copy, &args)?;
            if compiled.ending != Ending::Finished {
                return Ok(Err(lines_in_errors(&compiled.stderr, &copy.file)));
            }
        }
        Ok(Ok(copy))
    }

    /// In place of a script, its runtime is run.
    pub(super) fn how_to_run_instrumented(&self, copy: &SourceCopy, copies: &Copies) -> Invocation {
        let usual = self.how_to_run(copy, None);
        let runtime = copies.dialect.runtime().first().map(|&(name, _)| name.into());
        Invocation { script: runtime.filter(|_| usual.script.is_some()), ..usual }
    }
}

/// Every compiler starts a message with `file:line:`. A note tells of another line than the error's.
fn lines_in_errors(messages: &str, file: &str) -> Vec<usize> {
    let errors = messages
        .lines()
        .filter(|line| !line.contains(": note:") || line.contains("requested here"));
    let line = |message: &str| message.strip_prefix(file)?.split(':').nth(1)?.parse().ok();
    errors.filter_map(line).collect()
}

//! From a source file to a program, built once in a temporary folder.

use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use super::companions::{self, Companion};
use super::copy::SourceCopy;
use super::hosts;
use super::language::{Run, Tool};
use super::program::Program;
use super::subject::BuiltSource;
use super::{Language, Source, facts};
use crate::check::{Build, Submission};
use crate::error::RunError;
use crate::input::format_game;
use crate::process::{Invocation, RunFolder, Scratch};
use crate::rules::Move;
use crate::solution::{CancelToken, Ending, Limits, MIB, Outcome, Start};

/// Kotlin's compiler can take a minute on a laptop.
const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(300), memory: u64::MAX };
/// A solution needs fewer files than this, even at one for each attempt to build it.
const MOST_COMPANIONS: usize = 32;

impl Submission for Source {
    fn limits(&self) -> Limits {
        self.language.limits
    }

    fn build(&self, cancel: &CancelToken) -> Result<Build<'_>, RunError> {
        let Self { language, ref cache, .. } = *self;
        let compiler =
            cache.interpreter(language).map_or_else(|| find(&language.compile, language), Ok)?;
        let scratch = Scratch::new()?;
        let builder = Builder { language, compiler: &compiler, scratch: &scratch, cancel };
        let warm = language.warm.as_ref().filter(|_| self.start == Start::Warm);
        let (attempt, host) = thread::scope(|scope| {
            let host = warm.map(|warm| scope.spawn(|| hosts::prepare(warm, &builder, cache)));
            (builder.with_companions(self), host.and_then(|thread| thread.join().ok()?))
        });
        let (attempt, companions) = attempt?;
        let messages = attempt.messages();
        if !attempt.has_compiled() {
            builder.ensure_tools_work()?;
            return Ok(Build::Failed(messages, companions::names(&companions)));
        }

        let facts = facts::gather(self, &attempt.copy, &companions, &messages);
        let invocation = builder.how_to_run(&attempt)?;
        if language.run.is_a_script() {
            cache.add_interpreter(language, &invocation.program);
        }
        let program =
            Program::of_source(language, attempt.copy, invocation, host.as_deref(), scratch);
        let built = BuiltSource { program, source: self, compiler, companions, host };
        Ok(Build::Ready(Box::new(built), facts))
    }
}

pub(super) struct Builder<'a> {
    pub(super) language: &'static Language,
    pub(super) compiler: &'a Path,
    pub(super) scratch: &'a Scratch,
    pub(super) cancel: &'a CancelToken,
}

pub(super) struct Attempt {
    pub(super) copy: SourceCopy,
    compiled: Outcome,
}

impl Attempt {
    pub(super) fn has_compiled(&self) -> bool {
        self.compiled.ending == Ending::Finished
    }

    fn messages(&self) -> String {
        let Outcome { stdout, stderr, .. } = &self.compiled;
        self.copy.restore(&format!("{stdout}{stderr}"), &self.copy.folder)
    }
}

impl Builder<'_> {
    /// Builds again for as long as that leads to more of the files that the source needs.
    fn with_companions(&self, source: &Source) -> Result<(Attempt, Vec<Companion>), RunError> {
        let mut known = Vec::new();
        loop {
            let attempt = self.compile(source, &known, &format!("build-{}", known.len()))?;
            let more = companions::find(source, &known, &self.complaint(source, &attempt)?);
            if more.is_empty() || known.len() > MOST_COMPANIONS {
                return Ok((attempt, known));
            }
            known.extend(more);
        }
    }

    pub(super) fn compile(
        &self,
        source: &Source,
        companions: &[Companion],
        folder: &str,
    ) -> Result<Attempt, RunError> {
        let copy = SourceCopy::new(source, companions, self.scratch.path().join(folder))?;
        let invocation = copy.invocation(self.compiler.into(), self.language.compile.args);
        let compiled = run_tool(invocation, &copy.folder, self.scratch, self.cancel)?;
        Ok(Attempt { copy, compiled })
    }

    /// What the tools say against the source. A script has to be run to show what it lacks.
    fn complaint(&self, source: &Source, attempt: &Attempt) -> Result<String, RunError> {
        if !attempt.has_compiled() {
            return Ok(attempt.messages());
        } else if !self.language.run.is_a_script() || !companions::may_be_imported(source) {
            return Ok(String::new());
        }
        let (mut folder, input) = (RunFolder::new(self.scratch)?, format_game(&Move::ALL));
        folder.fill(attempt.copy.files().chain([("input.txt", &*input)]))?;
        let limits = Limits { time: Duration::from_secs(1), ..self.language.limits };
        let outcome = self.how_to_run(attempt)?.run(&folder, &input, limits, self.cancel)?;
        Ok(attempt.copy.restore(&outcome.stderr, &folder.work()))
    }

    /// A compiler with no linker, or a launcher with nothing behind it, is no fault of the source.
    /// An empty program tells the two cases apart.
    fn ensure_tools_work(&self) -> Result<(), RunError> {
        let control = self.compile(&Source::empty_program(self.language), &[], "control")?;
        if control.has_compiled() {
            return Ok(());
        }
        let (program, install) = (self.compiler.into(), self.language.install);
        Err(RunError::BrokenTool { program, install, message: control.messages() })
    }

    pub(super) fn how_to_run(
        &self,
        Attempt { copy, compiled }: &Attempt,
    ) -> Result<Invocation, RunError> {
        let invocation = match &self.language.run {
            Run::Native => copy.invocation(copy.executable(), &[]),
            Run::With(tool) => {
                // An old runtime earlier on the PATH could not load what this compiler made.
                let beside = which::which(self.compiler.with_file_name(tool.names[0]));
                copy.invocation(beside.or_else(|_| find(tool, self.language))?, tool.args)
            }
            Run::Script(args) => {
                let reported = Path::new(&compiled.stdout);
                copy.invocation(
                    if reported.is_file() { reported } else { self.compiler }.into(),
                    &[args],
                )
            }
        };
        Ok(Invocation {
            script: self.language.run.is_a_script().then(|| copy.file.clone()),
            ..invocation
        })
    }
}

/// Runs a compiler in `folder`. One that fails for want of room on the disk is an error.
pub(super) fn run_tool(
    invocation: Invocation,
    folder: &Path,
    scratch: &Scratch,
    cancel: &CancelToken,
) -> Result<Outcome, RunError> {
    let (invocation, private) =
        (Invocation { current_dir: Some(folder.into()), ..invocation }, RunFolder::new(scratch)?);
    let outcome = invocation.run(&private, "", COMPILER_LIMITS, cancel)?;
    match outcome.ending {
        Ending::Finished => {}
        Ending::TimeLimit => return Err(RunError::CompilerTooSlow(COMPILER_LIMITS.time)),
        // A compiler removes what it was writing, which makes some room again.
        _ if outcome.stderr.to_lowercase().contains("no space left on device") => {
            return Err(io::Error::from(io::ErrorKind::StorageFull).into());
        }
        _ => private.ensure_room(MIB as usize)?,
    }
    Ok(outcome)
}

fn find(tool: &Tool, language: &Language) -> Result<PathBuf, RunError> {
    let found = tool.names.iter().find_map(|name| which::which(name).ok());
    let Language { name, install, .. } = *language;
    // A PATH may hold relative folders, and the tool is run from another one.
    let found = found.and_then(|found| path::absolute(found).ok());
    found.ok_or(RunError::MissingTool { tool: tool.names[0], language: name, install })
}

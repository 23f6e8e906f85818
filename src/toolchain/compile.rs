//! From a source file to a program, built once in a temporary folder.

use std::path::{self, PathBuf};
use std::time::Duration;

use super::copy::SourceCopy;
use super::language::{Run, Tool};
use super::program::{Origin, Program};
use super::{Language, Source, file_uses};
use crate::check::{Build, Facts, Submission};
use crate::error::RunError;
use crate::process::{Invocation, Scratch};
use crate::solution::{CancelToken, Ending, Limits, Outcome};

/// Kotlin's compiler can take a minute on a laptop.
const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(300), memory: u64::MAX };

/// The warnings of GCC and Clang that mean undefined behaviour.
const UNDEFINED_BEHAVIOUR: [&str; 4] =
    ["[-Wreturn-type", "[-Wuninitialized", "[-Warray-bounds", "[-Waggressive-loop"];

impl Submission for Source {
    fn limits(&self) -> Limits {
        self.language.limits
    }

    fn build(&self, cancel: &CancelToken) -> Result<Build<'_>, RunError> {
        let language = self.language;
        let compiler = find(&language.compile, language)?;
        let scratch = Scratch::new()?;
        let compile = |source: &Self, folder: &str| {
            let copy = SourceCopy::new(source, scratch.path().join(folder))?;
            let invocation = copy.invocation(compiler.clone(), language.compile.args);
            let outcome =
                invocation.run(&copy.folder, scratch.path(), "", COMPILER_LIMITS, cancel)?;
            match outcome.ending {
                Ending::TimeLimit => Err(RunError::CompilerTooSlow(COMPILER_LIMITS.time)),
                _ => Ok((copy, outcome)),
            }
        };

        let (copy, compiled) = compile(self, "build")?;
        if compiled.ending != Ending::Finished {
            // A compiler with no linker, or a launcher with nothing behind it, is no fault of the
            // source. An empty program tells the two cases apart.
            let (_, control) = compile(&Self::empty_program(language), "control")?;
            if control.ending == Ending::Finished {
                return Ok(Build::Failed(copy.restore_name(&all_output(&compiled))));
            }
            let (install, message) = (language.install, all_output(&control));
            return Err(RunError::BrokenTool { program: compiler, install, message });
        }

        let facts = Facts {
            file_uses: file_uses::find(self),
            warnings: warnings(&copy.restore_name(&compiled.stderr)),
            chosen_class: copy.chosen_class().map(str::to_owned),
            may_need_current_folder: false,
        };
        let invocation = how_to_run(language, &copy, compiler, &compiled)?;
        let program = Program { scratch, invocation, origin: Origin::Source(copy) };
        Ok(Build::Ready(Box::new(program), facts))
    }
}

fn how_to_run(
    language: &Language,
    copy: &SourceCopy,
    compiler: PathBuf,
    compiled: &Outcome,
) -> Result<Invocation, RunError> {
    Ok(match &language.run {
        Run::Native => copy.invocation(copy.executable(), &[]),
        Run::With(tool) => {
            // An old runtime earlier on the PATH could not load what this compiler made.
            let beside = compiler.with_file_name(tool.names[0]);
            copy.invocation(which::which(beside).or_else(|_| find(tool, language))?, tool.args)
        }
        Run::Reported(args) => {
            let reported = PathBuf::from(&compiled.stdout);
            copy.invocation(if reported.is_file() { reported } else { compiler }, &[args])
        }
    })
}

/// The first few warnings of undefined behaviour.
fn warnings(messages: &str) -> Vec<String> {
    let is_wanted = |line: &&str| UNDEFINED_BEHAVIOUR.iter().any(|flag| line.contains(flag));
    messages.lines().filter(is_wanted).take(3).map(str::to_owned).collect()
}

fn all_output(outcome: &Outcome) -> String {
    format!("{}{}", outcome.stdout, outcome.stderr)
}

fn find(tool: &Tool, language: &Language) -> Result<PathBuf, RunError> {
    let found = tool.names.iter().find_map(|name| which::which(name).ok());
    let Language { name, install, .. } = *language;
    let found =
        found.ok_or(RunError::MissingTool { tool: tool.names[0], language: name, install })?;
    // A PATH may hold relative folders, and the tool is run from another one.
    Ok(path::absolute(found)?)
}

//! From a source file to a program, built once in the scratch folder.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::time::Duration;

use super::language::{Naming, Run, Tool};
use super::process::{self, Invocation};
use super::{Ending, Error, Language, Limits, Outcome, Program, Scratch, Source, java};

/// Kotlin's compiler can take a minute on a laptop.
const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(300), memory: u64::MAX };

/// The warnings of GCC and Clang that mean undefined behaviour.
const GRAVE_WARNINGS: [&str; 4] =
    ["[-Wreturn-type", "[-Wuninitialized", "[-Warray-bounds", "[-Waggressive-loop"];

pub(crate) enum Build {
    Ready(Box<Program>),
    /// What the compiler said.
    Failed(String),
}

/// Compiles a copy of `source`; the user's file is only ever read.
pub(crate) fn compile(source: &Source, limits: Limits) -> Result<Build, Error> {
    let language = source.language;
    let compiler = find(&language.compile, language)?;
    let scratch = Scratch::new()?;
    let compile = |source: &Source, folder: &str| -> Result<_, Error> {
        let copy = SourceCopy::new(source, scratch.path().join(folder))?;
        let invocation = copy.invocation(compiler.clone(), language.compile.args);
        let outcome = process::run(&invocation, &copy.folder, scratch.path(), "", COMPILER_LIMITS)?;
        match outcome.ending {
            Ending::TimeLimit => Err(Error::CompilerTooSlow(COMPILER_LIMITS.time)),
            _ => Ok((copy, outcome)),
        }
    };

    let (copy, compiled) = compile(source, "build")?;
    if compiled.ending != Ending::Finished {
        // A compiler with no linker, or a launcher with nothing behind it, is no fault of the source.
        let (_, control) = compile(&Source::empty_program(language), "control")?;
        return match control.ending {
            Ending::Finished => Ok(Build::Failed(copy.as_the_user_knows_it(&all_said(&compiled)))),
            _ => {
                Err(Error::BrokenTool { program: compiler, language, message: all_said(&control) })
            }
        };
    }

    let invocation = match &language.run {
        Run::Native => copy.invocation(copy.folder.join(exe()), &[]),
        Run::With(tool) => {
            // An old runtime earlier on the PATH could not load what this compiler made.
            let beside = compiler.with_file_name(tool.names[0]);
            copy.invocation(which::which(beside).or_else(|_| find(tool, language))?, tool.args)
        }
        Run::Reported(args) => {
            let reported = PathBuf::from(compiled.stdout.as_str());
            copy.invocation(if reported.is_file() { reported } else { compiler }, &[args])
        }
    };
    let said = copy.as_the_user_knows_it(compiled.stderr.as_str());
    let is_grave = |line: &&str| GRAVE_WARNINGS.iter().any(|warning| line.contains(warning));
    let mut program = Program::new(scratch, invocation, Some(copy), limits);
    program.warnings = said.lines().filter(is_grave).take(3).map(str::to_owned).collect();
    Ok(Build::Ready(Box::new(program)))
}

/// A source file in a folder of its own, under a name that its compiler accepts.
pub(super) struct SourceCopy {
    folder: PathBuf,
    file: String,
    java: Option<java::Layout>,
    users_name: String,
}

impl SourceCopy {
    fn new(source: &Source, folder: PathBuf) -> Result<Self, Error> {
        let (file, java) = match source.language.naming {
            Naming::Fixed(file) => (file.to_owned(), None),
            Naming::Java => {
                let layout = java::layout(source);
                (layout.file.clone(), Some(layout))
            }
        };
        for &(name, text) in source.language.beside.iter().chain([&(&*file, &*source.text)]) {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(&folder))?;
            fs::write(path, text)?;
        }
        Ok(Self { folder, file, java, users_name: source.name.clone() })
    }

    /// Fills in the blanks of the table of languages.
    fn invocation(&self, program: PathBuf, args: &[&[&str]]) -> Invocation {
        let fill = |arg: &&str| -> OsString {
            let arg = arg.replace("{source}", &self.file).replace("{exe}", &exe());
            let arg = arg.replace("{class}", self.java.as_ref().map_or("", |it| &it.main_class));
            match arg.strip_prefix("{build}") {
                Some(inside) => {
                    self.folder.join(inside.trim_start_matches('/')).components().as_path().into()
                }
                None => arg.into(),
            }
        };
        Invocation {
            program,
            args: args.concat().iter().map(fill).collect(),
            utf8_locale: self.java.is_some(),
        }
    }

    pub(super) fn class_chosen(&self) -> Option<&str> {
        self.java.as_ref().filter(|it| it.has_rivals).map(|it| &*it.main_class)
    }

    /// Turns mentions of the copy into the user's name for the file.
    pub(super) fn as_the_user_knows_it(&self, text: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.display());
        text.replace(&folder, "").replace(&self.file, &self.users_name)
    }
}

fn exe() -> String {
    format!("solution{EXE_SUFFIX}")
}

fn all_said(outcome: &Outcome) -> String {
    format!("{}{}", outcome.stdout.as_str(), outcome.stderr.as_str())
}

fn find(tool: &Tool, language: &'static Language) -> Result<PathBuf, Error> {
    let found = tool.names.iter().find_map(|name| which::which(name).ok());
    let found = found.ok_or(Error::MissingTool { tool: tool.names[0], language })?;
    // A PATH may hold relative folders, and the tool is run from another one.
    Ok(std::path::absolute(found)?)
}

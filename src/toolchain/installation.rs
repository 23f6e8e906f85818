//! The programs with which one language could be built and run, and how they have to be called.
//!
//! A name and a version say little about whether a compiler works, or which arguments it takes. So
//! each [`Style`] of each copy is one more candidate, and the first that compiles is used.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::Language;
use super::copy::SourceCopy;
use super::language::{CPP_17, MINGW_STACK, Run};
use super::machine::{Found, Machine, beside};
use super::standard::Standard;
use super::tools::CL;
use crate::error::{RunError, System};
use crate::process::{self, Invocation};

#[derive(Clone)]
pub(super) struct Installation {
    pub(super) compiler: PathBuf,
    /// This runs what the compiler made, in a language that is run [`With`](Run::With) something.
    pub(super) runtime: Option<PathBuf>,
    pub(super) style: Style,
    /// This is newer than the one in the table of languages.
    pub(super) standard: Option<Standard>,
    pub(super) variables: Vec<(OsString, OsString)>,
}

/// How the arguments of a compiler of C or C++ differ from those in the table of languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Usual,
    /// Dev-C++'s GCC 4.9 is older than C++17, and MinGW 8.1's own headers fail under it.
    Cpp14,
    /// LLVM's own build of Clang for Windows uses Visual Studio's linker and libraries.
    ClangForMsvc,
    Cl,
}

impl Style {
    /// The styles that a compiler may have, likeliest first.
    fn of(compiler: &Path, language: &Language, system: System) -> &'static [Self] {
        let name = compiler.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        match (&*name, system) {
            (CL, _) => &[Self::Cl],
            ("clang" | "clang++", System::Windows) => &[Self::ClangForMsvc, Self::Usual],
            _ if language.is_cpp() => &[Self::Usual, Self::Cpp14],
            _ => &[Self::Usual],
        }
    }

    fn adapt(self, arg: &str) -> &str {
        match (self, arg) {
            (Self::Cpp14, CPP_17) => "-std=gnu++14",
            (Self::ClangForMsvc, MINGW_STACK) => "-Wl,/STACK:268435456",
            // Its runtime is static anyway, but would warn of every `scanf`.
            (Self::ClangForMsvc, "-static") => "-D_CRT_SECURE_NO_WARNINGS",
            _ => arg,
        }
    }
}

impl Installation {
    /// Every candidate, best first. It is an error if there is a compiler and no runtime for it.
    pub(super) fn all(
        machine: &Machine,
        language: &'static Language,
    ) -> impl Iterator<Item = Result<Self, RunError>> {
        machine.find(language.compile.tool).flat_map(move |compiler| {
            let styles = Style::of(&compiler.path, language, System::CURRENT).iter();
            styles.map(move |&style| Self::new(machine, language, compiler.clone(), style))
        })
    }

    fn new(
        machine: &Machine,
        language: &Language,
        Found { path, mut variables }: Found,
        style: Style,
    ) -> Result<Self, RunError> {
        let runtime = match &language.run {
            Run::With(step) => {
                // An old runtime earlier on the PATH could not load what this compiler made.
                let own = beside(&path, step.tool.names.on(System::CURRENT)[0]);
                let own = own.map(|path| Found { path, variables: Vec::new() });
                let found = own.or_else(|| machine.find(step.tool).next());
                let found = found.ok_or_else(|| machine.lacks(step.tool, language.name))?;
                // Kotlin's compiler is itself run by it.
                variables.extend(found.variables);
                Some(found.path)
            }
            Run::Native | Run::Script { .. } => None,
        };
        Ok(Self { compiler: path, runtime, style, standard: None, variables })
    }

    /// A call of any of its programs. The arguments are from the table of languages.
    pub(super) fn call(&self, program: &Path, copy: &SourceCopy, args: &[&[&str]]) -> Invocation {
        let adapt = |arg| self.style.adapt(self.standard.map_or(arg, |it| it.adapt(arg)));
        let args: Vec<_> = args.concat().into_iter().map(adapt).collect();
        self.call_plainly(program, copy.fill(&[&args]))
    }

    pub(super) fn call_plainly(&self, program: &Path, args: Vec<OsString>) -> Invocation {
        let variables = self.variables.clone();
        Invocation { variables, ..Invocation::of_tool(openable(program), args) }
    }

    /// The `javac` that belongs to its JVM.
    pub(super) fn javac(&self) -> Option<PathBuf> {
        beside(self.runtime.as_ref()?, "javac").or_else(|| beside(&self.compiler, "javac"))
    }

    /// The copies of an inspection are written for GCC and Clang.
    pub(super) fn can_instrument(&self) -> bool {
        self.style != Style::Cl
    }
}

/// A tool in a folder with a Korean name may not be able to find its own parts.
fn openable(program: &Path) -> PathBuf {
    let folder = program.parent().and_then(process::path_for_tools);
    folder.zip(program.file_name()).map_or_else(|| program.into(), |(it, name)| it.join(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compiler_is_tried_only_in_the_styles_that_it_could_have() {
        let styles = |compiler, source, system| {
            Style::of(Path::new(compiler), Language::of(Path::new(source)).unwrap(), system)
        };
        assert_eq!(styles("CL.EXE", "a.c", System::Windows), [Style::Cl]);
        assert_eq!(styles("clang++.exe", "a.cpp", System::Windows)[0], Style::ClangForMsvc);
        assert_eq!(styles("clang++", "a.cpp", System::MacOs), [Style::Usual, Style::Cpp14]);
        assert_eq!(styles("gcc.exe", "a.c", System::Windows), [Style::Usual]);
    }
}

//! The one table of languages: how each is built and run, and what it is allowed.
//!
//! Commands and allowances follow the online judge's. In an argument, `{source}` is the copy of the
//! source file with any others to compile, `{file}` and `{others}` are those apart, `{build}` is
//! the folder that holds them, `{exe}` the program to make, and `{class}` the Java class with `main`.

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use super::tools::{self, Tool};
use crate::error::System;
use crate::instrument::{self, Dialect};
use crate::scan::python_check;
use crate::solution::{Limits, MIB};

#[derive(Debug)]
pub(crate) struct Language {
    pub(super) name: &'static str,
    pub(super) extensions: &'static [&'static str],
    /// What starts a comment that runs to the end of its line.
    pub(super) line_comment: &'static str,
    /// This is compiled if a solution does not compile, to see whether the tools work at all.
    /// It needs the standard library, which is often the part that is missing, and prints `ready`.
    pub(super) empty_program: &'static str,
    pub(super) naming: Naming,
    /// Files to put beside the source, with their contents.
    pub(super) beside: &'static [(&'static str, &'static str)],
    /// For an interpreted language, this is a syntax check.
    pub(super) compile: Step,
    /// The arguments for Visual Studio's compiler, in a language that it knows.
    pub(super) for_cl: Args,
    /// The words before and after a name, in the tools' messages that it is missing.
    pub(super) missing: &'static [(&'static str, &'static str)],
    pub(super) lookup: Lookup,
    pub(super) run: Run,
    pub(super) warm: Option<Warm>,
    pub(super) copies: Option<Copies>,
    pub(super) limits: Limits,
}

/// What the copy of the source file is called.
#[derive(Debug)]
pub(super) enum Naming {
    /// Any plain name would do that no file beside the source is likely to have.
    Fixed(&'static str),
    /// It is named after its public class.
    Java,
    /// Its extension tells Node whether it is an ES module.
    JavaScript,
}

/// How a missing name leads to a file beside the source.
#[derive(Debug)]
pub(super) enum Lookup {
    /// It is the name of the file, or of a module.
    ByName,
    /// It is the name of something that the file declares.
    ByDeclaration,
}

/// The host that plays many games for one start of the runtime.
#[derive(Debug)]
pub(super) enum Warm {
    Python,
    /// `solution` tells the host where the classes are, and which one to run.
    Jvm {
        solution: &'static [&'static str],
    },
}

/// How the instrumented copies of an inspection are built.
#[derive(Debug)]
pub(super) struct Copies {
    pub(super) dialect: &'static dyn Dialect,
    /// The arguments for each run of the compiler. A script has none: its runtime is run instead.
    pub(super) steps: &'static [Args],
    pub(super) for_a_probe: &'static [&'static str],
    pub(super) if_strict: &'static [&'static str],
}

/// Arguments come in groups, so that languages can share some of them.
pub(super) type Args = &'static [&'static [&'static str]];

#[derive(Debug)]
pub(super) struct Step {
    pub(super) tool: &'static Tool,
    pub(super) args: Args,
}

#[derive(Debug)]
pub(super) enum Run {
    /// The compiler made `{exe}`.
    Native,
    /// A runtime runs what the compiler made.
    With(Step),
    /// The tool that checked the syntax runs the source itself.
    Script {
        args: &'static [&'static str],
        /// The check prints the path of the real interpreter. That passes by launchers and version
        /// managers, which can take longer to start than the solution takes to run.
        is_named_by_its_check: bool,
    },
}

impl Run {
    pub(super) fn is_a_script(&self) -> bool {
        matches!(self, Self::Script { .. })
    }
}

const fn limits(seconds: u64, mebibytes: u64) -> Limits {
    Limits { time: Duration::from_secs(seconds), memory: mebibytes * MIB }
}

const GCC: &[&str] = &[
    "-O2",
    "-Wuninitialized",
    "-Warray-bounds",
    "-DONLINE_JUDGE",
    "-DBOJ",
    "-idirafter",
    ".",
    "-o",
    "{exe}",
    "{source}",
];

pub(super) const CPP_17: &str = "-std=gnu++17";
pub(super) const CL_CPP_17: &str = "/std:c++17";
/// Newer compilers refuse what an online judge's only warns of, such as a call with no header.
const C_11: &[&str] = &[
    "-std=gnu11",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=return-type",
    "-Wno-declaration-missing-parameter-type",
    "-Wno-implicit-int",
    "-Wno-incompatible-pointer-types",
    "-Wno-int-conversion",
    "-Wno-return-mismatch",
];
const CPP: &[&str] = &[CPP_17, "-idirafter", "fallback"];

/// `/MT` links the release runtime. The debug one would wait on a dialog when an assertion fails.
/// `/permissive-` is what a new project in Visual Studio has.
const CL: &[&str] = &[
    "/nologo",
    "/O2",
    "/MT",
    "/permissive-",
    "/utf-8",
    "/DONLINE_JUDGE",
    "/DBOJ",
    "/D_CRT_SECURE_NO_WARNINGS",
    "/I.",
    "/Fe{exe}",
    "{source}",
    "/link",
    LINK_EXE_STACK,
];

/// A copy is linked in a step of its own, so that the sanitizer's library is not asked for.
const GCC_COPY: &[&str] = &[
    "-w",
    "-fsanitize=bounds",
    "-include",
    "monodomino.h",
    "-DONLINE_JUDGE",
    "-DBOJ",
    "-idirafter",
    ".",
    "-c",
    "{file}",
    "-o",
    "copy.o",
];
/// The runtime comes first, so that its padding lies just before the solution's variables. G++
/// would leave out its library if the object were named plainly after `-x`.
const GCC_LINK: &[&str] =
    &["-w", "-x", "c", "monodomino.c", "-x", "none", "-Wl,copy.o", "{others}", "-o", "{exe}"];

/// With optimisation, a probe lays out its variables as the original does, and so a bad index
/// spoils the same one. A copy with a thousand edits in it would take too long.
const GCC_PROBE: &[&str] = &["-O1"];

/// These are of GCC, Clang and `cl`. The start of `cl`'s message is in the system's language.
const MISSING_HEADER: &[(&str, &str)] =
    &[("error: ", ": No such file"), ("error: '", "' file not found"), (" '", "': No such file")];

/// Windows fixes the size of the stack when linking.
pub(super) const MINGW_STACK: &str = "-Wl,--stack,268435456";
const LINK_EXE_STACK: &str = "/STACK:268435456";

/// MinGW's libraries may not be on the PATH, and Windows has no library just for mathematics.
const GCC_SYSTEM: &[&str] = if cfg!(windows) { &["-static", MINGW_STACK] } else { &["-lm"] };

const RUST_STACK: &[&str] = match (cfg!(windows), cfg!(target_env = "msvc")) {
    (true, true) => &["-Clink-arg=/STACK:268435456"],
    (true, false) => &["-Clink-arg=-Wl,--stack,268435456"],
    (false, _) => &[],
};

/// Node dies without a word if it is promised more stack than it has, and only Linux gives this
/// much.
const NODE_STACK: &[&str] = if cfg!(target_os = "linux") { &["--stack-size=65536"] } else { &[] };

/// Without `-UsePerfData`, a JVM that is killed leaves a file behind.
pub(super) const JVM: &[&str] = &[
    "-Xss512m",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
];

/// A compiler that runs in a JVM is done before the slower of its two JIT compilers would pay.
const QUICK_JIT: &str = "-J-XX:TieredStopAtLevel=1";

/// The options for its JVM suit a compiler that runs for under a second, and whose messages are read
/// by a program.
pub(super) const JAVAC: &[&str] = &[
    "-J-XX:-UsePerfData",
    QUICK_JIT,
    "-J-XX:+UseSerialGC",
    "-J-Duser.language=en",
    "-J-Dfile.encoding=UTF-8",
    "-J-Dstderr.encoding=UTF-8",
    "-proc:none",
    "-encoding",
    "UTF-8",
    "-d",
    ".",
];

pub(super) const PYTHON_FLAGS: &[&str] = &["-W", "ignore", "-X", "utf8"];

pub(super) static LANGUAGES: [Language; 8] = [
    Language {
        name: "C",
        extensions: &["c"],
        line_comment: "//",
        empty_program: "#include <stdio.h>\nint main(void) { puts(\"ready\"); }",
        naming: Naming::Fixed("submitted.c"),
        beside: &[],
        compile: Step { tool: &tools::CC, args: &[C_11, GCC, GCC_SYSTEM] },
        for_cl: &[&["/std:c11"], CL],
        missing: MISSING_HEADER,
        lookup: Lookup::ByName,
        run: Run::Native,
        warm: None,
        copies: Some(Copies {
            dialect: &instrument::C,
            steps: &[&[C_11, GCC_COPY], &[GCC_LINK, GCC_SYSTEM]],
            for_a_probe: GCC_PROBE,
            if_strict: &[],
        }),
        limits: Limits::OF_THE_PROBLEMS,
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        line_comment: "//",
        empty_program: "#include <iostream>\nint main() { std::cout << \"ready\"; }",
        naming: Naming::Fixed("submitted.cpp"),
        beside: &[("fallback/bits/stdc++.h", include_str!("stdc++.h"))],
        compile: Step { tool: &tools::CXX, args: &[CPP, GCC, GCC_SYSTEM] },
        for_cl: &[&[CL_CPP_17, "/EHsc", "/Ifallback"], CL],
        missing: MISSING_HEADER,
        lookup: Lookup::ByName,
        run: Run::Native,
        warm: None,
        copies: Some(Copies {
            dialect: &instrument::CPP,
            steps: &[&[CPP, &["-fno-access-control"], GCC_COPY], &[GCC_LINK, GCC_SYSTEM]],
            for_a_probe: GCC_PROBE,
            if_strict: &["-D_GLIBCXX_ASSERTIONS"],
        }),
        limits: Limits::OF_THE_PROBLEMS,
    },
    Language {
        name: "Java",
        extensions: &["java"],
        line_comment: "//",
        empty_program: "class Main { public static void main(String[] args) { System.out.println(\"ready\"); } }",
        naming: Naming::Java,
        beside: &[],
        compile: Step { tool: &tools::JAVAC, args: &[JAVAC, &["{source}"]] },
        for_cl: &[],
        missing: &[
            ("symbol:   class ", ""),
            ("symbol: class ", ""),
            ("symbol:   variable ", ""),
            ("symbol: variable ", ""),
            ("error: package ", " does not exist"),
        ],
        lookup: Lookup::ByDeclaration,
        run: Run::With(Step { tool: &tools::JAVA, args: &[JVM, &["-cp", "{build}", "{class}"]] }),
        warm: Some(Warm::Jvm { solution: &["{build}", "{class}"] }),
        copies: Some(Copies {
            dialect: &instrument::Java,
            steps: &[&[
                JAVAC,
                &["-XDrawDiagnostics", "-g:none", "{source}", "monodomino/Probe.java"],
            ]],
            for_a_probe: &[],
            if_strict: &[],
        }),
        limits: limits(3, 1040),
    },
    Language {
        name: "Kotlin",
        extensions: &["kt"],
        line_comment: "//",
        empty_program: "fun main() { println(\"ready\") }",
        naming: Naming::Fixed("Submitted.kt"),
        beside: &[],
        compile: Step {
            tool: &tools::KOTLINC,
            args: &[&[QUICK_JIT, "{source}", "-include-runtime", "-d", "solution.jar"]],
        },
        for_cl: &[],
        missing: &[("nresolved reference: ", ""), ("nresolved reference '", "'")],
        lookup: Lookup::ByDeclaration,
        run: Run::With(Step {
            tool: &tools::JAVA,
            args: &[JVM, &["-jar", "{build}/solution.jar"]],
        }),
        warm: Some(Warm::Jvm { solution: &["{build}/solution.jar"] }),
        copies: None,
        limits: limits(3, 1040),
    },
    Language {
        name: "Python",
        extensions: &["py"],
        line_comment: "#",
        empty_program: "print('ready')",
        naming: Naming::Fixed("submitted.py"),
        beside: &[python_check::SCRIPT],
        compile: Step { tool: &tools::PYTHON, args: &[&["-W", "ignore", python_check::SCRIPT.0]] },
        for_cl: &[],
        missing: &[("No module named '", "'")],
        lookup: Lookup::ByName,
        run: Run::Script { args: PYTHON_FLAGS, is_named_by_its_check: true },
        warm: Some(Warm::Python),
        copies: Some(Copies {
            dialect: &instrument::Python,
            steps: &[],
            for_a_probe: &[],
            if_strict: &[],
        }),
        limits: Limits::PYTHON,
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        line_comment: "//",
        empty_program: "console.log('ready')",
        naming: Naming::JavaScript,
        beside: &[],
        compile: Step { tool: &tools::NODE, args: &[&["--check", "{source}"]] },
        for_cl: &[],
        missing: &[("Cannot find module '", "'")],
        lookup: Lookup::ByName,
        run: Run::Script { args: NODE_STACK, is_named_by_its_check: false },
        warm: None,
        copies: None,
        limits: limits(5, 1024),
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        line_comment: "//",
        empty_program: "fn main() { println!(\"ready\") }",
        naming: Naming::Fixed("submitted.rs"),
        beside: &[],
        compile: Step {
            tool: &tools::RUSTC,
            args: &[&["--edition", "2021", "-O", "-o", "{exe}", "{source}"], RUST_STACK],
        },
        for_cl: &[],
        missing: &[("file not found for module `", "`")],
        lookup: Lookup::ByName,
        run: Run::Native,
        warm: None,
        copies: None,
        limits: limits(1, 528),
    },
    Language {
        name: "Go",
        extensions: &["go"],
        line_comment: "//",
        empty_program: "package main\nimport \"fmt\"\nfunc main() { fmt.Print(\"ready\") }",
        naming: Naming::Fixed("submitted.go"),
        beside: &[],
        compile: Step { tool: &tools::GO, args: &[&["build", "-o", "{exe}", "{source}"]] },
        for_cl: &[],
        missing: &[("undefined: ", "")],
        lookup: Lookup::ByDeclaration,
        run: Run::Native,
        warm: None,
        copies: None,
        limits: limits(3, 1024),
    },
];

impl Language {
    pub(crate) fn of(source: &Path) -> Option<&'static Self> {
        let extension = source.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    pub(super) fn is_cpp(&self) -> bool {
        self.compile.args.concat().contains(&CPP_17)
    }

    /// The allowance of the language that `program` interprets, or else the problems' own limits.
    pub(super) fn limits_for_command(program: &OsStr) -> Limits {
        let stem = Path::new(program).file_stem().and_then(OsStr::to_str);
        let is_program = |name: &&str| stem.is_some_and(|it| it.eq_ignore_ascii_case(name));
        let is_in = |step: &Step| step.tool.names.on(System::CURRENT).iter().any(is_program);
        let runs_it = |language: &&Self| match &language.run {
            Run::With(step) if is_in(step) => true,
            _ => is_in(&language.compile),
        };
        LANGUAGES.iter().find(runs_it).map_or(Limits::OF_THE_PROBLEMS, |language| language.limits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_gets_the_allowance_of_its_interpreter() {
        let seconds = |program| Language::limits_for_command(OsStr::new(program)).time.as_secs();
        assert_eq!(["/usr/bin/python3.12", "java.exe", "./a.out"].map(seconds), [5, 3, 1]);
    }
}

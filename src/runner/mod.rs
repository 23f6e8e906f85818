//! Compiling a foreign program and running it within limits.
//!
//! Whatever the program does is an [`Outcome`]. Only our own trouble is an [`Error`].

mod capture;
mod command;
mod compile;
mod java;
mod language;
mod os;
mod process;
mod program;
mod scratch;
mod source;

use std::io;
use std::path::PathBuf;
use std::time::Duration;

pub(crate) use capture::Captured;
pub(crate) use command::command;
pub(crate) use compile::{Build, compile};
pub(crate) use language::{LANGUAGES, Language};
pub(crate) use process::interrupt;
pub(crate) use program::{InputFile, Program};
use scratch::Scratch;
pub(crate) use source::{FileUse, Source, SourceLine};

pub(crate) const MIB: u64 = 1024 * 1024;
/// The most that a program may print on standard output.
pub(crate) const OUTPUT_LIMIT: u64 = 64 * MIB;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    /// By the clock, so that a program that sleeps or waits is stopped too.
    pub(crate) time: Duration,
    /// Bytes, for the program and all that it starts.
    pub(crate) memory: u64,
}

/// One run of a program.
#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub(crate) ending: Ending,
    pub(crate) stdout: Captured,
    pub(crate) stderr: Captured,
    pub(crate) time: Duration,
    pub(crate) memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished,
    Crashed(Crash),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Crash {
    Exit(i32),
    /// A signal, or on Windows an exception, by its usual name.
    Signal(&'static str),
}

#[derive(Debug)]
pub(crate) enum Error {
    /// Ctrl-C or a termination signal arrived.
    Interrupted,
    MissingTool {
        tool: &'static str,
        language: &'static Language,
    },
    BrokenTool {
        program: PathBuf,
        language: &'static Language,
        message: String,
    },
    CannotStart {
        program: PathBuf,
        cause: io::Error,
    },
    CompilerTooSlow(Duration),
    /// The scratch folder, or watching a process, failed.
    System(io::Error),
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::System(cause)
    }
}

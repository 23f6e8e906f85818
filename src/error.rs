//! Why a command could not do its job.
//!
//! Whatever a learner's program does is a verdict, and never an error. An error is trouble with the
//! user's files or machine. These types are plain data: `render` has their words in each language.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use crate::input::InputError;
use crate::solution::{Ending, Outcome};

#[derive(Debug)]
pub(crate) enum Error {
    BadInput {
        /// `None` is standard input.
        file: Option<PathBuf>,
        cause: InputError,
        /// Whether the file is named like source code, so that the user probably meant `check`.
        is_source: bool,
    },
    Unreadable(PathBuf, io::Error),
    /// The path is `None` for standard output.
    Unwritable(Option<PathBuf>, io::Error),
    /// An output would replace this file, which holds something that we do not write.
    OutputIsTheUsers(PathBuf),
    /// The report and the page would both be written to this file.
    OutputsClash(PathBuf),
    WouldOverwrite(PathBuf),
    FromAfterTo {
        from: u64,
        to: u64,
    },
    FromPastTheEnd {
        from: u64,
        moves: u64,
    },
    TooLongForAPage {
        moves: u64,
    },
    UnknownLanguage {
        path: PathBuf,
        known_extensions: Vec<&'static str>,
    },
    /// The first of several sources does not exist, and is named like a program.
    MayBeACommand(PathBuf),
    WatchNeedsOneFile,
    EmptySource(PathBuf),
    NoCases(PathBuf),
    NoSolutions(PathBuf),
    /// There are more than this many.
    TooManySolutions(usize),
    /// It holds more than this many files and folders.
    FolderTooLarge(PathBuf, usize),
    /// A game given to `check` has this many moves, outside the 1 to 10,000 of the problems.
    LengthOutOfRange(PathBuf, u64),
    /// The front end has already worded what is wrong with its arguments.
    Usage(String),
    Run(RunError),
}

/// Why a check ended without a verdict. The stages only pass these on.
#[derive(Debug)]
pub(crate) enum RunError {
    Cancelled,
    MissingTool {
        language: &'static str,
        /// A program of any of these names would have done.
        names: &'static [&'static str],
        /// These were searched after the PATH.
        places: Vec<Place>,
        install: Install,
    },
    /// Even an empty program cannot be built or run with this one. It is the first that was tried.
    BrokenTool {
        program: PathBuf,
        complaint: Complaint,
        install: Install,
    },
    JvmDidNotStart(Complaint),
    CannotStart {
        program: PathBuf,
        cause: io::Error,
    },
    CompilerTooSlow(Duration),
    /// The solution stopped with this message about a file that it could not be given.
    MissingFile(String),
    /// This folder, in which programs are built and run, cannot be used.
    TemporaryFolder(PathBuf, io::Error),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// It is spelt as the user would type it, with `*` for the parts that vary.
    Folder(String),
    VisualStudio,
}

/// How a tool failed.
#[derive(Debug)]
pub(crate) enum Complaint {
    Said(String),
    Silent(Ending),
    CannotStart(io::Error),
}

impl Complaint {
    pub(crate) fn of(outcome: &Outcome) -> Self {
        let said = format!("{}\n{}", outcome.stdout, outcome.stderr);
        if said.trim().is_empty() { Self::Silent(outcome.ending) } else { Self::Said(said) }
    }
}

/// How to get a tool on one system.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Install {
    pub(crate) system: System,
    pub(crate) command: Option<&'static str>,
    pub(crate) site: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum System {
    /// Any other Unix counts as this.
    Linux,
    MacOs,
    Windows,
}

impl System {
    pub(crate) const CURRENT: Self = match (cfg!(windows), cfg!(target_os = "macos")) {
        (true, _) => Self::Windows,
        (_, true) => Self::MacOs,
        _ => Self::Linux,
    };
}

impl From<RunError> for Error {
    fn from(error: RunError) -> Self {
        Self::Run(error)
    }
}

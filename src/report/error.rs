//! Why a command could not do its job.
//!
//! Whatever a learner's program does is a verdict, and never an error. An error is trouble with the
//! user's files or machine. These types are plain data: `render` has their words in each language.

use std::io;
use std::path::PathBuf;

use crate::engine::InputError;
use crate::run::RunError;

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
    UnknownLanguage(PathBuf),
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

impl From<RunError> for Error {
    fn from(error: RunError) -> Self {
        Self::Run(error)
    }
}

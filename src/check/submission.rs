//! What a learner hands in, and what building it tells us before any game is played.

use crate::error::RunError;
use crate::inspect::{Obstacle, Subject};
use crate::solution::{CancelToken, Limits, Solution};

/// Something that can be made into a [`Solution`], such as a source file or a command.
pub(crate) trait Submission {
    /// The limits of its language, which apply unless the options give others.
    fn limits(&self) -> Limits;

    /// Source that does not compile is a [`Build::Failed`], and not an error.
    fn build(&self, cancel: &CancelToken) -> Result<Build<'_>, RunError>;
}

pub(crate) enum Build<'a> {
    Ready(Box<dyn Built + 'a>, Facts),
    Failed(CompileError, Facts),
}

pub(crate) struct CompileError {
    /// This is what the compiler said.
    pub(crate) message: String,
    pub(crate) line: Option<usize>,
}

/// A solution that may have a source to inspect.
pub(crate) trait Built: Solution {
    fn subject(&self) -> Result<Box<dyn Subject + '_>, Obstacle> {
        Err(Obstacle::OtherLanguage)
    }
}

/// What is known of a solution without running it. The check decides which of it is worth a note.
#[derive(Clone, Debug, Default)]
pub(crate) struct Facts {
    /// These and the prints are only guesses from the text of the source.
    pub(crate) file_uses: Vec<FileUse>,
    pub(crate) prints: Vec<Print>,
    /// This line makes a buffered writer, and nothing flushes or closes one.
    pub(crate) unflushed_writer: Option<SourceLine>,
    /// This line reads from Java's class path, where no game can be put.
    pub(crate) resource: Option<SourceLine>,
    /// It asks which system it is on, and this is not the one that online judges use.
    pub(crate) may_differ_on_linux: bool,
    /// The other files that it was built with, by their paths from its folder.
    pub(crate) companions: Vec<String>,
    /// The compiler's warnings of undefined behaviour, in its own words.
    pub(crate) warnings: Vec<String>,
    /// The Java class that is run, if it is one of several with a `main`.
    pub(crate) chosen_class: Option<String>,
    /// Its compiler could not do C++17.
    pub(crate) is_compiled_as_cpp14: bool,
    /// This line calls `scanf_s`, which an online judge lacks.
    pub(crate) scanf_s: Option<SourceLine>,
    pub(crate) invisible: Option<Invisible>,
    /// This is worth telling once every answer is right.
    pub(crate) advice: Vec<Advice>,
    /// Its runs are slower here than on an online judge, as they are in a browser.
    pub(crate) is_slowed_down: bool,
    /// A command, unlike a source file, may depend on the folder that it was typed in.
    pub(crate) may_need_current_folder: bool,
}

/// A change without which an online judge may reject a solution whose answers are right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    RemovePackage(SourceLine),
    /// This Java class has the `main`.
    RenameToMain(String),
    /// This Java class is public, and is not `Main`.
    RemovePublic(String),
    /// It needs the C++ of this year.
    ChooseStandard(u8),
    /// It calls functions of these headers.
    Include(Vec<String>),
    /// This line imports a library that is not standard.
    DoWithout(String, SourceLine),
    /// A type hint on this line uses a name that has no value yet.
    DefineHint(String, SourceLine),
    UseTwoLines,
    SpeedUp,
}

/// The first line with an invisible character in its code, which is spelt out there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Invisible {
    pub(crate) line: SourceLine,
    pub(crate) more_lines: usize,
}

/// A line that seems to use a file in place of a standard stream.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FileUse {
    /// The copy reads `input.txt` in its place.
    Reads(SourceLine),
    Writes(SourceLine),
}

/// A line that seems to print.
#[derive(Clone, Debug)]
pub(crate) struct Print {
    pub(crate) line: SourceLine,
    /// The pieces of text that it prints just as they are.
    pub(crate) texts: Vec<String>,
    pub(crate) is_on_stderr: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceLine {
    /// Lines are counted from 1.
    pub(crate) number: usize,
    pub(crate) text: String,
}

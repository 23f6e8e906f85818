//! What a learner hands in, and what building it tells us before any game is played.

use crate::error::RunError;
use crate::solution::{CancelToken, Limits, Solution};

/// Something that can be made into a [`Solution`], such as a source file or a command.
pub(crate) trait Submission {
    /// The limits of its language, which apply unless the options give others.
    fn limits(&self) -> Limits;

    /// Source that does not compile is a [`Build::Failed`], and not an error.
    fn build(&self, cancel: &CancelToken) -> Result<Build<'_>, RunError>;
}

pub(crate) enum Build<'a> {
    Ready(Box<dyn Solution + 'a>, Facts),
    /// This holds what the compiler said.
    Failed(String),
}

/// What is known of a solution without running it. The check decides which of it is worth a note.
#[derive(Clone, Debug, Default)]
pub(crate) struct Facts {
    /// These are only guesses from the text of the source.
    pub(crate) file_uses: Vec<FileUse>,
    /// The compiler's warnings of undefined behaviour, in its own words.
    pub(crate) warnings: Vec<String>,
    /// The Java class that is run, if it is one of several with a `main`.
    pub(crate) chosen_class: Option<String>,
    /// A command, unlike a source file, may depend on the folder that it was typed in.
    pub(crate) may_need_current_folder: bool,
}

/// A line that seems to use a file in place of a standard stream.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FileUse {
    /// It reads `input.txt`, which runs are given.
    ReadsInputTxt(SourceLine),
    ReadsOther(SourceLine),
    Writes(SourceLine),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceLine {
    /// Lines are counted from 1.
    pub(crate) number: usize,
    pub(crate) text: String,
}

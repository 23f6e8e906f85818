//! The words by which a source can be read without a parser.

use super::{Call, Opening};
use crate::source::Code;

/// Each list is of words with blanks between them.
#[derive(Clone, Copy)]
pub(crate) struct Vocabulary {
    /// What starts a comment that runs to the end of its line.
    pub line_comment: &'static str,
    /// These start a definition, which does nothing when it is reached.
    pub declarers: &'static str,
    /// Whether a program starts at a function `main`, and not at its first statement.
    pub starts_at_main: bool,
    /// A program that reads its input has one of these.
    pub readers: &'static str,
    /// These print where a call or `<<` follows them.
    pub printers: &'static str,
    /// These print only the text that they are given.
    pub prompts: &'static str,
    /// A print with one of these on its line goes to standard error.
    pub stderr: &'static str,
    /// What is given to these is lost unless they are flushed.
    pub buffered_writers: &'static str,
    /// These ask which system the program is on.
    pub platform_tests: &'static str,
    /// These ask whether their first argument is a file.
    pub file_tests: &'static str,
    /// The file that a call opens, if it opens one.
    pub opening: fn(&Call) -> Option<Opening>,
}

impl Vocabulary {
    pub fn code<'a>(&self, text: &'a str) -> Code<'a> {
        Code::new(text, self.line_comment)
    }
}

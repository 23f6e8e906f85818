//! The words by which a source can be read without a parser.

use super::call::{Call, Opening};
use crate::source::Code;

/// Each list is of words with blanks between them.
#[derive(Clone, Copy)]
pub(crate) struct Vocabulary {
    /// What starts a comment that runs to the end of its line.
    pub(crate) line_comment: &'static str,
    /// One of these comes before the name of a function or a type that is being defined.
    pub(crate) declarers: &'static str,
    /// A program that reads its input has one of these.
    pub(crate) readers: &'static str,
    /// These print where a call or `<<` follows them.
    pub(crate) printers: &'static str,
    /// These print only the text that they are given.
    pub(crate) prompts: &'static str,
    /// A print with one of these on its line goes to standard error.
    pub(crate) stderr: &'static str,
    /// What is given to these is lost unless they are flushed.
    pub(crate) buffered_writers: &'static str,
    /// These ask which system the program is on.
    pub(crate) platform_tests: &'static str,
    /// These ask whether their first argument is a file.
    pub(crate) file_tests: &'static str,
    /// The file that a call opens, if it opens one.
    pub(crate) opening: fn(&Call) -> Option<Opening>,
}

impl Vocabulary {
    pub(crate) fn code<'a>(&self, text: &'a str) -> Code<'a> {
        Code::new(text, self.line_comment)
    }
}

//! Bytes to moves: the format as people really save it, with errors that carry a line.

mod error;
mod lexer;
mod reader;
mod source;

pub use error::{ErrorKind, InputError, Warning};
pub use reader::MoveReader;

/// The most text that may stand above the count, in bytes.
pub(crate) const TITLE_LIMIT: usize = 64 * 1024;
/// The longest word or number, in bytes.
pub(crate) const TOKEN_LIMIT: usize = 4 * 1024;
/// The longest run of blanks and line breaks, in characters.
pub(crate) const GAP_LIMIT: usize = 1024 * 1024;

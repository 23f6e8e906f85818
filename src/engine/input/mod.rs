//! Bytes to moves: the format as people really save it, with errors that carry a line.
//!
//! Reading has three layers. [`source`] buffers the bytes and turns UTF-16 into UTF-8, [`lexer`]
//! splits them into numbers, words and line ends, and [`reader`] holds the grammar.

mod error;
mod format;
mod lexer;
mod reader;
mod source;
mod tail;

pub use error::{ErrorKind, InputError, Warning};
pub(crate) use format::{case_files, format_game, format_move};
pub use reader::MoveReader;
pub(crate) use tail::tail;

/// The most text that may stand above the count, in bytes.
pub(crate) const TITLE_LIMIT: usize = 64 * 1024;
/// The longest word or number, in bytes.
pub(crate) const TOKEN_LIMIT: usize = 4 * 1024;
/// The longest run of blanks and line breaks, in characters.
pub(crate) const GAP_LIMIT: usize = 1024 * 1024;

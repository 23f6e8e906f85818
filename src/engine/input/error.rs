//! What can be wrong with a game's text, and what is merely odd.

use std::{fmt, io};

use super::{GAP_LIMIT, TITLE_LIMIT, TOKEN_LIMIT};
use crate::engine::rules::MoveError;

/// The input is not a game.
///
/// ```
/// use monodomino::{ErrorKind, Rules};
///
/// let error = monodomino::solve("2\n1 0 0\n2 1\n".as_bytes(), Rules::default()).unwrap_err();
/// assert!(matches!(error.kind(), ErrorKind::PartialMove { numbers: 2, .. }));
/// assert_eq!((error.line(), error.excerpt()), (Some(3), &b"2 1"[..]));
/// ```
#[derive(Debug)]
pub struct InputError {
    kind: ErrorKind,
    place: Option<(u64, Vec<u8>)>,
}

impl InputError {
    pub(super) fn at(line: u64, excerpt: Vec<u8>, kind: ErrorKind) -> Self {
        Self { kind, place: Some((line, excerpt)) }
    }

    pub(super) fn nowhere(kind: ErrorKind) -> Self {
        Self { kind, place: None }
    }

    /// The cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    /// The line at fault, counted from 1, if one line is.
    pub fn line(&self) -> Option<u64> {
        self.place.as_ref().map(|(line, _)| *line)
    }

    /// That line, or the part of a long one that is near the fault.
    ///
    /// These are the input's own bytes (UTF-16 has become UTF-8), so escape them before display.
    pub fn excerpt(&self) -> &[u8] {
        self.place.as_ref().map_or(&[], |(_, excerpt)| excerpt)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line(), &self.kind) {
            (Some(line), ErrorKind::CountMissing | ErrorKind::PartialMove { .. }) => {
                write!(f, "line {line} {}", self.kind)
            }
            (Some(line), kind) => write!(f, "line {line}: {kind}"),
            (None, kind) => kind.fmt(f),
        }
    }
}

impl std::error::Error for InputError {}

impl From<io::Error> for InputError {
    fn from(error: io::Error) -> Self {
        Self::nowhere(ErrorKind::Unreadable(error))
    }
}

/// The cause of an [`InputError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The reader failed.
    #[error("cannot read the input: {0}")]
    Unreadable(io::Error),
    /// The input holds a zero byte.
    #[error("this is not text (a zero byte); save the game as UTF-8")]
    NotText,
    /// The input ends before any number of moves.
    #[error("no move count: a game starts with the number of moves")]
    NoCount,
    /// A move stands where the number of moves should.
    #[error("is a move; the count is missing")]
    CountMissing,
    /// The number of moves does not fit in 64 bits.
    #[error("the count is too large")]
    CountTooLarge,
    /// The input ends early.
    #[error("{announced} {} announced, {found} found", if *announced == 1 { "move" } else { "moves" })]
    #[non_exhaustive]
    TooFewMoves {
        /// The count.
        announced: u64,
        /// The moves that follow it.
        found: u64,
    },
    /// A line ends in the middle of a move.
    #[error("has {}; a move is three, t x y, on one line", InWords(*numbers))]
    #[non_exhaustive]
    PartialMove {
        /// How many numbers the line holds.
        numbers: u64,
    },
    /// Three numbers are not a legal move.
    #[error(transparent)]
    IllegalMove(MoveError),
    /// A value is below zero.
    #[error("a value is negative")]
    Negative,
    /// Something other than a whole number stands among the moves.
    #[error("a value is not a whole number")]
    NotANumber,
    /// Too much text stands above the count.
    #[error("no move count in the first {} KiB of text", TITLE_LIMIT / 1024)]
    TitleTooLong,
    /// A word or number goes on for too long.
    #[error("a word or number is longer than {} KiB", TOKEN_LIMIT / 1024)]
    TokenTooLong,
    /// Blanks and line breaks go on for too long.
    #[error("more than {GAP_LIMIT} blanks and line breaks in a row")]
    GapTooLong,
}

struct InWords(u64);

impl fmt::Display for InWords {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            1 => f.write_str("one number"),
            2 => f.write_str("two numbers"),
            many => write!(f, "{many} numbers"),
        }
    }
}

/// Text that was left out of a game that is otherwise whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// Lines of text above the count were skipped.
    #[non_exhaustive]
    TitleSkipped {
        /// The first such line, counted from 1.
        first: u64,
        /// The last such line.
        last: u64,
    },
    /// Something follows the last announced move.
    #[non_exhaustive]
    TextIgnored {
        /// The line on which it starts, counted from 1.
        line: u64,
    },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TitleSkipped { first, last } if first == last => {
                write!(f, "line {first} skipped: it is not the move count")
            }
            Self::TitleSkipped { first, last } => {
                write!(f, "lines {first} to {last} skipped: they are not the move count")
            }
            Self::TextIgnored { line } => {
                write!(f, "text from line {line} on ignored: it follows the last announced move")
            }
        }
    }
}

//! A report in one language, before it is given a format.
//!
//! The modules that word a report return these blocks, and [`text`](super::text) and
//! [`html`](super::html) lay them out. So the terminal and the page cannot say different things.
//!
//! A `String` here is a sentence of ours, in which any name is already fit to print. A `&str` is the
//! user's own text, which each format has to escape.

use std::ffi::OsStr;
use std::ops::Range;

use crate::check::SourceLine;
use crate::inspect::LineChange;
use crate::rules::{Cells, Move, Side};

/// Blocks that belong together. A report is a list of these.
pub(super) type Part<'a> = Vec<Block<'a>>;

pub(super) enum Block<'a> {
    /// A few words that stand out, and the rest of their sentence.
    Headline(Keyword, String),
    Heading(String),
    Paragraph(String),
    /// A paragraph that matters less than the others.
    Aside(String),
    /// A paragraph that stands under the block before it. Its label may be empty.
    Detail {
        label: String,
        text: String,
    },
    /// A paragraph that is set apart by its label, such as a note.
    Callout(Keyword, String),
    /// One of a few values that are lined up to be compared.
    Row {
        label: String,
        value: String,
    },
    Game(&'a [Move]),
    /// Some of the lines that the solution printed.
    Output(Vec<&'a str>),
    CompilerMessage {
        lines: Vec<&'a str>,
        is_cut: bool,
    },
    Boards(Side, Vec<ComparedBoard>),
    Lines(&'a [SourceLine]),
    MarkedLine(&'a SourceLine, Vec<Mark>),
    /// What an edit achieves, and the edit, which is shown only to those who ask for it.
    Fix(String, &'a [LineChange]),
}

pub(super) struct Keyword {
    pub(super) tone: Tone,
    pub(super) words: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Good,
    Caution,
    Bad,
}

pub(super) struct ComparedBoard {
    pub(super) title: String,
    pub(super) tiles: Cells,
    /// The cells in which `tiles` differs from this are marked.
    pub(super) right: Cells,
}

/// The bytes of a line to point at, and what speaks against them, unless that was already said.
pub(super) struct Mark {
    pub(super) span: Range<usize>,
    pub(super) label: Option<String>,
}

/// What it takes to show lines of the source, besides the lines themselves.
#[derive(Clone, Copy, Default)]
pub(super) struct Listing<'a> {
    pub(super) file: &'a OsStr,
    pub(super) text: &'a str,
    pub(super) shows_fix: bool,
}

impl Tone {
    pub(super) fn of(self, words: String) -> Keyword {
        Keyword { tone: self, words }
    }
}

impl Block<'_> {
    /// Compilers and runtimes quote the source in their messages, so those count too.
    pub(super) fn may_show_source(&self) -> bool {
        match self {
            Self::Output(lines) => !lines.is_empty(),
            Self::Lines(lines) => !lines.is_empty(),
            Self::CompilerMessage { .. } | Self::MarkedLine(..) | Self::Fix(..) => true,
            _ => false,
        }
    }
}

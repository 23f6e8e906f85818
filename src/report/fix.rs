//! Edits with which a program does better, and how far they can be trusted.

use crate::source::{Edit, LineChange};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fix {
    /// These are made together, and are in the order of the text.
    pub edits: Vec<Edit>,
    /// This is what they do to each line.
    pub changes: Vec<LineChange>,
    pub confidence: Confidence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Confidence {
    /// The edited source was built, and passed this many games, the whole suite among them.
    Proved { games: usize },
    /// It passed this many games, and there was no time for the suite.
    Unproved { games: usize },
    /// It fixes some of the failing games, and spoils none of the others.
    Partial { fixed: usize, failures: usize },
}

impl Fix {
    pub fn new(source: &str, mut edits: Vec<Edit>, confidence: Confidence) -> Self {
        edits.sort_by_key(|edit| edit.span.start);
        Self { changes: LineChange::of(source, &edits), edits, confidence }
    }

    pub fn is_proved(&self) -> bool {
        matches!(self.confidence, Confidence::Proved { .. })
    }
}

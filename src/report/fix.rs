//! Edits with which a program does better, and how far they can be trusted.

use std::collections::BTreeSet;

use crate::source::{Diff, SourceLine};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fix {
    /// The whole edited source.
    pub text: String,
    pub diff: Diff,
    /// Where the learner's source is edited, the main places first.
    pub hints: Vec<Hint>,
    pub confidence: Confidence,
    /// The indices of the [faults](super::Following::faults) that it is known to take away.
    pub faults: Vec<usize>,
}

/// As much of an edit as does not give it away.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub line: SourceLine,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Change,
    AddAfter,
    AddBefore,
    Delete,
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Confidence {
    /// The edited source was built, and passed this many games, the whole suite among them.
    Proved { games: usize },
    /// It passed this many games, and the check was interrupted before the suite had been played.
    Unproved { games: usize },
    /// It fixes some of the failing games.
    Partial { fixed: usize, failures: usize },
}

impl Fix {
    pub fn is_proved(&self) -> bool {
        matches!(self.confidence, Confidence::Proved { .. })
    }

    /// The numbers of the lines that have hints, from the top.
    pub fn lines(&self) -> Vec<usize> {
        let numbers = self.hints.iter().map(|hint| hint.line.number);
        numbers.collect::<BTreeSet<_>>().into_iter().collect()
    }
}

//! What the games showed: a solution that does not compile, that is right, or that is wrong.

use std::sync::Arc;
use std::time::Duration;

use super::counterexample::Counterexample;
use crate::engine::BySide;
use crate::run::{Failure, Observation};

pub(crate) enum Conclusion {
    CompileError(CompileError),
    /// Every answer was right, though some may have come with other text.
    AllRight(Summary),
    Wrong(Counterexample),
}

/// The figures of a set of games that were all answered rightly. Time and memory are those of
/// the cold runs.
pub(crate) struct Summary {
    pub(crate) games: usize,
    pub(crate) slowest: Duration,
    /// This is in bytes.
    pub(crate) peak_memory: u64,
    /// There is none when just one game was asked for.
    pub(crate) coverage: Option<Coverage>,
    /// The shortest game in which the solution printed more than its answer.
    pub(crate) extra_output: Option<Arc<Observation>>,
}

/// The conclusion in a word, as an online judge would give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Passed,
    ExtraOutput,
    CompileError,
    Failed(Failure),
}

pub(crate) struct CompileError {
    /// This is what the compiler said.
    pub(crate) message: String,
    pub(crate) line: Option<usize>,
}

/// Counts of transitions. A transition is a state of one board and a piece dropped on it.
pub(crate) struct Coverage {
    pub(crate) taken: BySide<usize>,
    pub(crate) per_board: usize,
}

//! A game that a solution gets wrong, and why it is no shorter.

use std::sync::Arc;

use crate::run::{Failure, Observation};

#[derive(Clone)]
pub(crate) struct Counterexample {
    pub failure: Failure,
    pub observation: Arc<Observation>,
    pub stop_reason: StopReason,
    /// Another run of the same game, if one went differently.
    pub other_run: Option<Arc<Observation>>,
}

/// Why the game is no shorter than it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StopReason {
    /// The game has only just failed, and shrinking is still to come.
    NotTriedYet,
    /// Every pass was finished, and found nothing shorter.
    NothingShorter,
    /// The game is still longer than [`LONG`](crate::run::LONG).
    OnlyLongGamesFail,
    /// The budget ran out, or the shorter games that timed out were merely slow.
    BudgetSpent,
    /// The user stopped the check.
    Interrupted,
}

impl Counterexample {
    /// This is not said of a solution whose answers vary: long games only give chance more tries.
    pub fn depends_on_length(&self) -> bool {
        self.stop_reason == StopReason::OnlyLongGamesFail && self.other_run.is_none()
    }
}

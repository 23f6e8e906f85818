//! What the bulk path plays a game on.

use super::lines::CleanLines;
use crate::engine::rules::{Answer, Move};

/// A way to play a game.
pub(super) trait Player {
    fn play_move(&mut self, block: Move);

    /// Plays some of the clean lines at the start of `lines`, and returns how many.
    fn play_lines<const WIDTH: usize>(&mut self, lines: CleanLines<'_, WIDTH>) -> usize;

    fn totals(&self) -> Answer;
}

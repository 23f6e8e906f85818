//! The trait "game in, outcome out", and the conditions of one game.

use super::{CancelToken, Limits, Outcome, Result};
use crate::engine::Move;

/// A program that is ready to play. It may be asked for several games at once.
pub(crate) trait Solution: Sync {
    /// Plays one game from a fresh start. A crash or a hang is an outcome, and not an error.
    fn run(&self, request: Request<'_>) -> Result<Outcome>;

    /// Plays one game in a runtime that is already started, as a fresh start would. It is `None`
    /// if this solution cannot be run in that way.
    fn run_warm(&self, _: Request<'_>) -> Result<Option<Outcome>> {
        Ok(None)
    }
}

/// How a game is started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    /// It gets a new process, as on an online judge.
    Cold,
    /// It gets a fresh state in a runtime that has played other games.
    Warm,
}

/// One game to play, and the conditions to play it under.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub game: &'a [Move],
    pub limits: Limits,
    pub folder: Folder,
    /// Once this is cancelled, the run should stop and return [`Cancelled`](super::RunError::Cancelled).
    pub cancel: &'a CancelToken,
}

/// The files that a solution finds around it. The game is always on its standard input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Folder {
    /// A new folder that also holds the game as `input.txt`, which many learners' programs read.
    WithInputTxt,
    /// A new and empty folder, as on an online judge.
    Empty,
    /// The folder in which the user typed their command. All runs share it.
    Current,
}

/// The problems promise 1 ≤ N ≤ 10,000.
pub(crate) const LONGEST_GAME: usize = 10_000;

/// Any state is reached in well under this many moves. A game that must be longer fails because of
/// its length, and not because of a position.
pub(crate) const LONG: usize = 40;

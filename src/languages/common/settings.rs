//! What the runtime of a copy is told before a game. It answers with a [`trace`](super::trace), or
//! with a [`recording`](super::recording).

use crate::engine::Move;

/// Its first line has the [`Mode`], the most steps, and a digit for each move, which is 1 if the
/// variables are to be looked at after it. Each of the other lines names an edit to switch on, or
/// else the line of a loop of moves and a variable to follow in it. A script's variant is there whole.
pub(crate) const SETTINGS_FILE: &str = "monodomino.settings";

/// With this many steps, it is left to the time limit to stop a game.
pub(crate) const UNLIMITED_STEPS: u64 = 10_u64.pow(12);

/// What a copy is run for. The runtimes know these by their numbers.
#[derive(Clone, Copy)]
pub(crate) enum Mode<'a> {
    Probe,
    Variant(Strictness),
    /// The most steps are then those of each move. Before the first, it has those of them all.
    Follow(Detail<'a>),
}

/// Whether a copy stops at a bad index. A probe can go on after one in an array, and so always does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strictness {
    Strict,
    Lenient,
}

/// How often a probe looks at the variables that it follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail<'a> {
    /// It looks after each move for which this holds.
    SomeMoves(&'a [bool]),
    Moves,
    Steps,
}

impl Mode<'_> {
    pub fn settings(self, most_steps: u64, game: &[Move], rest: &str) -> String {
        let mode = match self {
            Self::Probe => 0,
            Self::Variant(Strictness::Strict) => 1,
            Self::Variant(Strictness::Lenient) => 2,
            Self::Follow(Detail::SomeMoves(_) | Detail::Moves) => 3,
            Self::Follow(Detail::Steps) => 4,
        };
        let looks = match self {
            Self::Follow(Detail::SomeMoves(wanted)) => {
                wanted.iter().map(|&is_wanted| if is_wanted { '1' } else { '0' }).collect()
            }
            _ => "1".repeat(game.len()),
        };
        format!("{mode} {most_steps} {looks}\n{rest}")
    }
}

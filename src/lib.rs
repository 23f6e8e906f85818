//! An engine for Monominodomino, the game of Baekjoon problems 20061 and 19235.
//!
//! A block chosen on the red board slides onto a green and a blue one. Full lines score, and tiles
//! left in the pale lines push lines out through the floor.
//!
//! The default feature, `cli`, builds the command-line tool and adds nothing to this interface.
//! Depend on the crate with `default-features = false` for the engine alone.

mod input;
mod rules;

pub use input::{ErrorKind, InputError, MoveReader, Warning};
pub use rules::{
    Answer, Board, Cell, Cells, Event, Game, Move, MoveError, ParseRulesError, Rules, Shape, Side,
    Step, Turn,
};

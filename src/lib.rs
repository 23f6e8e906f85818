//! An engine for Monominodomino, the game of Baekjoon problems 20061 and 19235.
//!
//! A block chosen on the red board slides onto a green and a blue one. Full lines score, and tiles
//! left in the pale lines push lines out through the floor.
//!
//! ```
//! use monodomino::{Game, Move, Rules, Side};
//!
//! // The answer to a whole game, from any reader.
//! let solved = monodomino::solve("2\n2 0 0\n2 1 2\n".as_bytes(), Rules::default())?;
//! assert_eq!((solved.answer.score, solved.answer.tiles), (1, 4));
//!
//! // Or move by move, with everything that happened.
//! let mut game = Game::new(Rules::default());
//! let turn = game.play(Move::new(3, 0, 2)?);
//! for step in turn.steps(Side::Blue) {
//!     println!("{:?}", step.event);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature, `cli`, builds the command-line tool and adds nothing to this interface.
//! Depend on the crate with `default-features = false` for the engine alone.

mod fast;
mod input;
mod rules;
mod states;

// The command-line tool.
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod diagnose;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod render;
#[cfg(feature = "cli")]
mod replay;
#[cfg(feature = "cli")]
mod runner;
#[cfg(feature = "cli")]
mod text;

/// The binary's entry point, and no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;
pub use fast::{Solved, solve};
pub use input::{ErrorKind, InputError, MoveReader, Warning};
pub use rules::{
    Answer, Board, Cell, Cells, Event, Game, Move, MoveError, ParseRulesError, Rules, Shape, Side,
    Step, Turn,
};

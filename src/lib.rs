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
//! Games are cheap to clone, compare and hash, so searching over them takes a few lines:
//!
//! ```
//! use std::collections::HashSet;
//!
//! use monodomino::{Board, Game, Move, Rules};
//!
//! let green: Board = ".... .... .... .... ###. ###.".parse()?;
//! let game = Game::from_position(Rules::default(), green, Board::default())?;
//!
//! let best = Move::ALL.into_iter().max_by_key(|&block| game.clone().play(block).points());
//! assert_eq!(best, Some("3 2 3".parse()?));
//!
//! let mut next = HashSet::new();
//! for block in Move::ALL {
//!     let mut after = game.clone();
//!     after.play(block);
//!     next.insert(after);
//! }
//! assert_eq!(next.len(), 40);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature, `cli`, builds the command-line tool, and `check` builds the part of that
//! which needs no operating system. Neither adds anything to this interface. Depend on the crate
//! with `default-features = false` for the engine alone.

// Only the command line calls the whole of the portable layer, and it calls none of the site.
#![cfg_attr(
    all(feature = "check", any(feature = "web", not(feature = "cli"))),
    allow(dead_code, unused_imports)
)]

// The modules form four layers, and each uses only its own layer and those listed before it.
// `docs/architecture.md` follows one solution through them.

// The engine is the public library.
mod fast;
mod input;
mod position;
mod rules;
mod states;
mod text;

// The portable layer checks a solution and words the report, and also runs as WebAssembly.
#[cfg(feature = "check")]
mod check;
#[cfg(feature = "check")]
mod diagnose;
#[cfg(feature = "check")]
mod error;
#[cfg(feature = "check")]
mod games;
#[cfg(feature = "check")]
mod inspect;
#[cfg(feature = "check")]
mod mistakes;
#[cfg(feature = "check")]
mod render;
#[cfg(feature = "check")]
mod replay;
#[cfg(feature = "check")]
mod scan;
#[cfg(feature = "check")]
mod shrink;
#[cfg(feature = "check")]
mod solution;
#[cfg(feature = "check")]
mod suite;
#[cfg(all(test, feature = "check"))]
mod testing;

// The native layer builds and runs real programs. Its parsers are C, which also builds for the site.
#[cfg(any(feature = "cli", feature = "web-judge"))]
mod instrument;
#[cfg(feature = "cli")]
mod process;
#[cfg(feature = "cli")]
mod toolchain;

// The front ends connect all of that to a terminal, and to a browser.
#[cfg(feature = "cli")]
mod cli;
#[cfg(all(feature = "web", target_family = "wasm"))]
mod web;

/// The binary's entry point, and no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;
pub use fast::{Solved, solve};
pub use input::{ErrorKind, InputError, MoveReader, Warning};
pub use position::PositionError;
pub use rules::{
    Answer, Board, Cell, Cells, CellsIter, Event, Game, Move, MoveError, ParseBoardError,
    ParseMoveError, ParseRulesError, Rules, Shape, Side, Step, Turn,
};

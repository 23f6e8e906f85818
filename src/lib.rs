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

// The command line calls all that it shares with the site, so its build finds what is unused there.
// The build of the whole site does so for the folders that are the site's alone.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// Each folder is a layer, and uses only those that are listed before it. `tests/architecture` holds
// them to this order, and `docs/contributing/architecture.md` follows a solution through them.

// This is the public library.
mod engine;

// These check a solution and word its report. They need no operating system.
#[cfg(feature = "check")]
mod run;

#[cfg(feature = "check")]
mod source;

#[cfg(feature = "check")]
mod report;

#[cfg(feature = "check")]
mod judge;

#[cfg(feature = "check")]
mod languages;

#[cfg(feature = "check")]
mod analysis;

#[cfg(feature = "check")]
mod check;

#[cfg(feature = "check")]
mod render;

// These connect all of that to a machine and its terminal, and to a browser.
#[cfg(feature = "cli")]
mod native;

#[cfg(feature = "cli")]
mod cli;

#[cfg(all(feature = "web", target_family = "wasm"))]
#[cfg_attr(all(feature = "web-judge", not(test)), warn(dead_code, unused_imports))]
mod web;

#[cfg(all(test, feature = "check"))]
mod testing;

/// The binary's entry point, and no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;
pub use engine::{
    Answer, Board, Cell, Cells, CellsIter, ErrorKind, Event, Game, InputError, Move, MoveError,
    MoveReader, ParseBoardError, ParseMoveError, ParseRulesError, PositionError, Rules, Shape,
    Side, Solved, Step, Turn, Warning, solve,
};

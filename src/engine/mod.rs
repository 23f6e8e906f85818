//! The game itself, which is the whole of the public library.
//!
//! The [`rules`] are written once. All the rest is made from them: the [`states`] that a board can
//! reach, the tables of the [`fast`] path, and the frames of a [`replay`].

mod fast;
mod input;
mod position;
mod replay;
mod rules;
mod states;

pub(crate) use fast::play_out;
pub use fast::{Solved, solve};
pub use input::{ErrorKind, InputError, MoveReader, Warning};
pub(crate) use input::{
    GAP_LIMIT, TITLE_LIMIT, TOKEN_LIMIT, case_files, format_game, format_move, tail,
};
pub use position::PositionError;
pub(crate) use replay::{Change, Frame, Phase, PhaseKind, Replay, line_numbers};
pub use rules::{
    Answer, Board, Cell, Cells, CellsIter, Event, Game, Move, MoveError, ParseBoardError,
    ParseMoveError, ParseRulesError, Rules, Shape, Side, Step, Turn,
};
pub(crate) use rules::{BySide, LANES, LINES, Lie, OncePerRules, PALE_LINES, Piece, RED};
pub(crate) use states::{State, States, Transition};

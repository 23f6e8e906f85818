//! The game itself: moves, boards, and the three phases of a move.
//!
//! Green and blue are the same [`Board`] seen from two [`Side`]s, so each rule is written once.

mod board;
mod by_side;
mod cells;
mod drawing;
mod event;
mod game;
mod moves;
mod once_per_rules;
mod side;

use std::fmt;
use std::str::FromStr;

pub use board::{Board, Step};
pub(crate) use by_side::BySide;
pub use cells::{Cell, Cells, CellsIter};
pub(crate) use cells::{LANES, LINES, PALE_LINES};
pub use drawing::ParseBoardError;
pub use event::Event;
pub use game::{Answer, Game, Turn};
pub(crate) use moves::RED;
pub use moves::{Move, MoveError, ParseMoveError, Shape};
pub(crate) use once_per_rules::OncePerRules;
pub use side::Side;
pub(crate) use side::{Lie, Piece};

/// What happens to the tiles above a line that has cleared.
///
/// Parses from, and displays as, the number of the problem.
///
/// ```
/// use monodomino::Rules;
///
/// assert_eq!("19235".parse(), Ok(Rules::PiecesFall));
/// assert_eq!(Rules::default().to_string(), "20061");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Problem 20061: whole lines move toward the floor and keep their shape.
    #[default]
    LinesShift,
    /// Problem 19235: every piece falls on its own, which can fill further lines.
    PiecesFall,
}

impl Rules {
    pub(crate) const ALL: [Self; 2] = [Self::LinesShift, Self::PiecesFall];

    pub(crate) const fn problem(self) -> &'static str {
        match self {
            Self::LinesShift => "20061",
            Self::PiecesFall => "19235",
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.problem())
    }
}

impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |rules: &Self| rules.problem() == text;
        Self::ALL.into_iter().find(named).ok_or(ParseRulesError)
    }
}

/// The text is not the number of a problem that [`Rules`] knows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rules are 20061 or 19235")]
#[non_exhaustive]
pub struct ParseRulesError;

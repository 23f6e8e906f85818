//! Starting a game from boards that the caller gives.
//!
//! The rules take for granted much that is true between moves, such as that the pale lines are
//! empty. So a given board is accepted only if play can reach it.

use rustc_hash::FxHashSet;

use super::{Board, BySide, Cells, Game, OncePerRules, PALE_LINES, Rules, Side, States};

/// Why two boards are not a position of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// This board has a full line, which would have cleared.
    #[error("the {} board has a full line", name(*.0))]
    FullLine(Side),
    /// This board has a tile in a pale line, which would have overflowed.
    #[error("the {} board has a tile in a pale line", name(*.0))]
    TileInPaleLine(Side),
    /// No moves lead to this board. It may have a tile that nothing holds up.
    #[error("no moves lead to the {} board under these rules", name(*.0))]
    Unreachable(Side),
}

fn name(side: Side) -> &'static str {
    match side {
        Side::Green => "green",
        Side::Blue => "blue",
    }
}

impl Game {
    /// A game that starts from these boards, with a score of 0.
    ///
    /// A [`Board`] comes from another game, from a drawing, or from a set of [`Cells`]. Under
    /// [`Rules::LinesShift`] it does not matter which tiles form dominoes, and that is forgotten.
    ///
    /// ```
    /// use monodomino::{Board, Game, PositionError, Rules, Side};
    ///
    /// let blue: Board = ".....# .....# .....# ......".parse()?;
    /// let mut game = Game::from_position(Rules::default(), Board::default(), blue)?;
    /// assert_eq!(game.play("1 3 0".parse()?).points(), 1);
    ///
    /// let floating: Board = ".... .... .... #... .... ....".parse()?;
    /// let refused = Game::from_position(Rules::default(), floating, blue);
    /// assert_eq!(refused, Err(PositionError::Unreachable(Side::Green)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no moves lead from the empty board to `green`, or none to `blue`. The boards never affect
    /// each other, so they need not come from the same moves. The first call for each rule set
    /// takes some milliseconds to list the boards that can be reached.
    pub fn from_position(rules: Rules, green: Board, blue: Board) -> Result<Self, PositionError> {
        let boards = BySide { green, blue }.map(|board| match rules {
            Rules::LinesShift => board.tiles().into(),
            Rules::PiecesFall => board,
        });
        Side::BOTH.into_iter().try_for_each(|side| validate(rules, side, boards[side]))?;
        Ok(Self::with_boards(rules, boards))
    }
}

fn validate(rules: Rules, side: Side, board: Board) -> Result<(), PositionError> {
    if reachable(rules).contains(&board.essential()) {
        Ok(())
    } else if !board.tiles().full_lines().is_empty() {
        Err(PositionError::FullLine(side))
    } else if board.tiles().meets(Cells::above(PALE_LINES)) {
        Err(PositionError::TileInPaleLine(side))
    } else {
        Err(PositionError::Unreachable(side))
    }
}

fn reachable(rules: Rules) -> &'static FxHashSet<Board> {
    static BOARDS: OncePerRules<FxHashSet<Board>> = OncePerRules::new();
    BOARDS.get_or_init(rules, || {
        let states = States::explore(rules);
        states.all().map(|state| states.board(state)).collect()
    })
}

//! Boards and games as rows of characters, and boards back from them.

use std::fmt;
use std::str::FromStr;

use super::{Board, Cell, Cells, Game, LANES, LINES, Side};

impl Side {
    /// This side's cells as they lie in the picture, a row at a time: six rows of four for green,
    /// and four rows of six for blue.
    pub(crate) fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let (height, width) = match self {
            Self::Green => (LINES, LANES),
            Self::Blue => (LANES, LINES),
        };
        (0..height).map(move |row| {
            (0..width).filter_map(move |column| match self {
                Self::Green => Cell::new(row, column),
                Self::Blue => Cell::new(column, row),
            })
        })
    }
}

impl Board {
    /// The character for `cell` when this board is drawn as `side`.
    pub(crate) fn symbol(&self, side: Side, cell: Cell) -> char {
        let Some(partner) = self.partner(cell) else {
            return if self.tiles().contains(cell) { '#' } else { '.' };
        };
        let (own, other) = (side.position(cell), side.position(partner));
        match (own.0 == other.0, own < other) {
            (true, true) => '[',
            (true, false) => ']',
            (false, true) => 'n',
            (false, false) => 'u',
        }
    }

    /// The rows of this board when it is drawn as `side`.
    pub(crate) fn drawn_as(&self, side: Side) -> Vec<String> {
        side.rows().map(|row| row.map(|cell| self.symbol(side, cell)).collect()).collect()
    }
}

/// Six rows of four, as green lies, with the floor last and no final line break.
///
/// `.` is an empty cell and `#` a tile. A whole domino is `[]`, or `n` over `u`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.drawn_as(Side::Green).join("\n"))
    }
}

/// Blue to the right of a blank red board, green below it, and then a line with the totals.
///
/// ```
/// use monodomino::{Game, Rules};
///
/// let mut game = Game::new(Rules::PiecesFall);
/// game.play("2 1 2".parse()?);
/// let picture = [
///     "    ......",
///     "    ....[]",
///     "    ......",
///     "    ......",
///     "....",
///     "....",
///     "....",
///     "....",
///     "....",
///     "..[]",
///     "score 0, tiles 4",
/// ];
/// assert_eq!(game.to_string(), picture.join("\n"));
/// # Ok::<(), monodomino::ParseMoveError>(())
/// ```
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.board(Side::Blue).drawn_as(Side::Blue) {
            writeln!(f, "    {row}")?;
        }
        writeln!(f, "{}", self.board(Side::Green))?;
        let answer = self.answer();
        write!(f, "score {}, tiles {}", answer.score, answer.tiles)
    }
}

/// Reads the characters that `Display` writes: six rows of four as green lies, or four rows of six
/// as blue lies. Any blanks or line breaks separate the rows.
///
/// ```
/// use monodomino::Board;
///
/// let as_green: Board = ".... .... .... .... n... u.[]".parse()?;
/// let as_blue: Board = "....[] ...... .....n .....u".parse()?;
/// assert_eq!(as_green, as_blue);
/// # Ok::<(), monodomino::ParseBoardError>(())
/// ```
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rows = || text.split_whitespace();
        let has_shape_of = |side: &Side| {
            rows().map(|row| row.chars().count()).eq(side.rows().map(Iterator::count))
        };
        let side = Side::BOTH.into_iter().find(has_shape_of).ok_or(ParseBoardError::WrongSize)?;
        let symbols = || side.rows().flatten().zip(rows().flat_map(str::chars));
        let cells_with = |wanted: &str| -> Cells {
            symbols().filter(|&(_, symbol)| wanted.contains(symbol)).map(|(cell, _)| cell).collect()
        };

        // Blue is green transposed, so a domino drawn lying on one is drawn standing on the other.
        let [first_across, second_across, first_along, second_along] = match side {
            Side::Green => ["[", "]", "n", "u"].map(cells_with),
            Side::Blue => ["n", "u", "[", "]"].map(cells_with),
        };
        let second_across: Cells = second_across.iter().filter(|cell| cell.lane() > 0).collect();
        let board = Self::with_dominoes(
            cells_with("#[]nu"),
            first_across & second_across.previous_lane(),
            first_along & second_along.raised(),
        );

        // Whatever was not understood, such as half a domino, is drawn differently now.
        match symbols().find(|&(cell, symbol)| board.symbol(side, cell) != symbol) {
            Some((cell, symbol)) => {
                let (x, y) = side.position(cell);
                Err(ParseBoardError::BadSymbol { symbol, x, y })
            }
            None => Ok(board),
        }
    }
}

/// Why a text is not a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// The rows are not those of green or of blue.
    #[error("a board is six rows of four characters, or four rows of six")]
    WrongSize,
    /// A character is unknown, or is half of a domino whose other half is missing.
    #[error("{symbol:?} at ({x}, {y}) is not '.', '#', or half of a whole domino")]
    #[non_exhaustive]
    BadSymbol {
        /// The character.
        symbol: char,
        /// Its row in the whole picture, as [`Side::position`] gives it.
        x: u8,
        /// Its column there.
        y: u8,
    },
}

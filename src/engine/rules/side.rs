//! How green and blue each see a move: the one place where blue is green transposed.

use super::{Cell, Cells, LANES, Move, Shape};

/// One of the two boards that blocks slide onto.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Below red. Blocks slide down, and its lines are rows.
    Green,
    /// Right of red. Blocks slide right, and its lines are columns.
    Blue,
}

impl Side {
    /// Green, then blue.
    pub const BOTH: [Self; 2] = [Self::Green, Self::Blue];

    /// Where a cell of this side lies on the whole 10×10 picture, as (x, y).
    ///
    /// ```
    /// use monodomino::{Cell, Side};
    ///
    /// let on_the_floor = Cell::new(5, 1).unwrap();
    /// assert_eq!(Side::Green.position(on_the_floor), (9, 1));
    /// assert_eq!(Side::Blue.position(on_the_floor), (1, 9));
    /// ```
    pub const fn position(self, cell: Cell) -> (u8, u8) {
        let depth = LANES + cell.line();
        match self {
            Self::Green => (depth, cell.lane()),
            Self::Blue => (cell.lane(), depth),
        }
    }

    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Green => Self::Blue,
            Self::Blue => Self::Green,
        }
    }

    /// The copy of a block that this side receives.
    pub(crate) const fn piece(self, block: Move) -> Piece {
        let block = match self {
            Self::Green => block,
            Self::Blue => block.mirrored(),
        };
        let lie = match block.shape() {
            Shape::Single => Lie::Single,
            Shape::Horizontal => Lie::Across,
            Shape::Vertical => Lie::Along,
        };
        Piece { lie, lane: block.y() }
    }
}

/// How a block lies relative to its fall. Each value is its cells as it enters lane 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Lie {
    /// It is one tile.
    Single = 0b0001_0000,
    /// It is a domino with both halves in one line.
    Across = 0b0011_0000,
    /// It is a domino with both halves in one lane.
    Along = 0b0001_0001,
}

/// A block as one board sees it. The 40 moves give a board only 11 different pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Piece {
    lie: Lie,
    lane: u8,
}

impl Piece {
    pub(crate) const COUNT: usize = 11;

    /// Every piece, in the order of [`Piece::index`].
    pub(crate) const ALL: [Self; Self::COUNT] = {
        let mut all = [Self { lie: Lie::Single, lane: 0 }; Self::COUNT];
        let mut at = 0;
        while at < Move::ALL.len() {
            let piece = Side::Green.piece(Move::ALL[at]);
            all[piece.index()] = piece;
            at += 1;
        }
        all
    };

    /// A number below [`Piece::COUNT`], for tables.
    pub(crate) const fn index(self) -> usize {
        let first = match self.lie {
            Lie::Single => 0,
            Lie::Along => LANES,
            Lie::Across => 2 * LANES,
        };
        (first + self.lane) as usize
    }

    pub(crate) const fn lie(self) -> Lie {
        self.lie
    }

    /// The lane of its first cell.
    pub(crate) const fn lane(self) -> u8 {
        self.lane
    }

    /// Its cells in the pale lines, with its leading edge in line 1.
    pub(crate) const fn entering(self) -> Cells {
        Cells::from_bits((self.lie as u32) << self.lane)
    }
}

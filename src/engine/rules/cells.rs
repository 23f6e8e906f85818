//! Cells of one board, and sets of them.
//!
//! A set is 24 bits, four to a line, so that moving one line toward the floor is a shift by four:
//!
//! ```text
//!           lane 0  1  2  3
//! line 0 (pale)  0  1  2  3
//! line 1 (pale)  4  5  6  7
//!   ...
//! line 5 (floor) 20 21 22 23
//! ```

use std::fmt;
use std::iter::FusedIterator;
use std::ops::{BitAnd, BitOr, Sub};

pub(crate) const LINES: u8 = 6;
pub(crate) const LANES: u8 = 4;
pub(crate) const PALE_LINES: u8 = 2;

const ONE_LINE: u32 = 0xF;
/// The first cell of every line. Multiplying a line's bits by it copies them to every line.
const FIRST_LANE: u32 = 0x11_1111;
const WHOLE_BOARD: u32 = FIRST_LANE * ONE_LINE;

/// A place on one board, given the same way for green and blue.
///
/// [`Side::position`](crate::Side::position) turns it into (x, y).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell in a line (0 to 5) and a lane (0 to 3), if there is one.
    pub const fn new(line: u8, lane: u8) -> Option<Self> {
        if line < LINES && lane < LANES { Some(Self(line * LANES + lane)) } else { None }
    }

    /// Its row of green or column of blue, counted from red: 0 and 1 are pale, 5 is the floor.
    pub const fn line(self) -> u8 {
        self.0 / LANES
    }

    /// Its place within the line: y on green, x on blue.
    pub const fn lane(self) -> u8 {
        self.0 % LANES
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {} lane {}", self.line(), self.lane())
    }
}

/// A set of cells of one board.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells(u32);

impl Cells {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(WHOLE_BOARD);

    /// How many cells the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no cell.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds this cell.
    pub fn contains(self, cell: Cell) -> bool {
        self.meets(Self::of(cell))
    }

    /// The cells, line by line from the red side.
    pub fn iter(self) -> CellsIter {
        CellsIter(self)
    }

    /// The lines in which the set has a cell, from the red side.
    pub fn lines(self) -> impl Iterator<Item = u8> {
        (0..LINES).filter(move |&line| self.meets(Self::line(line)))
    }

    pub(super) const fn from_bits(bits: u32) -> Self {
        Self(bits & WHOLE_BOARD)
    }

    pub(crate) const fn of(cell: Cell) -> Self {
        Self(1 << cell.0)
    }

    pub(crate) const fn line(line: u8) -> Self {
        Self(ONE_LINE).lowered(line)
    }

    /// Every line on the red side of `line`.
    pub(crate) const fn above(line: u8) -> Self {
        Self((1 << (line * LANES)) - 1)
    }

    /// Whether the two sets have a cell in common.
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The set moved toward the floor. Cells that pass the floor are gone.
    pub(crate) const fn lowered(self, lines: u8) -> Self {
        Self::from_bits(self.0 << (lines * LANES))
    }

    /// The set moved one line toward red.
    pub(crate) const fn raised(self) -> Self {
        Self(self.0 >> LANES)
    }

    /// The set moved to the next lane. It must have no cell in the last one.
    pub(super) const fn next_lane(self) -> Self {
        Self(self.0 << 1)
    }

    /// The set moved to the previous lane. It must have no cell in the first one.
    pub(super) const fn previous_lane(self) -> Self {
        Self(self.0 >> 1)
    }

    /// The cell nearest red, and among those the one in the lowest lane.
    pub(super) const fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// The line nearest red in which the set has a cell; [`LINES`] for the empty set.
    pub(crate) const fn top_line(self) -> u8 {
        let below_the_floor = WHOLE_BOARD + 1;
        (self.0 + below_the_floor).trailing_zeros() as u8 / LANES
    }

    /// The whole of every lane in which the set has a cell in `line`.
    pub(crate) const fn lanes_through(self, line: u8) -> Self {
        Self((self.0 >> (line * LANES) & ONE_LINE) * FIRST_LANE)
    }

    /// The lines of which the set holds every cell.
    pub(crate) const fn full_lines(self) -> Self {
        // Two shifts gather the four bits of each line into its first lane.
        let pairs = self.0 & self.0 >> 1;
        Self((pairs & pairs >> 2 & FIRST_LANE) * ONE_LINE)
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = CellsIter;

    fn into_iter(self) -> CellsIter {
        self.iter()
    }
}

impl IntoIterator for &Cells {
    type Item = Cell;
    type IntoIter = CellsIter;

    fn into_iter(self) -> CellsIter {
        self.iter()
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().map(Self::of).fold(Self::NONE, BitOr::bitor)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

/// The cells of a [`Cells`], line by line from the red side.
#[derive(Clone, Debug)]
pub struct CellsIter(Cells);

impl Iterator for CellsIter {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let first = self.0.first();
        self.0 = self.0 - first;
        if first.is_empty() { None } else { Some(Cell(first.0.trailing_zeros() as u8)) }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for CellsIter {}

impl FusedIterator for CellsIter {}

//! What a move did to a board, as data.

use super::Cells;

/// One thing that happens to a board during a move. A phase in which nothing happens has no event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The block came to rest on these cells. Every move starts with this.
    Landed(Cells),
    /// These cells, one or more full lines, vanished for a point a line.
    Cleared(Cells),
    /// The tiles that stood on these cells moved toward the floor after a clear.
    Fell(Cells),
    /// Tiles stood in the pale lines, so lines were pushed out through the floor.
    #[non_exhaustive]
    Overflowed {
        /// How many lines were discarded: 1 or 2.
        lines: u8,
        /// The tiles that were in them.
        lost: Cells,
    },
}

impl Event {
    /// One point for each line cleared.
    pub(crate) fn points(self) -> u64 {
        match self {
            Self::Cleared(cells) => cells.lines().count() as u64,
            Self::Landed(_) | Self::Fell(_) | Self::Overflowed { .. } => 0,
        }
    }
}

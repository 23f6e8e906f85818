//! Things that can be true of a move, such as "it clears two lines" or "it rests on one half".
//!
//! A fault in a program is usually set off by one of them. [`BoardFeature::classify`] is the one
//! place that reads a move's events for such things. The suite uses them to reach rare ones early,
//! the shrinker to guess which games will fail, and the diagnosis to say what a move does.

use crate::engine::{Board, Cell, Cells, Event, Lie, Move, PALE_LINES, Piece, Rules, Shape};

/// Something true of the numbers `t x y`, whatever the boards hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum MoveFeature {
    Is(Move),
    Shape(Shape),
    /// It has x ≠ y, so a program that swaps the two would go wrong.
    OffDiagonal(Shape),
}

impl MoveFeature {
    pub fn all(block: Move) -> impl Iterator<Item = Self> {
        let off_diagonal = (block.x() != block.y()).then_some(Self::OffDiagonal(block.shape()));
        [Self::Is(block), Self::Shape(block.shape())].into_iter().chain(off_diagonal)
    }
}

/// Something that happens on one board when a piece is dropped on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum BoardFeature {
    Drops(Piece),
    StopsInLine(Lie, u8),
    Covers(Cell),
    /// The piece rests on a tile in this lane of its own: 0, or 1 for the second half of a domino.
    RestsOn(Lie, u8),
    /// A domino that lies across the fall has a tile under this half, and none under the other.
    RestsOnlyOn(u8),
    /// The piece slides past a tile in the lane after it (`true`) or before it (`false`).
    Passes(Lie, bool),
    AboveHole(Lie),
    /// This is the first clear of the move.
    Clears,
    ClearsLine(u8),
    /// This many lines clear together.
    ClearsLines(u8),
    /// A line clears while a tile stands in the pale lines.
    ClearsUnderPale,
    /// Falling pieces fill another line, which clears too.
    ClearsAgain,
    Falls,
    FallsFrom(Cell),
    Overflows,
    OverflowsLines(u8),
    /// A tile on this pale cell causes the overflow.
    OverflowsFrom(Cell),
    /// A tile on this other cell is moved or lost by the overflow.
    OverflowsWith(Cell),
}

impl BoardFeature {
    /// Plays `piece` on `board`, and tells `note` each feature of doing so, in order.
    pub fn classify(board: &mut Board, piece: Piece, rules: Rules, mut note: impl FnMut(Self)) {
        note(Self::Drops(piece));
        let (mut before, mut cleared_before) = (board.tiles(), false);
        board.play(piece, rules, |step| {
            let pale = before & Cells::above(PALE_LINES);
            match step.event {
                Event::Landed(cells) => Self::of_landing(piece, cells, before, &mut note),
                Event::Cleared(cells) => {
                    note(if cleared_before { Self::ClearsAgain } else { Self::Clears });
                    note(Self::ClearsLines(cells.lines().count() as u8));
                    cells.lines().map(Self::ClearsLine).for_each(&mut note);
                    if !pale.is_empty() {
                        note(Self::ClearsUnderPale);
                    }
                    cleared_before = true;
                }
                Event::Fell(cells) => {
                    note(Self::Falls);
                    cells.iter().map(Self::FallsFrom).for_each(&mut note);
                }
                Event::Overflowed { lines, .. } => {
                    note(Self::Overflows);
                    note(Self::OverflowsLines(lines));
                    pale.iter().map(Self::OverflowsFrom).for_each(&mut note);
                    (before - pale).iter().map(Self::OverflowsWith).for_each(&mut note);
                }
            }
            before = step.board.tiles();
        });
    }

    /// Whether it tells what kind of thing happens after the landing, and not where.
    pub fn is_event(self) -> bool {
        use BoardFeature::*;
        matches!(
            self,
            Clears | ClearsLines(_) | ClearsUnderPale | Falls | Overflows | OverflowsLines(_)
        )
    }

    fn of_landing(piece: Piece, cells: Cells, tiles: Cells, note: &mut impl FnMut(Self)) {
        let (lie, line) = (piece.lie(), cells.top_line());
        note(Self::StopsInLine(lie, line));
        cells.iter().map(Self::Covers).for_each(&mut *note);

        let supports = cells.lowered(1) & tiles;
        for half in supports.iter().map(|cell| cell.lane() - piece.lane()) {
            note(Self::RestsOn(lie, half));
            if lie == Lie::Across && supports.len() == 1 {
                note(Self::RestsOnlyOn(half));
            }
        }
        let underneath = cells.lanes_through(line) - Cells::above(line) - cells;
        if !(underneath - tiles).is_empty() {
            note(Self::AboveHole(lie));
        }
        let level = cells.lines().last().unwrap_or(line);
        let width = if lie == Lie::Across { 2 } else { 1 };
        for (after, lane) in [(false, piece.lane().wrapping_sub(1)), (true, piece.lane() + width)] {
            if (tiles & Cells::above(level + 1)).iter().any(|cell| cell.lane() == lane) {
                note(Self::Passes(lie, after));
            }
        }
    }
}

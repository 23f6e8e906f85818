//! Things that can be true of a move. A fault in a program is usually set off by one of them, so
//! they guide both the choice of short test games and the search for shorter counterexamples.

use crate::rules::{Board, Cell, Cells, Event, Lie, Move, PALE_LINES, Piece, Rules, Shape};

/// Of the numbers that a program reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum OfBlock {
    Is(Move),
    Shape(Shape),
    OffDiagonal(Shape),
}

impl OfBlock {
    pub(super) fn all(block: Move) -> impl Iterator<Item = Self> {
        let off_diagonal = (block.x() != block.y()).then_some(Self::OffDiagonal(block.shape()));
        [Self::Is(block), Self::Shape(block.shape())].into_iter().chain(off_diagonal)
    }
}

/// Of what happens on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum OfBoard {
    Drops(Piece),
    StopsInLine(Lie, u8),
    Covers(Cell),
    /// Rests on a tile in this lane of its own: 0, or 1 for the second half of a domino.
    RestsOn(Lie, u8),
    RestsOnlyOn(u8),
    /// Lands with a tile in the lane before it, or after it, higher than its own support.
    Passes(Lie, bool),
    AboveHole(Lie),
    Clears,
    ClearsLine(u8),
    ClearsLines(u8),
    ClearsUnderPale,
    ClearsAgain,
    Falls,
    FallsFrom(Cell),
    Overflows,
    OverflowsLines(u8),
    OverflowsFrom(Cell),
    OverflowsWith(Cell),
}

impl OfBoard {
    /// Plays `piece` on `board`, and tells `note` each feature of doing so.
    pub(super) fn play(board: &mut Board, piece: Piece, rules: Rules, mut note: impl FnMut(Self)) {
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
    pub(super) fn is_event(self) -> bool {
        use OfBoard::*;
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
            if piece.overhangs(cells, tiles) {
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

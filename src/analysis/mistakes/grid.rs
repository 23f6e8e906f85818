//! A board as learners write it: a plain array, which can hold positions that the rules forbid.

use crate::engine::{Cell, Cells, LANES, LINES, Lie, PALE_LINES, Piece};

pub(super) const FLOOR: usize = LINES as usize - 1;
pub(super) const PALE: usize = PALE_LINES as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Tile {
    #[default]
    Empty,
    /// A tile that nothing ties to its neighbours in the line.
    Loose,
    /// This and the next are the halves of a domino that lies across the fall.
    First,
    Second,
}

pub(super) type Line = [Tile; LANES as usize];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Grid(pub(super) [Line; LINES as usize]);

/// The line, lane and kind of each tile of `piece` when its leading edge is in `line`.
/// A half that would stick out into red is left out.
fn tiles_of(piece: Piece, line: usize) -> impl Iterator<Item = (usize, usize, Tile)> {
    let lane = usize::from(piece.lane());
    let (first, second) = match piece.lie() {
        Lie::Single => (Tile::Loose, None),
        Lie::Across => (Tile::First, Some((line, lane + 1, Tile::Second))),
        Lie::Along => (Tile::Loose, line.checked_sub(1).map(|line| (line, lane, Tile::Loose))),
    };
    [(line, lane, first)].into_iter().chain(second)
}

/// The line of the leading edge of `piece` when it is wholly on the board, and no further.
pub(super) fn entry(piece: Piece) -> usize {
    usize::from(piece.lie() == Lie::Along)
}

impl Grid {
    pub(super) fn is_free(&self, line: usize, lane: usize) -> bool {
        self.0.get(line).is_some_and(|line| line[lane] == Tile::Empty)
    }

    pub(super) fn fits(&self, piece: Piece, line: usize) -> bool {
        tiles_of(piece, line).all(|(line, lane, _)| self.is_free(line, lane))
    }

    /// Writes `piece` with its leading edge in `line`, over whatever is there.
    pub(super) fn put(&mut self, piece: Piece, line: usize) {
        tiles_of(piece, line).for_each(|(line, lane, tile)| self.0[line][lane] = tile);
    }

    /// The line in which a single tile stops, if it starts in `line`.
    pub(super) fn slide(&self, line: usize, lane: usize) -> usize {
        (line..FLOOR).find(|&line| !self.is_free(line + 1, lane)).unwrap_or(FLOOR)
    }

    pub(super) fn is_full(&self, line: usize) -> bool {
        !self.0[line].contains(&Tile::Empty)
    }

    pub(super) fn is_used(&self, line: usize) -> bool {
        self.0[line] != Line::default()
    }

    pub(super) fn lowest_full_line(&self) -> Option<usize> {
        (0..=FLOOR).rfind(|&line| self.is_full(line))
    }

    pub(super) fn used_pale_lines(&self) -> u64 {
        (0..PALE).filter(|&line| self.is_used(line)).count() as u64
    }

    pub(super) fn wipe(&mut self, line: usize) {
        self.0[line] = Line::default();
    }

    /// Loses `line`, and moves the lines from `top` down to it one nearer the floor.
    pub(super) fn shift(&mut self, top: usize, line: usize) {
        self.wipe(line);
        self.0[top.min(line)..=line].rotate_right(1);
    }

    /// Lets every tile fall, with or without regard for dominoes.
    pub(super) fn settle(&mut self, rigid: bool) {
        for line in (0..FLOOR).rev() {
            for lane in 0..usize::from(LANES) {
                let joined =
                    rigid && self.0[line][lane..].starts_with(&[Tile::First, Tile::Second]);
                let held = rigid && self.0[line][..=lane].ends_with(&[Tile::First, Tile::Second]);
                if held || self.is_free(line, lane) {
                    continue;
                }
                let lanes = lane..=lane + usize::from(joined);
                let rest = lanes.clone().map(|lane| self.slide(line, lane)).min().unwrap_or(line);
                for lane in lanes {
                    self.0[rest][lane] = std::mem::take(&mut self.0[line][lane]);
                }
            }
        }
    }

    pub(super) fn tiles(&self) -> Cells {
        let holds = |cell: &Cell| !self.is_free(cell.line().into(), cell.lane().into());
        Cells::ALL.iter().filter(holds).collect()
    }
}

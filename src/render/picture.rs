//! The L-shaped board in text: red at the top left, blue beside it and green below it.
//!
//! A [`Picture`] starts empty, and tiles and marks are drawn over it. Every mark is a different
//! ASCII character, so a picture can be read without colour.

use anstyle::{AnsiColor, Style};

use super::layout::{BAD, FAINT, NOTICE, paint, wrap};
use super::{Lang, say};
use crate::engine::{Board, Cell, Cells, Move, PALE_LINES, RED, Rules, Side};

const SIZE: usize = 10;

/// Columns that one picture takes, with the gap after it. Three fit in 80.
pub(super) const WIDTH: usize = 26;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Block,
    Clears,
    Fell,
    PushedOut,
}

pub(super) struct Picture([[Option<(char, Style)>; SIZE]; SIZE]);

impl Picture {
    /// Empty boards, perhaps with a block on red.
    pub(super) fn new(block: Option<Move>) -> Self {
        let mut picture = Self([[None; SIZE]; SIZE]);
        let red = AnsiColor::Red.on_default();
        for place in (0..RED).flat_map(|x| (0..RED).map(move |y| (x, y))) {
            let covered = block.is_some_and(|block| block.cells().any(|cell| cell == place));
            picture.put(place, if covered { ('@', red.bold()) } else { ('.', red.dimmed()) });
        }
        for side in Side::BOTH {
            for cell in Cells::ALL.iter() {
                let empty = if cell.line() < PALE_LINES { ':' } else { '.' };
                picture.put(side.position(cell), (empty, colour(side).dimmed()));
            }
        }
        picture
    }

    /// Tiles, with whole dominoes drawn as `[ ]` or as `n` over `u`.
    pub(super) fn board(&mut self, side: Side, board: Board) {
        for cell in board.tiles() {
            self.put(side.position(cell), (board.symbol(side, cell), colour(side)));
        }
    }

    pub(super) fn mark(&mut self, side: Side, cells: impl Iterator<Item = Cell>, mark: Mark) {
        let look = match (mark, side) {
            (Mark::Block, _) => ('@', colour(side).bold()),
            (Mark::Clears, _) => ('=', NOTICE),
            (Mark::Fell, Side::Green) => ('v', colour(side).bold()),
            (Mark::Fell, Side::Blue) => ('>', colour(side).bold()),
            (Mark::PushedOut, _) => ('x', BAD),
        };
        cells.for_each(|cell| self.put(side.position(cell), look));
    }

    /// The picture under `title`, with x down the side and y along the top.
    pub(super) fn lines(&self, title: &str) -> Vec<String> {
        let row = |(x, cells): (usize, &[Option<(char, Style)>; SIZE])| {
            let mut line = format!("  {}", paint(FAINT, x));
            for (y, &(mark, style)) in cells.iter().flatten().enumerate() {
                line += if y == usize::from(RED) { "  " } else { " " };
                line += &paint(style, mark);
            }
            line
        };
        let heading =
            [format!("  {title}"), format!("    {}", paint(FAINT, "0 1 2 3  4 5 6 7 8 9"))];
        heading.into_iter().chain(self.0.iter().enumerate().map(row)).collect()
    }

    fn put(&mut self, (x, y): (u8, u8), look: (char, Style)) {
        self.0[usize::from(x)][usize::from(y)] = Some(look);
    }
}

pub(super) fn colour(side: Side) -> Style {
    match side {
        Side::Green => AnsiColor::Green.on_default(),
        Side::Blue => AnsiColor::BrightBlue.on_default(),
    }
}

/// What the marks mean.
pub(super) fn legend(lang: Lang, rules: Rules) -> String {
    let marks = say!(
        lang,
        "@ block  # tile  : pale  = clears  v > fell  x pushed out",
        "@ 블록  # 타일  : 연한 칸  = 사라짐  v > 이동  x 밀려남"
    );
    let dominoes = match rules {
        Rules::LinesShift => String::new(),
        Rules::PiecesFall => say!(lang, "  [ ] n u domino", "  [ ] n u 도미노"),
    };
    wrap("  ", &paint(FAINT, marks + &dominoes))
}

//! Mistakes that people make, each as a program that can be run.
//!
//! A model is the right program with one phase swapped, on a grid of its own. The engine has no
//! switches for bugs.

mod clear;
#[cfg(test)]
pub(super) mod faults;
mod grid;
mod land;
mod overflow;
mod shortest;
#[cfg(test)]
pub(super) mod tests;

use super::Boards;
use crate::judge::Totals;
use crate::rules::{Cells, Move, PALE_LINES, Piece, Rules, Side};
use grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    LandsInHole,
    DominoSplits,
    OneSupport,
    MissesSecondLine,
    FloorLineOnly,
    NoShiftAfterClear,
    ShiftsWholeBoard,
    PaleLeftBehind,
    OnePointPerMove,
    PiecesFall,
    TilesFall,
    OverflowBeforeClear,
    OverflowOnce,
    OverflowNotRepeated,
    OverflowScores,
    OverflowWrongLine,
    OuterPaleLeftBehind,
    LinesShift,
    NoChain,
    ClearsOneAtATime,
}

/// One board's part of a program.
#[derive(Clone, Copy, Debug)]
struct Phases {
    land: fn(&mut Grid, Piece),
    clear: fn(&mut Grid) -> u64,
    overflow: fn(&mut Grid) -> u64,
    /// It matters only to a program that leaves tiles there.
    counts_pale_lines: bool,
}

impl Phases {
    /// The tests hold these to the engine.
    fn right(rules: Rules) -> Self {
        let clear = match rules {
            Rules::LinesShift => clear::shifting_lines,
            Rules::PiecesFall => clear::dropping_pieces,
        };
        Self {
            land: land::from_the_top,
            clear,
            overflow: overflow::by_count,
            counts_pale_lines: true,
        }
    }

    fn counted(&self, grid: &Grid) -> Cells {
        grid.tiles() - Cells::above(if self.counts_pale_lines { 0 } else { PALE_LINES })
    }

    fn play(&self, grid: &mut Grid, piece: Piece) -> u64 {
        (self.land)(grid, piece);
        (self.clear)(grid) + (self.overflow)(grid)
    }
}

impl Mistake {
    /// The mistakes that are possible under `rules`.
    pub(crate) fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let landing = [Self::LandsInHole, Self::DominoSplits, Self::OneSupport];
        let clearing: &[Self] = match rules {
            Rules::LinesShift => &[
                Self::MissesSecondLine,
                Self::FloorLineOnly,
                Self::NoShiftAfterClear,
                Self::ShiftsWholeBoard,
                Self::PaleLeftBehind,
                Self::OnePointPerMove,
                Self::PiecesFall,
                Self::TilesFall,
            ],
            Rules::PiecesFall => {
                &[Self::LinesShift, Self::TilesFall, Self::NoChain, Self::ClearsOneAtATime]
            }
        };
        let overflow = [
            Self::OverflowBeforeClear,
            Self::OverflowOnce,
            Self::OverflowNotRepeated,
            Self::OverflowScores,
            Self::OverflowWrongLine,
            Self::OuterPaleLeftBehind,
        ];
        landing.into_iter().chain(clearing.iter().copied()).chain(overflow)
    }

    /// Its name in JSON and in the docs.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::LandsInHole => "lands-in-hole",
            Self::DominoSplits => "domino-splits",
            Self::OneSupport => "one-support",
            Self::MissesSecondLine => "misses-second-line",
            Self::FloorLineOnly => "floor-line-only",
            Self::NoShiftAfterClear => "no-shift-after-clear",
            Self::ShiftsWholeBoard => "shifts-whole-board",
            Self::PaleLeftBehind => "pale-left-behind",
            Self::OnePointPerMove => "one-point-per-move",
            Self::PiecesFall => "pieces-fall",
            Self::TilesFall => "tiles-fall",
            Self::OverflowBeforeClear => "overflow-before-clear",
            Self::OverflowOnce => "overflow-once",
            Self::OverflowNotRepeated => "overflow-not-repeated",
            Self::OverflowScores => "overflow-scores",
            Self::OverflowWrongLine => "overflow-wrong-line",
            Self::OuterPaleLeftBehind => "outer-pale-left-behind",
            Self::LinesShift => "lines-shift",
            Self::NoChain => "no-chain",
            Self::ClearsOneAtATime => "clears-one-at-a-time",
        }
    }

    /// The rules under which this is no mistake.
    pub(crate) fn right_under(self) -> Option<Rules> {
        match self {
            Self::PiecesFall => Some(Rules::PiecesFall),
            Self::LinesShift => Some(Rules::LinesShift),
            _ => None,
        }
    }

    /// The ways to make it. There are several where the mistake leads to positions in which right
    /// programs, that otherwise agree, would differ.
    fn programs(self, rules: Rules) -> Vec<Phases> {
        let right = Phases::right(rules);
        let landing = |land| Phases { land, ..right };
        let clearing = |clear| Phases { clear, ..right };
        let overflowing = |overflow| Phases { overflow, ..right };
        let any_landing = |phases| land::RIGHT.map(|land| Phases { land, ..phases });
        match self {
            Self::LandsInHole => vec![landing(land::in_a_hole)],
            Self::DominoSplits => vec![landing(land::in_halves)],
            Self::OneSupport => vec![landing(land::on_one_support)],
            Self::MissesSecondLine => vec![clearing(clear::in_one_scan)],
            Self::FloorLineOnly => {
                vec![clearing(clear::the_floor_repeatedly), clearing(clear::the_floor_once)]
            }
            Self::NoShiftAfterClear => vec![clearing(clear::without_shifting)],
            Self::ShiftsWholeBoard => vec![
                clearing(clear::shifting_everything),
                clearing(clear::shifting_everything_from_the_top),
            ],
            Self::PaleLeftBehind => vec![clearing(clear::leaving_the_pale_lines)],
            Self::OnePointPerMove => vec![clearing(clear::for_one_point)],
            Self::PiecesFall => vec![clearing(clear::dropping_pieces)],
            Self::TilesFall => vec![clearing(clear::dropping_tiles)],
            Self::OverflowBeforeClear => {
                vec![Phases { clear: right.overflow, overflow: right.clear, ..right }]
            }
            Self::OverflowOnce => vec![overflowing(overflow::once)],
            Self::OverflowNotRepeated => [true, false]
                .map(|counts_pale_lines| Phases {
                    counts_pale_lines,
                    ..overflowing(overflow::not_repeated)
                })
                .map(any_landing)
                .concat(),
            Self::OverflowScores => vec![overflowing(overflow::for_points)],
            Self::OverflowWrongLine => vec![overflowing(overflow::of_the_wrong_line)],
            Self::OuterPaleLeftBehind => {
                any_landing(overflowing(overflow::leaving_the_outer_line)).into()
            }
            Self::LinesShift => vec![clearing(clear::shifting_lines)],
            Self::NoChain => vec![clearing(clear::without_chains)],
            Self::ClearsOneAtATime => vec![clearing(clear::one_at_a_time)],
        }
    }
}

/// A whole program with one mistake, on one board or on both.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Model {
    pub(crate) mistake: Mistake,
    pub(crate) boards: Boards,
    phases: [Phases; 2],
}

/// Where a model stands after a game.
pub(crate) struct Prediction {
    score: u64,
    pub(crate) tiles: [Cells; 2],
}

impl Model {
    pub(super) fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let with_programs =
            move |it: Mistake| it.programs(rules).into_iter().map(move |wrong| (it, wrong));
        Mistake::all(rules).flat_map(with_programs).flat_map(move |(mistake, wrong)| {
            Boards::ALL.map(|boards| {
                let mut phases = [Phases::right(rules); 2];
                boards.sides().for_each(|side| phases[side as usize] = wrong);
                Self { mistake, boards, phases }
            })
        })
    }

    pub(crate) fn play(&self, game: &[Move]) -> Prediction {
        let mut score = 0;
        let tiles = Side::BOTH.map(|side| {
            let (mut grid, phases) = (Grid::default(), self.phases[side as usize]);
            score +=
                game.iter().map(|&block| phases.play(&mut grid, side.piece(block))).sum::<u64>();
            phases.counted(&grid)
        });
        Prediction { score, tiles }
    }
}

impl Prediction {
    pub(crate) fn totals(&self) -> Totals {
        Totals {
            score: self.score.into(),
            tiles: self.tiles.iter().map(|it| it.len() as i128).sum(),
        }
    }
}

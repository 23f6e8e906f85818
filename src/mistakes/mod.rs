//! Mistakes that people make, each as a program that can be run.
//!
//! A [`Model`] is the right program with one phase swapped for a wrong one, taken from [`land`],
//! [`clear`] or [`overflow`]. It plays on a [`grid`] of its own, which can hold positions that the
//! rules forbid. So the engine needs no switches for bugs.

mod boards;
mod clear;
mod grid;
mod land;
mod model;
mod overflow;
#[cfg(test)]
pub(crate) mod random_faults;
mod shortest;
#[cfg(test)]
pub(crate) mod tests;

use crate::rules::{Cells, PALE_LINES, Piece, Rules};
pub(crate) use boards::Boards;
use grid::Grid;
pub(crate) use model::Model;

/// `docs/mistakes.md` says what each of these does.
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

/// One board's part of a program. Clearing and overflow return the points that they score.
#[derive(Clone, Copy, Debug)]
struct Phases {
    land: fn(&mut Grid, Piece),
    clear: fn(&mut Grid) -> u64,
    overflow: fn(&mut Grid) -> u64,
    /// Whether the final count takes in the pale lines, where only a wrong program leaves tiles.
    counts_pale_lines: bool,
}

impl Phases {
    /// The phases with no mistake. A test holds them to the engine.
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

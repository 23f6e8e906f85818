//! The phases of a move, as a right program has them and as each mistake changes them.

use super::grid::Grid;
use super::{clear, land, overflow};
use crate::engine::{Cells, PALE_LINES, Piece, Rules};
use crate::report::Mistake;

/// One board's part of a program. Clearing and overflow return the points that they score.
#[derive(Clone, Copy, Debug)]
pub(super) struct Phases {
    pub(super) land: fn(&mut Grid, Piece),
    pub(super) clear: fn(&mut Grid) -> u64,
    pub(super) overflow: fn(&mut Grid) -> u64,
    /// Whether the final count takes in the pale lines, where only a wrong program leaves tiles.
    counts_pale_lines: bool,
}

impl Phases {
    /// The phases with no mistake. A test holds them to the engine.
    pub(super) fn right(rules: Rules) -> Self {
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

    pub(super) fn counted(&self, grid: &Grid) -> Cells {
        grid.tiles() - Cells::above(if self.counts_pale_lines { 0 } else { PALE_LINES })
    }

    pub(super) fn play(&self, grid: &mut Grid, piece: Piece) -> u64 {
        (self.land)(grid, piece);
        (self.clear)(grid) + (self.overflow)(grid)
    }

    /// The ways to make a mistake. There are several where the mistake leads to positions in which right
    /// programs, that otherwise agree, would differ.
    pub(super) fn with(mistake: Mistake, rules: Rules) -> Vec<Self> {
        let right = Self::right(rules);
        let landing = |land| Self { land, ..right };
        let clearing = |clear| Self { clear, ..right };
        let overflowing = |overflow| Self { overflow, ..right };
        let any_landing = |phases| land::RIGHT.map(|land| Self { land, ..phases });
        match mistake {
            Mistake::LandsInHole => vec![landing(land::in_a_hole)],
            Mistake::DominoSplits => vec![landing(land::in_halves)],
            Mistake::OneSupport => vec![landing(land::on_one_support)],
            Mistake::MissesSecondLine => vec![clearing(clear::in_one_scan)],
            Mistake::FloorLineOnly => {
                vec![clearing(clear::the_floor_repeatedly), clearing(clear::the_floor_once)]
            }
            Mistake::NoShiftAfterClear => vec![clearing(clear::without_shifting)],
            Mistake::ShiftsWholeBoard => vec![
                clearing(clear::shifting_everything),
                clearing(clear::shifting_everything_from_the_top),
            ],
            Mistake::PaleLeftBehind => vec![clearing(clear::leaving_the_pale_lines)],
            Mistake::OnePointPerMove => vec![clearing(clear::for_one_point)],
            Mistake::PiecesFall => vec![clearing(clear::dropping_pieces)],
            Mistake::TilesFall => vec![clearing(clear::dropping_tiles)],
            Mistake::OverflowBeforeClear => {
                vec![Self { clear: right.overflow, overflow: right.clear, ..right }]
            }
            Mistake::OverflowOnce => vec![overflowing(overflow::once)],
            Mistake::OverflowNotRepeated => [true, false]
                .map(|counts_pale_lines| Self {
                    counts_pale_lines,
                    ..overflowing(overflow::not_repeated)
                })
                .map(any_landing)
                .concat(),
            Mistake::OverflowScores => vec![overflowing(overflow::for_points)],
            Mistake::OverflowWrongLine => vec![overflowing(overflow::of_the_wrong_line)],
            Mistake::OuterPaleLeftBehind => {
                any_landing(overflowing(overflow::leaving_the_outer_line)).into()
            }
            Mistake::LinesShift => vec![clearing(clear::shifting_lines)],
            Mistake::NoChain => vec![clearing(clear::without_chains)],
            Mistake::ClearsOneAtATime => vec![clearing(clear::one_at_a_time)],
        }
    }
}

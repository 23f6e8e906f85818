//! A whole program with one mistake in it, which can be played beside a learner's.

use super::grid::Grid;
use super::{Boards, Mistake, Phases};
use crate::rules::{BySide, Cells, Move, Rules};
use crate::solution::Totals;

/// A program that makes one mistake, on one board or on both.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Model {
    pub(crate) mistake: Mistake,
    pub(crate) boards: Boards,
    pub(super) phases: BySide<Phases>,
}

/// Where a model stands after a game.
pub(crate) struct Prediction {
    score: u64,
    pub(crate) tiles: BySide<Cells>,
}

impl Model {
    /// Every way of making every mistake, on green, on blue and on both.
    pub(crate) fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let with_programs =
            move |it: Mistake| it.programs(rules).into_iter().map(move |wrong| (it, wrong));
        Mistake::all(rules).flat_map(with_programs).flat_map(move |(mistake, wrong)| {
            Boards::ALL.map(|boards| {
                let on = |side| if boards.contains(side) { wrong } else { Phases::right(rules) };
                Self { mistake, boards, phases: BySide::from_fn(on) }
            })
        })
    }

    pub(crate) fn play(&self, game: &[Move]) -> Prediction {
        let mut score = 0;
        let tiles = BySide::from_fn(|side| {
            let (mut grid, phases) = (Grid::default(), self.phases[side]);
            score +=
                game.iter().map(|&block| phases.play(&mut grid, side.piece(block))).sum::<u64>();
            phases.counted(&grid)
        });
        Prediction { score, tiles }
    }
}

impl Prediction {
    pub(crate) fn totals(&self) -> Totals {
        let tiles = self.tiles.into_iter().map(|tiles| tiles.len() as i128).sum();
        Totals { score: self.score.into(), tiles }
    }
}

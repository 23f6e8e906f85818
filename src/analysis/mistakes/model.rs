//! A whole program with one mistake in it, which can be played beside a learner's.

use super::grid::Grid;
use super::phases::Phases;
use crate::engine::{Board, BySide, Cells, Move, Rules, Side};
use crate::report::{Boards, Mistake};
use crate::run::Totals;

/// A program that makes one mistake, on one board or on both.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Model {
    pub mistake: Mistake,
    pub boards: Boards,
    pub(super) phases: BySide<Phases>,
}

/// Where a model stands after a game.
pub(crate) struct Prediction {
    score: u64,
    pub tiles: BySide<Cells>,
}

impl Model {
    /// Every way of making every mistake, on green, on blue and on both.
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let with_programs = move |mistake: Mistake| {
            Phases::with(mistake, rules).into_iter().map(move |wrong| (mistake, wrong))
        };
        Mistake::all(rules).flat_map(with_programs).flat_map(move |(mistake, wrong)| {
            let on_both =
                Self { mistake, boards: Boards::Both, phases: BySide::from_fn(|_| wrong) };
            Boards::ALL.map(|boards| on_both.on(rules, boards))
        })
    }

    /// The same program, right on every board but these.
    fn on(&self, rules: Rules, boards: Boards) -> Self {
        let phases =
            |side| if boards.contains(side) { self.phases[side] } else { Phases::right(rules) };
        Self { mistake: self.mistake, boards, phases: BySide::from_fn(phases) }
    }

    pub fn play(&self, game: &[Move]) -> Prediction {
        let mut score = 0;
        let tiles = BySide::from_fn(|side| {
            let (mut grid, phases) = (Grid::default(), self.phases[side]);
            score +=
                game.iter().map(|&block| phases.play(&mut grid, side.piece(block))).sum::<u64>();
            phases.counted(&grid)
        });
        Prediction { score, tiles }
    }

    /// The number of the first move after which `side` has the wrong tiles or the wrong points.
    pub fn first_wrong_move(&self, rules: Rules, game: &[Move], side: Side) -> Option<usize> {
        let (mut grid, mut right) = (Grid::default(), Board::default());
        let index = game.iter().map(|&block| side.piece(block)).position(|piece| {
            let points = u64::from(right.play(piece, rules, |_| {}));
            (self.phases[side].play(&mut grid, piece), grid.tiles()) != (points, right.tiles())
        });
        index.map(|index| index + 1)
    }
}

impl Prediction {
    pub fn totals(&self) -> Totals {
        let tiles = self.tiles.into_iter().map(|tiles| tiles.len() as i128).sum();
        Totals { score: self.score.into(), tiles }
    }
}

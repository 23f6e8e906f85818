//! Seeded choices that are the same on every system.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::rules::Move;

pub(crate) struct Dice(Pcg32);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// From 0 to just under `sides`. The bias is below one part in 2³² / `sides`.
    pub(crate) fn below(&mut self, sides: usize) -> usize {
        ((u64::from(self.0.next_u32()) * sides as u64) >> 32) as usize
    }

    pub(crate) fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub(crate) fn block(&mut self) -> Move {
        self.pick(&Move::ALL)
    }

    pub(crate) fn game(&mut self, moves: usize) -> Vec<Move> {
        self.game_of(moves, |_| true)
    }

    pub(crate) fn game_of(&mut self, moves: usize, allowed: impl Fn(&Move) -> bool) -> Vec<Move> {
        let blocks: Vec<Move> = Move::ALL.into_iter().filter(allowed).collect();
        (0..moves).map(|_| self.pick(&blocks)).collect()
    }
}

//! Games that take every transition of both boards, and then go round again.
//!
//! One move plays on both boards, so they cannot both go where they like. The board that has
//! covered less leads: it walks to its nearest untaken transition and takes it. That fixes the
//! block's type and one coordinate. The other board follows, using the free coordinate to take or
//! approach transitions of its own.

use super::walker::{Exits, Walker};
use crate::engine::{BySide, Move, Piece, Side, States};
use crate::judge::games::{SeededRng, moves_giving};
use crate::run::LONGEST_GAME;

/// An endless series of games of the greatest length. Pieces are known here by their index.
pub(super) struct Tour {
    graph: Vec<Exits>,
    /// For each leading side and its piece, the moves that give it, and the follower's piece.
    choices: BySide<[Vec<(Move, usize)>; Piece::COUNT]>,
    walkers: BySide<Walker>,
    rng: SeededRng,
}

impl Tour {
    pub(super) fn new(states: &States) -> Self {
        let graph: Vec<_> = states.all().map(|state| Exits::of(states, state)).collect();
        let choices = BySide::from_fn(|leader| {
            let with_follower = |block| (block, leader.other().piece(block).index());
            Piece::ALL.map(|piece| moves_giving(leader, piece).map(with_follower).collect())
        });
        let walkers = BySide::from_fn(|_| Walker::new(graph.len()));
        Self { graph, choices, walkers, rng: SeededRng::new(19235) }
    }

    fn next_move(&mut self, leader: Side) -> Move {
        let piece = self.walkers[leader].next_piece(&self.graph, &mut self.rng);
        self.walkers[leader].take(&self.graph, piece);

        let (choices, follower) = (&self.choices[leader][piece], &mut self.walkers[leader.other()]);
        // Starting at a random choice breaks ties.
        let start = self.rng.below(choices.len());
        let in_turn = choices[start..].iter().chain(&choices[..start]);
        let cheapest = in_turn.min_by_key(|(_, piece)| follower.cost_of(&self.graph, *piece));
        let &(block, followers_piece) = cheapest.unwrap_or(&choices[0]);
        follower.take(&self.graph, followers_piece);
        block
    }
}

impl Iterator for Tour {
    type Item = Vec<Move>;

    fn next(&mut self) -> Option<Vec<Move>> {
        Side::BOTH.into_iter().for_each(|side| self.walkers[side].start_a_game());
        let mut leader = Side::Green;
        let mut next = |_| {
            if !self.walkers[leader].has_a_plan() {
                let BySide { green, blue } = &self.walkers;
                leader = if blue.progress() < green.progress() { Side::Blue } else { Side::Green };
            }
            self.next_move(leader)
        };
        Some((0..LONGEST_GAME).map(&mut next).collect())
    }
}

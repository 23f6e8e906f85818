//! Games that take every transition of both boards, lap after lap.
//!
//! One board leads: it walks to its nearest untaken transition and takes it. That fixes the block's
//! type and one coordinate. The other board follows, using the free coordinate to take or approach
//! transitions of its own.

use super::LONGEST_GAME;
use super::walker::{Exits, Walker};
use crate::judge::Dice;
use crate::judge::routes::moves_giving;
use crate::rules::{Move, Piece, Side};
use crate::states::States;

pub(super) struct Tour {
    graph: Vec<Exits>,
    /// For each leading side and its piece, the moves that give it, and the follower's piece.
    choices: [[Vec<(Move, usize)>; Piece::COUNT]; 2],
    walkers: [Walker; 2],
    dice: Dice,
}

impl Tour {
    pub(super) fn new(states: &States) -> Self {
        let graph: Vec<_> = states.all().map(|state| Exits::of(states, state)).collect();
        let choices =
            [(Side::Green, Side::Blue), (Side::Blue, Side::Green)].map(|(leader, follower)| {
                let with_follower = |block| (block, follower.piece(block).index());
                Piece::ALL.map(|piece| moves_giving(leader, piece).map(with_follower).collect())
            });
        let walkers = [(); 2].map(|()| Walker::new(graph.len()));
        Self { graph, choices, walkers, dice: Dice::new(19235) }
    }

    fn next_move(&mut self, leader: usize) -> Move {
        let [leading, following] = match (&mut self.walkers, leader) {
            ([green, blue], 0) => [green, blue],
            ([green, blue], _) => [blue, green],
        };
        let piece = leading.lead(&self.graph, &mut self.dice);
        let choices = &self.choices[leader][piece];
        let start = self.dice.below(choices.len());
        let in_turn = choices[start..].iter().chain(&choices[..start]);
        let cheapest = in_turn.min_by_key(|(_, piece)| following.cost_of(&self.graph, *piece));
        let &(block, followers_piece) = cheapest.unwrap_or(&choices[0]);
        leading.take(&self.graph, piece);
        following.take(&self.graph, followers_piece);
        block
    }
}

impl Iterator for Tour {
    type Item = Vec<Move>;

    fn next(&mut self) -> Option<Vec<Move>> {
        self.walkers.iter_mut().for_each(Walker::start_a_game);
        let mut leader = 0;
        let mut next = |_| {
            if !self.walkers[leader].is_on_its_way() {
                let [green, blue] = self.walkers.each_ref().map(Walker::progress);
                leader = usize::from(blue < green);
            }
            self.next_move(leader)
        };
        Some((0..LONGEST_GAME).map(&mut next).collect())
    }
}

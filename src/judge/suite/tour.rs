//! Games that take every transition of both boards, lap after lap.
//!
//! One board leads: it walks to its nearest untaken transition and takes it. That fixes the block's
//! type and one coordinate. The other board follows, using the free coordinate to take or approach
//! transitions of its own.
//!
//! A fault that damages the board but not the score shows only if a later clear goes differently,
//! so each further lap, which goes on from every transition in another way, catches more of them.

use super::LONGEST_GAME;
use crate::judge::Dice;
use crate::judge::routes::moves_giving;
use crate::rules::{Move, Piece, Side};
use crate::states::{State, States};

pub(super) struct Tour {
    /// For each state and piece, the next state.
    graph: Vec<[State; Piece::COUNT]>,
    /// For each leading side and its piece, the moves that give it, and the follower's piece.
    choices: [[Vec<(Move, usize)>; Piece::COUNT]; 2],
    walkers: [Walker; 2],
    dice: Dice,
}

impl Tour {
    pub(super) fn new(states: &States) -> Self {
        let next = |state| Piece::ALL.map(|piece| states.transition(state, piece).to);
        let graph: Vec<_> = states.all().map(next).collect();
        let choices =
            [(Side::Green, Side::Blue), (Side::Blue, Side::Green)].map(|(leader, follower)| {
                let with_follower = |block| (block, follower.piece(block).index());
                Piece::ALL.map(|piece| moves_giving(leader, piece).map(with_follower).collect())
            });
        let walkers = [(); 2].map(|()| Walker::new(graph.len(), 0));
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
        let cheapest =
            in_turn.min_by_key(|(_, piece)| following.cost(&self.graph, following.at, *piece));
        let &(block, followers_piece) = cheapest.unwrap_or(&choices[0]);
        leading.take(&self.graph, piece);
        following.take(&self.graph, followers_piece);
        block
    }
}

impl Iterator for Tour {
    type Item = Vec<Move>;

    fn next(&mut self) -> Option<Vec<Move>> {
        for walker in &mut self.walkers {
            walker.at = 0;
            walker.plan.clear();
        }
        let mut leader = 0;
        let mut next = |_| {
            if self.walkers[leader].plan.is_empty() {
                let [green, blue] = self.walkers.each_ref().map(|walker| walker.progress);
                leader = usize::from(blue < green);
            }
            self.next_move(leader)
        };
        Some((0..LONGEST_GAME).map(&mut next).collect())
    }
}

type Graph = [[State; Piece::COUNT]];

struct Walker {
    at: usize,
    /// Transitions taken for the first time in their lap, over all laps.
    progress: usize,
    /// For each state, a bit for each piece not yet played there in this lap.
    untaken: Vec<u16>,
    /// For each state, at most the number of moves to a state with an untaken transition. Distances
    /// only grow within a lap, so each is corrected only when a walk finds it too small.
    distance: Vec<u8>,
    /// The states and pieces on the way to an untaken transition and through it, last first.
    plan: Vec<(usize, usize)>,
}

impl Walker {
    fn new(states: usize, progress: usize) -> Self {
        let untaken = vec![(1 << Piece::COUNT) - 1; states];
        Self { at: 0, progress, untaken, distance: vec![0; states], plan: Vec::new() }
    }

    fn cost(&self, graph: &Graph, state: usize, piece: usize) -> u8 {
        let untaken = self.untaken[state] >> piece & 1 == 1;
        if untaken { 0 } else { 1 + self.distance[usize::from(graph[state][piece])] }
    }

    fn lead(&mut self, graph: &Graph, dice: &mut Dice) -> usize {
        loop {
            match self.plan.pop() {
                Some((_, piece)) => return piece,
                None => self.make_plan(graph, dice.below(Piece::COUNT)),
            }
        }
    }

    /// The cheapest piece in `state`, and its cost. Ties go to the first from `favourite` on.
    fn cheapest(&self, graph: &Graph, state: usize, favourite: usize) -> (usize, u8) {
        let (mut pieces, mut cost) = (self.untaken[state], 0);
        if pieces == 0 {
            let distances = graph[state].map(|next| self.distance[usize::from(next)]);
            let nearest = distances.into_iter().fold(u8::MAX, u8::min);
            let bit = |pieces, &distance| pieces << 1 | u16::from(distance == nearest);
            (pieces, cost) = (distances.iter().rev().fold(0, bit), nearest + 1);
        }
        let turned = pieces.rotate_right(favourite as u32).trailing_zeros() as usize;
        ((favourite + turned) % u16::BITS as usize, cost)
    }

    /// Walks down the distances, and backs up whenever one turns out too small.
    fn make_plan(&mut self, graph: &Graph, favourite: usize) {
        let mut state = self.at;
        loop {
            let (piece, cost) = self.cheapest(graph, state, favourite);
            let was_too_small = std::mem::replace(&mut self.distance[state], cost) < cost;
            if was_too_small && let Some((previous, _)) = self.plan.pop() {
                state = previous;
                continue;
            }
            self.plan.push((state, piece));
            if cost == 0 {
                return self.plan.reverse();
            }
            state = usize::from(graph[state][piece]);
        }
    }

    fn take(&mut self, graph: &Graph, piece: usize) {
        let is_new = self.cost(graph, self.at, piece) == 0;
        self.untaken[self.at] &= !(1 << piece);
        self.progress += usize::from(is_new);
        if is_new && self.progress.is_multiple_of(graph.len() * Piece::COUNT) {
            *self = Self { at: self.at, ..Self::new(graph.len(), self.progress) };
        }
        self.at = usize::from(graph[self.at][piece]);
    }
}

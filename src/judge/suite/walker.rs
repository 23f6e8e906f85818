//! One board's walk through its state graph, to every transition in turn.
//!
//! A fault that damages the board but not the score shows only if a later clear goes differently
//! before an overflow pushes the damage out. So each tile that a walk loses costs it as much as a
//! move. A *lap* takes every transition once. Each further lap goes on from every transition in
//! another way, and so catches more of those faults.

use crate::engine::{LANES, Piece, State, States, Transition};
use crate::judge::games::SeededRng;

/// The exits of each state, indexed by its number.
type Graph = [Exits];

/// Where each piece takes one state, and how many tiles overflow on the way.
pub(super) struct Exits {
    to: [State; Piece::COUNT],
    lost: [u8; Piece::COUNT],
}

impl Exits {
    pub(super) fn of(states: &States, from: State) -> Self {
        let tiles = |state| states.board(state).tiles().len() as u8;
        let lost = Piece::ALL.map(|piece| {
            let Transition { to, points } = states.transition(from, piece);
            tiles(from) + piece.entering().len() as u8 - points * LANES - tiles(to)
        });
        Self { to: Piece::ALL.map(|piece| states.transition(from, piece).to), lost }
    }
}

pub(super) struct Walker {
    /// The state that the board is in.
    at: usize,
    /// How many transitions it has taken for the first time in their lap, over all laps.
    progress: usize,
    /// For each state, a bit for each piece not yet played there in this lap.
    untaken: Vec<u16>,
    /// For each state, at most the cost of taking an untaken transition from there. Distances only
    /// grow within a lap, so each is corrected only when a walk finds it too small.
    distance: Vec<u8>,
    /// The states and pieces on the way to an untaken transition and through it, last first.
    plan: Vec<(usize, usize)>,
}

impl Walker {
    pub(super) fn new(states: usize) -> Self {
        let untaken = vec![(1 << Piece::COUNT) - 1; states];
        Self { at: 0, progress: 0, untaken, distance: vec![0; states], plan: Vec::new() }
    }

    pub(super) fn start_a_game(&mut self) {
        self.at = 0;
        self.plan.clear();
    }

    pub(super) fn progress(&self) -> usize {
        self.progress
    }

    pub(super) fn has_a_plan(&self) -> bool {
        !self.plan.is_empty()
    }

    pub(super) fn cost_of(&self, graph: &Graph, piece: usize) -> u8 {
        self.cost(graph, self.at, piece)
    }

    fn is_untaken(&self, state: usize, piece: usize) -> bool {
        self.untaken[state] >> piece & 1 == 1
    }

    /// The tiles lost and the moves repeated on the cheapest way through `piece` to a new
    /// transition.
    fn cost(&self, graph: &Graph, state: usize, piece: usize) -> u8 {
        let Exits { to, lost } = &graph[state];
        let detour = 1 + self.distance[usize::from(to[piece])];
        lost[piece] + if self.is_untaken(state, piece) { 0 } else { detour }
    }

    /// The next piece on the way to the nearest untaken transition.
    pub(super) fn next_piece(&mut self, graph: &Graph, rng: &mut SeededRng) -> usize {
        loop {
            match self.plan.pop() {
                Some((_, piece)) => return piece,
                None => self.make_plan(graph, rng.below(Piece::COUNT)),
            }
        }
    }

    /// The cheapest piece in `state`, and its cost. Ties go to the first from `preferred` on.
    fn cheapest(&self, graph: &Graph, state: usize, preferred: usize) -> (usize, u8) {
        let costs: [u8; Piece::COUNT] = std::array::from_fn(|piece| self.cost(graph, state, piece));
        let least = costs.into_iter().fold(u8::MAX, u8::min);
        // Finding the first tie in a bit mask has no branch to mispredict, and this loop is hot.
        let pieces = costs.iter().rfold(0, |pieces, &cost| pieces << 1 | u16::from(cost == least));
        let turned = pieces.rotate_right(preferred as u32).trailing_zeros() as usize;
        ((preferred + turned) % u16::BITS as usize, least)
    }

    /// Walks down the distances, and backs up whenever one turns out too small.
    fn make_plan(&mut self, graph: &Graph, preferred: usize) {
        let mut state = self.at;
        loop {
            let (piece, cost) = self.cheapest(graph, state, preferred);
            let was_too_small = std::mem::replace(&mut self.distance[state], cost) < cost;
            if was_too_small && let Some((previous, _)) = self.plan.pop() {
                state = previous;
                continue;
            }
            self.plan.push((state, piece));
            if self.is_untaken(state, piece) {
                return self.plan.reverse();
            }
            state = usize::from(graph[state].to[piece]);
        }
    }

    /// Moves the board on, and starts a new lap if that was the last untaken transition.
    pub(super) fn take(&mut self, graph: &Graph, piece: usize) {
        let is_new = self.is_untaken(self.at, piece);
        self.untaken[self.at] &= !(1 << piece);
        self.progress += usize::from(is_new);
        if is_new && self.progress.is_multiple_of(graph.len() * Piece::COUNT) {
            *self = Self { at: self.at, progress: self.progress, ..Self::new(graph.len()) };
        }
        self.at = usize::from(graph[self.at].to[piece]);
    }
}

//! The shortest way from the empty board to each state of a board.
//!
//! No state is more than 17 moves away. That is why a position met deep in a game of 10,000 moves
//! can be shown in a short one.

use super::game_giving;
use crate::engine::{Move, OncePerRules, Piece, Rules, Side, State, States};

pub(crate) struct Routes {
    states: States,
    /// For each state, the last step of a shortest route to it. The empty board has none.
    arrivals: Vec<Option<(State, Piece)>>,
}

impl Routes {
    /// The routes that all checks in this process share.
    pub fn of(rules: Rules) -> &'static Self {
        static ROUTES: OncePerRules<Routes> = OncePerRules::new();
        ROUTES.get_or_init(rules, || Self::new(rules))
    }

    fn new(rules: Rules) -> Self {
        let states = States::explore(rules);
        let mut arrivals = vec![None; states.all().count()];
        // States are numbered by distance, so the first arrival found is from the nearest.
        for (from, piece) in states.all().flat_map(|from| Piece::ALL.map(|piece| (from, piece))) {
            let to = states.transition(from, piece).to;
            if to > from {
                arrivals[usize::from(to)].get_or_insert((from, piece));
            }
        }
        Self { states, arrivals }
    }

    pub fn states(&self) -> &States {
        &self.states
    }

    pub fn state_after(&self, side: Side, game: &[Move]) -> State {
        game.iter().fold(0, |state, &block| self.states.transition(state, side.piece(block)).to)
    }

    pub fn pieces_to(&self, state: State) -> Vec<Piece> {
        let arrival = |state: State| self.arrivals[usize::from(state)];
        let backwards = std::iter::successors(arrival(state), |&(from, _)| arrival(from));
        let mut pieces: Vec<Piece> = backwards.map(|(_, piece)| piece).collect();
        pieces.reverse();
        pieces
    }

    /// A shortest game that leaves `side` in `state`.
    pub fn to(&self, side: Side, state: State) -> Vec<Move> {
        game_giving(side, &self.pieces_to(state))
    }
}

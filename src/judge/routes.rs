//! The shortest way to each state of a board.

use crate::rules::{Move, Piece, Rules, Side};
use crate::states::{State, States};

pub(crate) struct Routes {
    pub(super) states: States,
    /// The last step of a shortest route. The empty board has none.
    arrivals: Vec<Option<(State, Piece)>>,
}

impl Routes {
    pub(super) fn new(rules: Rules) -> Self {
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

    pub(super) fn state_after(&self, side: Side, game: &[Move]) -> State {
        game.iter().fold(0, |state, &block| self.states.transition(state, side.piece(block)).to)
    }

    pub(super) fn pieces_to(&self, state: State) -> Vec<Piece> {
        let arrival = |state: State| self.arrivals[usize::from(state)];
        let backwards = std::iter::successors(arrival(state), |&(from, _)| arrival(from));
        let mut pieces: Vec<Piece> = backwards.map(|(_, piece)| piece).collect();
        pieces.reverse();
        pieces
    }

    /// A shortest game that leaves `side` in `state`.
    pub(super) fn to(&self, side: Side, state: State) -> Vec<Move> {
        game_giving(side, &self.pieces_to(state))
    }
}

/// One of the games in which `side` gets these pieces.
pub(super) fn game_giving(side: Side, pieces: &[Piece]) -> Vec<Move> {
    pieces.iter().flat_map(|&piece| moves_giving(side, piece).next()).collect()
}

/// The three or four moves that `side` cannot tell apart.
pub(super) fn moves_giving(side: Side, piece: Piece) -> impl Iterator<Item = Move> {
    Move::ALL.into_iter().filter(move |&block| side.piece(block) == piece)
}

/// `block` in each lane of `side`. The other side cannot tell these apart.
pub(crate) fn in_any_lane(side: Side, block: Move) -> impl Iterator<Item = Move> {
    moves_giving(other(side), other(side).piece(block))
}

pub(super) fn other(side: Side) -> Side {
    if side == Side::Green { Side::Blue } else { Side::Green }
}

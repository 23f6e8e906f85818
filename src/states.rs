//! Every state that one board can be in between moves, found by playing the rules.

use rustc_hash::FxHashMap;

use crate::rules::{Board, Piece, Rules};

/// The number of a state. States are numbered by their distance from the empty board, which is 0.
pub(crate) type State = u16;

/// Where a piece takes a board, and what it scores on the way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Transition {
    pub(crate) to: State,
    pub(crate) points: u8,
}

/// The state graph of one board.
pub(crate) struct States {
    boards: Vec<Board>,
    transitions: Vec<[Transition; Piece::COUNT]>,
}

impl States {
    /// Searches breadth first from the empty board.
    pub(crate) fn explore(rules: Rules) -> Self {
        let mut boards = vec![Board::default()];
        let mut numbers = FxHashMap::from_iter([(Board::default(), 0)]);
        let mut transitions = Vec::new();
        while let Some(&from) = boards.get(transitions.len()) {
            transitions.push(Piece::ALL.map(|piece| {
                let mut board = from;
                let points = board.play(piece, rules, drop);
                let to = *numbers.entry(board.essential()).or_insert_with_key(|&new| {
                    boards.push(new);
                    State::try_from(boards.len() - 1).expect("a board has under 65,536 states")
                });
                Transition { to, points }
            }));
        }
        Self { boards, transitions }
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = State> + use<> {
        (0..self.boards.len()).map(|state| state as State)
    }

    pub(crate) fn board(&self, state: State) -> Board {
        self.boards[usize::from(state)]
    }

    pub(crate) fn transition(&self, from: State, piece: Piece) -> Transition {
        self.transitions[usize::from(from)][piece.index()]
    }
}

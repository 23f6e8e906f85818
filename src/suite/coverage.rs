//! How much of the game a set of games has exercised.

use crate::games::Routes;
use crate::rules::{BySide, Move, Piece, Rules};

/// Counts of transitions. A transition is a state of one board and a piece dropped on it.
pub(crate) struct Coverage {
    pub(crate) taken: BySide<usize>,
    pub(crate) per_board: usize,
}

impl Coverage {
    pub(crate) fn of(rules: Rules, games: &[&[Move]]) -> Self {
        let states = Routes::of(rules).states();
        let per_board = states.all().count() * Piece::COUNT;
        let taken = BySide::from_fn(|side| {
            let mut taken = vec![false; per_board];
            for game in games {
                let mut state = 0;
                for piece in game.iter().map(|&block| side.piece(block)) {
                    taken[usize::from(state) * Piece::COUNT + piece.index()] = true;
                    state = states.transition(state, piece).to;
                }
            }
            taken.into_iter().filter(|&taken| taken).count()
        });
        Self { taken, per_board }
    }
}

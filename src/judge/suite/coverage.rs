//! How much of the game a set of games has exercised.

use crate::engine::{BySide, Move, Piece, Rules};
use crate::judge::games::Routes;
use crate::report::Coverage;

pub(crate) fn coverage_of(rules: Rules, games: &[&[Move]]) -> Coverage {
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
    Coverage { taken, per_board }
}

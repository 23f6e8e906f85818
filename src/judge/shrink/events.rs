//! Candidate games that between them have every piece cause every clear and overflow that it can.
//!
//! A tile in the wrong place changes the totals only through such an event. The failing game shows
//! its fault through one of them, but another may show it sooner, and no likeness to the failing
//! game would lead there.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::engine::{Board, Move, Piece, Rules, Side};
use crate::judge::games::BoardFeature;
use crate::run::Observation;

/// Each candidate that has an event which neither an earlier one nor a game in `seen` has had.
/// Only games of up to `moves` count, since in longer ones an error may have healed.
pub(super) fn untried(
    rules: Rules,
    candidates: Vec<Vec<Move>>,
    seen: &[Arc<Observation>],
    moves: usize,
) -> impl Iterator<Item = Vec<Move>> + use<> {
    let short = seen.iter().filter(|seen| seen.game.len() <= moves);
    let mut tried: FxHashSet<_> = short.flat_map(|seen| events(rules, &seen.game)).collect();
    candidates.into_iter().filter(move |game| {
        let before = tried.len();
        tried.extend(events(rules, game));
        tried.len() > before
    })
}

fn events(rules: Rules, game: &[Move]) -> Vec<(Side, Piece, BoardFeature)> {
    let mut events = Vec::new();
    for side in Side::BOTH {
        let mut board = Board::default();
        for piece in game.iter().map(|&block| side.piece(block)) {
            BoardFeature::classify(&mut board, piece, rules, |feature| {
                events.extend(feature.is_event().then_some((side, piece, feature)));
            });
        }
    }
    events
}

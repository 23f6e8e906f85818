//! From what one board sees back to the moves that it could have come from.
//!
//! Green gets the same piece from `1 0 2`, `1 1 2`, `1 2 2` and `1 3 2`: a single tile in lane 2.
//! Blue gets those four in four different lanes.

use crate::engine::{Move, Piece, Side};

/// The three or four moves that give `side` this piece.
pub(crate) fn moves_giving(side: Side, piece: Piece) -> impl Iterator<Item = Move> {
    Move::ALL.into_iter().filter(move |&block| side.piece(block) == piece)
}

/// One of the games in which `side` gets these pieces.
pub(crate) fn game_giving(side: Side, pieces: &[Piece]) -> Vec<Move> {
    pieces.iter().flat_map(|&piece| moves_giving(side, piece).next()).collect()
}

/// `block` moved to each lane of `side` in turn. The other side cannot tell these moves apart.
pub(crate) fn in_any_lane(side: Side, block: Move) -> impl Iterator<Item = Move> {
    moves_giving(side.other(), side.other().piece(block))
}

//! Short games, each move of which does whatever the earlier moves have done least.
//!
//! Random play seldom clears two lines at once, or clears under a tile in the pale lines. Choosing
//! the move with the rarest [`BoardFeature`] reaches such things within the first few games.

use rustc_hash::FxHashMap;

use crate::engine::{Board, BySide, Move, Piece, Rules, Side};
use crate::judge::games::{BoardFeature, SeededRng};

pub(super) const LENGTHS: [usize; 12] = [1, 4, 8, 12, 20, 30, 50, 80, 120, 200, 400, 1000];

/// How often each feature has occurred on one board, over all the games so far.
type Counts = FxHashMap<BoardFeature, u32>;

pub(super) fn games(rules: Rules) -> impl Iterator<Item = Vec<Move>> {
    let mut counts = BySide::<Counts>::default();
    let mut rng = SeededRng::new(20061);
    LENGTHS.into_iter().map(move |length| {
        let mut boards = BySide::<Board>::default();
        let mut next = |_| {
            let rarity = BySide::from_fn(|side| rarities(boards[side], rules, &counts[side]));
            let on = |side: Side, block| rarity[side][side.piece(block).index()];
            // The shuffle breaks ties.
            let blocks = rng.shuffled(Move::ALL).into_iter();
            let rarest = blocks.max_by_key(|&block| on(Side::Green, block) + on(Side::Blue, block));
            let block = rarest.expect("there are legal moves");
            for side in Side::BOTH {
                let count = |feature| *counts[side].entry(feature).or_default() += 1;
                BoardFeature::classify(&mut boards[side], side.piece(block), rules, count);
            }
            block
        };
        (0..length).map(&mut next).collect()
    })
}

/// For each piece, how rare the rarest thing that it would do is. Rarer is higher.
fn rarities(board: Board, rules: Rules, counts: &Counts) -> [u32; Piece::COUNT] {
    Piece::ALL.map(|piece| {
        let mut fewest = u32::MAX;
        BoardFeature::classify(&mut { board }, piece, rules, |feature| {
            fewest = fewest.min(counts.get(&feature).copied().unwrap_or(0));
        });
        (1 << 20) / (fewest + 1)
    })
}

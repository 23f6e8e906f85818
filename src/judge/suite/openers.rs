//! Short games, each move of which does whatever the earlier moves have done least.

use rustc_hash::FxHashMap;

use crate::judge::Dice;
use crate::judge::feature::OfBoard;
use crate::rules::{Board, Move, Piece, Rules, Side};

const LENGTHS: [usize; 12] = [1, 4, 8, 12, 20, 30, 50, 80, 120, 200, 400, 1000];

pub(super) fn games(rules: Rules) -> impl Iterator<Item = Vec<Move>> {
    let mut seen: [FxHashMap<OfBoard, u32>; 2] = Default::default();
    let mut dice = Dice::new(20061);
    LENGTHS.into_iter().map(move |length| {
        let mut boards = [Board::default(); 2];
        let mut next = |_| {
            let novelty = [0, 1].map(|side| novelties(boards[side], rules, &seen[side]));
            let worth = |block: &Move| -> u32 {
                Side::BOTH
                    .map(|side| novelty[side as usize][side.piece(*block).index()])
                    .iter()
                    .sum()
            };
            let mut blocks = Move::ALL;
            dice.shuffle(&mut blocks);
            let block = blocks.into_iter().max_by_key(worth).unwrap_or(blocks[0]);
            for side in Side::BOTH {
                let (board, seen) = (&mut boards[side as usize], &mut seen[side as usize]);
                OfBoard::play(board, side.piece(block), rules, |it| {
                    *seen.entry(it).or_default() += 1
                });
            }
            block
        };
        (0..length).map(&mut next).collect()
    })
}

/// For each piece, how rare the rarest thing that it would do is.
fn novelties(board: Board, rules: Rules, seen: &FxHashMap<OfBoard, u32>) -> [u32; Piece::COUNT] {
    Piece::ALL.map(|piece| {
        let mut fewest = u32::MAX;
        OfBoard::play(&mut { board }, piece, rules, |feature| {
            fewest = fewest.min(seen.get(&feature).copied().unwrap_or(0));
        });
        (1 << 20) / (fewest + 1)
    })
}

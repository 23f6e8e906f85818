//! Games one move shorter than a failing one: all of them if they are few, or else a broad sample.
//!
//! There are far more of these than could be run. [`ranking`](super::ranking) chooses among them.

use crate::engine::{Move, Piece, Side};
use crate::judge::games::{Routes, SeededRng, moves_giving};

/// Up to this length, one board has few enough games to list them all.
const LISTED: usize = 4;
/// How many games are drawn where there are too many to list.
const SAMPLE: usize = 4_000;

/// The games come in a random order, which breaks ties when they are ranked.
pub(super) fn games(routes: &Routes, failing: &[Move]) -> Vec<Vec<Move>> {
    let length = failing.len() - 1;
    let mut rng = SeededRng::new(length as u64);
    match length {
        0 => return Vec::new(),
        1..=2 => return rng.shuffled(sequences(&Move::ALL, length)),
        _ => {}
    }
    let mut games: Vec<_> = (0..SAMPLE).map(|_| neighbour(&mut rng, failing)).collect();
    // Most faults need only one board, which has 11 choices at each move where the game has 40.
    for side in Side::BOTH {
        let moves = Piece::ALL.map(|piece| moves_giving(side, piece).collect::<Vec<_>>());
        let on_one_board = match length {
            ..=LISTED => sequences(&Piece::ALL, length),
            _ => through_any_state(&mut rng, routes, length),
        };
        let mut played = |piece: Piece| rng.pick(&moves[piece.index()]);
        games.extend(
            on_one_board.into_iter().map(|game| game.into_iter().map(&mut played).collect()),
        );
    }
    rng.shuffled(games)
}

/// Every sequence of `length` items.
fn sequences<T: Copy>(items: &[T], length: usize) -> Vec<Vec<T>> {
    let longer = |start: &Vec<T>| {
        items.iter().map(|&item| [&start[..], &[item]].concat()).collect::<Vec<_>>()
    };
    (0..length).fold(vec![Vec::new()], |starts, _| starts.iter().flat_map(longer).collect())
}

/// `failing` less a move, and with up to three others changed.
fn neighbour(rng: &mut SeededRng, failing: &[Move]) -> Vec<Move> {
    let mut game = failing.to_vec();
    game.remove(rng.below(failing.len()));
    for _ in 0..=rng.below(3) {
        game[rng.below(failing.len() - 1)] = rng.any_move();
    }
    game
}

/// A sample of games that each take a shortest route to some state, and drop one piece more.
fn through_any_state(rng: &mut SeededRng, routes: &Routes, length: usize) -> Vec<Vec<Piece>> {
    let starts = routes.states().all().map(|state| routes.pieces_to(state));
    let starts: Vec<_> = starts.take_while(|start| start.len() < length).collect();
    let mut one = |_| [&starts[rng.below(starts.len())][..], &[rng.pick(&Piece::ALL)]].concat();
    (0..4 * SAMPLE).map(&mut one).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::Rules;

    #[test]
    fn short_games_are_all_listed_and_longer_ones_sampled() {
        let routes = Routes::of(Rules::default());
        for length in 0..=6 {
            let games = games(routes, &SeededRng::new(1).game(length + 1));
            assert!(games.iter().all(|game| (1..=length).contains(&game.len())));
            let distinct = |side: Side| {
                let pieces = |game: &Vec<Move>| {
                    game.iter().map(|&block| side.piece(block)).collect::<Vec<_>>()
                };
                games
                    .iter()
                    .filter(|game| game.len() == length)
                    .map(pieces)
                    .collect::<HashSet<_>>()
                    .len()
            };
            match length {
                0 => assert!(games.is_empty()),
                1..=2 => assert_eq!(games.len(), 40_usize.pow(length as u32)),
                3..=LISTED => {
                    assert_eq!(Side::BOTH.map(distinct), [11_usize.pow(length as u32); 2])
                }
                5 => assert_eq!((games.len(), distinct(Side::Blue)), (9 * SAMPLE, 17_592)),
                _ => assert_eq!((games.len(), distinct(Side::Blue)), (9 * SAMPLE, 17_896)),
            }
        }
    }

    #[test]
    fn a_neighbour_differs_anywhere() {
        let (mut rng, failing) = (SeededRng::new(1), [Move::ALL[0]; 5]);
        let neighbours: Vec<_> = (0..100).map(|_| neighbour(&mut rng, &failing)).collect();
        assert!((0..4).all(|at| neighbours.iter().any(|game| game[at] != failing[at])));
    }
}

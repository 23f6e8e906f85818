//! Games one move shorter than a failing one: all of them if they are few, or else a broad sample.

use crate::judge::Dice;
use crate::judge::routes::{Routes, moves_giving};
use crate::rules::{Move, Piece, Side};

/// Up to this length, one board has few enough games to list them all.
const LISTED: usize = 4;
const SAMPLE: usize = 4_000;

/// In a random order.
pub(super) fn games(routes: &Routes, failing: &[Move]) -> Vec<Vec<Move>> {
    let length = failing.len() - 1;
    let mut dice = Dice::new(length as u64);
    let mut games = match length {
        0 => Vec::new(),
        1..=2 => sequences(&Move::ALL, length),
        _ => (0..SAMPLE).map(|_| neighbour(&mut dice, failing)).collect(),
    };
    for side in Side::BOTH.into_iter().filter(|_| length > 2) {
        let moves = Piece::ALL.map(|piece| moves_giving(side, piece).collect::<Vec<_>>());
        let on_one_board = match length {
            ..=LISTED => sequences(&Piece::ALL, length),
            _ => through_any_state(&mut dice, routes, length),
        };
        let mut played = |piece: Piece| dice.pick(&moves[piece.index()]);
        games.extend(
            on_one_board.into_iter().map(|game| game.into_iter().map(&mut played).collect()),
        );
    }
    dice.shuffle(&mut games);
    games
}

fn sequences<T: Copy>(items: &[T], length: usize) -> Vec<Vec<T>> {
    let longer = |start: &Vec<T>| {
        items.iter().map(|&item| [&start[..], &[item]].concat()).collect::<Vec<_>>()
    };
    (0..length).fold(vec![Vec::new()], |starts, _| starts.iter().flat_map(longer).collect())
}

/// `failing` less a move, and with up to three others changed.
fn neighbour(dice: &mut Dice, failing: &[Move]) -> Vec<Move> {
    let mut game = failing.to_vec();
    game.remove(dice.below(failing.len()));
    for _ in 0..=dice.below(3) {
        game[dice.below(failing.len() - 1)] = dice.block();
    }
    game
}

/// A shortest route to some state, and one piece more.
fn through_any_state(dice: &mut Dice, routes: &Routes, length: usize) -> Vec<Vec<Piece>> {
    let starts = routes.states.all().map(|state| routes.pieces_to(state));
    let starts: Vec<_> = starts.take_while(|start| start.len() < length).collect();
    let mut one = |_| [&starts[dice.below(starts.len())][..], &[dice.pick(&Piece::ALL)]].concat();
    (0..4 * SAMPLE).map(&mut one).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::judge::fakes::suite;
    use crate::rules::Rules;

    #[test]
    fn short_games_are_all_listed_and_longer_ones_sampled() {
        let routes = suite(Rules::default()).0.routes();
        for length in 0..=6 {
            let games = games(routes, &Dice::new(1).game(length + 1));
            assert!(games.iter().all(|game| (1..=length).contains(&game.len())));
            let distinct = |side: Side| {
                let pieces =
                    |game: &Vec<Move>| game.iter().map(|&it| side.piece(it)).collect::<Vec<_>>();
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
                _ => assert!(games.len() == 9 * SAMPLE && distinct(Side::Blue) > SAMPLE),
            }
        }
    }

    #[test]
    fn a_neighbour_differs_anywhere() {
        let (mut dice, failing) = (Dice::new(1), [Move::ALL[0]; 5]);
        let neighbours: Vec<_> = (0..100).map(|_| neighbour(&mut dice, &failing)).collect();
        assert!((0..4).all(|at| neighbours.iter().any(|game| game[at] != failing[at])));
    }
}

//! The same game for one board, with as little as possible happening on the other.

use crate::judge::Dice;
use crate::judge::routes::{game_giving, in_any_lane, other};
use crate::rules::{Board, Event, Move, Piece, Rules, Side};

const ATTEMPTS: usize = 200;

/// `game` itself, unless other lanes for `side` give fewer clears, falls, overflows and overhangs.
pub(super) fn on(side: Side, rules: Rules, game: &[Move]) -> Vec<Move> {
    let lanes: Vec<Vec<Move>> = game.iter().map(|&it| in_any_lane(side, it).collect()).collect();
    let mut dice = Dice::new(0);
    let others = (0..ATTEMPTS).map(|_| lanes.iter().map(|lanes| dice.pick(lanes)).collect());
    let games = std::iter::once(game.to_vec()).chain(others);
    games.min_by_key(|game| commotion(side, rules, game)).unwrap_or_default()
}

/// A game that gives `side` these pieces, and troubles the other board as little as possible.
pub(crate) fn quietly(side: Side, rules: Rules, pieces: &[Piece]) -> Vec<Move> {
    on(other(side), rules, &game_giving(side, pieces))
}

/// Events other than landings, and then landings with one half unsupported.
fn commotion(side: Side, rules: Rules, game: &[Move]) -> (usize, usize) {
    let (mut board, mut events, mut overhangs) = (Board::default(), 0, 0);
    for piece in game.iter().map(|&block| side.piece(block)) {
        let before = board.tiles();
        board.play(piece, rules, |step| match step.event {
            Event::Landed(cells) => overhangs += usize::from(piece.overhangs(cells, before)),
            _ => events += 1,
        });
    }
    (events, overhangs)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::fakes::game;

    #[test]
    fn one_board_is_calmed_and_the_other_sees_no_change() {
        let (rules, noisy) = (Rules::default(), game("300 300 300 200"));
        assert_eq!(commotion(Side::Green, rules, &noisy), (2, 1));
        assert_eq!(commotion(Side::Green, rules, &game("100 200 100 100 100")), (1, 1));

        let on_blue =
            |game: &[Move]| game.iter().map(|&it| Side::Blue.piece(it)).collect::<Vec<_>>();
        for calm in [on(Side::Green, rules, &noisy), quietly(Side::Blue, rules, &on_blue(&noisy))] {
            assert_eq!(
                (commotion(Side::Green, rules, &calm), on_blue(&calm)),
                ((0, 0), on_blue(&noisy))
            );
        }
    }
}

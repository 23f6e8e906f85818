//! From a board that is wrong early, to a shorter game whose answer is wrong.
//!
//! A spoiled board changes no total until later. But once it is known, the rules can be played on
//! it and on the right one, to find the fewest moves that bring the difference out.

use super::Reader;
use crate::analysis::answers::ShorterGame;
use crate::analysis::inspection::inspector::Inspector;
use crate::analysis::inspection::survey::Survey;
use crate::engine::{Board, Cells, Game, Move, PALE_LINES, Piece, Rules, Side};
use crate::judge::{game_giving, isolate};
use crate::run::{Failure, Result, Start};

/// No more moves than this are added, since each multiplies the search by eleven.
const MOST_ADDED: usize = 3;

/// A cold run with a wrong answer, of fewer moves than the counterexample.
pub(super) fn find(
    inspector: Inspector,
    reader: &Reader,
    survey: &Survey,
) -> Result<Option<ShorterGame>> {
    let (rules, failing) = (inspector.runner.rules(), survey.counterexample());
    if !failing.is_finished() {
        return Ok(None);
    }
    let mut games = Vec::new();
    for sample in survey.games.iter().filter_map(|samples| reader.first_wrong(rules, samples)) {
        let game = &sample.seen.game;
        let room = failing.seen.game.len().checked_sub(game.len() + 1);
        if let Some((held, room)) = reader.read(sample).zip(room) {
            games.extend(Side::BOTH.into_iter().filter_map(|side| {
                let added = telling_moves(rules, game, side, held[side], room)?;
                Some((side, isolate(side, rules, &[&game[..], &added].concat())))
            }));
        }
    }
    games.sort_by_key(|(_, game)| game.len());
    games.retain(|(_, game)| inspector.runner.known(game).is_none_or(|seen| !seen.passed()));
    for &(side, ref game) in &games {
        inspector.context.cancel.stop_if_cancelled()?;
        let seen = inspector.runner.run_briefly(game, Start::Warm)?;
        if seen.failure() == Some(Failure::WrongAnswer) {
            let again = inspector.runner.run(game, Start::Cold)?;
            return Ok(again
                .agrees_with(&seen)
                .then(|| ShorterGame { side, observation: again.into() }));
        }
    }
    Ok(None)
}

/// As few of `room` more moves as make the totals of `held` differ from the right ones after `game`.
pub(crate) fn telling_moves(
    rules: Rules,
    game: &[Move],
    side: Side,
    held: Cells,
    room: usize,
) -> Option<Vec<Move>> {
    let right = Game::after(rules, game).board(side);
    // The rules are not made for such a board.
    let is_playable = !held.meets(Cells::above(PALE_LINES)) && held.full_lines().is_empty();
    let room = if is_playable { room.min(MOST_ADDED) } else { 0 };
    if held == right.tiles() {
        return None;
    }
    let pieces = (0..=room).find_map(|moves| telling_pieces(rules, [held.into(), right], moves))?;
    Some(game_giving(side, &pieces))
}

fn telling_pieces(rules: Rules, boards: [Board; 2], moves: usize) -> Option<Vec<Piece>> {
    if moves == 0 {
        return (boards[0].tiles().len() != boards[1].tiles().len()).then(Vec::new);
    }
    Piece::ALL.into_iter().find_map(|piece| {
        let mut after = boards;
        for board in &mut after {
            board.play(piece, rules, |_| {});
        }
        Some([vec![piece], telling_pieces(rules, after, moves - 1)?].concat())
    })
}

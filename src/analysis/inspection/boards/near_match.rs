//! A known mistake that the boards bear out, in a program that has another fault as well.
//!
//! Such a program's answers match no model. So each model is tested on short games that it first
//! gets wrong at the last move, and the learner's board must be the model's, cell for cell.

use super::Reader;
use super::reader::right_boards;
use crate::analysis::inspection::inspector::Inspector;
use crate::analysis::instrumenter::Probe;
use crate::analysis::mistakes::Model;
use crate::engine::{BySide, Move, Rules, Side};
use crate::judge::SeededRng;
use crate::report::{Boards, Finding, Kind};
use crate::run::{Result, in_parallel};

const GAMES: usize = 6;
/// The games are the shortest that this many random ones give.
const ATTEMPTS: usize = 600;
const LONGEST: usize = 10;

pub(crate) fn near_match(
    inspector: Inspector,
    probe: &dyn Probe,
    reader: &Reader,
) -> Result<Option<Finding>> {
    let rules = inspector.runner.rules();
    let rng = &mut SeededRng::new(4);
    let pool: Vec<_> = (0..ATTEMPTS).map(|_| rng.eventful_game(rules, LONGEST)).collect();
    let assess = |model: &Model| {
        let mut explained = BySide::default();
        for side in Side::BOTH {
            explained[side] = times_explained(inspector, probe, reader, model, side, &pool)?;
        }
        let boards = Boards::of(explained.map(|times| 3 * times >= 2 * GAMES));
        Ok(boards.map(|boards| {
            (boards.sides().map(|side| explained[side]).sum(), model.mistake, boards)
        }))
    };
    let models: Vec<_> = Model::all(rules).filter(|model| model.boards == Boards::Both).collect();
    let matches = in_parallel(inspector.context.executor, &models, assess)?;
    let best = matches.into_iter().flatten().rev().max_by_key(|&(explained, ..)| explained);
    Ok(best.map(|(explained, mistake, boards)| {
        let failures = boards.sides().count() * GAMES;
        Kind::NearMatch { mistake, boards, explained, failures }.alone()
    }))
}

/// It is 0 if the learner's board is ever right where the model's is not.
fn times_explained(
    inspector: Inspector,
    probe: &dyn Probe,
    reader: &Reader,
    model: &Model,
    side: Side,
    pool: &[Vec<Move>],
) -> Result<usize> {
    let (rules, mut explained) = (inspector.runner.rules(), 0);
    for game in telling_games(rules, model, side, pool) {
        let held = reader.read(&inspector.play(probe, game)?).map(|boards| boards[side]);
        if held == Some(right_boards(rules, game)[side]) {
            return Ok(0);
        }
        explained += usize::from(held == Some(model.play(game).tiles[side]));
    }
    Ok(explained)
}

/// No two of them give `side` the same pieces.
fn telling_games<'a>(
    rules: Rules,
    model: &Model,
    side: Side,
    pool: &'a [Vec<Move>],
) -> Vec<&'a [Move]> {
    let cut = |game: &'a Vec<Move>| Some(&game[..model.first_wrong_move(rules, game, side)?]);
    let spoils_the_board =
        |game: &&[Move]| model.play(game).tiles[side] != right_boards(rules, game)[side];
    let pieces = |game: &[Move]| game.iter().map(|&block| side.piece(block)).collect::<Vec<_>>();
    let mut games: Vec<_> = pool.iter().filter_map(cut).filter(spoils_the_board).collect();
    games.sort_by_cached_key(|game| (game.len(), pieces(game)));
    games.dedup_by_key(|game| pieces(game));
    // The shortest are much alike, and another fault could pass for this one in all of them.
    let stride = (games.len() / (2 * GAMES)).max(1);
    games.into_iter().step_by(stride).take(GAMES).collect()
}

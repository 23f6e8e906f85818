//! Matching a solution with the catalogue. A confident wrong name is worse than none, so a model is
//! named only after games chosen to refute it have failed to.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Bench, Model};
use crate::judge::{Dice, Observation, Totals, answer_to, quietly};
use crate::rules::{Board, Move, Rules, Side};
use crate::runner::Error;

/// The lengths of the games that a surviving model must go on to predict. Long games reach rare
/// positions; short ones show errors in the tiles, which a long game forgets.
const CHALLENGES: [usize; 14] = [3000, 8, 12, 16, 3000, 20, 24, 30, 300, 10, 14, 40, 60, 3000];
/// Games considered for each short challenge.
const CHOICES: usize = 24;

/// A model that explains the counterexample, and most failures, but not all answers.
#[derive(Clone, Copy)]
pub(crate) struct NearMatch {
    pub(crate) model: Model,
    pub(crate) explained: usize,
    pub(crate) failures: usize,
    /// Games that the solution got right and the model would not.
    pub(crate) spared: usize,
}

/// Runs games that tell the surviving models apart, and on which they differ from the rules.
/// Returns those that still survive.
pub(super) fn challenge(bench: &mut Bench) -> Result<Vec<Model>, Error> {
    let rules = bench.rules();
    let mut survivors = exact(rules, bench.observations());
    for length in CHALLENGES {
        let distinct_answers = |game: &Vec<Move>| {
            let predictions = survivors.iter().map(|model| model.play(game).totals());
            predictions.chain([answer_to(rules, game).into()]).collect::<HashSet<Totals>>().len()
        };
        let choices = if length > 100 { 1 } else { CHOICES };
        let games = (0..choices).map(|_| eventful_game(&mut bench.dice, rules, length));
        let Some(game) = games.max_by_key(distinct_answers).filter(|_| !survivors.is_empty())
        else {
            break;
        };
        let Some(seen) = bench.run(&game)? else { break };
        survivors.retain(|model| reproduces(model, &seen));
    }
    Ok(survivors)
}

/// A failing run of fewer than `moves` moves, if a model knows of one, and the board that shows it.
pub(super) fn shorten(
    bench: &mut Bench,
    models: &[Model],
    moves: usize,
) -> Result<Option<(Side, Arc<Observation>)>, Error> {
    let rules = bench.rules();
    let Some((model, side)) = models.first().and_then(|it| Some((it, it.boards.sides().next()?)))
    else {
        return Ok(None);
    };
    let Some(pieces) = model.shortest_failure(rules, side, moves) else { return Ok(None) };
    let game = quietly(side, rules, &pieces);
    let Some(seen) = bench.run(&game)?.filter(|it| !it.passed() && reproduces(model, it)) else {
        return Ok(None);
    };
    // Like any game that is reported, it must fail twice.
    let holds = bench.has_budget() && bench.lab.rerun(&game)?.agrees_with(&seen);
    Ok(holds.then_some((side, seen)))
}

/// Every model that reproduces every answer, in the order of the catalogue.
pub(super) fn exact(rules: Rules, seen: &[Arc<Observation>]) -> Vec<Model> {
    // Short failures refute most models, and cheaply.
    let mut seen: Vec<_> = seen.iter().collect();
    seen.sort_by_key(|it| (it.passed(), it.game.len()));
    Model::all(rules).filter(|model| seen.iter().all(|it| reproduces(model, it))).collect()
}

pub(super) fn nearest(
    rules: Rules,
    seen: &[Arc<Observation>],
    counterexample: &Observation,
) -> Option<NearMatch> {
    let (right, wrong): (Vec<_>, Vec<_>) = seen.iter().partition(|it| it.passed());
    let assess = |model: Model| NearMatch {
        model,
        explained: wrong.iter().filter(|it| reproduces(&model, it)).count(),
        failures: wrong.len(),
        spared: right.iter().filter(|it| !reproduces(&model, it)).count(),
    };
    let candidates =
        Model::all(rules).filter(|model| reproduces(model, counterexample)).map(assess);
    // It must be right about a failure twice as often as it is wrong about anything.
    let misses = |near: &NearMatch| near.failures - near.explained + near.spared;
    candidates.filter(|near| near.explained >= 2 * misses(near)).min_by_key(misses)
}

fn reproduces(model: &Model, seen: &Observation) -> bool {
    seen.got.is_some_and(|got| got == model.play(&seen.game).totals())
}

/// Random, but each move is the best scoring of a few, since plain chance seldom clears two lines.
fn eventful_game(dice: &mut Dice, rules: Rules, length: usize) -> Vec<Move> {
    let mut boards = [Board::default(); 2];
    let mut next = |_| {
        let outcome = |block: Move| {
            let mut after = boards;
            let points =
                Side::BOTH.map(|side| after[side as usize].play(side.piece(block), rules, drop));
            (points[0] + points[1], block, after)
        };
        let mut best = outcome(dice.block());
        for _ in 0..dice.below(8) {
            best = std::cmp::max_by_key(outcome(dice.block()), best, |&(points, ..)| points);
        }
        boards = best.2;
        best.1
    };
    (0..length).map(&mut next).collect()
}

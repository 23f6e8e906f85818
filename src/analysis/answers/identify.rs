//! Matching a solution with the known mistakes.
//!
//! A confident wrong name is worse than none. So a model is named only if it gives the solution's
//! answer in every game, including games that were chosen to refute it.

use std::collections::HashSet;
use std::sync::Arc;

use crate::analysis::mistakes::Model;
use crate::engine::{Answer, Move, Rules, Side};
use crate::judge::{SeededRng, game_giving, isolate};
use crate::run::{BudgetedRunner, Observation, Result, Totals};

/// The lengths of the games that a surviving model must go on to predict. Long games reach rare
/// positions; short ones show errors in the tiles, which a long game forgets.
const LENGTHS: [usize; 14] = [3000, 8, 12, 16, 3000, 20, 24, 30, 300, 10, 14, 40, 60, 3000];
/// Each short game is the most telling of this many.
const CHOICES: usize = 24;

/// Runs games that tell the surviving models apart, and on which they differ from the rules.
/// Returns those that still survive. There are none if the budget does not last, since a few games
/// are too few to name anything.
pub(super) fn try_to_refute(
    runner: &mut BudgetedRunner,
    rng: &mut SeededRng,
) -> Result<Vec<Model>> {
    let rules = runner.rules();
    let mut survivors = exact_matches(rules, runner.observations());
    for length in LENGTHS {
        if survivors.is_empty() {
            break;
        }
        let distinct_answers = |game: &Vec<Move>| {
            let predictions = survivors.iter().map(|model| model.play(game).totals());
            predictions.chain([Answer::of(rules, game).into()]).collect::<HashSet<Totals>>().len()
        };
        let choices = if length > 100 { 1 } else { CHOICES };
        let games = (0..choices).map(|_| rng.eventful_game(rules, length));
        let game = games.max_by_key(distinct_answers).unwrap_or_default();
        let Some(seen) = runner.observe(&game)? else { return Ok(Vec::new()) };
        survivors.retain(|model| reproduces(model, &seen));
    }
    Ok(survivors)
}

/// A failing run of fewer than `moves` moves, if a model knows of one, and the board that shows it.
pub(super) fn shorter_failure(
    runner: &mut BudgetedRunner,
    models: &[Model],
    moves: usize,
) -> Result<Option<(Side, Arc<Observation>)>> {
    let rules = runner.rules();
    let Some((model, side)) =
        models.first().and_then(|model| Some((model, model.boards.sides().next()?)))
    else {
        return Ok(None);
    };
    let Some(pieces) = model.shortest_failure(rules, side, moves) else { return Ok(None) };
    let game = isolate(side, rules, &game_giving(side, &pieces));
    let Some(seen) = runner.observe(&game)?.filter(|run| !run.passed() && reproduces(model, run))
    else {
        return Ok(None);
    };
    // Like any game that is reported, it must fail twice, and once cold.
    let again = runner.repeat(&seen)?.filter(|again| again.agrees_with(&seen));
    Ok(again.map(|again| (side, Arc::new(again))))
}

/// Every model that reproduces every answer, in the order of [`Model::all`].
fn exact_matches(rules: Rules, seen: &[Arc<Observation>]) -> Vec<Model> {
    // Short failures refute most models, and cheaply.
    let mut seen: Vec<_> = seen.iter().collect();
    seen.sort_by_key(|run| (run.passed(), run.game.len()));
    Model::all(rules).filter(|model| seen.iter().all(|run| reproduces(model, run))).collect()
}

pub(super) fn reproduces(model: &Model, seen: &Observation) -> bool {
    seen.got.is_some_and(|got| got == model.play(&seen.game).totals())
}

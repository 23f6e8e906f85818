//! What a solution gets right, from games that hold only some situations or some types of block.
//!
//! To test clears on their own, say, a game is built in which blocks land and clear, and nothing
//! else ever happens. If it passes, clears may join the situations that later games hold.

use std::sync::Arc;

use super::situation::summarise;
use super::{Situation, Situations};
use crate::error::RunError;
use crate::games::SeededRng;
use crate::mistakes::Boards;
use crate::rules::{Board, BySide, Move, Piece, Rules, Shape};
use crate::shrink::LONG;
use crate::solution::{BudgetedRunner, Observation};

/// How many games a situation must pass before it is said to work.
const GAMES_EACH: usize = 2;
/// Each game is the one, out of this many random ones, that has its situation most often.
const ATTEMPTS: usize = 12;
/// A game this long without some type of block has had every chance to go wrong.
const ENOUGH_MOVES: usize = 25 * LONG;

const SHAPES: [Shape; 3] = [Shape::Single, Shape::Horizontal, Shape::Vertical];

/// Runs the experiments. [`situations`] and [`needed_shape`] then read their results.
pub(super) fn test(
    runner: &mut BudgetedRunner,
    rng: &mut SeededRng,
    failing: &[Move],
    boards: Boards,
) -> Result<(), RunError> {
    for shape in SHAPES {
        if in_every_failure(runner.observations(), shape) {
            let game = rng.game_of(ENOUGH_MOVES, |it| it.shape() != shape);
            runner.observe(&game)?;
        }
    }
    let (rules, mut allowed) = (runner.rules(), Situations::default());
    for situation in testable(rules, failing, boards) {
        let mut works = true;
        for _ in 0..GAMES_EACH {
            let attempt = |_| game_for(rng, rules, boards, allowed, situation);
            let best = (0..ATTEMPTS).map(attempt).max_by_key(|&(times, _)| times);
            if works && let Some((1.., game)) = best {
                works = runner.observe(&game)?.is_some_and(|seen| seen.passed());
            }
        }
        if works {
            allowed = allowed.with(situation);
        }
    }
    Ok(())
}

/// The situations that work: each was seen, and every game that held nothing else passed.
pub(super) fn situations(
    rules: Rules,
    seen: &[Arc<Observation>],
    failing: &[Move],
    boards: Boards,
) -> Situations {
    let contents = |seen: &Arc<Observation>| {
        let moves = boards.sides().flat_map(|side| Situations::of_game(rules, &seen.game, side));
        (moves.collect(), seen.passed())
    };
    let games: Vec<(Situations, bool)> = seen.iter().map(contents).collect();
    testable(rules, failing, boards).fold(Situations::default(), |works, situation| {
        let with_it = works.with(situation);
        let tests = games.iter().filter(|(held, _)| held.has(situation) && held.within(with_it));
        let passed: Vec<bool> = tests.map(|&(_, passed)| passed).collect();
        if passed.len() >= GAMES_EACH && !passed.contains(&false) { with_it } else { works }
    })
}

/// The type of block without which nothing went wrong, if there is just one.
pub(super) fn needed_shape(seen: &[Arc<Observation>]) -> Option<Shape> {
    let tested = |shape| seen.iter().any(|it| it.game.len() >= ENOUGH_MOVES && !holds(it, shape));
    let mut needed =
        SHAPES.into_iter().filter(|&shape| in_every_failure(seen, shape) && tested(shape));
    match (needed.next(), needed.next()) {
        (Some(shape), None) => Some(shape),
        _ => None,
    }
}

fn in_every_failure(seen: &[Arc<Observation>], shape: Shape) -> bool {
    seen.iter().all(|it| it.passed() || holds(it, shape))
}

fn holds(seen: &Observation, shape: Shape) -> bool {
    seen.game.iter().any(|block| block.shape() == shape)
}

/// What happens at the failure is never said to work, however many other games it would pass.
/// Plain landings are the exception, since one happens in every move.
fn testable(rules: Rules, failing: &[Move], boards: Boards) -> impl Iterator<Item = Situation> {
    let (last, earlier) = summarise(rules, failing, boards);
    let involved: Situations = last.iter().chain(&earlier).map(|it| it.situations).collect();
    Situation::ALL.into_iter().filter(move |&it| it.is_plain_landing() || !involved.has(it))
}

/// A game that ends in `target` and otherwise holds only what is `allowed`, and how often it has
/// the target.
fn game_for(
    rng: &mut SeededRng,
    rules: Rules,
    boards: Boards,
    allowed: Situations,
    target: Situation,
) -> (usize, Vec<Move>) {
    let (mut game, mut times, mut end) = (Vec::new(), 0, 0);
    let mut standing = BySide::<Board>::default();
    while game.len() < LONG {
        let outcomes = standing.map(|board| {
            Piece::ALL.map(|piece| Situations::of_playing(&mut { board }, piece, rules))
        });
        let effect = |block: Move| -> Situations {
            boards.sides().map(|side| outcomes[side][side.piece(block).index()]).collect()
        };
        let blocks = rng.shuffled(Move::ALL);
        let permitted =
            blocks.into_iter().filter(|&block| effect(block).within(allowed.with(target)));
        let Some(block) = permitted.max_by_key(|&block| effect(block).has(target)) else { break };
        game.push(block);
        if effect(block).has(target) {
            (times, end) = (times + 1, game.len());
        }
        standing.play(block.pieces(), rules);
    }
    game.truncate(end);
    (times, game)
}

//! What a solution gets right, from games that hold only some situations or some types of block.

use std::sync::Arc;

use super::situation::scenes;
use super::{Bench, Boards, Situation, Situations};
use crate::judge::{Dice, LONG, Observation};
use crate::rules::{Board, Move, Piece, Rules, Shape, Side};
use crate::runner::Error;

const DRILLS_EACH: usize = 2;
/// Random attempts at a drill, of which the one with the most of its situation is run.
const ATTEMPTS: usize = 12;
/// A game this long without some type of block has had every chance to go wrong.
const CONVINCING: usize = 25 * LONG;

const SHAPES: [Shape; 3] = [Shape::Single, Shape::Horizontal, Shape::Vertical];

/// Adds one situation at a time to those that have held up so far.
pub(super) fn run(bench: &mut Bench, failing: &[Move], boards: Boards) -> Result<(), Error> {
    for shape in SHAPES {
        if in_every_failure(bench.observations(), shape) {
            let game = bench.dice.game_of(CONVINCING, |it| it.shape() != shape);
            bench.run(&game)?;
        }
    }
    let (rules, mut allowed) = (bench.rules(), Situations::default());
    for situation in above_suspicion(rules, failing, boards) {
        let mut held = true;
        for _ in 0..DRILLS_EACH {
            let attempt = |_| drill(&mut bench.dice, rules, boards, allowed, situation);
            let best = (0..ATTEMPTS).map(attempt).max_by_key(|&(times, _)| times);
            let Some((1.., game)) = best.filter(|_| held) else { continue };
            held = bench.run(&game)?.is_some_and(|seen| seen.passed());
        }
        allowed = if held { allowed.with(situation) } else { allowed };
    }
    Ok(())
}

/// Situations that were seen, such that every game that held nothing else passed.
pub(super) fn what_works(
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
    above_suspicion(rules, failing, boards).fold(Situations::default(), |works, situation| {
        let with_it = works.with(situation);
        let tests = games.iter().filter(|(held, _)| held.has(situation) && held.within(with_it));
        let passed: Vec<bool> = tests.map(|&(_, passed)| passed).collect();
        if passed.len() >= DRILLS_EACH && !passed.contains(&false) { with_it } else { works }
    })
}

/// The type of block without which nothing went wrong, if there is just one.
pub(super) fn needed_shape(seen: &[Arc<Observation>]) -> Option<Shape> {
    let tested = |shape| seen.iter().any(|it| it.game.len() >= CONVINCING && !holds(it, shape));
    let mut needed =
        SHAPES.into_iter().filter(|&shape| in_every_failure(seen, shape) && tested(shape));
    needed.next().filter(|_| needed.next().is_none())
}

fn in_every_failure(seen: &[Arc<Observation>], shape: Shape) -> bool {
    seen.iter().all(|it| it.passed() || holds(it, shape))
}

fn holds(seen: &Observation, shape: Shape) -> bool {
    seen.game.iter().any(|block| block.shape() == shape)
}

/// What happens in the scenes of the failure is never cleared, however many drills it would pass.
/// Plain landings are the exception, since one happens in every move.
fn above_suspicion(
    rules: Rules,
    failing: &[Move],
    boards: Boards,
) -> impl Iterator<Item = Situation> {
    let (last, earlier) = scenes(rules, failing, boards);
    let accused: Situations = last.iter().chain(&earlier).map(|scene| scene.situations).collect();
    Situation::ALL.into_iter().filter(move |&it| it.is_plain_landing() || !accused.has(it))
}

/// A game that ends in `target` and otherwise holds only what is `allowed`, and its count of them.
fn drill(
    dice: &mut Dice,
    rules: Rules,
    boards: Boards,
    allowed: Situations,
    target: Situation,
) -> (usize, Vec<Move>) {
    let (mut game, mut times, mut end) = (Vec::new(), 0, 0);
    let mut standing = [Board::default(); 2];
    while game.len() < LONG {
        let outcomes = standing.map(|board| {
            Piece::ALL.map(|piece| Situations::of_playing(&mut { board }, piece, rules))
        });
        let effect = |block: Move| -> Situations {
            boards.sides().map(|side| outcomes[side as usize][side.piece(block).index()]).collect()
        };
        let mut blocks = Move::ALL;
        dice.shuffle(&mut blocks);
        let permitted =
            blocks.into_iter().filter(|&block| effect(block).within(allowed.with(target)));
        let Some(block) = permitted.max_by_key(|&block| effect(block).has(target)) else { break };
        game.push(block);
        if effect(block).has(target) {
            (times, end) = (times + 1, game.len());
        }
        for side in Side::BOTH {
            standing[side as usize].play(side.piece(block), rules, drop);
        }
    }
    game.truncate(end);
    (times, game)
}

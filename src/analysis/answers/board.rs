//! Which board a fault is on.
//!
//! Green sees a move's type and y, and blue its type and x. So a game, with its y values changed or
//! not and its x values changed or not, gives a square of four games:
//!
//! ```text
//!                 blue as before   blue changed
//! green as before       a               b
//! green changed         c               d
//! ```
//!
//! If only green is wrong, the error is the same along each row. If both boards are wrong, each on
//! its own, the errors add up: a + d = b + c. Anything else has too many causes to name a
//! board.

use std::sync::Arc;

use crate::engine::{BySide, Move, Side};
use crate::judge::{SeededRng, in_any_lane};
use crate::report::Boards;
use crate::run::{BudgetedRunner, LONG, LONGEST_GAME, Observation, Result, Totals};

/// How many more games a board gets to show that it matters, when the mirror image fails too.
const FURTHER_CHANCES: usize = 8;

/// The runs `[[a, b], [c, d]]` of the picture above.
type Square = [[Arc<Observation>; 2]; 2];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Location {
    /// This is `None` when the evidence is mixed.
    pub boards: Option<Boards>,
    /// The boards that matter to the counterexample itself, whatever other games show.
    pub in_this_game: Option<Boards>,
}

pub(super) fn locate(
    runner: &mut BudgetedRunner,
    rng: &mut SeededRng,
    failing: &[Move],
) -> Result<Location> {
    let mirror: Vec<Move> = failing.iter().map(|block| block.mirrored()).collect();
    let [medium, long] = [LONG / 2, 10 * LONG].map(|moves| rng.game(moves));
    let longest = SeededRng::new(0).eventful_game(runner.rules(), LONGEST_GAME / 4);
    let mut squares = Vec::new();
    for game in [failing, &mirror, &long, failing, &medium] {
        squares.extend(square(runner, rng, game)?);
    }
    // Where the mirror image fails too, either board may be at fault, and a board that seems not to
    // matter may only have been lucky. More games give it more chances. It may also have a rarer
    // fault of its own, which only a long game meets.
    let symmetrical = runner.known(&mirror).is_some_and(|seen| !seen.passed());
    // A program that crashes or hangs in a short game does so in any long one, which tells nothing.
    let gives_answers = runner.known(failing).is_some_and(|seen| seen.error().is_some());
    let mut affected =
        BySide::from_fn(|side| squares.iter().any(|square| is_sensitive(square, side)));
    // Without the mirror image, a fault on both boards would pass for a fault on one.
    let mut is_settled = squares.len() >= 2;
    for side in Side::BOTH {
        if !affected[side] {
            let mut chances = Vec::new();
            if symmetrical {
                chances.extend([&mirror].into_iter().chain([&medium; FURTHER_CHANCES]));
            }
            chances.extend(gives_answers.then_some(&longest));
            let found = matters(runner, rng, side, chances)?;
            (affected[side], is_settled) = (found == Some(true), is_settled && found.is_some());
        }
    }
    let of_this_game = || squares.iter().filter(|[[a, _], _]| a.game == failing);
    let in_this_game =
        Boards::of(BySide::from_fn(|side| of_this_game().any(|square| is_sensitive(square, side))));
    let boards = match Boards::of(affected) {
        _ if !is_settled => None,
        Some(Boards::Both) if !squares.iter().all(adds_up) => None,
        // One board that takes the wrong coordinate throughout adds up too.
        Some(Boards::Both) if mixes_up_x_and_y(runner, rng, &squares)? => None,
        boards => boards,
    };
    Ok(Location { boards, in_this_game })
}

fn differ(a: &Observation, b: &Observation) -> bool {
    (a.failure(), a.error()) != (b.failure(), b.error())
}

/// Whether a change of lanes on `side` changes the error of any of `games`. It is `None` if the
/// budget does not last.
fn matters(
    runner: &mut BudgetedRunner,
    rng: &mut SeededRng,
    side: Side,
    games: Vec<&Vec<Move>>,
) -> Result<Option<bool>> {
    for game in games {
        let changed = with_other_lanes(rng, game, side);
        match runner.observe(game)?.zip(runner.observe(&changed)?) {
            Some((a, b)) if differ(&a, &b) => return Ok(Some(true)),
            Some(_) => {}
            None => return Ok(None),
        }
    }
    Ok(Some(false))
}

/// Whether the lanes of `side` change the error.
fn is_sensitive([[a, b], [c, d]]: &Square, side: Side) -> bool {
    match side {
        Side::Green => differ(a, c) || differ(b, d),
        Side::Blue => differ(a, b) || differ(c, d),
    }
}

/// Runs the square that has `game` in its corner a. It is `None` if the budget does not last.
fn square(
    runner: &mut BudgetedRunner,
    rng: &mut SeededRng,
    game: &[Move],
) -> Result<Option<Square>> {
    let BySide { green: c, blue: b } = BySide::from_fn(|side| with_other_lanes(rng, game, side));
    let both_changed = |(green, blue): (&Move, &Move)| {
        in_any_lane(Side::Blue, *green).find(|block| block.x() == blue.x())
    };
    let d: Vec<Move> = c.iter().zip(&b).filter_map(both_changed).collect();
    Ok(
        match [runner.observe(game)?, runner.observe(&b)?, runner.observe(&c)?, runner.observe(&d)?]
        {
            [Some(a), Some(b), Some(c), Some(d)] => Some([[a, b], [c, d]]),
            _ => None,
        },
    )
}

/// A game in which `side` gets every piece in another lane, and the other side sees no difference.
fn with_other_lanes(rng: &mut SeededRng, game: &[Move], side: Side) -> Vec<Move> {
    let change = |&block: &Move| {
        let alike = in_any_lane(side, block);
        rng.pick(&alike.filter(|&other| other != block).collect::<Vec<_>>())
    };
    game.iter().map(change).collect()
}

fn adds_up([[a, b], [c, d]]: &Square) -> bool {
    let sum = |a: &Observation, b: &Observation| {
        let (a, b) = (a.error()?, b.error()?);
        Some(Totals { score: a.score + b.score, tiles: a.tiles + b.tiles })
    };
    // Either board can stop the program, so if one diagonal finishes, so does the other.
    sum(a, d) == sum(b, c)
}

/// Whether random games fail but a long one with x = y throughout does not.
fn mixes_up_x_and_y(
    runner: &mut BudgetedRunner,
    rng: &mut SeededRng,
    squares: &[Square],
) -> Result<bool> {
    let corners = squares.iter().flatten().flatten();
    let mut long = corners.filter(|seen| seen.game.len() > LONG).peekable();
    let usually_wrong = long.peek().is_some() && long.filter(|seen| seen.passed()).count() <= 1;
    let on_diagonal = |block: &Move| block.x() == block.y();
    let refutes = |seen: &Arc<Observation>| !seen.passed() && seen.game.iter().all(on_diagonal);
    if !usually_wrong || runner.observations().iter().any(refutes) {
        return Ok(false);
    }
    // A long hang is a long wait. A short game may pass by luck, and then no board is named.
    let has_hung = squares.iter().flatten().flatten().any(|seen| seen.has_spun());
    let game = rng.game_of(if has_hung { LONG } else { 50 * LONG }, on_diagonal);
    Ok(runner.observe(&game)?.is_some_and(|seen| seen.passed()))
}

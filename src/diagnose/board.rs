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
//! its own, the errors add up: a + d = b + c. Anything else means that the boards affect each other.

use std::sync::Arc;

use super::{Bench, Boards};
use crate::judge::{Dice, LONG, Observation, Totals, in_any_lane};
use crate::rules::{Move, Side};
use crate::runner::Error;

/// The solution's answer is not a green part plus a blue part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entangled {
    /// It is right whenever x = y in every move.
    MixesUpXAndY,
    Otherwise,
}

const FURTHER_CHANCES: usize = 8;

type Square = [[Arc<Observation>; 2]; 2];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Location {
    /// `None` when the evidence is mixed.
    pub(crate) boards: Option<Boards>,
    /// How it is mixed, if that is known.
    pub(crate) entangled: Option<Entangled>,
    /// The boards that matter to the counterexample itself, whatever other games show.
    pub(crate) in_this_game: Option<Boards>,
}

pub(super) fn locate(bench: &mut Bench, failing: &[Move]) -> Result<Location, Error> {
    let mirror: Vec<Move> = failing.iter().map(|block| block.mirrored()).collect();
    let [medium, long] = [LONG / 2, 10 * LONG].map(|moves| bench.dice.game(moves));
    let mut squares = Vec::new();
    for game in [failing, &mirror, &long, failing, &medium] {
        squares.extend(square(bench, game)?);
    }
    // Where the mirror image fails too, either board may be at fault, and a board that seems not to
    // matter may only have been lucky. More games give it more chances.
    let symmetrical = bench.lab.known(&mirror).is_some_and(|seen| !seen.passed());
    let mut affected = [false; 2];
    for side in Side::BOTH {
        affected[side as usize] = squares.iter().any(|square| is_sensitive(square, side))
            || (symmetrical && matters(bench, side, [&mirror, &medium])?);
    }
    let of_this_game = || squares.iter().filter(|[[a, _], _]| a.game == failing);
    let in_this_game =
        boards_of(Side::BOTH.map(|side| of_this_game().any(|square| is_sensitive(square, side))));
    let (boards, entangled) = match boards_of(affected) {
        // Without the mirror image, a fault on both boards would pass for a fault on one.
        _ if squares.len() < 2 => (None, None),
        // Asked first, because a board that takes the wrong coordinate throughout adds up too.
        Some(Boards::Both) if mixes_up_x_and_y(bench, &squares)? => {
            (None, Some(Entangled::MixesUpXAndY))
        }
        Some(Boards::Both) if !squares.iter().all(adds_up) => (None, Some(Entangled::Otherwise)),
        boards => (boards, None),
    };
    Ok(Location { boards, entangled, in_this_game })
}

fn differ(a: &Observation, b: &Observation) -> bool {
    (a.failure(), a.error()) != (b.failure(), b.error())
}

/// Whether any of several changes of lane on `side` changes the error of `short` or `medium`.
fn matters(bench: &mut Bench, side: Side, [short, medium]: [&[Move]; 2]) -> Result<bool, Error> {
    for game in [short].into_iter().chain([medium; FURTHER_CHANCES]) {
        let changed = with_other_lanes(&mut bench.dice, game, side);
        if bench.run(game)?.zip(bench.run(&changed)?).is_some_and(|(a, b)| differ(&a, &b)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether the lanes of `side` change the error.
fn is_sensitive([[a, b], [c, d]]: &Square, side: Side) -> bool {
    match side {
        Side::Green => differ(a, c) || differ(b, d),
        Side::Blue => differ(a, b) || differ(c, d),
    }
}

fn boards_of([green, blue]: [bool; 2]) -> Option<Boards> {
    match (green, blue) {
        (false, false) => None,
        (true, false) => Some(Boards::Only(Side::Green)),
        (false, true) => Some(Boards::Only(Side::Blue)),
        (true, true) => Some(Boards::Both),
    }
}

fn square(bench: &mut Bench, game: &[Move]) -> Result<Option<Square>, Error> {
    let [c, b] = Side::BOTH.map(|side| with_other_lanes(&mut bench.dice, game, side));
    let both_changed = |(green, blue): (&Move, &Move)| {
        in_any_lane(Side::Blue, *green).find(|block| block.x() == blue.x())
    };
    let d: Vec<Move> = c.iter().zip(&b).filter_map(both_changed).collect();
    Ok(match [bench.run(game)?, bench.run(&b)?, bench.run(&c)?, bench.run(&d)?] {
        [Some(a), Some(b), Some(c), Some(d)] => Some([[a, b], [c, d]]),
        _ => None,
    })
}

/// A game in which `side` gets every piece in another lane, and the other side sees no difference.
fn with_other_lanes(dice: &mut Dice, game: &[Move], side: Side) -> Vec<Move> {
    let change = |&block: &Move| {
        let alike = in_any_lane(side, block);
        dice.pick(&alike.filter(|&it| it != block).collect::<Vec<_>>())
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
fn mixes_up_x_and_y(bench: &mut Bench, squares: &[Square]) -> Result<bool, Error> {
    let corners = squares.iter().flatten().flatten();
    let mut long = corners.filter(|seen| seen.game.len() > LONG).peekable();
    let usually_wrong = long.peek().is_some() && long.filter(|seen| seen.passed()).count() <= 1;
    let on_diagonal = |block: &Move| block.x() == block.y();
    let refutes = |seen: &Arc<Observation>| !seen.passed() && seen.game.iter().all(on_diagonal);
    if !usually_wrong || bench.observations().iter().any(refutes) {
        return Ok(false);
    }
    let game = bench.dice.game_of(50 * LONG, on_diagonal);
    Ok(bench.run(&game)?.is_some_and(|seen| seen.passed()))
}

//! From the blames of one fault to what a report says of it.

use std::collections::BTreeSet;
use std::mem::discriminant;

use super::blame::Blame;
use super::blame::symptom;
use super::comparison::Test;
use super::lines;
use super::program::Program;
use crate::analysis::inspection::boards::telling_moves;
use crate::analysis::inspection::inspector::Inspector;
use crate::engine::{BySide, Move, Piece, Rules};
use crate::judge::game_giving;
use crate::report::{Boards, Example, Fault, Phase, WrongMove};
use crate::run::{Failure, Result};

/// So many wrong moves of a fault are tried for a game that the program itself gets wrong.
const MOST_TRIES: usize = 3;
const MOST_EXAMPLES: usize = 10;

/// There is no fault unless the program itself fails a game because of it. Some right programs keep
/// junk in cells that they never read. `game` is one that is known to show it.
pub(super) fn confirm(
    inspector: Inspector,
    program: &Program,
    group: &[&Blame],
    game: Option<&[Move]>,
) -> Result<Option<Fault>> {
    let mut found = game.map(|game| (group[0], game.to_vec()));
    for blame in group.iter().take(MOST_TRIES) {
        if found.is_none() {
            found = failing_game(inspector, blame)?.map(|game| (*blame, game));
        }
    }
    let Some((shown, game)) = found else { return Ok(None) };
    let alike = group.iter().copied().filter(|blame| blame.role() == shown.role());
    // A board can look like the result of something that the program did not do.
    let is_like_it = |other: &&Blame| discriminant(&other.symptom) == discriminant(&shown.symptom);
    let is_usual = 3 * alike.clone().filter(is_like_it).count() >= alike.clone().count();
    let symptom = if is_usual || shown.symptom.ends_the_run() {
        shown.symptom
    } else {
        symptom::wrong_tiles(&shown.alignment)
    };
    let boards = Boards::of(BySide::from_fn(|side| group.iter().any(|blame| blame.side() == side)));
    Ok(boards.map(|boards| Fault {
        boards,
        phase: shown.phase,
        game,
        symptom,
        variable: program.watchlist.boards[shown.side()].expression(),
        code: lines::faulty_code(program, &[shown].into_iter().chain(alike).collect::<Vec<_>>()),
        trap: shown.trap.clone(),
        wrong_move: wrong_move(shown),
        examples: examples(inspector.runner.rules(), shown, group),
    }))
}

/// One for each kind of move that the fault spoils on each board comes before any second one.
fn examples(rules: Rules, shown: &Blame, group: &[&Blame]) -> Vec<Example> {
    let mut kinds = BTreeSet::new();
    let is_new = |blame: &&Blame| {
        let Test { side, transition, .. } = blame.alignment.test;
        kinds.insert((side, transition.piece.lie(), transition.situations()))
    };
    let blames =
        [shown].into_iter().chain(group.iter().copied().filter(|&it| !std::ptr::eq(it, shown)));
    let (first, others): (Vec<_>, Vec<_>) = blames.partition(is_new);
    let example = |blame: &Blame| {
        let (game, telling) = up_to_the_wrong_move(rules, blame);
        let (wrong_move, side) = (game.len(), blame.side());
        Example { game: [game, &telling.unwrap_or_default()].concat(), wrong_move, side }
    };
    first.into_iter().chain(others).take(MOST_EXAMPLES).map(example).collect()
}

/// The game as far as a wrong move, and the fewest more that make a total wrong, if any are known.
fn up_to_the_wrong_move<'a>(rules: Rules, blame: &Blame<'a>) -> (&'a [Move], Option<Vec<Move>>) {
    let (index, side) = (blame.alignment.test.index, blame.side());
    let (game, held) =
        (&blame.recording.seen.game[..=index], blame.recording.moves[index].held[side]);
    (game, held.and_then(|held| telling_moves(rules, game, side, held, usize::MAX)))
}

/// The game of a wrong move, with as few more as it takes to make a total wrong.
fn failing_game(inspector: Inspector, blame: &Blame) -> Result<Option<Vec<Move>>> {
    let (test, side) = (blame.alignment.test, blame.side());
    let (game, telling) = up_to_the_wrong_move(inspector.runner.rules(), blame);
    let mut endings = Vec::from_iter(telling.into_iter().chain([Vec::new()]));
    if blame.phase != Phase::Score && !blame.symptom.ends_the_run() {
        // The rules cannot say what a program will make of a board that they never lead to.
        endings.extend(Piece::ALL.map(|piece| game_giving(side, &[piece])));
    }
    // Another fault may make every game wrong, so this one has to change how it is wrong.
    let earlier = &game[..test.index];
    let error_before = if earlier.is_empty() { None } else { inspector.original(earlier)?.error() };
    for game in endings.iter().map(|ending| [game, ending].concat()) {
        let seen = inspector.original(&game)?;
        let shows_it = match seen.failure() {
            None => false,
            Some(Failure::WrongAnswer) => {
                !blame.symptom.ends_the_run() && seen.error() != error_before
            }
            Some(_) => true,
        };
        if shows_it {
            return Ok(Some(game));
        }
    }
    Ok(None)
}

fn wrong_move(Blame { alignment, paths, slice, phase, .. }: &Blame) -> WrongMove {
    let (test, last_right) = (alignment.test, alignment.last_right());
    let in_its_code = paths.iter().rposition(|path| slice.holds(path));
    let scoring = alignment
        .steps
        .iter()
        .rposition(|step| step.points != 0)
        .filter(|_| *phase == Phase::Score);
    let turning_point = scoring
        .or(alignment.stray.first().copied())
        .or(in_its_code)
        .or(last_right.map(|last| last.2));
    WrongMove {
        number: test.index + 1,
        side: test.side,
        last_right: last_right
            .map_or((None, test.transition.before), |(phase, board, _)| (Some(phase), board)),
        before: test.transition.before,
        right: test.transition.result().0,
        steps: alignment.steps.iter().map(|step| step.on(test.side)).collect(),
        turning_point: turning_point.unwrap_or(0),
    }
}

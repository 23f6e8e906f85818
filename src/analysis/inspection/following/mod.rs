//! Watching a program play, to find each of its faults and the code of each.
//!
//! 1. A [`recording`] has the program's boards after every move of a game, and a [`comparison`]
//!    makes each of thousands of moves a test.
//! 2. [`examples`] turns each kind of move into short games, which are recorded step by step.
//! 3. An [`alignment`] lays those steps against the milestones of a right move. The right moves show
//!    the [`roles`] of the code, and each wrong one gets a [`blame`], with a [`slice`](mod@slice) of the code.
//! 4. A [`grouping`] of the blames gives the [`faults`], and the program itself has to fail a game
//!    for each. Their slices are cut down to a few [`lines`].
//!
//! A program that seems right gets only the first step, from a [`watcher`]. So does an edited one,
//! to see which faults are [`remaining`].

mod alignment;
mod blame;
mod comparison;
mod count;
mod examples;
mod faults;
mod grouping;
mod lines;
mod program;
mod recording;
mod remaining;
mod right;
mod roles;
mod slice;
mod suspicion;
mod watcher;

use super::boards::{self, Reader};
use super::inspector::{Inspector, Sample};
use super::survey::Survey;
use crate::analysis::instrumenter::Probe;
use crate::engine::{BySide, Game, Move, Rules, Side};
use crate::languages::Detail;
use crate::report::{BoardChange, Following, LearnersBoards, NotFollowed};
use crate::run::Result;
use comparison::{Outcome, tests};
use examples::{Examples, Tested};
use program::Program;
use recording::{Recorder, Recording};
pub(super) use remaining::Remaining;
use roles::Roles;
pub(crate) use watcher::Watcher;

/// The faults, and the boards after the first wrong move of `failing`.
pub(super) fn follow(
    inspector: Inspector,
    probe: &dyn Probe,
    reader: &Reader,
    survey: &Survey,
    failing: &[Move],
) -> Result<Result<(Following, LearnersBoards), NotFollowed>> {
    let Some(watchlist) = &reader.watchlist(survey) else {
        return Ok(Err(NotFollowed::NoLoopOfMoves));
    };
    let (rules, recorder) =
        (inspector.runner.rules(), Recorder::new(inspector, probe, watchlist, survey));
    if !reads_as_the_survey_did(recorder, reader, survey)? {
        return Ok(Err(NotFollowed::NoLoopOfMoves));
    }

    let counterexample = &recorder.record(failing, Detail::Steps)?;
    let long = recorder.record_all(&examples::long_games(rules), Detail::Moves)?;
    let mut tested: Vec<Tested> = Vec::new();
    for recording in long.iter().chain([counterexample]) {
        tested.extend(
            tests(rules, recording).into_iter().map(|test| (&recording.seen.game[..], test)),
        );
    }
    let examples = Examples::new(rules, &tested);
    let right_games = examples.right_games();
    let short = recorder.record_all(&examples.short_games(failing, &right_games), Detail::Steps)?;

    let outline = &inspector.instrumenter.outline();
    let roles = Roles::learn(rules, outline, short.iter().chain([counterexample]));
    let program = &Program::new(outline, roles, watchlist, survey);
    let mut blames = blame::of_a_game(rules, program, counterexample, true);
    // If no move explains the counterexample, the count has to.
    let miscounted =
        if blames.is_empty() { Some(failing) } else { count::shortest_game(rules, reader, survey) };
    let miscount =
        miscounted.map(|game| count::fault(recorder, outline, game)).transpose()?.flatten();
    if blames.is_empty() && miscount.is_none() {
        return Ok(Err(NotFollowed::Unexplained));
    }
    blames.extend(short.iter().flat_map(|game| blame::of_a_game(rules, program, game, false)));

    let mut faults = Vec::new();
    for (index, group) in grouping::group(program, &blames).iter().enumerate() {
        let is_its_own = index == 0 && std::ptr::eq(group[0].recording, counterexample);
        faults.extend(faults::confirm(inspector, program, group, is_its_own.then_some(failing))?);
    }
    faults.extend(miscount);
    faults.sort_by_key(|fault| fault.game != failing);

    let shown = first_wrong_move(rules, reader, counterexample).filter(|_| !faults.is_empty());
    let Some((boards, steps)) = shown else { return Ok(Err(NotFollowed::Unexplained)) };
    let (right, moves) = right::phases(&tested, &long, &blames, &faults);
    Ok(Ok((Following { faults, right, right_games, moves, steps, since_last: None }, boards)))
}

/// Whether a recording has the boards that the same moves leave when the game ends after them.
/// It has not if the loop reads ahead, or if what comes after the loop finishes the last move.
fn reads_as_the_survey_did(recorder: Recorder, reader: &Reader, survey: &Survey) -> Result<bool> {
    let finished = survey.games.iter().map(|samples| {
        &samples[..samples.iter().take_while(|sample| sample.is_finished()).count()]
    });
    let Some(samples @ [.., last]) = finished.max_by_key(|samples| samples.len()) else {
        return Ok(false);
    };
    let recording = recorder.record(&last.seen.game, Detail::Moves)?;
    let agrees = |sample: &Sample| {
        let held = recording.moves.get(sample.seen.game.len() - 1).map(|played| played.held);
        reader.read(sample).is_none_or(|boards| held == Some(boards.map(Some)))
    };
    Ok(samples.iter().all(agrees))
}

/// The boards as the first move to spoil one left them, or else the last, and each change in it.
fn first_wrong_move(
    rules: Rules,
    reader: &Reader,
    recording: &Recording,
) -> Option<(LearnersBoards, Vec<BoardChange>)> {
    let (game, tests) = (&recording.seen.game, tests(rules, recording));
    let wrong =
        tests.iter().find(|test| matches!(test.result, Outcome::WrongBoard | Outcome::CutShort));
    let index = wrong.map_or(game.len() - 1, |test| test.index);
    let (before, played) = (Game::after(rules, &game[..index]), recording.moves.get(index)?);
    let (mut held, mut changes) = (BySide::from_fn(|side| before.board(side).tiles()), Vec::new());
    for step in &played.steps {
        for side in Side::BOTH {
            if std::mem::replace(&mut held[side], step.tiles[side]) != step.tiles[side] {
                changes.push(BoardChange { side, step: step.on(side) });
            }
        }
    }
    // A run that ends in the first of two loops has not got as far as the other board.
    let has_both = tests.iter().filter(|test| test.index == index).count() == 2;
    let is_known = has_both && (played.is_cut_short || played.held == held.map(Some));
    Some((
        boards::compare(rules, &game[..=index], reader.variables(), held).filter(|_| is_known)?,
        changes,
    ))
}

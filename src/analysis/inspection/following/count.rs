//! A program that holds the right boards, and prints the wrong number of tiles.

use super::alignment::path_of;
use super::comparison::Transition;
use super::lines::{self, LineSet};
use super::recording::{Recorder, Recording};
use crate::analysis::inspection::boards::Reader;
use crate::analysis::inspection::inspector::Sample;
use crate::analysis::inspection::survey::Survey;
use crate::engine::{BySide, Game, Move, Rules, Side};
use crate::judge::SeededRng;
use crate::languages::Detail;
use crate::report::{Boards, Example, Fault, Phase, Step, Symptom, WrongMove};
use crate::run::Result;
use crate::source::Outline;

/// So many other choices of lanes are tried on each board.
const VARIANTS: usize = 6;

/// The shortest game of the survey that ends with the right boards and the wrong count.
pub(super) fn shortest_game<'a>(
    rules: Rules,
    reader: &Reader,
    survey: &'a Survey,
) -> Option<&'a [Move]> {
    let is_miscounted = |sample: &&Sample| {
        sample.seen.error().is_some_and(|error| error.tiles != 0)
            && reader.sees_right_boards(rules, sample)
    };
    survey
        .samples()
        .filter(is_miscounted)
        .map(|sample| &sample.seen.game[..])
        .min_by_key(|game| game.len())
}

/// There is none unless `game` ends with the right boards and the wrong count.
pub(super) fn fault(recorder: Recorder, outline: &Outline, game: &[Move]) -> Result<Option<Fault>> {
    let (rules, recording) =
        (recorder.inspector.runner.rules(), recorder.record(game, Detail::Steps)?);
    let (Some(error), Some(got), Some((&block, earlier))) =
        (miscount(recorder, &recording), recording.seen.got, game.split_last())
    else {
        return Ok(None);
    };
    if error == 0 || recorder.inspector.original(game)?.got != Some(got) {
        return Ok(None);
    }
    // A board is to blame if moving its tiles changes the error. Both are if neither's does.
    let (mut matters, mut rng) = (BySide::default(), SeededRng::new(8));
    for side in Side::BOTH {
        let others = [(); VARIANTS].map(|()| rng.in_other_lanes(side, game));
        let others = recorder.record_all(&others, Detail::Moves)?;
        matters[side] =
            others.iter().any(|other| miscount(recorder, other).is_some_and(|own| own != error));
    }
    let boards = Boards::of(matters).unwrap_or(Boards::Both);
    let side = if boards.contains(Side::Green) { Side::Green } else { Side::Blue };
    let before = Game::after(rules, earlier).board(side);
    let (right, _) = Transition { rules, before, piece: side.piece(block) }.result();

    // Python's line for a loop is met once more as it ends.
    let loops = recorder.watchlist.loops();
    let afterwards = || recording.afterwards.iter().filter(|step| !loops.contains(&step.line()));
    let paths = afterwards().flat_map(|step| path_of(outline, step));
    let has_the_moves =
        |lines: std::ops::RangeInclusive<usize>| loops.iter().any(|line| lines.contains(line));
    let statements: Vec<_> = paths
        .filter_map(|line| outline.at(line))
        .filter(|own| !has_the_moves(own.lines()))
        .collect();
    let whole: LineSet = statements.iter().flat_map(|statement| statement.lines()).collect();
    let ran = statements.iter().map(|statement| (statement.line, 3.0)).collect();
    Ok(Some(Fault {
        examples: vec![Example { game: game.to_vec(), wrong_move: game.len(), side }],
        boards,
        phase: Phase::Count,
        game: game.to_vec(),
        symptom: Symptom::Counts {
            printed: got.tiles,
            held: recording.seen.expected.tiles as usize,
        },
        variable: recorder.watchlist.boards[side].expression(),
        code: lines::described(outline, lines::likeliest(&ran, &whole)),
        trap: None,
        wrong_move: WrongMove {
            number: game.len(),
            side,
            last_right: (Some(Phase::Count), right),
            before,
            right,
            steps: afterwards()
                .map(|step| Step { line: step.line(), tiles: right.tiles() })
                .collect(),
            turning_point: 0,
        },
    }))
}

/// How many tiles too many were printed, if the game ended with the right boards. Among other
/// output, it is a guess which number is the count.
fn miscount(recorder: Recorder, recording: &Recording) -> Option<i128> {
    let right = Game::after(recorder.inspector.runner.rules(), &recording.seen.game);
    let held = recording.moves.get(recording.seen.game.len() - 1)?.held;
    let is_right = held == BySide::from_fn(|side| Some(right.board(side).tiles()));
    recording
        .seen
        .error()
        .filter(|_| is_right && recording.seen.extra_line().is_none())
        .map(|error| error.tiles)
}

//! The JSON Lines of `trace`. These types are the format: see `docs/json.md`.

use serde::Serialize;

use crate::engine::{Board, BySide, Cells, Change, Event, Frame, Side, line_numbers};
use crate::render::{JSON_FORMAT, json_line};

/// (x, y) on the whole picture.
type Place = (u8, u8);

#[derive(Serialize)]
struct MoveJson {
    format: u32,
    r#move: u64,
    block: [u8; 3],
    score: u64,
    tiles: u32,
    green: BoardJson,
    blue: BoardJson,
}

#[derive(Serialize)]
struct BoardJson {
    rows: Vec<String>,
    events: Vec<EventJson>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum EventJson {
    Land { cells: Vec<Place> },
    Clear { lines: Vec<u8> },
    Fall { from: Vec<Place>, to: Vec<Place> },
    Overflow { lines: Vec<u8>, lost: Vec<Place> },
}

pub(crate) fn json_frame(frame: &Frame) -> String {
    let BySide { green, blue } = BySide::from_fn(|side| {
        // The format draws every tile as `#`, whether or not it is half of a domino.
        let tiles = Board::from(frame.game.board(side).tiles());
        BoardJson {
            rows: tiles.drawn_as(side),
            events: frame.phases.iter().filter_map(|phase| event(side, phase.on(side))).collect(),
        }
    });
    let answer = frame.game.answer();
    json_line(&MoveJson {
        format: JSON_FORMAT,
        r#move: frame.number,
        block: frame.block.numbers(),
        score: answer.score,
        tiles: answer.tiles,
        green,
        blue,
    })
}

fn event(side: Side, change: Change) -> Option<EventJson> {
    let places = |cells: Cells| cells.iter().map(|cell| side.position(cell)).collect();
    let lines = || line_numbers(change.lines_in_play()).collect();
    Some(match change.event? {
        Event::Landed(cells) => EventJson::Land { cells: places(cells) },
        Event::Cleared(_) => EventJson::Clear { lines: lines() },
        Event::Fell(_) => {
            let falls = change.falls().into_iter();
            let (from, to) = falls.map(|(a, b)| (side.position(a), side.position(b))).unzip();
            EventJson::Fall { from, to }
        }
        Event::Overflowed { lost, .. } => {
            EventJson::Overflow { lines: lines(), lost: places(lost) }
        }
    })
}

//! The field `inside`: what the inspection of a source found.

use serde::Serialize;

use crate::inspect::{Evidence, Inside, LineChange, Obstacle, Repair, Suspect, Undefined};
use crate::rules::{BySide, Side};

#[derive(Serialize)]
pub(super) struct InsideJson<'a> {
    boards: Option<BoardsJson<'a>>,
    lines: Vec<LineJson>,
    fix: Option<Vec<ChangeJson<'a>>>,
    partial_fix: Option<Vec<ChangeJson<'a>>>,
    warnings: Vec<LineJson>,
}

#[derive(Serialize)]
struct BoardsJson<'a> {
    r#move: usize,
    green: BoardJson<'a>,
    blue: BoardJson<'a>,
}

#[derive(Serialize)]
struct BoardJson<'a> {
    variable: &'a str,
    rows: Vec<String>,
}

#[derive(Serialize)]
struct LineJson {
    line: usize,
    evidence: &'static str,
    findings: Vec<&'static str>,
}

#[derive(Serialize)]
struct ChangeJson<'a> {
    line: usize,
    before: &'a str,
    after: &'a str,
}

impl<'a> InsideJson<'a> {
    pub(super) fn new(inside: &'a Inside) -> Self {
        let boards = inside.boards.as_ref().map(|boards| {
            let BySide { green, blue } = BySide::from_fn(|side: Side| {
                let own = &boards.sides[side];
                let row = |cells| {
                    Iterator::map(cells, |cell| if own.held.contains(cell) { '#' } else { '.' })
                        .collect()
                };
                BoardJson { variable: &own.variable, rows: side.rows().map(row).collect() }
            });
            BoardsJson { r#move: boards.after_move, green, blue }
        });
        let change = |it: &'a LineChange| ChangeJson {
            line: it.number,
            before: &it.before,
            after: &it.after,
        };
        let changes = |repair: &'a Repair| repair.changes.iter().map(change).collect();
        Self {
            boards,
            lines: inside.suspects().iter().map(|suspects| line_json(suspects)).collect(),
            fix: inside.fix().map(changes),
            partial_fix: inside.partial_fix().map(changes),
            warnings: inside.warnings.iter().map(|suspect| line_json(&[suspect])).collect(),
        }
    }
}

fn line_json(suspects: &[&Suspect]) -> LineJson {
    let mut findings: Vec<_> = suspects.iter().map(|suspect| ids(&suspect.evidence).1).collect();
    findings.dedup();
    LineJson { line: suspects[0].line.number, evidence: ids(&suspects[0].evidence).0, findings }
}

/// The kind of evidence, and the finding itself. Only a proved edit counts as `fix`.
fn ids(evidence: &Evidence) -> (&'static str, &'static str) {
    match evidence {
        Evidence::Fix { .. } => ("fix", "proved-fix"),
        Evidence::UnprovedFix { .. } => ("coverage", "unproved-fix"),
        Evidence::PartialFix { .. } => ("coverage", "partial-fix"),
        Evidence::Crash => ("crash", "crash"),
        Evidence::Hang => ("crash", "hang"),
        Evidence::Undefined(Undefined::BadIndex { .. } | Undefined::OutOfRange) => {
            ("bounds", "bad-index")
        }
        Evidence::Undefined(Undefined::Unset { .. }) => ("bounds", "unset-variable"),
        Evidence::Undefined(Undefined::NoReturn) => ("bounds", "no-return"),
        Evidence::Coverage { .. } => ("boards", "only-in-wrong-moves"),
    }
}

pub(super) fn obstacle_id(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::TurnedOff => "turned-off",
        Obstacle::OtherLanguage => "other-language",
        Obstacle::TooLarge(_) => "too-large",
        Obstacle::CannotParse => "cannot-parse",
        Obstacle::OtherCompiler | Obstacle::CannotBuild => "cannot-build",
        Obstacle::CannotEdit => "cannot-edit",
        Obstacle::AnswersDiffer => "answers-differ",
        Obstacle::OutOfTime(_) => "out-of-time",
    }
}

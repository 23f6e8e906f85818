//! The field `inside`: what the inspection of a source found.

use serde::Serialize;

use crate::engine::{BySide, Side};
use crate::report::{Confidence, Findings, Kind, Obstacle, Rank, Suspect, Undefined};
use crate::source::LineChange;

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
    pub(super) fn new(findings: &'a Findings) -> Self {
        let boards = findings.boards().map(|boards| {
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
        let change = |change: &'a LineChange| ChangeJson {
            line: change.number,
            before: &change.before,
            after: &change.after,
        };
        let changes = |is_proved: bool| {
            let fix = findings.fix().filter(|fix| fix.is_proved() == is_proved);
            fix.map(|fix| fix.changes.iter().map(change).collect())
        };
        let warnings = findings.all().filter(|finding| finding.kind.rank() == Rank::Warning);
        Self {
            boards,
            lines: findings.suspects().iter().filter_map(line_json).collect(),
            fix: changes(true),
            partial_fix: changes(false),
            warnings: warnings
                .filter_map(|warning| line_json(Suspect::among([warning]).first()?))
                .collect(),
        }
    }
}

fn line_json(suspect: &Suspect) -> Option<LineJson> {
    let all = suspect.marks.iter().filter_map(|(_, finding)| ids(&finding.kind));
    let mut findings: Vec<_> = all.map(|(_, id)| id).collect();
    findings.dedup();
    Some(LineJson { line: suspect.number, evidence: ids(suspect.strongest())?.0, findings })
}

/// The kind of evidence and the finding itself, if it blames a line. Only a proved edit is a `fix`.
fn ids(kind: &Kind) -> Option<(&'static str, &'static str)> {
    Some(match kind {
        Kind::Fix(fix) => match fix.confidence {
            Confidence::Proved { .. } => ("fix", "proved-fix"),
            Confidence::Unproved { .. } => ("coverage", "unproved-fix"),
            Confidence::Partial { .. } => ("coverage", "partial-fix"),
        },
        Kind::Crash => ("crash", "crash"),
        Kind::Hang => ("crash", "hang"),
        Kind::Undefined(what) | Kind::UndefinedElsewhere(what) => match what {
            Undefined::BadIndex { .. } | Undefined::OutOfRange => ("bounds", "bad-index"),
            Undefined::Unset { .. } => ("bounds", "unset-variable"),
            Undefined::NoReturn => ("bounds", "no-return"),
        },
        Kind::OnlyInWrongMoves { .. } => ("boards", "only-in-wrong-moves"),
        _ => return None,
    })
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

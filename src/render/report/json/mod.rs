//! The JSON of `check`, which `docs/json.md` describes.
//!
//! The format has types of its own, so that a change to the report's types cannot alter it
//! unnoticed. Released programs read it: fields and ids may be added, but never renamed or removed.

mod diagnosis;
mod inside;

use std::borrow::Cow;
use std::path::Path;

use serde::Serialize;

use super::FollowUp;
use super::notes::{self, Note};
use crate::render::error::message;
use crate::render::lang::Lang;
use crate::render::{JSON_FORMAT, json_line};
use crate::report::{
    Change, Conclusion, Counterexample, Error, Obstacle, Origin, Report, Summary, Verdict,
};
use crate::run::{Crash, Ending, Failure, Observation};
use diagnosis::DiagnosisJson;
use inside::InsideJson;

#[derive(Serialize)]
struct ReportJson<'a> {
    format: u32,
    verdict: &'static str,
    rules: String,
    runs: u32,
    counterexample: Option<CounterexampleJson<'a>>,
    diagnosis: Option<DiagnosisJson>,
    summary: Option<SummaryJson>,
    compiler_message: Option<&'a str>,
    notes: Vec<String>,
    source: Option<Cow<'a, str>>,
    inside: Option<InsideJson<'a>>,
    obstacle: Option<&'static str>,
    change: Option<&'static str>,
    complete: bool,
    rules_from: &'static str,
}

#[derive(Serialize)]
struct ErrorJson<'a> {
    format: u32,
    verdict: (),
    source: Cow<'a, str>,
    error: String,
}

#[derive(Serialize)]
struct CounterexampleJson<'a> {
    moves: Vec<[u8; 3]>,
    expected: AnswerJson,
    stdout: &'a str,
    stderr: &'a str,
    exit_code: Option<i32>,
    signal: Option<&'static str>,
    depends_on_length: bool,
    varies: bool,
    saved_as: Option<String>,
}

#[derive(Serialize)]
struct AnswerJson {
    score: u64,
    tiles: u32,
}

#[derive(Serialize)]
struct SummaryJson {
    games: usize,
    slowest_seconds: f64,
    peak_memory_bytes: u64,
    transitions: Option<TransitionsJson>,
    boards_watched: bool,
}

#[derive(Serialize)]
struct TransitionsJson {
    green: usize,
    blue: usize,
    per_board: usize,
}

/// One line, which is the same in every language.
pub(crate) fn report_json(report: &Report, follow_up: &FollowUp) -> String {
    let (found, summary, compiler_message) = match &report.conclusion {
        Conclusion::CompileError(error) => (None, None, Some(error.message.as_str())),
        Conclusion::AllRight(summary) => (None, Some(summary), None),
        Conclusion::Wrong(counterexample) => (Some(counterexample), None, None),
    };
    json_line(&ReportJson {
        format: JSON_FORMAT,
        verdict: verdict_id(report.verdict()),
        rules: report.rules.to_string(),
        runs: report.runs,
        counterexample: report
            .failing_run()
            .map(|seen| counterexample_json(seen, found, follow_up)),
        diagnosis: report.diagnosis_runs.map(|runs| DiagnosisJson::new(runs, &report.findings)),
        summary: summary.map(summary_json),
        compiler_message,
        notes: notes::of(Lang::En, report)
            .chain(notes::about_files(Lang::En, report.rules, follow_up))
            .map(Note::plain)
            .collect(),
        source: follow_up.source(),
        inside: report.is_inspected.then(|| InsideJson::new(&report.findings)),
        obstacle: report.findings.obstacle().map(inside::obstacle_id),
        change: report.change.map(change_id),
        complete: !report.is_preliminary()
            && report.findings.obstacle() != Some(Obstacle::Interrupted),
        rules_from: origin_id(follow_up.command_line.problem.origin),
    })
}

/// The line for a source that could not be judged, when it is one of several or is watched.
pub(crate) fn error_json(source: &Path, error: &Error) -> String {
    let (source, error) = (source.to_string_lossy(), message(Lang::En, error));
    json_line(&ErrorJson { format: JSON_FORMAT, verdict: (), source, error })
}

/// `found` is `None` for a game that shows only extra output.
fn counterexample_json<'a>(
    seen: &'a Observation,
    found: Option<&Counterexample>,
    follow_up: &FollowUp,
) -> CounterexampleJson<'a> {
    let (exit_code, signal) = match seen.outcome.ending {
        Ending::Finished => (Some(0), None),
        Ending::Crashed(Crash::Exit(code)) => (Some(code), None),
        Ending::Crashed(Crash::Signal(name)) => (None, Some(name)),
        Ending::TimeLimit | Ending::MemoryLimit | Ending::OutputLimit => (None, None),
    };
    CounterexampleJson {
        moves: seen.game.iter().map(|block| block.numbers()).collect(),
        expected: AnswerJson { score: seen.expected.score, tiles: seen.expected.tiles },
        stdout: &seen.outcome.stdout,
        stderr: &seen.outcome.stderr,
        exit_code,
        signal,
        depends_on_length: found.is_some_and(Counterexample::depends_on_length),
        varies: found.is_some_and(|found| found.other_run.is_some()),
        saved_as: follow_up.saved_path().map(|path| path.to_string_lossy().into_owned()),
    }
}

fn summary_json(summary: &Summary) -> SummaryJson {
    SummaryJson {
        games: summary.games,
        slowest_seconds: summary.slowest.as_secs_f64(),
        peak_memory_bytes: summary.peak_memory,
        transitions: summary.coverage.as_ref().map(|coverage| TransitionsJson {
            green: coverage.taken.green,
            blue: coverage.taken.blue,
            per_board: coverage.per_board,
        }),
        boards_watched: summary.has_seen_the_boards,
    }
}

fn verdict_id(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "passed",
        Verdict::ExtraOutput => "extra-output",
        Verdict::CompileError => "compile-error",
        Verdict::Failed(Failure::WrongAnswer) => "wrong-answer",
        Verdict::Failed(Failure::Crash) => "runtime-error",
        Verdict::Failed(Failure::TimeLimit) => "time-limit",
        Verdict::Failed(Failure::MemoryLimit) => "memory-limit",
        Verdict::Failed(Failure::OutputLimit) => "output-limit",
    }
}

fn origin_id(origin: Origin) -> &'static str {
    match origin {
        Origin::Flag => "option",
        Origin::Path => "path",
        Origin::Text => "text",
        Origin::Default => "default",
    }
}

fn change_id(change: Change) -> &'static str {
    match change {
        Change::Fixed => "mended",
        Change::StillFailing => "still-failing",
        Change::NewFailure { .. } => "new-failure",
    }
}

//! The JSON of `check`, which `docs/json.md` describes.
//!
//! The format has types of its own, so that a change to the report's types cannot alter it
//! unnoticed. Released programs read it: fields and ids may be added, but never renamed or removed.

mod inside;

use std::borrow::Cow;
use std::path::Path;

use serde::Serialize;

use super::{FollowUp, notes};
use crate::check::{Change, Conclusion, Report, Summary, Verdict};
use crate::diagnose::{Diagnosis, GeneralFault, Situation, Situations};
use crate::error::Error;
use crate::inspect::NearMatch;
use crate::mistakes::Boards;
use crate::render::error::message;
use crate::render::{JSON_FORMAT, Lang, json_line};
use crate::rules::Side;
use crate::scan::problem::Origin;
use crate::shrink::Counterexample;
use crate::solution::{Crash, Ending, Failure, Observation};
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

#[derive(Default, Serialize)]
struct DiagnosisJson {
    runs: u32,
    board: Option<&'static str>,
    mistakes: Vec<&'static str>,
    near_matches: Vec<NearMatchJson>,
    habit: Option<&'static str>,
    situations: Vec<MoveJson>,
    works: Vec<&'static str>,
    other_rules: Option<String>,
}

#[derive(Serialize)]
struct NearMatchJson {
    mistake: &'static str,
    board: &'static str,
    explained: usize,
    failures: usize,
}

#[derive(Serialize)]
struct MoveJson {
    r#move: usize,
    board: &'static str,
    happens: Vec<&'static str>,
}

#[derive(Serialize)]
struct SummaryJson {
    games: usize,
    slowest_seconds: f64,
    peak_memory_bytes: u64,
    transitions: Option<TransitionsJson>,
}

#[derive(Serialize)]
struct TransitionsJson {
    green: usize,
    blue: usize,
    per_board: usize,
}

/// One line, which is the same in every language.
pub(crate) fn report_json(report: &Report, follow_up: &FollowUp) -> String {
    let (found, diagnosis, summary, compiler_message) = match &report.conclusion {
        Conclusion::CompileError(error) => (None, None, None, Some(error.message.as_str())),
        Conclusion::AllRight(summary) => (None, None, Some(summary), None),
        Conclusion::Wrong { counterexample, diagnosis } => {
            (Some(counterexample), diagnosis.as_ref(), None, None)
        }
    };
    let inside = report.inspection.inside.as_deref();
    let near_match = inside.and_then(|inside| inside.near_match());
    json_line(&ReportJson {
        format: JSON_FORMAT,
        verdict: verdict_id(report.verdict()),
        rules: report.rules.to_string(),
        runs: report.runs,
        counterexample: report
            .failing_run()
            .map(|seen| counterexample_json(seen, found, follow_up)),
        diagnosis: diagnosis.map(|it| diagnosis_json(it, near_match)),
        summary: summary.map(summary_json),
        compiler_message,
        notes: (notes::of(Lang::En, report).map(|note| note.plain()))
            .chain(notes::about_files(Lang::En, report.rules, follow_up).map(|note| note.plain()))
            .collect(),
        source: follow_up.source(),
        inside: inside.map(InsideJson::new),
        obstacle: report.inspection.obstacle.map(inside::obstacle_id),
        change: report.change.map(change_id),
        complete: !report.is_preliminary(),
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
        varies: found.is_some_and(|it| it.other_run.is_some()),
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
    }
}

fn diagnosis_json(diagnosis: &Diagnosis, near_match: Option<NearMatch>) -> DiagnosisJson {
    let habit = diagnosis.general_fault().map(general_fault_id);
    let general = DiagnosisJson { runs: diagnosis.runs, habit, ..DiagnosisJson::default() };
    let Some(analysis) = diagnosis.analysis() else { return general };

    let near_matches = near_match.iter().map(|near| NearMatchJson {
        mistake: near.model.mistake.id(),
        board: boards_id(near.model.boards),
        explained: near.explained,
        failures: near.failures,
    });
    let situations = analysis.earlier.iter().chain(&analysis.last_move).map(|it| MoveJson {
        r#move: it.number,
        board: boards_id(Boards::Only(it.side)),
        happens: situation_ids(it.situations),
    });
    DiagnosisJson {
        board: analysis.location.boards.map(boards_id),
        mistakes: analysis.models.iter().map(|model| model.mistake.id()).collect(),
        near_matches: near_matches.collect(),
        situations: situations.collect(),
        works: situation_ids(analysis.works),
        other_rules: analysis.other_rules.map(|rules| rules.to_string()),
        ..general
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
        Change::Mended => "mended",
        Change::StillFailing => "still-failing",
        Change::NewFailure { .. } => "new-failure",
    }
}

fn boards_id(boards: Boards) -> &'static str {
    match boards {
        Boards::Only(Side::Green) => "green",
        Boards::Only(Side::Blue) => "blue",
        Boards::Both => "both",
    }
}

fn general_fault_id(fault: GeneralFault) -> &'static str {
    match fault {
        GeneralFault::PrintsNothing => "prints-nothing",
        GeneralFault::PrintsTheSame => "prints-the-same",
        GeneralFault::PrintsNoAnswer => "prints-no-answer",
        GeneralFault::SwapsTheTotals => "swaps-the-totals",
        GeneralFault::PrintsMoreAfterwards => "prints-more-afterwards",
        GeneralFault::FailsAfterAnswering => "fails-after-answering",
        GeneralFault::NeverFinishes => "never-finishes",
    }
}

fn situation_ids(situations: Situations) -> Vec<&'static str> {
    let id = |situation| match situation {
        Situation::OnTheFloor => "on-the-floor",
        Situation::OnATile => "on-a-tile",
        Situation::UnevenGround => "uneven-ground",
        Situation::SingleClear => "single-clear",
        Situation::Falling => "falling",
        Situation::SingleOverflow => "single-overflow",
        Situation::DoubleOverflow => "double-overflow",
        Situation::DoubleClear => "double-clear",
        Situation::ClearUnderPale => "clear-under-pale",
        Situation::Chain => "chain",
    };
    situations.iter().map(id).collect()
}

//! The JSON of `check`. These types are the format: see `docs/json.md`.

use serde::Serialize;

use super::{Conclusion, Report, Verdict, peaks};
use crate::diagnose::{Boards, Diagnosis, Habit, Situation, Situations};
use crate::judge::{Counterexample, Failure, Observation};
use crate::render::{JSON_FORMAT, json_line};
use crate::rules::Side;
use crate::runner::{Crash, Ending};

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
struct DiagnosisJson {
    runs: u32,
    board: Option<&'static str>,
    mistakes: Vec<&'static str>,
    near_matches: Vec<NearMatchJson>,
    habit: Option<&'static str>,
    situations: Vec<SceneJson>,
    works: Vec<&'static str>,
}

#[derive(Serialize)]
struct NearMatchJson {
    mistake: &'static str,
    board: &'static str,
    explained: usize,
    failures: usize,
}

#[derive(Serialize)]
struct SceneJson {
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

impl Report {
    pub(crate) fn json(&self) -> String {
        let (mut found, mut diagnosis, mut summary, mut compiler_message) =
            (None, None, None, None);
        match &self.conclusion {
            Conclusion::CompileError(message) => compiler_message = Some(message.as_str()),
            Conclusion::Wrong { found: it, diagnosis: why } => {
                (found, diagnosis) = (Some(it), why.as_deref())
            }
            Conclusion::AllRight { games, coverage } => {
                let (slowest_seconds, peak_memory_bytes) = peaks(games);
                let transitions = coverage.as_ref().map(|it| TransitionsJson {
                    green: it.taken[0],
                    blue: it.taken[1],
                    per_board: it.per_board,
                });
                let games = games.len();
                summary =
                    Some(SummaryJson { games, slowest_seconds, peak_memory_bytes, transitions });
            }
        }
        json_line(&ReportJson {
            format: JSON_FORMAT,
            verdict: verdict_id(self.verdict()),
            rules: self.rules.to_string(),
            runs: self.runs,
            counterexample: self.exhibit().map(|seen| self.counterexample(seen, found)),
            diagnosis: diagnosis.map(diagnosis_json),
            summary,
            compiler_message,
            notes: self.remarks.iter().map(super::Remark::plain_english).collect(),
        })
    }

    fn counterexample<'a>(
        &self,
        seen: &'a Observation,
        found: Option<&Counterexample>,
    ) -> CounterexampleJson<'a> {
        let (exit_code, signal) = match seen.outcome.ending {
            Ending::Finished => (Some(0), None),
            Ending::Crashed(Crash::Exit(code)) => (Some(code), None),
            Ending::Crashed(Crash::Signal(name)) => (None, Some(name)),
            Ending::TimeLimit | Ending::MemoryLimit | Ending::OutputLimit => (None, None),
        };
        let saved = self.follow_up.as_ref().and_then(|it| it.game.as_ref());
        CounterexampleJson {
            moves: seen.game.iter().map(|block| block.numbers()).collect(),
            expected: AnswerJson { score: seen.expected.score, tiles: seen.expected.tiles },
            stdout: seen.outcome.stdout.as_str(),
            stderr: seen.outcome.stderr.as_str(),
            exit_code,
            signal,
            depends_on_length: found.is_some_and(Counterexample::depends_on_length),
            varies: found.is_some_and(|it| it.other_run.is_some()),
            saved_as: saved.map(|path| path.to_string_lossy().into_owned()),
        }
    }
}

fn diagnosis_json(diagnosis: &Diagnosis) -> DiagnosisJson {
    let near_matches = diagnosis.near_match.iter().map(|near| NearMatchJson {
        mistake: near.model.mistake.id(),
        board: boards_id(near.model.boards),
        explained: near.explained,
        failures: near.failures,
    });
    let situations = diagnosis.earlier.iter().chain(&diagnosis.scenes).map(|scene| SceneJson {
        r#move: scene.number,
        board: boards_id(Boards::Only(scene.side)),
        happens: situation_ids(scene.situations),
    });
    DiagnosisJson {
        runs: diagnosis.runs,
        board: diagnosis.location.boards.map(boards_id),
        mistakes: diagnosis.models.iter().map(|model| model.mistake.id()).collect(),
        near_matches: near_matches.collect(),
        habit: diagnosis.habit.map(habit_id),
        situations: situations.collect(),
        works: situation_ids(diagnosis.works),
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

fn boards_id(boards: Boards) -> &'static str {
    match boards {
        Boards::Only(Side::Green) => "green",
        Boards::Only(Side::Blue) => "blue",
        Boards::Both => "both",
    }
}

fn habit_id(habit: Habit) -> &'static str {
    match habit {
        Habit::PrintsNothing => "prints-nothing",
        Habit::PrintsTheSame => "prints-the-same",
        Habit::PrintsNoAnswer => "prints-no-answer",
        Habit::SwapsTheTotals => "swaps-the-totals",
        Habit::PrintsMoreAfterwards => "prints-more-afterwards",
        Habit::FailsAfterAnswering => "fails-after-answering",
        Habit::NeverFinishes => "never-finishes",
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

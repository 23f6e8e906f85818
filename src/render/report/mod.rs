//! What `check` found.

mod explanation;
mod failure;
mod json;
mod mistakes;
mod named;
mod remarks;
mod situations;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use super::Lang;
use super::lang::{counted, grouped, say};
use super::layout::{BAD, BOLD, GOOD, NOTICE, escape, paint, wrap};
use crate::diagnose::Diagnosis;
use crate::input::format_game;
use crate::judge::{Counterexample, Coverage, Failure, LONG, Observation};
use crate::rules::Rules;
use crate::runner::{Limits, MIB};
pub(crate) use remarks::Remark;

pub(crate) struct Report {
    pub(crate) rules: Rules,
    pub(crate) limits: Limits,
    /// Starts of the solution, until its game was shrunk.
    pub(crate) runs: u32,
    pub(crate) conclusion: Conclusion,
    pub(crate) remarks: Vec<Remark>,
    pub(crate) follow_up: Option<FollowUp>,
}

pub(crate) enum Conclusion {
    CompileError(String),
    /// Every answer in `games` was right. There is no coverage when just one game was asked for.
    AllRight {
        games: Vec<Arc<Observation>>,
        coverage: Option<Coverage>,
    },
    Wrong {
        found: Counterexample,
        diagnosis: Option<Box<Diagnosis>>,
    },
}

/// Where the counterexample went, and how the user named their solution.
pub(crate) struct FollowUp {
    pub(crate) game: Option<PathBuf>,
    pub(crate) page: Option<PathBuf>,
    pub(crate) subject: Subject,
    /// Limits that the user set, as flags.
    pub(crate) flags: Vec<String>,
    pub(crate) chosen_lang: Option<Lang>,
}

#[derive(Clone)]
pub(crate) enum Subject {
    Source(PathBuf),
    Command(OsString, Vec<OsString>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Passed,
    ExtraOutput,
    CompileError,
    Failed(Failure),
}

impl Report {
    pub(crate) fn passed(&self) -> bool {
        self.verdict() == Verdict::Passed
    }

    /// The run that shows what is wrong, if one does.
    pub(crate) fn exhibit(&self) -> Option<&Observation> {
        match &self.conclusion {
            Conclusion::CompileError(_) => None,
            Conclusion::AllRight { games, .. } => {
                let noisy = games.iter().filter(|seen| seen.extra_line().is_some());
                noisy.min_by_key(|seen| seen.game.len()).map(Arc::as_ref)
            }
            Conclusion::Wrong { found, .. } => Some(&found.observation),
        }
    }

    fn verdict(&self) -> Verdict {
        match &self.conclusion {
            Conclusion::CompileError(_) => Verdict::CompileError,
            Conclusion::AllRight { .. } if self.exhibit().is_some() => Verdict::ExtraOutput,
            Conclusion::AllRight { .. } => Verdict::Passed,
            Conclusion::Wrong { found, .. } => Verdict::Failed(found.failure),
        }
    }

    pub(crate) fn text(&self, lang: Lang) -> String {
        let mut parts = match &self.conclusion {
            Conclusion::CompileError(message) => {
                vec![self.headline(lang) + "\n", compiler_message(lang, message)]
            }
            Conclusion::AllRight { games, coverage } => {
                self.all_right(lang, games, coverage.as_ref())
            }
            Conclusion::Wrong { found, diagnosis } => {
                failure::parts(lang, self, found, diagnosis.as_deref())
            }
        };
        let label = paint(NOTICE, say!(lang, "Note: ", "참고: "));
        parts.extend(self.remarks.iter().map(|remark| remark.text(lang, &label)));
        parts.extend(self.follow_up.as_ref().map(|it| failure::follow_up(lang, self.rules, it)));
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    fn headline(&self, lang: Lang) -> String {
        let words = match self.verdict() {
            Verdict::Passed => return paint(GOOD, say!(lang, "Passed", "맞았습니다")),
            Verdict::ExtraOutput => say!(lang, "Extra output", "불필요한 출력"),
            Verdict::CompileError => say!(lang, "Compile error", "컴파일 에러"),
            Verdict::Failed(Failure::WrongAnswer) => say!(lang, "Wrong answer", "틀렸습니다"),
            Verdict::Failed(Failure::Crash) => say!(lang, "Runtime error", "런타임 에러"),
            Verdict::Failed(Failure::TimeLimit) => say!(lang, "Time limit exceeded", "시간 초과"),
            Verdict::Failed(Failure::MemoryLimit) => {
                say!(lang, "Memory limit exceeded", "메모리 초과")
            }
            Verdict::Failed(Failure::OutputLimit) => {
                say!(lang, "Output limit exceeded", "출력 초과")
            }
        };
        paint(BAD, words)
    }

    fn all_right(
        &self,
        lang: Lang,
        games: &[Arc<Observation>],
        coverage: Option<&Coverage>,
    ) -> Vec<String> {
        let (verdict, rules, count) = (self.headline(lang), self.rules, games.len());
        let played = counted(count as u64, "game");
        let mut parts = vec![say!(
            lang,
            "{verdict}: right answers in {played} of {rules}.\n",
            "{verdict}: {rules}번 문제의 게임 {count}개에서 모두 정답을 냈습니다.\n"
        )];
        if let Some(seen) = self.exhibit() {
            parts.push(failure::extra_output(lang, seen));
            if seen.game.len() <= LONG {
                parts.push(
                    say!(lang, "That was in this game:\n\n", "그때의 입력:\n\n")
                        + &format_game(&seen.game),
                );
            }
        }

        let (time, memory) = peaks(games);
        let (time_limit, memory_limit) = (self.limits.time.as_secs_f64(), self.limits.memory / MIB);
        let memory = memory.div_ceil(MIB);
        let mut figures = say!(
            lang,
            "  Slowest run: {time:.3} s of {time_limit} s. Peak memory: {memory} MB of {memory_limit} MB.\n",
            "  최대 시간 {time:.3}초(제한 {time_limit}초), 최대 메모리 {memory} MB(제한 {memory_limit} MB)\n"
        );
        if let Some(&Coverage { taken, per_board }) = coverage {
            let [green, blue, all] = [taken[0], taken[1], per_board].map(|it| grouped(it as u64));
            let exercised = say!(
                lang,
                "Of a board's {all} transitions (a position and a block dropped on it), the games \
                 exercised {green} on green and {blue} on blue.",
                "보드 상태와 떨어지는 블록의 조합 {all}가지 중 초록색 보드에서 \
                 {green}가지, 파란색 보드에서 {blue}가지를 실행해 보았습니다."
            );
            figures += &wrap("  ", &exercised);
        } else {
            figures += &say!(
                lang,
                "  Only this game was run. Leave out --game to run them all.\n",
                "  이 게임만 실행했습니다. 전체를 채점하려면 --game 옵션을 빼고 실행하세요.\n"
            );
        }
        parts.push(figures);
        parts
    }
}

/// The slowest run in seconds, and the most memory in bytes.
fn peaks(games: &[Arc<Observation>]) -> (f64, u64) {
    let outcomes = games.iter().map(|seen| &seen.outcome);
    let time = outcomes.clone().map(|it| it.time).max().unwrap_or_default();
    (time.as_secs_f64(), outcomes.map(|it| it.memory).max().unwrap_or(0))
}

fn heading(text: String) -> String {
    paint(BOLD, text) + "\n"
}

/// The first errors are the ones that matter.
fn compiler_message(lang: Lang, message: &str) -> String {
    const SHOWN: usize = 60;
    let lines = message.trim_end().lines();
    let mut text: String =
        lines.clone().take(SHOWN).map(|line| escape(&line.replace('\t', " ")) + "\n").collect();
    if lines.count() > SHOWN {
        text += &say!(lang, "(and more)\n", "(이하 생략)\n");
    }
    text
}

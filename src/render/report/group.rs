//! The words for several solutions: a row of a table for each, and what follows the table.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::document::{Block, Keyword, Part, Tone};
use super::{CaseNote, FollowUp, notes, verdict};
use crate::check::{Conclusion, Report, Verdict};
use crate::diagnose::Diagnosis;
use crate::error::Error;
use crate::inspect::{Evidence, Suspect};
use crate::render::Lang;
use crate::render::error::message;
use crate::render::lang::{grouped, say};
use crate::render::layout::name;
use crate::rules::Rules;

/// So many names of each kind of skipped file are given.
const MOST_NAMED: usize = 10;

pub(crate) struct Group {
    pub(crate) rules: Rules,
    pub(crate) entries: Vec<Entry>,
    pub(crate) skipped: Skipped,
    pub(crate) case_notes: Arc<[CaseNote]>,
}

pub(crate) struct Entry {
    pub(crate) source: PathBuf,
    pub(crate) result: Result<(Report, FollowUp), Error>,
    /// This is the time that its check took on the clock.
    pub(crate) took: Duration,
}

/// What a search of folders left out, other than hidden files and those of no known language.
#[derive(Default)]
pub(crate) struct Skipped {
    pub(crate) helpers: Vec<PathBuf>,
    pub(crate) build_folders: Vec<PathBuf>,
}

pub(super) struct Row {
    pub(super) file: String,
    pub(super) verdict: Keyword,
    /// The length of the game, the line, and the two times. Each is empty if there is none.
    pub(super) figures: [String; 4],
}

pub(super) fn titles(lang: Lang) -> Row {
    Row {
        file: say!(lang, "File", "파일"),
        verdict: Tone::Plain.of(say!(lang, "Verdict", "결과")),
        figures: [
            say!(lang, "Moves", "반례 길이"),
            say!(lang, "Line", "줄"),
            say!(lang, "Run time", "실행 시간"),
            say!(lang, "Took", "채점 시간"),
        ],
    }
}

impl Entry {
    pub(crate) fn report(&self) -> Option<&Report> {
        Some(&self.result.as_ref().ok()?.0)
    }

    pub(crate) fn has_passed(&self) -> bool {
        self.report().is_some_and(|report| report.verdict() == Verdict::Passed)
    }

    pub(super) fn row(&self, lang: Lang) -> Row {
        let (file, seconds) = (name(&self.source), self.took.as_secs_f64());
        let Some(report) = self.report() else {
            return Row { file, verdict: verdict::not_judged(lang), figures: Default::default() };
        };
        let moves = report.failing_run().map(|seen| grouped(seen.game.len() as u64));
        let line = self.suspect().map(|suspect| {
            format!("{}{}", suspect.line.number, if is_a_guess(suspect) { "?" } else { "" })
        });
        let run_time = match &report.conclusion {
            Conclusion::AllRight(summary) => Some(format!("{} ms", summary.slowest.as_millis())),
            _ => None,
        };
        let took = Some(say!(lang, "{seconds:.1} s", "{seconds:.1}초"));
        let figures = [moves, line, run_time, took].map(Option::unwrap_or_default);
        Row { file, verdict: verdict::keyword(lang, report), figures }
    }

    fn suspect(&self) -> Option<&Suspect> {
        self.report()?.inspection.inside.as_ref()?.suspects().first()?.first().copied()
    }

    /// What its row alone would hide, or would be misread without.
    fn remarks(&self, lang: Lang) -> Vec<String> {
        let (report, follow_up) = match &self.result {
            Ok(checked) => checked,
            Err(error) => return vec![message(lang, error)],
        };
        let mut remarks = Vec::new();
        let analysis = report.conclusion.diagnosis().and_then(Diagnosis::analysis);
        if let Some(other) = analysis.and_then(|analysis| analysis.other_rules) {
            remarks.push(say!(
                lang,
                "It may be a solution of problem {other}. If so, check it with --rules {other}",
                "{other}번 풀이일 수 있습니다. 그렇다면 --rules {other} 옵션을 붙여 채점하세요."
            ));
        }
        if self.has_passed() {
            remarks.extend(self.suspect().map(|suspect| {
                let line = suspect.line.number;
                say!(
                    lang,
                    "It was right by luck. Line {line} can go otherwise on an online judge.",
                    "운 좋게 맞았습니다. {line}번째 줄은 제출하면 다르게 동작할 수 있습니다."
                )
            }));
            remarks.extend(report.notes.iter().map(|note| notes::in_short(lang, note)));
        }
        if let Some(Err(error)) = &follow_up.saved_game {
            remarks.push(notes::not_saved_because(lang, error));
        }
        remarks
    }
}

impl Group {
    pub(super) fn tally(&self, lang: Lang) -> Part<'static> {
        let (rules, all) = (self.rules, self.entries.len());
        let passed = self.entries.iter().filter(|entry| entry.has_passed()).count();
        let ran_one_game = self.entries.iter().filter_map(Entry::report).any(Report::ran_one_game);
        vec![Block::Heading(match ran_one_game {
            false => say!(
                lang,
                "Problem {rules}: {passed} of {all} passed.",
                "{rules}번: 코드 {all}개 중 맞은 코드는 {passed}개입니다."
            ),
            true => say!(
                lang,
                "Problem {rules}: {passed} of {all} right in this one game. The suite was not run.",
                "{rules}번: 코드 {all}개 중 이 케이스를 통과한 코드는 {passed}개입니다. 전체 채점은 아직 하지 않았습니다."
            ),
        })]
    }

    /// What goes under the table.
    pub(super) fn notes(&self, lang: Lang) -> Vec<Part<'static>> {
        let mut sections: Vec<(Vec<String>, Vec<String>)> = Vec::new();
        for entry in &self.entries {
            let (file, remarks) = (name(&entry.source), entry.remarks(lang));
            // A tool that is missing for one file is missing for many, and takes long to tell of.
            match sections.iter_mut().find(|(_, said)| entry.result.is_err() && *said == remarks) {
                Some((files, _)) => files.push(file),
                None if remarks.is_empty() => {}
                None => sections.push((vec![file], remarks)),
            }
        }
        let section = |(files, remarks): (Vec<_>, Vec<String>)| {
            let lines = remarks.iter().flat_map(|remark| remark.lines());
            let details = lines.map(|it| Block::Detail { label: String::new(), text: it.into() });
            files.into_iter().map(Block::Heading).chain(details).collect()
        };
        let mut parts: Vec<Part> = sections.into_iter().map(section).collect();
        let note = |text| vec![Block::Callout(notes::label(lang), text)];
        parts.extend(self.case_notes.iter().map(|it| note(notes::about_a_case(lang, it))));

        let mut asides = Vec::new();
        if self.entries.iter().filter_map(Entry::suspect).any(is_a_guess) {
            asides.push(say!(
                lang,
                "A line with ? goes with the failure, but was not proved to be its cause.",
                "?가 붙은 줄은 의심스럽기는 하지만 원인으로 확인된 것은 아닙니다."
            ));
        }
        asides.extend(self.skipped.sentences(lang));
        parts.push(asides.into_iter().map(Block::Aside).collect());
        parts
    }
}

impl Skipped {
    pub(in crate::render) fn sentences(&self, lang: Lang) -> impl Iterator<Item = String> {
        let helpers = some_of(lang, &self.helpers).map(|names| {
            say!(
                lang,
                "Skipped as no program: {names}",
                "단독으로 실행할 수 없어 건너뛴 파일: {names}"
            )
        });
        helpers.into_iter().chain(some_of(lang, &self.build_folders).map(|names| {
            say!(lang, "Skipped as build output: {names}", "빌드 결과물이라 건너뛴 폴더: {names}")
        }))
    }
}

/// A table has no room for the evidence, so it marks a line that was not seen to be at fault.
fn is_a_guess(suspect: &Suspect) -> bool {
    matches!(
        suspect.evidence,
        Evidence::UnprovedFix { .. } | Evidence::PartialFix { .. } | Evidence::Coverage { .. }
    )
}

fn some_of(lang: Lang, paths: &[PathBuf]) -> Option<String> {
    let names = paths.iter().take(MOST_NAMED).map(name).collect::<Vec<_>>().join(", ");
    match paths.len().saturating_sub(MOST_NAMED) {
        _ if paths.is_empty() => None,
        0 => Some(names),
        more => Some(say!(lang, "{names} and {more} more", "{names} 외 {more}개")),
    }
}

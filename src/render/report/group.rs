//! The words for several solutions: what is known of each, and what follows their table.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::document::{Block, Part, Tone};
use super::file_names::FileNames;
use super::{CaseNote, FollowUp, notes};
use crate::engine::Rules;
use crate::render::error::message;
use crate::render::lang::{Lang, say};
use crate::report::{Error, Report, Suspect, Verdict};

/// So many names of each kind of skipped file are given.
const MOST_NAMED: usize = 20;

pub(crate) struct Group {
    pub entries: Vec<Entry>,
    pub skipped: Skipped,
    pub case_notes: Arc<[CaseNote]>,
}

pub(crate) struct Entry {
    pub source: PathBuf,
    pub rules: Rules,
    pub result: Result<(Report, FollowUp), Error>,
    /// This is the time that its check took on the clock.
    pub took: Duration,
}

/// What a search of folders left out, other than hidden files and those of no known language.
#[derive(Default)]
pub(crate) struct Skipped {
    pub other_programs: Vec<PathBuf>,
    pub helpers: Vec<PathBuf>,
    pub build_folders: Vec<PathBuf>,
}

impl Entry {
    pub fn report(&self) -> Option<&Report> {
        Some(&self.result.as_ref().ok()?.0)
    }

    pub fn has_passed(&self) -> bool {
        self.report().is_some_and(|report| report.verdict() == Verdict::Passed)
    }

    pub(super) fn suspect(&self) -> Option<Suspect<'_>> {
        self.report()?.findings.suspects().into_iter().next()
    }

    /// What its row alone would hide, or would be misread without.
    fn remarks(&self, lang: Lang) -> Vec<String> {
        let (report, follow_up) = match &self.result {
            Ok(checked) => checked,
            Err(error) => return vec![message(lang, error)],
        };
        let mut remarks = Vec::new();
        if let Some(other) = report.findings.other_problem() {
            remarks.push(say!(
                lang,
                "It may be a solution of problem {other}. If so, check it with --rules {other}",
                "{other}번 풀이일 수 있습니다. 그렇다면 --rules {other} 옵션을 붙여 채점하세요."
            ));
        }
        if self.has_passed() {
            remarks.extend(self.suspect().map(|suspect| {
                let line = suspect.number;
                say!(
                    lang,
                    "It was right by luck. Line {line} can go otherwise on an online judge.",
                    "운 좋게 맞았습니다. {line}번째 줄은 제출하면 다르게 동작할 수 있습니다."
                )
            }));
            remarks.extend(notes::of(lang, report).map(|note| note.in_short(lang)));
        }
        if let Some(Err(error)) = &follow_up.saved_game {
            remarks.push(notes::not_saved_because(lang, error));
        }
        remarks
    }
}

impl Group {
    /// The problems that any of the solutions were judged as.
    pub(super) fn problems(&self) -> impl Iterator<Item = Rules> {
        Rules::ALL
            .into_iter()
            .filter(|&rules| self.entries.iter().any(|entry| entry.rules == rules))
    }

    pub(super) fn tally(&self, lang: Lang) -> Part<'static> {
        let ran_one_game = self.entries.iter().filter_map(Entry::report).any(Report::ran_one_game);
        let tally = |rules| {
            let entries = self.entries.iter().filter(|entry| entry.rules == rules);
            let (all, passed) =
                (entries.clone().count(), entries.filter(|entry| entry.has_passed()).count());
            Block::Heading(match ran_one_game {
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
            })
        };
        self.problems().map(tally).collect()
    }

    /// What goes under the table.
    pub(super) fn notes(&self, lang: Lang, names: &FileNames) -> Vec<Part<'static>> {
        let mut sections: Vec<(Vec<String>, Vec<String>)> = Vec::new();
        for entry in &self.entries {
            let (file, remarks) = (names.of(&entry.source), entry.remarks(lang));
            // A tool that is missing for one file is missing for many, and takes long to tell of.
            match sections.iter_mut().find(|(_, said)| entry.result.is_err() && *said == remarks) {
                Some((files, _)) => files.push(file),
                None if remarks.is_empty() => {}
                None => sections.push((vec![file], remarks)),
            }
        }
        let section = |(files, remarks): (Vec<_>, Vec<String>)| {
            let lines = remarks.iter().flat_map(|remark| remark.lines());
            let details =
                lines.map(|line| Block::Detail { label: String::new(), text: line.into() });
            files.into_iter().map(Block::Heading).chain(details).collect()
        };
        let mut parts: Vec<Part> = sections.into_iter().map(section).collect();
        for rules in self.problems() {
            let label = || match self.problems().count() {
                1 => notes::label(lang),
                _ => Tone::Caution.of(say!(lang, "Note for {rules}:", "{rules}번 참고:")),
            };
            let case_notes = self.case_notes.iter().filter(|note| note.holds_under(rules));
            parts.extend(
                case_notes
                    .map(|note| vec![Block::Callout(label(), notes::about_a_case(lang, note))]),
            );
        }

        let mut asides = Vec::new();
        if self.entries.iter().filter_map(Entry::suspect).any(|suspect| suspect.is_a_guess()) {
            asides.push(say!(
                lang,
                "A line with ? goes with the failure, but was not proved to be its cause.",
                "?가 붙은 줄은 의심스럽기는 하지만 원인으로 확인된 것은 아닙니다."
            ));
        }
        asides.extend(self.skipped.sentences(lang, names));
        parts.push(asides.into_iter().map(Block::Aside).collect());
        parts
    }
}

impl Skipped {
    /// The paths that its sentences name.
    pub(super) fn named(&self) -> impl Iterator<Item = &PathBuf> + Clone {
        let kinds = [&self.other_programs, &self.helpers, &self.build_folders];
        kinds.into_iter().flat_map(|paths| paths.iter().take(MOST_NAMED))
    }

    /// A line for each kind, for when there is no table.
    pub(in crate::render) fn text(&self, lang: Lang) -> String {
        self.sentences(lang, &FileNames::default()).map(|sentence| sentence + "\n").collect()
    }

    fn sentences(&self, lang: Lang, names: &FileNames) -> impl Iterator<Item = String> + use<> {
        let some_of = |paths: &[PathBuf]| {
            let named: Vec<_> = paths.iter().take(MOST_NAMED).map(|path| names.of(path)).collect();
            match (named.join(", "), paths.len() - named.len()) {
                _ if paths.is_empty() => None,
                (named, 0) => Some(named),
                (named, more) => Some(say!(lang, "{named} and {more} more", "{named} 외 {more}개")),
            }
        };
        let other_programs = some_of(&self.other_programs).map(|names| {
            say!(
                lang,
                "Skipped as not for this problem (name a file to check it anyway): {names}",
                "이 문제의 풀이가 아닌 것 같아 건너뛴 파일(채점하려면 파일을 직접 지정하세요): {names}"
            )
        });
        let helpers = some_of(&self.helpers).map(|names| {
            say!(
                lang,
                "Skipped as no program: {names}",
                "단독으로 실행할 수 없어 건너뛴 파일: {names}"
            )
        });
        let build_folders = some_of(&self.build_folders).map(|names| {
            say!(lang, "Skipped as build output: {names}", "빌드 결과물이라 건너뛴 폴더: {names}")
        });
        [other_programs, helpers, build_folders].into_iter().flatten()
    }
}

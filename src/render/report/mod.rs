//! A [`Report`] in words or as JSON.
//!
//! Each format is a function of the report and of its [`FollowUp`], and changes neither. The words
//! are chosen once, as the parts of a [`document`], which [`text`] and [`html`] then lay out:
//!
//! | Part | Module |
//! |---|---|
//! | What is different from the last check | [`change`] |
//! | The verdict, the game, and what came out | [`failure`], or [`summary`] for a pass |
//! | Why | [`explanation`], with the learner's [`boards`] and [`lines`], and a [`named`] mistake |
//! | Notes | [`notes`], and [`advice`] before submitting |
//! | What to do next, in a terminal | [`follow_up`] |
//!
//! The reports of several solutions make a [`group`], which starts with a [`row`] for each.

mod advice;
mod boards;
mod change;
mod document;
mod explanation;
mod failure;
mod file_names;
mod follow_up;
mod general;
mod group;
mod html;
mod json;
mod lines;
mod mistakes;
mod named;
mod notes;
mod opening;
mod output;
mod row;
mod situations;
mod summary;
#[cfg(test)]
mod tests;
mod text;
#[cfg(feature = "web")]
mod typed;
mod verdict;

use super::Lang;
use crate::check::{Conclusion, Report};
use document::{Block, Part};
pub(crate) use file_names::{shared_folder, without_folders};
pub(crate) use follow_up::{CaseNote, CommandLine, FollowUp, Target};
pub(crate) use group::{Entry, Group, Skipped};
#[cfg(feature = "web")]
pub(crate) use html::card::{report_card, typed_card};
pub(crate) use html::{group_page, report_page};
pub(crate) use json::{error_json, report_json};
pub(super) use opening::is_an_opening;
pub(super) use text::verdict_text;
pub(crate) use text::{Table, Transcript};

/// Where the check was asked for, which is where its rules are chosen.
#[derive(Clone, Copy)]
enum FrontEnd {
    CommandLine,
    #[cfg(feature = "web")]
    Site,
}

/// The whole report, less what has changed and what to do next.
fn parts<'a>(lang: Lang, report: &'a Report, follow_up: &FollowUp) -> Vec<Part<'a>> {
    let mut parts = early_parts(lang, report, follow_up);
    parts.extend(finding_parts(lang, report, follow_up.shows_fix));
    parts.extend(notes::about_files(lang, report.rules, follow_up).map(|note| note.part(lang)));
    parts
}

/// The start of [`parts`], which needs no inspection.
fn early_parts<'a>(lang: Lang, report: &'a Report, follow_up: &FollowUp) -> Vec<Part<'a>> {
    let mut parts = verdict_parts(lang, report, FrontEnd::CommandLine);
    parts.push(follow_up.problem_part(lang));
    parts
}

/// What was found besides the verdict. It says nothing of the user's other files.
fn finding_parts(lang: Lang, report: &Report, wants_a_fix: bool) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    match (&report.conclusion, &report.inspection.inside) {
        (Conclusion::Wrong { counterexample, diagnosis }, _) => {
            let seen = &counterexample.observation;
            parts.extend(explanation::parts(lang, report, seen, diagnosis.as_ref()));
            parts.extend(wants_a_fix.then(|| lines::missing_fix(lang, &report.inspection)));
        }
        (_, Some(inside)) => parts.push(lines::warnings(lang, &inside.suspects(), false)),
        (_, None) => {}
    }
    parts.extend(notes::of(lang, report).map(|note| note.part(lang)));
    parts
}

/// The verdict, with the game or the figures behind it.
fn verdict_parts(lang: Lang, report: &Report, front_end: FrontEnd) -> Vec<Part<'_>> {
    match &report.conclusion {
        Conclusion::CompileError(error) => vec![
            vec![Block::Headline(verdict::keyword(lang, report), String::new())],
            vec![output::compiler_message(&error.message)],
        ],
        Conclusion::AllRight(summary) => summary::parts(lang, report, summary),
        Conclusion::Wrong { counterexample, diagnosis } => {
            failure::parts(lang, report, counterexample, diagnosis.as_ref(), front_end)
        }
    }
}

//! The learner's source with the edits that have been kept so far.

use std::collections::BTreeSet;

use super::screening::Results;
use crate::report::{Action, Confidence, Fix, Hint};
use crate::source::{Diff, Edit, EditKind, Proposal, SourceLine, edited};

/// A partial fix of a program that was not followed has to fix so many games.
const FEWEST_FIXED: usize = 3;

#[derive(Clone)]
pub(super) struct Draft<'a> {
    pub(super) original: &'a str,
    pub(super) text: String,
    pub(super) diff: Diff,
    /// Where each step has edited the learner's source, the main place first.
    pub(super) steps: Vec<Vec<Hint>>,
    /// The text before and after each edit, since the other board often needs the same.
    pub(super) changes: BTreeSet<(String, String)>,
    /// These are empty until a copy of it has played.
    pub(super) results: Results,
    /// The indices of the faults that it is known to be rid of.
    pub(super) gone: Vec<usize>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(original: &'a str) -> Self {
        let (steps, changes, results, gone) = Default::default();
        let diff = Diff::new(original, original);
        Self { original, text: original.into(), diff, steps, changes, results, gone }
    }

    pub(super) fn with(&self, proposals: &[&Proposal], results: Results) -> Self {
        let text = edited(&self.text, edits_of(proposals));
        let mut next =
            Self { diff: Diff::new(self.original, &text), text, results, ..self.clone() };
        let is_a_move = proposals.iter().any(|it| *it.kind() == EditKind::MoveStatement);
        let shown =
            edits_of(proposals).filter(|edit| !is_a_move || edit.kind == EditKind::MoveStatement);
        next.steps.push(shown.filter_map(|edit| self.hint(edit)).collect());
        next.changes.extend(edits_of(proposals).map(|edit| self.change(edit)));
        next
    }

    pub(super) fn change(&self, edit: &Edit) -> (String, String) {
        (self.text[edit.span.clone()].into(), edit.text.trim().into())
    }

    pub(super) fn as_a_fix(&self, confidence: Confidence) -> Fix {
        let main = self.steps.iter().filter_map(|hints| hints.first());
        let others = self.steps.iter().flat_map(|hints| hints.iter().skip(1));
        let hints = main.chain(others).cloned().collect();
        let faults = self.gone.clone();
        Fix { text: self.text.clone(), diff: self.diff.clone(), hints, confidence, faults }
    }

    /// How it stands to the program that had the `original` results.
    pub(super) fn progress(&self, original: &Results) -> Confidence {
        let fixed = self.results.gains_over(original).len();
        Confidence::Partial { fixed, failures: fixed + self.results.failures().count() }
    }

    /// Whether it is one step, or the same edit in several places.
    pub(super) fn is_one_slip(&self) -> bool {
        self.steps.len() == 1 || self.changes.len() == 1
    }

    /// Whether it spoils no game, and fixes too many for that to be luck. Totals alone have to speak
    /// more clearly than boards do.
    pub(super) fn is_clearly_better(&self, original: &Results, has_wrong_boards: bool) -> bool {
        let fixed = self.results.gains_over(original).len();
        fixed >= FEWEST_FIXED
            && fixed * if has_wrong_boards { 5 } else { 2 } >= original.failures().count()
            && original.gains_over(&self.results).is_empty()
    }

    /// What to tell the learner of an edit to this draft, in terms of their own source.
    fn hint(&self, edit: &Edit) -> Option<Hint> {
        let code = &self.text[edit.span.clone()];
        let start = edit.span.start + (code.len() - code.trim_start().len());
        let here = SourceLine::around(&self.text, &(start..edit.span.end));
        let own = SourceLine::numbered(self.original, self.diff.old_line(here.number))?;
        let action = match edit.kind {
            EditKind::DeleteStatement | EditKind::DropOperand => Action::Delete,
            EditKind::MoveStatement => Action::Move,
            EditKind::InsertStatement if edit.text.trim_end() == edit.text => Action::AddAfter,
            EditKind::InsertStatement => Action::AddBefore,
            _ => Action::Change,
        };
        let is_on_new_lines = edit.span.is_empty() && edit.text.contains('\n');
        let marked =
            if own.text == here.text && !is_on_new_lines { here.marked } else { own.marked };
        Some(Hint { line: SourceLine { marked, ..own }, action })
    }
}

pub(super) fn edits_of<'a>(proposals: &[&'a Proposal]) -> impl Iterator<Item = &'a Edit> {
    proposals.iter().flat_map(|proposal| &proposal.edits)
}

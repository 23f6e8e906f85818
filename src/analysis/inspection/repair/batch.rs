//! Candidates that are compiled into one copy, with the removals that could stand in for them.

use std::collections::BTreeSet;

use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::candidates::Candidate;
use super::draft::{Draft, edits_of};
use super::screening::Variant;
use crate::analysis::inspection::inspector::Inspector;
use crate::analysis::instrumenter::Variants;
use crate::languages::Strictness;
use crate::run::Result;
use crate::source::{Edit, EditKind, Lines, Proposal, is_in_a_word};

/// A smaller edit is preferred only if its slip is at least this likely, beside that of the larger.
const AS_LIKELY: f32 = 0.45;

pub(super) struct Batch<'a> {
    /// The first is the draft as it is, and the removals come last.
    members: Vec<Candidate<'a>>,
    candidates: usize,
    text: String,
    lines: Lines,
    variants: Box<dyn Variants + 'a>,
}

impl<'a> Batch<'a> {
    /// It is `None` if no copy compiles.
    pub(super) fn build(
        inspector: Inspector<'a>,
        draft: &Draft,
        candidates: &[Candidate<'a>],
        proposals: &'a [Proposal],
        strictness: Strictness,
    ) -> Result<Option<Self>> {
        let edited = BTreeSet::from_iter(candidates.iter().flatten().map(|it| it.lines[0]));
        let removals = proposals.iter().filter(|proposal| {
            *proposal.kind() == EditKind::DeleteStatement
                || proposal.kind().is_a_removal() && edited.contains(&proposal.lines[0])
        });
        let members: Vec<_> = ([Vec::new()].into_iter().chain(candidates.iter().cloned()))
            .chain(removals.map(|removal| vec![removal]))
            .collect();
        let edits: Vec<_> = members.iter().map(|member| edits_of(member).collect()).collect();
        let Inspector { instrumenter, context, .. } = inspector;
        let variants = instrumenter.variants(&draft.text, &edits, strictness, &context.cancel)?;
        let (candidates, text, lines) =
            (candidates.len(), draft.text.clone(), Lines::new(&draft.text));
        Ok(variants.map(|variants| Self { members, candidates, text, lines, variants }))
    }

    pub(super) fn unedited(&self) -> Variant<'_> {
        self.variant(0)
    }

    pub(super) fn variant(&self, index: usize) -> Variant<'_> {
        Variant { copy: &*self.variants, index }
    }

    pub(super) fn candidate(&self, index: usize) -> &Candidate<'a> {
        &self.members[index]
    }

    /// The candidates that are in the copy, and those that no copy can switch on.
    pub(super) fn indices(&self) -> (Vec<usize>, Vec<usize>) {
        (1..=self.candidates).partition(|&index| self.variants.has(index))
    }

    /// What a person would rather do than this candidate, if it does as well. That is to remove a
    /// test that it may only have made pointless, or else to make an edit of half the size in the same place.
    pub(super) fn simpler_than(&self, index: usize) -> Vec<usize> {
        let own = &self.members[index];
        let is_near = |other: &Proposal| {
            let shares_a_line = other.lines.iter().any(|line| own[0].lines.contains(line));
            // A move has no size to compare, and a smaller edit than a removal only hides the code.
            let moves = [own[0], other].iter().any(|it| *it.kind() == EditKind::MoveStatement);
            let is_comparable = !moves && !own[0].kind().is_a_removal() && !own[0].has_a_precedent;
            shares_a_line && is_comparable && other.likelihood >= AS_LIKELY * own[0].likelihood
        };
        let later = (index + 1..=self.candidates).filter(|&other| self.variants.has(other));
        let near = later.filter(|&other| is_near(self.members[other][0]));
        let size = |index: usize| size(&self.text, &self.members[index]);
        let own_size = size(index);
        let mut smaller: Vec<_> = near.filter(|&other| 2 * size(other) <= own_size).collect();
        smaller.sort_by_cached_key(|&other| size(other));
        [self.removals_around(index), smaller].concat()
    }

    fn removals_around(&self, index: usize) -> Vec<usize> {
        let own = &self.members[index];
        self.removals(|removal| {
            let is_inside = |edit: &Edit| {
                removal.edits[0].holds(edit)
                    && removal.lines.contains(&self.lines.at(edit.span.start).0)
            };
            // What is moved may not be needed anywhere.
            let edits = if *own[0].kind() == EditKind::MoveStatement { 1 } else { usize::MAX };
            !std::ptr::eq(removal, own[0]) && edits_of(own).take(edits).all(is_inside)
        })
    }

    /// The removals of code that has any of these lines of the draft.
    pub(super) fn removals_of(&self, is_dead: impl Fn(usize) -> bool) -> Vec<usize> {
        self.removals(|removal| {
            let Edit { kind, span, .. } = &removal.edits[0];
            let mut lines = self.lines.at(span.start).0..=self.lines.at(span.end).0;
            *kind == EditKind::DeleteStatement && lines.any(&is_dead)
        })
    }

    /// The likeliest come first, and of those the smallest.
    fn removals(&self, is_wanted: impl Fn(&Proposal) -> bool) -> Vec<usize> {
        let removal = |index: usize| self.members[index][0];
        let mut found: Vec<_> = (self.candidates + 1..self.members.len())
            .filter(|&index| self.variants.has(index) && is_wanted(removal(index)))
            .collect();
        found.sort_by_key(|&index| removal(index).edits[0].span.len());
        found.sort_by(|&a, &b| removal(b).likelihood.total_cmp(&removal(a).likelihood));
        found
    }
}

/// How many words and signs a candidate changes, and one more for each place.
fn size(text: &str, candidate: &[&Proposal]) -> usize {
    let tokens = |text: &str| -> Vec<String> {
        let letters: Vec<char> = text.chars().collect();
        let runs = letters.chunk_by(|&a, &b| is_in_a_word(a) && is_in_a_word(b));
        runs.filter(|run| !run[0].is_whitespace()).map(String::from_iter).collect()
    };
    let of_an_edit = |edit: &Edit| {
        let (old, new) = (tokens(&text[edit.span.clone()]), tokens(&edit.text));
        let runs = capture_diff_slices(Algorithm::Myers, &old, &new).into_iter();
        let changed = runs.filter(|run| !matches!(run, DiffOp::Equal { .. }));
        1 + changed.map(|run| run.old_range().len().max(run.new_range().len())).sum::<usize>()
    };
    edits_of(candidate).map(of_an_edit).sum()
}

//! Which edits to try, and in what order. Nothing is run here.

use std::collections::BTreeMap;

use crate::analysis::inspection::spectrum::Spectrum;
use crate::languages::Trace;
use crate::report::{Findings, Kind, Rank, Undefined};
use crate::source::{Edit, EditKind, Lines, Proposal};

/// The same slip is not looked for in more places than this.
const MOST_TWINS: usize = 6;
/// Two edits at once are this much less likely to be needed than one.
const TWIN_PENALTY: f32 = 0.35;
/// Code that no wrong move ran may still have set up what one used.
const LEAST_SUSPICION: f32 = 0.15;

/// Edits that are made together, by their indices.
pub(super) type Candidate = Vec<usize>;

pub(super) struct Candidates<'a> {
    source: &'a str,
    proposals: Vec<Proposal>,
    /// How promising each edit is.
    weights: Vec<f32>,
}

impl<'a> Candidates<'a> {
    /// An edit counts for more on a line at which something was seen to go wrong.
    pub(super) fn new(
        source: &'a str,
        mut proposals: Vec<Proposal>,
        spectrum: &Spectrum,
        findings: &Findings,
    ) -> Self {
        let seen = findings.all().filter(|finding| finding.kind.rank() == Rank::SeenToFail);
        let seen =
            seen.flat_map(|finding| finding.lines.iter().map(|line| (line.number, &finding.kind)));
        proposals.retain(|proposal| is_called_for(&proposal.edit.kind, seen.clone()));
        let lines = Lines::new(source);
        let weigh = |proposal: &Proposal| {
            let (own, _) = lines.at(proposal.edit.span.start);
            let suspicion = proposal.counted_on.map_or(0.5, |line| spectrum.suspicion(line));
            let is_seen = seen.clone().any(|(line, _)| line == own);
            proposal.likelihood * if is_seen { 2.0 } else { suspicion.max(LEAST_SUSPICION) }
        };
        Self { source, weights: proposals.iter().map(weigh).collect(), proposals }
    }

    pub(super) fn edits(&self, candidate: &[usize]) -> Vec<&Edit> {
        candidate.iter().map(|&index| &self.proposals[index].edit).collect()
    }

    /// A value for every variable that was seen to have none.
    pub(super) fn initialising(&self) -> Candidate {
        let gives_a_value =
            |&index: &usize| matches!(self.proposals[index].edit.kind, EditKind::FirstValue { .. });
        (0..self.proposals.len()).filter(gives_a_value).collect()
    }

    /// `base` with each edit, or set of twins, that could change the run that left `trace`.
    pub(super) fn extending(&self, base: &[usize], trace: &Trace) -> Vec<Candidate> {
        let has_run = |&index: &usize| {
            self.proposals[index].counted_on.is_none_or(|line| trace.counts.contains_key(&line))
        };
        let singles: Vec<usize> = self.beside(base).filter(has_run).collect();
        let mut twins = BTreeMap::<_, Candidate>::new();
        for &index in &singles {
            twins.entry((self.proposals[index].shape, self.change(index))).or_default().push(index);
        }
        let groups = twins.into_values().filter(|group| (2..=MOST_TWINS).contains(&group.len()));
        let additions =
            singles.iter().map(|&index| vec![index]).chain(groups.flat_map(pairs_and_whole));
        self.ranked(base, additions.collect())
    }

    /// `base` with its last edit made once more somewhere else, in code of the same shape first.
    pub(super) fn repeating(&self, base: &[usize]) -> Vec<Candidate> {
        let Some(&last) = base.last() else { return Vec::new() };
        let same = self.beside(base).filter(|&index| self.change(index) == self.change(last));
        let mut candidates = self.ranked(base, same.map(|index| vec![index]).collect());
        candidates.sort_by_key(|candidate| {
            self.proposals[candidate[base.len()]].shape != self.proposals[last].shape
        });
        candidates
    }

    pub(super) fn line(&self, edit: usize) -> usize {
        Lines::new(self.source).at(self.proposals[edit].edit.span.start).0
    }

    fn ranked(&self, base: &[usize], mut additions: Vec<Candidate>) -> Vec<Candidate> {
        let weight = |added: &Candidate| {
            let least = added.iter().map(|&index| self.weights[index]).fold(f32::MAX, f32::min);
            if added.len() == 1 { least } else { least * TWIN_PENALTY }
        };
        additions.retain(|added| (1..added.len()).all(|at| self.fits(added[at], &added[..at])));
        additions.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        additions.into_iter().map(|added| [base, &added].concat()).collect()
    }

    fn beside(&self, base: &[usize]) -> impl Iterator<Item = usize> {
        (0..self.proposals.len()).filter(|&index| self.fits(index, base))
    }

    fn fits(&self, index: usize, others: &[usize]) -> bool {
        self.edits(others).iter().all(|other| !other.meets(&self.proposals[index].edit))
    }

    /// The text before an edit and after it.
    fn change(&self, index: usize) -> (&str, &str) {
        let Edit { span, text, .. } = &self.proposals[index].edit;
        (&self.source[span.clone()], text)
    }
}

/// An edit that needs a build of its own is worth one only if what it cures was seen on some line.
fn is_called_for<'a>(edit: &EditKind, mut seen: impl Iterator<Item = (usize, &'a Kind)>) -> bool {
    match edit {
        EditKind::FirstValue { variable, lines } => {
            let unset = Kind::Undefined(Undefined::Unset { variable: variable.clone() });
            seen.any(|(line, kind)| *kind == unset && lines.contains(&line))
        }
        EditKind::ArraySize => seen.any(|(_, kind)| {
            matches!(
                kind,
                Kind::Crash | Kind::Undefined(Undefined::BadIndex { .. } | Undefined::OutOfRange)
            )
        }),
        _ => true,
    }
}

fn pairs_and_whole(group: Candidate) -> Vec<Candidate> {
    let pairs = (0..group.len()).flat_map(|a| (0..a).map(move |b| (b, a)));
    let mut candidates: Vec<_> = pairs.map(|(a, b)| vec![group[a], group[b]]).collect();
    if group.len() > 2 {
        candidates.push(group);
    }
    candidates
}

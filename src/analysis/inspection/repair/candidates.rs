//! Which edits to try for one fault, and in what order. Nothing is run here.

use std::collections::BTreeMap;

use super::draft::{Draft, edits_of};
use crate::analysis::inspection::spectrum::Spectrum;
use crate::languages::Trace;
use crate::report::{Fault, Findings, Kind, Rank, Undefined};
use crate::source::{EditKind, Proposal};

/// The same slip is not looked for in more places than this.
const MOST_TWINS: usize = 6;
/// Two edits at once are this much less likely to be needed than one.
const TWIN_PENALTY: f32 = 0.35;
/// Code that no wrong move ran may still have set up what one used.
const LEAST_SUSPICION: f32 = 0.15;
/// A fault is seldom outside the code that following has given it.
const OUTSIDE_PENALTY: f32 = 0.2;

/// Proposals that are made together.
pub(super) type Candidate<'a> = Vec<&'a Proposal>;

/// What is known of where to look. Its lines are those of the learner's own source.
pub(super) struct Focus<'a> {
    pub(super) faults: &'a [Fault],
    pub(super) findings: &'a Findings,
    pub(super) spectrum: &'a Spectrum,
    /// This is of the learner's own program, in the game that is to be fixed.
    pub(super) trace: Trace,
}

impl Focus<'_> {
    /// Each proposal, and each set of twins, that could change the game. The likeliest are first.
    pub(super) fn rank<'p>(&self, draft: &Draft, proposals: &'p [Proposal]) -> Vec<Candidate<'p>> {
        let mut twins = BTreeMap::<_, Vec<_>>::new();
        let mut ranked = Vec::new();
        for proposal in proposals.iter().filter(|it| is_called_for(it.kind(), self.findings)) {
            let weight = self.weight(draft, proposal);
            if weight > 0.0 {
                ranked.push((weight, vec![proposal]));
                let changes = Vec::from_iter(proposal.edits.iter().map(|edit| draft.change(edit)));
                twins.entry((proposal.shape, changes)).or_default().push((weight, proposal));
            }
        }
        let groups = twins.into_values().filter(|group| (2..=MOST_TWINS).contains(&group.len()));
        for group in groups.flat_map(pairs_and_whole) {
            let least = group.iter().map(|&(weight, _)| weight).fold(f32::MAX, f32::min);
            let candidate: Candidate = group.into_iter().map(|(_, proposal)| proposal).collect();
            ranked.extend(
                can_be_made_together(&candidate).then_some((least * TWIN_PENALTY, candidate)),
            );
        }
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.into_iter().map(|(_, candidate)| candidate).collect()
    }

    fn weight(&self, draft: &Draft, proposal: &Proposal) -> f32 {
        let counted_on = proposal.counted_on.map(|line| draft.diff.old_line(line));
        let has_run = counted_on.is_none_or(|line| self.trace.counts.contains_key(&line));
        let suspicion = counted_on.map_or(0.5, |line| self.spectrum.suspicion(line));
        let lines = Vec::from_iter(proposal.lines.iter().map(|&line| draft.diff.old_line(line)));
        let mut code = self.faults.iter().flat_map(|fault| &fault.code.lines).peekable();
        let place = if seen_to_fail(self.findings).any(|(line, _)| line == lines[0]) {
            1.5
        } else if code.peek().is_none() {
            suspicion.max(LEAST_SUSPICION)
        } else if code.any(|code| lines.iter().any(|line| code.contains(line))) {
            // The spectrum is of all the faults together, so here it would only mislead.
            1.0
        } else {
            OUTSIDE_PENALTY * suspicion.max(LEAST_SUSPICION)
        };
        // A draft may go where the learner's program did not.
        let reach = match (has_run, draft.steps.is_empty()) {
            (true, _) => 1.0,
            (false, true) => 0.0,
            (false, false) => 0.3,
        };
        let is_repeated = draft.changes.contains(&draft.change(&proposal.edits[0]));
        place * reach * if is_repeated { 1.5 } else { proposal.likelihood }
    }
}

/// A value for every variable that was seen to have none.
pub(super) fn initialising<'p>(proposals: &'p [Proposal], findings: &Findings) -> Candidate<'p> {
    let gives_a_value = |proposal: &&Proposal| {
        matches!(proposal.kind(), EditKind::FirstValue { .. })
            && is_called_for(proposal.kind(), findings)
    };
    proposals.iter().filter(gives_a_value).collect()
}

fn seen_to_fail(findings: &Findings) -> impl Iterator<Item = (usize, &Kind)> {
    let seen = findings.all().filter(|finding| finding.kind.rank() == Rank::SeenToFail);
    seen.flat_map(|finding| finding.lines.iter().map(|line| (line.number, &finding.kind)))
}

/// An edit that needs a build of its own is worth one only if what it cures was seen on some line.
fn is_called_for(edit: &EditKind, findings: &Findings) -> bool {
    match edit {
        EditKind::FirstValue { variable, lines } => {
            let unset = Kind::Undefined(Undefined::Unset { variable: variable.clone() });
            seen_to_fail(findings).any(|(line, kind)| *kind == unset && lines.contains(&line))
        }
        EditKind::ArraySize => seen_to_fail(findings).any(|(_, kind)| {
            matches!(
                kind,
                Kind::Crash | Kind::Undefined(Undefined::BadIndex { .. } | Undefined::OutOfRange)
            )
        }),
        _ => true,
    }
}

fn can_be_made_together(candidate: &[&Proposal]) -> bool {
    let edits: Vec<_> = edits_of(candidate).collect();
    (0..edits.len()).all(|at| edits[..at].iter().all(|earlier| !earlier.meets(edits[at])))
}

fn pairs_and_whole<T: Copy>(group: Vec<T>) -> Vec<Vec<T>> {
    let pairs = (0..group.len()).flat_map(|a| (0..a).map(move |b| (b, a)));
    let mut candidates: Vec<_> = pairs.map(|(a, b)| vec![group[a], group[b]]).collect();
    if group.len() > 2 {
        candidates.push(group);
    }
    candidates
}

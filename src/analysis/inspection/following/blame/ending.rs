//! The blame for a move in which the program crashes, or goes on for ever.

use super::inquiry::Inquiry;
use super::wrong_move::Blame;
use crate::analysis::inspection::following::alignment::{Alignment, Path, shared_length};
use crate::analysis::inspection::following::comparison::Test;
use crate::report::{Phase, Symptom};
use crate::run::Ending;

impl<'a> Inquiry<'a, '_> {
    pub(super) fn cut_short(&self, tests: &[Test]) -> Option<Blame<'a>> {
        let (roles, last) = (&self.program.roles, self.paths.last()?);
        let mut alignments: Vec<_> =
            tests.iter().map(|&test| roles.align(self.recording, test)).collect();
        // Code that serves both boards was at work on the one that it had changed, or else on the
        // first that was still waiting for it.
        alignments.sort_by_key(|own| (own.stray.is_empty(), own.due().is_none(), own.due()));
        let (at, phase) = (self.by_its_last_write(&alignments, last))
            .or_else(|| self.by_its_code(&alignments, last))
            .or_else(|| self.by_what_was_due(&alignments))?;
        let alignment = alignments.swap_remove(at);
        let writes = roles.paths((alignment.test.side, phase)).chain([last]).cloned().collect();
        let symptom = match self.recording.seen.outcome.ending {
            Ending::Crashed(_) if !self.recording.is_out_of_steps => Symptom::Crashes,
            _ => Symptom::NeverEnds,
        };
        Some(self.blame(alignment, phase, symptom, writes))
    }

    /// The board, by its place in `alignments`, and the phase that has just changed it, if the `last`
    /// step is nearer to that write than to any other's. Such code may never have worked before.
    fn by_its_last_write(&self, alignments: &[Alignment], last: &Path) -> Option<(usize, Phase)> {
        let last_write = |(at, own): (usize, &Alignment)| {
            let (done, reached) = own.last_right().map(|(phase, _, step)| (phase, step)).unzip();
            let phase = own.stray.last().and(own.due()).or(done)?;
            Some((own.stray.last().copied().or(reached)?, at, phase))
        };
        let (step, at, phase) = alignments.iter().enumerate().filter_map(last_write).max()?;
        let (role, shared) =
            ((alignments[at].test.side, phase), shared_length(&self.paths[step], last));
        let mut others = self.program.roles.all().filter(|&(_, other)| other != role);
        // A landing comes before everything, and so is near to code that has yet to write.
        (phase != Phase::Land && others.all(|(write, _)| shared_length(write, last) < shared))
            .then_some((at, phase))
    }

    /// The board and the phase whose code in right moves has the `last` step in it.
    fn by_its_code(&self, alignments: &[Alignment], last: &Path) -> Option<(usize, Phase)> {
        // A slice ends only at code that is known, so it takes in a phase beside it that never works.
        let awaits_new_code = alignments.iter().any(|own| self.awaits_new_code(own));
        let comes_before = |write: &Path| {
            let shared = shared_length(write, last);
            write.get(shared).zip(last.get(shared)).is_some_and(|(write, last)| write < last)
        };
        let is_its_code = |&(at, phase): &(usize, Phase)| {
            let role = (alignments[at].test.side, phase);
            let slice = self.program.known_slice(&self.paths, role);
            let mut writes = self.program.roles.paths(role);
            let is_elsewhere = awaits_new_code
                && writes.all(|write| {
                    comes_before(write) || self.is_new_code(&alignments[at], last, write)
                });
            !is_elsewhere
                && (slice.holds(last) || last.last().is_some_and(|line| slice.heads.contains(line)))
        };
        let all = (0..alignments.len()).flat_map(|at| Phase::ALL.map(|phase| (at, phase)));
        all.filter(is_its_code).min_by_key(|&(at, phase)| alignments[at].due() != Some(phase))
    }

    /// Whether the statement in which `last` parts from a `write` has done what no right move does.
    fn is_new_code(&self, own: &Alignment, last: &Path, write: &Path) -> bool {
        last.get(..=shared_length(write, last)).is_some_and(|statement| {
            let mut steps = own.steps.iter().zip(&self.paths);
            steps.any(|(step, path)| path.starts_with(statement) && self.program.roles.is_new(step))
        })
    }

    /// Code that has never been seen to work is taken for that of the one thing that was due.
    fn by_what_was_due(&self, alignments: &[Alignment]) -> Option<(usize, Phase)> {
        alignments.iter().enumerate().find_map(|(at, own)| {
            (self.awaits_new_code(own) || !own.stray.is_empty()).then_some((at, own.due()?))
        })
    }

    /// Whether a phase is due that no code has ever been seen to do.
    fn awaits_new_code(&self, own: &Alignment) -> bool {
        own.due().is_some_and(|due| self.program.roles.paths((own.test.side, due)).next().is_none())
    }
}

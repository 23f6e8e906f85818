//! The order in which candidates are built, screened and proved.

use std::cmp::Reverse;

use super::attempt::Attempt;
use super::candidates::{Candidate, Candidates};
use super::proof::{self, Proof};
use super::screening::Screening;
use crate::analysis::inspection::boards::Reader;
use crate::analysis::inspection::inspector::Inspector;
use crate::analysis::inspection::spectrum::Spectrum;
use crate::analysis::inspection::survey::Survey;
use crate::analysis::instrumenter::{Probe, Variants};
use crate::languages::Strictness;
use crate::report::{Confidence, Findings, Fix, Progress, Rank};
use crate::run::{Result, RunError, in_parallel};

/// The sizes of the copies. The first is small, since the fix is usually early in the order.
const BATCHES: [usize; 6] = [500, 1000, 1000, 1000, 1000, 1000];
/// So many candidates are asked the failing game before those that fix it are looked at.
const ROUND: usize = 48;
const MOST_FAULTS: usize = 3;
/// So many of the partial fixes in a batch are followed up.
const MOST_LEADS: usize = 2;
/// The same edit is tried in so many other places.
const OTHER_PLACES: usize = 150;
const MOST_EDITS: usize = 6;
/// So many of the edits that no copy can switch on are compiled one by one.
const MOST_COMPILED_ALONE: usize = 8;

/// Why the search ends early, for `?` to carry out of it.
pub(super) enum Stop {
    Proved,
    Error(RunError),
}

impl From<RunError> for Stop {
    fn from(error: RunError) -> Self {
        Self::Error(error)
    }
}

/// What the earlier steps have found out.
#[derive(Clone, Copy)]
pub(crate) struct Evidence<'a> {
    pub probe: &'a dyn Probe,
    pub survey: &'a Survey,
    pub reader: Option<&'a Reader>,
    pub spectrum: &'a Spectrum,
}

pub(super) struct Search<'a> {
    inspector: Inspector<'a>,
    evidence: Evidence<'a>,
    strictness: Strictness,
    /// Boards that were right all along say nothing for an edit.
    has_wrong_boards: bool,
    candidates: Candidates<'a>,
    screening: Screening<'a>,
    /// The program with no edit. It has no results until the first copy is built.
    original: Attempt,
    best: Attempt,
    /// No copy could switch these on.
    left_out: Vec<Candidate>,
    /// The best that has been found so far.
    pub(super) fix: Option<Fix>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        inspector: Inspector<'a>,
        evidence: Evidence<'a>,
        findings: &Findings,
    ) -> Self {
        let proposals = inspector.instrumenter.proposals();
        Self {
            inspector,
            evidence,
            // A bad index that does no harm must not stop the copies.
            strictness: if findings.has(Rank::Warning) {
                Strictness::Lenient
            } else {
                Strictness::Strict
            },
            has_wrong_boards: findings
                .boards()
                .is_some_and(|boards| boards.wrong_sides().next().is_some()),
            candidates: Candidates::new(inspector.text(), proposals, evidence.spectrum, findings),
            screening: Screening::new(inspector, evidence.survey),
            original: Attempt::default(),
            best: Attempt::default(),
            left_out: Vec::new(),
            fix: None,
        }
    }

    pub(super) fn run(&mut self) -> Result<(), Stop> {
        let initialising = self.candidates.initialising();
        if !initialising.is_empty() {
            self.prove(&initialising)?;
        }
        self.extend()?;
        let left_out = std::mem::take(&mut self.left_out);
        let mut edits = 0;
        for _ in 1..MOST_FAULTS {
            if std::mem::replace(&mut edits, self.best.candidate.len()) < edits {
                self.extend()?;
            }
        }
        left_out.iter().take(MOST_COMPILED_ALONE).try_for_each(|candidate| self.prove(candidate))
    }

    /// Tries to add to the best attempt an edit that fixes the first game that it fails.
    fn extend(&mut self) -> Result<(), Stop> {
        let mut base = self.best.clone();
        let game = self.screening.game(base.first_failure().unwrap_or(0));
        let trace = self.inspector.play(self.evidence.probe, game)?.trace;
        let all = self.candidates.extending(&base.candidate, &trace);
        let mut tried = 0;
        for size in BATCHES {
            let batch = &all[tried..all.len().min(tried + size)];
            if let Some(variants) = self.build(batch)? {
                if self.original.results.is_empty() {
                    base.results = self.screening.results(&*variants, batch.len())?;
                    (self.original, self.best) = (base.clone(), base.clone());
                }
                // With undefined behaviour, a copy may not fail where the original does.
                if base.first_failure().is_none() {
                    self.left_out = all;
                    break;
                }
                let leads = self.screen(&*variants, batch, &base, (tried, all.len()))?;
                self.follow(leads)?;
            }
            tried += batch.len();
        }
        Ok(())
    }

    /// Keeps the first of `leads` that beats the best attempt and is not refuted by the boards.
    fn follow(&mut self, leads: Vec<Attempt>) -> Result<(), Stop> {
        let mut lines = Vec::new();
        for lead in leads {
            let line = lead.candidate.last().map(|&edit| self.candidates.line(edit));
            if lines.contains(&line) {
                continue;
            } else if lines.len() == MOST_LEADS || lead.merit() < self.best.merit() {
                break;
            }
            lines.push(line);
            let lead = self.repeat(lead)?;
            let edits = self.candidates.edits(&lead.candidate);
            let confidence = lead.confidence(&self.original, self.has_wrong_boards);
            if let (Some(reader), Some(_)) = (self.evidence.reader, &confidence)
                && !lead.fixes_the_boards(
                    self.inspector,
                    reader,
                    &edits,
                    &self.screening,
                    &self.original,
                )?
            {
                continue;
            }
            if lead.merit() > self.best.merit() || self.best.candidate.is_empty() {
                if let Some(confidence) = confidence {
                    self.report(&lead.candidate, confidence);
                }
                self.best = lead;
            }
            break;
        }
        Ok(())
    }

    /// Makes the last edit of an attempt in more places, for as long as that helps.
    fn repeat(&mut self, mut attempt: Attempt) -> Result<Attempt, Stop> {
        while attempt.candidate.len() < MOST_EDITS {
            let mut batch = self.candidates.repeating(&attempt.candidate);
            batch.truncate(OTHER_PLACES);
            let Some(variants) = self.build(&batch)? else { break };
            let leads = self.screen(&*variants, &batch, &attempt, (0, batch.len()))?;
            let Some(better) = leads.into_iter().next() else { break };
            attempt = better;
        }
        Ok(attempt)
    }

    /// The program with no edit comes after the candidates. There is no copy if there are none.
    fn build(&mut self, batch: &[Candidate]) -> Result<Option<Box<dyn Variants + 'a>>> {
        if batch.is_empty() {
            return Ok(None);
        }
        let mut edits: Vec<_> =
            batch.iter().map(|candidate| self.candidates.edits(candidate)).collect();
        edits.push(Vec::new());
        let variants = self.inspector.instrumenter.variants(
            &edits,
            self.strictness,
            &self.inspector.context.cancel,
        )?;
        let is_left_out = |&index: &usize| variants.as_ref().is_none_or(|copy| !copy.has(index));
        self.left_out
            .extend((0..batch.len()).filter(is_left_out).map(|index| batch[index].clone()));
        Ok(variants)
    }

    /// Returns the candidates that do at least as well as `base` and fix its first failure, the best
    /// first. The pair is how many candidates came before this batch, and how many there are in all.
    fn screen(
        &mut self,
        variants: &dyn Variants,
        batch: &[Candidate],
        base: &Attempt,
        (before, edits): (usize, usize),
    ) -> Result<Vec<Attempt>, Stop> {
        let (mut leads, target) = (Vec::new(), base.first_failure().unwrap_or(0));
        let indices: Vec<usize> = (0..batch.len()).filter(|&index| variants.has(index)).collect();
        for round in indices.chunks(ROUND) {
            self.inspector
                .context
                .progress(Progress::Repairing { tried: before + round[0], edits });
            let compare =
                |&index: &usize| self.screening.compare(variants, index, target, &base.results);
            let compared = in_parallel(self.inspector.context.executor, round, compare)?;
            for (&index, results) in round.iter().zip(compared) {
                let Some(results) = results else { continue };
                let mut attempt = Attempt { candidate: batch[index].clone(), results };
                self.prove_if_it_survives(variants, index, &mut attempt)?;
                if attempt.first_failure().is_some() && attempt.merit() >= base.merit() {
                    leads.push(attempt);
                }
            }
        }
        leads.sort_by_key(|lead| Reverse(lead.merit()));
        Ok(leads)
    }

    /// A proof that fails adds its game to the screening, so the results are brought up to date.
    fn prove_if_it_survives(
        &mut self,
        variants: &dyn Variants,
        index: usize,
        attempt: &mut Attempt,
    ) -> Result<(), Stop> {
        self.screening.complete(variants, index, &mut attempt.results)?;
        if attempt.first_failure().is_none() {
            let earlier = self.fix.take();
            self.report(&attempt.candidate, Confidence::Unproved { games: attempt.results.len() });
            self.prove(&attempt.candidate)?;
            self.fix = earlier;
            self.screening.complete(variants, index, &mut attempt.results)?;
        }
        Ok(())
    }

    fn prove(&mut self, candidate: &[usize]) -> Result<(), Stop> {
        let (edits, counterexample) = (self.candidates.edits(candidate), self.screening.game(0));
        match proof::prove(self.inspector, &edits, counterexample)? {
            Proof::Passes { games } => {
                self.report(candidate, Confidence::Proved { games });
                return Err(Stop::Proved);
            }
            Proof::Fails(seen) if seen.game != counterexample => self.screening.add(&seen.game),
            Proof::Fails(_) | Proof::DoesNotCompile => {}
        }
        Ok(())
    }

    fn report(&mut self, candidate: &[usize], confidence: Confidence) {
        let edits = self.candidates.edits(candidate).into_iter().cloned().collect();
        self.fix = Some(Fix::new(self.inspector.text(), edits, confidence));
    }
}

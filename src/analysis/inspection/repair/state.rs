//! What the steps of a search share, and the proof that ends it.

use super::draft::Draft;
use super::evidence::Evidence;
use super::proof::{self, Proof};
use super::screening::{Results, Screening};
use crate::analysis::inspection::inspector::Inspector;
use crate::judge::Suite;
use crate::report::{Confidence, Fault, Findings, Fix};
use crate::run::{Result, RunError, with_helper};

/// So many drafts are built and judged, including those of edits that no copy can switch on.
const MOST_PROOFS: usize = 6;

/// Why the search ends early, for `?` to carry out of it.
pub(super) enum Stop {
    Done,
    Error(RunError),
}

impl From<RunError> for Stop {
    fn from(error: RunError) -> Self {
        Self::Error(error)
    }
}

pub(super) struct Search<'a> {
    pub(super) inspector: Inspector<'a>,
    pub(super) evidence: Evidence<'a>,
    pub(super) findings: &'a Findings,
    pub(super) faults: &'a [Fault],
    pub(super) screening: Screening<'a>,
    /// The results of the program with no edit.
    pub(super) original: Results,
    pub(super) draft: Draft<'a>,
    proofs_left: usize,
    /// The best that has been found so far.
    pub(super) fix: Option<Fix>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        inspector: Inspector<'a>,
        evidence: Evidence<'a>,
        findings: &'a Findings,
    ) -> Self {
        Self {
            inspector,
            evidence,
            findings,
            faults: findings.following().map_or(&[], |following| &following.faults),
            screening: Screening::new(inspector, evidence.survey, findings.following()),
            original: Results::default(),
            draft: Draft::new(inspector.text()),
            proofs_left: MOST_PROOFS,
            fix: None,
        }
    }

    /// Ends the search if the draft passes the suite. If not, the game that fails is added to its
    /// results. `meanwhile` may be done beside the proof.
    pub(super) fn prove(
        &mut self,
        draft: &mut Draft,
        meanwhile: impl Fn() + Sync,
    ) -> Result<(), Stop> {
        self.proofs_left = self.proofs_left.checked_sub(1).ok_or(Stop::Done)?;
        let prove = || proof::prove(self.inspector, &draft.text, self.screening.game(0));
        let proof = with_helper(self.inspector.context.executor, prove, meanwhile);
        let is_screened = !draft.results.is_empty();
        match proof {
            Ok(Proof::Passes) => {
                draft.gone = (0..self.faults.len()).collect();
                self.fix = Some(draft.as_a_fix(Confidence::Proved { games: Suite::GAMES }));
                return Err(Stop::Done);
            }
            Ok(Proof::Fails(seen)) if is_screened => {
                self.screening.add(&seen.game, &mut draft.results);
            }
            Ok(Proof::Fails(_) | Proof::DoesNotCompile) => draft.results = Results::default(),
            Err(error) => {
                if is_screened && !self.fix.as_ref().is_some_and(Fix::is_proved) {
                    let games = draft.results.passed();
                    self.fix = Some(draft.as_a_fix(Confidence::Unproved { games }));
                }
                return Err(error.into());
            }
        }
        Ok(())
    }
}

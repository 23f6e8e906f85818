//! One step of the search: the edit that fixes one game, and does best in the others.

use std::cmp::Reverse;
use std::sync::OnceLock;

use super::audit::{Audit, may_make_code_dead};
use super::batch::Batch;
use super::candidates::{self, Candidate, Focus};
use super::draft::Draft;
use super::screening::Results;
use super::state::{Search, Stop};
use crate::languages::Strictness;
use crate::report::{Progress, Rank};
use crate::run::{Result, in_parallel};
use crate::source::Proposal;

/// The sizes of the copies. The first is small, since a fix is usually early in the order.
const BATCHES: [usize; 4] = [150, 350, 700, 1000];
/// While other faults remain, one gets only so many of them.
const BATCHES_AMONG_OTHERS: usize = 2;
/// So many candidates are asked the failing game before those that fix it are looked at.
const ROUND: usize = 16;
const MOST_AUDITS: usize = 3;
/// So many of the edits that no copy can switch on are built one by one.
const MOST_BUILT_ALONE: usize = 3;

pub(super) struct Target {
    /// The game of the screening that has to be fixed.
    pub(super) game: usize,
    /// The fault that it shows, if that is known.
    pub(super) fault: Option<usize>,
    /// Whether other faults remain, so that no edit can be expected to pass every game.
    pub(super) has_others: bool,
}

/// A member of one of the batches that fixes the target's game.
#[derive(Clone)]
struct Lead {
    batch: usize,
    index: usize,
    results: Results,
}

pub(super) struct Step<'s, 'a> {
    search: &'s mut Search<'a>,
    target: Target,
    proposals: &'s [Proposal],
    batches: Vec<Batch<'s>>,
    leads: Vec<Lead>,
    audits_left: usize,
    /// The first draft that is better, but still has the target's fault.
    fallback: Option<Draft<'a>>,
}

impl<'s, 'a> Step<'s, 'a> {
    pub(super) fn new(
        search: &'s mut Search<'a>,
        target: Target,
        proposals: &'s [Proposal],
    ) -> Self {
        let (batches, leads, fallback) = Default::default();
        Self { search, target, proposals, batches, leads, audits_left: MOST_AUDITS, fallback }
    }

    /// The next draft. One that is a whole fix ends the search instead.
    pub(super) fn run(mut self) -> Result<Option<Draft<'a>>, Stop> {
        let initialising = candidates::initialising(self.proposals, self.search.findings);
        if self.search.draft.steps.is_empty() && !initialising.is_empty() {
            self.prove_alone(&initialising)?;
        }
        let (ranked, mut left_out, mut tried) = (self.ranked()?, Vec::new(), 0);
        let count = if self.target.has_others { BATCHES_AMONG_OTHERS } else { BATCHES.len() };
        let edits = ranked.len().min(BATCHES[..count].iter().sum());
        for size in BATCHES {
            let candidates = &ranked[tried..edits.min(tried + size)];
            if candidates.is_empty() || self.search.screening.is_spent() {
                break;
            }
            let Some((indices, others)) = self.build(candidates)? else {
                left_out.extend(candidates.iter().cloned());
                break;
            };
            left_out.extend(others);
            for round in indices.chunks(ROUND) {
                let progress = Progress::Repairing {
                    fault: self.target.fault,
                    tried: tried + round[0],
                    edits,
                };
                self.search.inspector.context.progress(progress);
                self.screen(round)?;
                if let Some(draft) = self.audit_the_best(Self::is_enough)? {
                    return Ok(Some(draft));
                } else if self.search.screening.is_spent() {
                    break;
                }
            }
            tried += candidates.len();
            // A whole fix may still be among the next candidates, so other leads wait for those.
            if self.batches.len() > 1 || tried == edits {
                let best = self.audit_the_best(|_, _| true)?;
                if best.is_some() || self.fallback.is_some() {
                    return Ok(best.or(self.fallback));
                }
            }
        }
        if !self.target.has_others && !self.search.screening.is_spent() {
            left_out.iter().take(MOST_BUILT_ALONE).try_for_each(|it| self.prove_alone(it))?;
        }
        Ok(self.fallback)
    }

    fn ranked(&self) -> Result<Vec<Candidate<'s>>> {
        let Search { inspector, evidence, findings, faults, screening, draft, .. } = &*self.search;
        let trace = inspector.play(evidence.probe, screening.game(self.target.game))?.trace;
        let faults = self.target.fault.map_or(*faults, |fault| &faults[fault..=fault]);
        Ok(Focus { faults, findings, spectrum: evidence.spectrum, trace }
            .rank(draft, self.proposals))
    }

    /// Adds a batch, and returns its members to screen and the candidates that it lacks. There is
    /// none if it does not fail where the draft does, as with undefined behaviour it may not.
    fn build(
        &mut self,
        candidates: &[Candidate<'s>],
    ) -> Result<Option<(Vec<usize>, Vec<Candidate<'s>>)>> {
        let strictness = self.strictness();
        let Search { inspector, screening, draft, original, .. } = &mut *self.search;
        screening.count_a_build();
        let Some(batch) = Batch::build(*inspector, draft, candidates, self.proposals, strictness)?
        else {
            return Ok(None);
        };
        draft.results = screening.complete(batch.unedited(), &draft.results)?;
        if draft.steps.is_empty() {
            *original = draft.results.clone();
        }
        let (indices, others) = batch.indices();
        let others = others.into_iter().map(|index| batch.candidate(index).clone()).collect();
        self.batches.push(batch);
        Ok((!draft.results.passes(self.target.game)).then_some((indices, others)))
    }

    /// A bad index that does no harm must not stop the copies.
    fn strictness(&self) -> Strictness {
        if self.search.findings.has(Rank::Warning) {
            Strictness::Lenient
        } else {
            Strictness::Strict
        }
    }

    /// Keeps as leads the members of the last batch that do better than the draft.
    fn screen(&mut self, round: &[usize]) -> Result<(), Stop> {
        let (batch, Search { inspector, screening, draft, .. }) =
            (self.batches.len() - 1, &*self.search);
        let compare = |&index: &usize| {
            screening.compare(self.batches[batch].variant(index), self.target.game, &draft.results)
        };
        let compared = in_parallel(inspector.context.executor, round, compare)?;
        for (&index, results) in round.iter().zip(compared) {
            let Some(results) = results else { continue };
            // A proof that has failed meanwhile has added its game.
            let results =
                self.search.screening.complete(self.batches[batch].variant(index), &results)?;
            let mut lead = Lead { batch, index, results };
            if lead.results.are_all_right() {
                lead.results = self.prove(&lead)?;
            }
            if lead.results.passed() > self.search.draft.results.passed() {
                self.leads.push(lead);
            }
        }
        Ok(())
    }

    /// Whether a lead does all that one can while other faults remain.
    fn is_enough(&self, Lead { results, .. }: &Lead) -> bool {
        let Search { faults, screening, draft, .. } = &*self.search;
        let games = self.target.fault.map(|fault| screening.showing(&faults[fault]));
        self.target.has_others
            && games.is_some_and(|games| games.into_iter().all(|game| results.passes(game)))
            && draft.results.gains_over(results).is_empty()
    }

    /// The first draft that the boards bear out, of the best leads that are wanted.
    fn audit_the_best(&mut self, is_wanted: fn(&Self, &Lead) -> bool) -> Result<Option<Draft<'a>>> {
        let (mut wanted, others): (Vec<_>, _) =
            std::mem::take(&mut self.leads).into_iter().partition(|lead| is_wanted(self, lead));
        self.leads = others;
        wanted.sort_by_key(|lead| Reverse(lead.results.passed()));
        for lead in wanted.iter().take(self.audits_left) {
            self.audits_left -= 1;
            let Some(draft) = self.audit(lead)? else { continue };
            let has_helped = draft.gone.len() > self.search.draft.gone.len();
            if has_helped || self.target.fault.is_none() {
                return Ok(Some(draft));
            }
            self.fallback.get_or_insert(draft);
        }
        Ok(None)
    }

    /// The draft of a lead, or of a simpler edit, unless it has only made the totals look right.
    fn audit(&self, lead: &Lead) -> Result<Option<Draft<'a>>> {
        let Search { inspector, evidence, faults, screening, draft: base, .. } = &*self.search;
        let lead = &self.simpler(lead)?.unwrap_or_else(|| lead.clone());
        let draft = self.draft_of(lead);
        screening.count_a_build();
        let audit = Audit::of(*inspector, &draft)?;
        let Some(audit) = audit.filter(|it| !it.adds_undefined_behaviour(evidence.survey)) else {
            return Ok(None);
        };
        let mut gone = Vec::new();
        if let Some(reader) = evidence.reader {
            let gains = lead.results.gains_over(&base.results).into_iter();
            let games: Vec<_> = gains.map(|game| screening.game(game)).collect();
            if !audit.has_right_boards(reader, &games)? {
                return Ok(None);
            }
            gone = audit.gone(faults, reader, evidence.survey)?;
        }
        let draft = self.without_dead_code(lead, &audit)?.map_or(draft, |it| self.draft_of(&it));
        Ok(base.gone.iter().all(|fault| gone.contains(fault)).then_some(Draft { gone, ..draft }))
    }

    /// Ends the search if a lead, or a simpler edit, is a whole fix. If not, it returns its results.
    fn prove(&mut self, lead: &Lead) -> Result<Results, Stop> {
        if let Some(simpler) = self.simpler(lead)? {
            self.prove_one(&simpler)?;
        }
        self.prove_one(lead)
    }

    /// The audit is made beside the proof, unless it could refuse the lead.
    fn prove_one(&mut self, lead: &Lead) -> Result<Results, Stop> {
        let (mut draft, audit) = (self.draft_of(lead), OnceLock::new());
        let is_lenient = self.strictness() == Strictness::Lenient;
        let audited = (is_lenient || self.may_make_code_dead(lead)).then(|| draft.clone());
        let (inspector, survey) = (self.search.inspector, self.search.evidence.survey);
        let build = || Audit::of(inspector, audited.as_ref()?).ok()?;
        if is_lenient
            && audit.get_or_init(build).iter().any(|it| it.adds_undefined_behaviour(survey))
        {
            self.search.screening.count_a_build();
            return Ok(Results::default());
        }
        let proved = self.search.prove(&mut draft, || _ = audit.get_or_init(build));
        if let Err(Stop::Done) = proved
            && let Some(audit) = audit.get_or_init(build)
            && let Some(removal) = self.without_dead_code(lead, audit)?
        {
            self.search.prove(&mut self.draft_of(&removal), || {})?;
        }
        proved.map(|()| draft.results)
    }

    fn prove_alone(&mut self, candidate: &Candidate) -> Result<(), Stop> {
        self.search.prove(&mut self.search.draft.with(candidate, Results::default()), || {})
    }

    fn draft_of(&self, Lead { batch, index, results }: &Lead) -> Draft<'a> {
        self.search.draft.with(self.batches[*batch].candidate(*index), results.clone())
    }

    /// A smaller edit may in its turn only make a test pointless.
    fn simpler(&self, lead: &Lead) -> Result<Option<Lead>> {
        let once = |lead: &Lead| {
            self.first_as_good(lead, self.batches[lead.batch].simpler_than(lead.index))
        };
        let Some(simpler) = once(lead)? else { return Ok(None) };
        Ok(Some(once(&simpler)?.unwrap_or(simpler)))
    }

    fn may_make_code_dead(&self, lead: &Lead) -> bool {
        may_make_code_dead(self.batches[lead.batch].candidate(lead.index)[0].kind())
    }

    /// The removal that does as well as a lead, if all that this does is to leave some code unused.
    fn without_dead_code(&self, lead: &Lead, audit: &Audit) -> Result<Option<Lead>> {
        if !self.may_make_code_dead(lead) {
            return Ok(None);
        }
        let (dead, diff) = (audit.dead_lines(self.search.evidence.survey), &self.search.draft.diff);
        let removals =
            self.batches[lead.batch].removals_of(|line| dead.contains(&diff.old_line(line)));
        self.first_as_good(lead, removals)
    }

    /// The first of some other members of a lead's batch that passes every game that it does.
    fn first_as_good(&self, lead: &Lead, others: Vec<usize>) -> Result<Option<Lead>> {
        for index in others {
            let variant = self.batches[lead.batch].variant(index);
            let results =
                self.search.screening.compare(variant, self.target.game, &lead.results)?;
            if let Some(results) = results.filter(|own| lead.results.gains_over(own).is_empty()) {
                return Ok(Some(Lead { batch: lead.batch, index, results }));
            }
        }
        Ok(None)
    }
}

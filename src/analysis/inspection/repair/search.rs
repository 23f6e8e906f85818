//! The order in which the faults are taken, and what is told of the draft.

use super::draft::Draft;
use super::state::{Search, Stop};
use super::step::{Step, Target};
use crate::run::Result;

const MOST_STEPS: usize = 6;
/// One fault may be two slips.
const STEPS_FOR_A_FAULT: usize = 2;

impl Search<'_> {
    pub(super) fn run(&mut self) -> Result<(), Stop> {
        // A fault that shows in a shorter game may spoil the games of the others, and so comes first.
        let mut order = Vec::from_iter(0..self.faults.len());
        order.sort_by_key(|&fault| self.faults[fault].game.len());
        let mut again = Vec::new();
        for &fault in &order {
            let gone = self.draft.gone.len();
            again.extend(self.take_on(fault)?.then_some((fault, gone)));
        }
        // What nearly worked may have been held back by a fault that has gone since.
        for (fault, gone) in again {
            if self.draft.gone.len() > gone {
                self.take_on(fault)?;
            }
        }
        // What fails once no fault shows is due to one that following has not seen.
        while self.draft.steps.len() < MOST_STEPS && order.iter().all(|&fault| !self.shows(fault)) {
            let game = self.draft.results.failures().next().unwrap_or(0);
            if !self.step(Target { game, fault: None, has_others: false })? {
                break;
            }
        }
        Ok(())
    }

    /// Edits that do not take the fault away are taken back, unless it is the last one. It returns
    /// whether there were any such.
    fn take_on(&mut self, fault: usize) -> Result<bool, Stop> {
        let before = self.draft.clone();
        let has_others = (0..self.faults.len()).any(|other| other != fault && self.shows(other));
        for _ in 0..STEPS_FOR_A_FAULT {
            let Some(game) = self.failing_game(fault) else { break };
            if !self.step(Target { game, fault: Some(fault), has_others })? {
                break;
            }
        }
        let is_in_vain = has_others
            && self.draft.steps.len() > before.steps.len()
            && self.draft.gone == before.gone;
        if is_in_vain {
            let results = if before.steps.is_empty() { &self.original } else { &before.results };
            self.draft = Draft { results: results.clone(), ..before };
        }
        Ok(is_in_vain)
    }

    fn shows(&self, fault: usize) -> bool {
        self.failing_game(fault).is_some()
    }

    /// A game of this fault that the draft still fails.
    fn failing_game(&self, fault: usize) -> Option<usize> {
        let mut games = self.screening.showing(&self.faults[fault]).into_iter();
        games.find(|&game| !self.draft.results.passes(game) && !self.draft.gone.contains(&fault))
    }

    /// Returns whether it has added to the draft.
    fn step(&mut self, target: Target) -> Result<bool, Stop> {
        let proposals = self.inspector.instrumenter.proposals(&self.draft.text);
        let Some(next) = Step::new(self, target, &proposals).run()? else { return Ok(false) };
        let has_wrong_boards =
            self.findings.boards().is_some_and(|boards| boards.wrong_sides().next().is_some());
        // With only totals to go by, a second edit on top of an unproved one is too often luck.
        let is_worth_telling = match self.faults {
            [] => next.is_one_slip() && next.is_clearly_better(&self.original, has_wrong_boards),
            _ => next.gone.len() > self.draft.gone.len(),
        };
        if is_worth_telling {
            self.fix = Some(next.as_a_fix(next.progress(&self.original)));
        }
        self.draft = next;
        Ok(true)
    }
}

//! What a draft does inside, which its answers do not tell.
//!
//! Among thousands of edits, some fix games by luck. The usual one leaves a board wrong and
//! miscounts it to match. Others pass, but only because some code no longer runs, or because
//! an index outside its array happens to find a 0.

use std::collections::BTreeSet;

use super::draft::Draft;
use crate::analysis::inspection::boards::Reader;
use crate::analysis::inspection::following::Remaining;
use crate::analysis::inspection::inspector::Inspector;
use crate::analysis::inspection::survey::Survey;
use crate::analysis::instrumenter::Probe;
use crate::engine::{Game, Move};
use crate::judge::Suite;
use crate::languages::{Strictness, Trace};
use crate::report::{Example, Fault, Phase};
use crate::run::{Result, in_parallel};
use crate::source::EditKind;

/// This game of the suite has 120 moves, and runs all the code of most programs.
const COVERING_GAME: usize = 8;

pub(super) struct Audit<'a> {
    inspector: Inspector<'a>,
    probe: Box<dyn Probe + 'a>,
    /// This is of the covering game.
    trace: Trace,
}

/// Whether an edit of this kind can keep code from running without taking it out.
pub(super) fn may_make_code_dead(edit: &EditKind) -> bool {
    use EditKind::{Branch, DropOperand, Jump, Name, Negation, Number, OffByOne, Operator, Swap};
    matches!(
        edit,
        Number | Operator | Negation | Name | OffByOne | Swap | DropOperand | Branch | Jump
    )
}

impl<'a> Audit<'a> {
    pub(super) fn of(inspector: Inspector<'a>, draft: &Draft) -> Result<Option<Self>> {
        let Some(probe) = inspector.probe(&draft.text, Strictness::Lenient)? else {
            return Ok(None);
        };
        let game = &Suite::of(inspector.runner.rules()).case(COVERING_GAME).game;
        let trace = inspector.play(&*probe, game)?.trace;
        Ok(Some(Self { inspector, probe, trace }))
    }

    /// The lines of the learner's source that run in their program, and not in the draft.
    pub(super) fn dead_lines(&self, survey: &Survey) -> BTreeSet<usize> {
        survey.lines_that_ran().filter(|line| !self.trace.counts.contains_key(line)).collect()
    }

    /// Whether it has a bad index or an unset variable on a line where the learner's program has none.
    pub(super) fn adds_undefined_behaviour(&self, survey: &Survey) -> bool {
        let earlier = survey.samples().flat_map(|sample| &sample.trace.undefined);
        self.trace.undefined.iter().any(|(line, _)| earlier.clone().all(|(known, _)| known != line))
    }

    /// Whether the draft has the right boards after nearly all of these games.
    pub(super) fn has_right_boards(&self, reader: &Reader, games: &[&[Move]]) -> Result<bool> {
        let is_right = |game: &&[Move]| {
            let sample = self.inspector.play(&*self.probe, game)?;
            Ok(reader.sees_right_boards(self.inspector.runner.rules(), &sample))
        };
        let results = in_parallel(self.inspector.context.executor, games, is_right)?;
        Ok(4 * results.iter().filter(|&&is_right| is_right).count() >= 3 * results.len())
    }

    /// The indices of the faults that are gone. Each has its examples put right, and any move of its
    /// phase that still goes wrong can be put down to a fault that has not.
    pub(super) fn gone(
        &self,
        faults: &[Fault],
        reader: &Reader,
        survey: &Survey,
    ) -> Result<Vec<usize>> {
        let (mut fixed, mut left) = (Vec::new(), Vec::new());
        for (index, fault) in faults.iter().enumerate() {
            if self.fixes_the_examples(fault, reader)? {
                fixed.push(index)
            } else {
                left.push(fault)
            }
        }
        if !fixed.is_empty() {
            let mut remaining = Remaining::new(self.inspector, &*self.probe, reader, survey)?;
            left.into_iter().for_each(|fault| remaining.put_down_to(fault));
            fixed.retain(|&index| !remaining.may_have(&faults[index]));
        }
        Ok(fixed)
    }

    fn fixes_the_examples(&self, fault: &Fault, reader: &Reader) -> Result<bool> {
        let is_right = |Example { game, wrong_move, side }: &Example| {
            let game = &game[..*wrong_move];
            let sample = self.inspector.play(&*self.probe, game)?;
            let right = Game::after(self.inspector.runner.rules(), game).board(*side).tiles();
            let has_the_total = sample.seen.error().is_some_and(|error| match fault.phase {
                Phase::Score => error.score == 0,
                Phase::Count => error.tiles == 0,
                _ => true,
            });
            Ok(has_the_total && reader.read(&sample).is_some_and(|held| held[*side] == right))
        };
        let results = in_parallel(self.inspector.context.executor, &fault.examples, is_right)?;
        Ok(!results.contains(&false))
    }
}

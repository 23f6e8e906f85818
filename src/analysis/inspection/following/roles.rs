//! Which code does which phase on which board, as the right moves show it.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::alignment::{Alignment, Path, path_of, shared_length};
use super::comparison::{Outcome, Test, tests};
use super::recording::{Recording, Step};
use crate::engine::{BySide, Rules, Side};
use crate::report::Phase;
use crate::source::{Outline, StatementKind};

pub(super) type Role = (Side, Phase);

#[derive(Default)]
pub(super) struct Roles {
    /// Each path at which a board was changed, with each role in which it was.
    writes: BTreeSet<(Path, Role)>,
    /// The paths at which the score was changed, when only this board scored.
    scoring: BTreeSet<(Path, Side)>,
    /// The lines that ran in each right move with this as its main phase.
    coverage: BTreeMap<Role, Vec<BTreeSet<usize>>>,
    /// The calls and the line of every step in a right move.
    stacks: FxHashSet<Box<[usize]>>,
    /// Whether the board goes straight to a later milestone, as when the work is done on a copy.
    pub(super) hides_the_landing: BySide<bool>,
}

impl Roles {
    pub(super) fn learn<'a>(
        rules: Rules,
        outline: &Outline,
        recordings: impl Iterator<Item = &'a Recording>,
    ) -> Self {
        let tested = recordings.map(|recording| (recording, tests(rules, recording)));
        let tested: Vec<_> = tested.collect();
        let right = tested.iter().flat_map(|(recording, tests)| {
            let right = tests.iter().filter(|test| test.result == Outcome::Right);
            right.map(|&test| (*recording, test))
        });
        // Now and then a wrong landing has the right result, by luck.
        let hides_the_landing = BySide::from_fn(|side| {
            let busy = right.clone().filter(|(_, test)| {
                test.side == side && test.transition.main_phase() != Phase::Land
            });
            let hidden = busy.clone().filter(|&(recording, test)| {
                Alignment::new(recording, test, false).reached.is_empty()
            });
            2 * hidden.count() > busy.count()
        });
        let mut roles = Self { hides_the_landing, ..Self::default() };
        for (recording, test) in right {
            roles.add(outline, &roles.align(recording, test));
        }
        for (recording, tests) in &tested {
            for of_a_move in tests.chunk_by(|a, b| a.index == b.index) {
                if let [green, blue] = of_a_move
                    && [green.result, blue.result] == [Outcome::Right; 2]
                    && let Some(idle) =
                        of_a_move.iter().find(|test| test.transition.result().1 == 0)
                {
                    let scoring =
                        recording.moves[idle.index].steps.iter().filter(|step| step.points != 0);
                    roles
                        .scoring
                        .extend(scoring.map(|step| (path_of(outline, step), idle.side.other())));
                }
            }
        }
        roles
    }

    pub(super) fn align<'a>(&self, recording: &'a Recording, test: Test) -> Alignment<'a> {
        Alignment::new(recording, test, self.hides_the_landing[test.side])
    }

    /// The writes that reach a milestone do the work of any that were skipped on the way too.
    fn add(&mut self, outline: &Outline, alignment: &Alignment) {
        let (side, mut phases) = (alignment.test.side, Vec::new());
        let lines = alignment.steps.iter().filter_map(|step| outline.at(step.line()));
        let role = (side, alignment.test.transition.main_phase());
        self.coverage
            .entry(role)
            .or_default()
            .push(lines.map(|statement| statement.line).collect());
        for step in alignment.steps {
            if self.is_new(step) {
                self.stacks.insert(step.stack[..].into());
            }
        }
        for (&(phase, _), steps) in alignment.milestones.iter().zip(&alignment.reached) {
            phases.push(phase);
            for path in steps.iter().map(|&step| path_of(outline, &alignment.steps[step])) {
                self.writes.extend(phases.iter().map(|&phase| (path.clone(), (side, phase))));
            }
            if !steps.is_empty() {
                phases.clear();
            }
        }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (&Path, Role)> + Clone {
        self.writes.iter().map(|(path, role)| (path, *role))
    }

    pub(super) fn paths(&self, role: Role) -> impl Iterator<Item = &Path> + Clone {
        self.all().filter(move |&(_, own)| own == role).map(|(path, _)| path)
    }

    pub(super) fn scoring(&self, side: Side) -> impl Iterator<Item = &Path> {
        self.scoring.iter().filter(move |(_, own)| *own == side).map(|(path, _)| path)
    }

    /// The share of the right moves with this as their main phase that ran a line.
    pub(super) fn share_that_ran(&self, role: Role, line: usize) -> f32 {
        let moves = self.coverage.get(&role).map_or(&[][..], Vec::as_slice);
        moves.iter().filter(|lines| lines.contains(&line)).count() as f32
            / moves.len().max(1) as f32
    }

    /// Whether no right move has come to the line of a step by the same calls.
    pub(super) fn is_new(&self, step: &Step) -> bool {
        !self.stacks.contains(&step.stack[..])
    }

    /// The roles of the writes that share the most with `path`, and how much that is.
    pub(super) fn nearest(&self, path: &[usize]) -> (BTreeSet<Role>, usize) {
        let most = self.all().map(|(known, _)| shared_length(known, path)).max().unwrap_or(0);
        let nearest = self.all().filter(|(known, _)| shared_length(known, path) == most);
        (nearest.map(|(_, role)| role).collect(), most)
    }

    /// The phase of the writes on `side` that share the most with `path`, if they have just one.
    pub(super) fn only_phase_near(&self, side: Side, path: &[usize]) -> Option<Phase> {
        let mut own = self.nearest(path).0.into_iter().filter(|role| role.0 == side);
        own.next().filter(|_| own.next().is_none()).map(|(_, phase)| phase)
    }

    /// Whether the writes that share the most with `path` are all on this board.
    pub(super) fn is_only_near(&self, side: Side, path: &[usize]) -> bool {
        let (roles, _) = self.nearest(path);
        !roles.is_empty() && roles.iter().all(|role| role.0 == side)
    }

    /// The phases that a write on `side` is known to serve. It was seen to, or it lies in a loop
    /// that serves nothing else.
    pub(super) fn phases(&self, outline: &Outline, side: Side, path: &[usize]) -> BTreeSet<Phase> {
        let (roles, shared) = self.nearest(path);
        let own: BTreeSet<_> =
            roles.iter().filter(|role| role.0 == side).map(|role| role.1).collect();
        let innermost = shared.checked_sub(1).and_then(|last| outline.at(path[last]));
        let is_in_its_loop = own.len() == 1
            && !own.contains(&Phase::Land)
            && innermost.is_some_and(|statement| statement.kind == StatementKind::Loop);
        if shared == path.len() || is_in_its_loop { own } else { BTreeSet::new() }
    }
}

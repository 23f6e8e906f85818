//! What is known of a program, whatever the move.

use std::collections::BTreeSet;

use super::alignment::Path;
use super::roles::{Role, Roles};
use super::slice::{Slice, Slicer};
use crate::analysis::inspection::boards::Watchlist;
use crate::analysis::inspection::survey::Survey;
use crate::engine::BySide;
use crate::source::{Outline, words};

pub(crate) struct Program<'a> {
    pub(super) outline: &'a Outline,
    pub(super) roles: Roles,
    pub(super) watchlist: &'a Watchlist,
    /// The words in the expression for each board, and in both together.
    pub(super) names: BySide<BTreeSet<String>>,
    pub(super) all_names: BTreeSet<String>,
    /// The lines that ran in any game of the survey.
    pub(super) ran: BTreeSet<usize>,
}

impl<'a> Program<'a> {
    pub(super) fn new(
        outline: &'a Outline,
        roles: Roles,
        watchlist: &'a Watchlist,
        survey: &Survey,
    ) -> Self {
        let is_a_name = |word: &&str| !word.starts_with(|letter: char| letter.is_ascii_digit());
        let names: BySide<BTreeSet<_>> = BySide::from_fn(|side| {
            words(&watchlist.boards[side].expression())
                .filter(is_a_name)
                .map(str::to_owned)
                .collect()
        });
        let ran = survey.lines_that_ran().collect();
        Self { outline, roles, watchlist, all_names: &names.green | &names.blue, names, ran }
    }

    /// `paths` are those of the steps of one move.
    pub(super) fn slicer(&'a self, paths: &'a [Path]) -> Slicer<'a> {
        Slicer {
            outline: self.outline,
            paths,
            loops: self.watchlist.loops(),
            boards: &self.all_names,
        }
    }

    /// The slice of `writes` in a move, which ends at the writes of any phase but those of `role`.
    pub(super) fn slice(&self, paths: &[Path], role: Role, writes: &[Path]) -> Slice {
        let others = self.roles.all().filter(|(path, own)| *own != role && !writes.contains(path));
        self.slicer(paths).slice(writes, &others.map(|(path, _)| path.clone()).collect::<Vec<_>>())
    }

    /// The slice of the writes that are known to have `role`.
    pub(super) fn known_slice(&self, paths: &[Path], role: Role) -> Slice {
        self.slice(paths, role, &self.roles.paths(role).cloned().collect::<Vec<_>>())
    }
}

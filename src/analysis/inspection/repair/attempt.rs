//! Edits that fix some games and not others, and when they are worth telling of.
//!
//! Among thousands of edits, some fix games by luck. The usual one leaves a board wrong and
//! miscounts it to match. So the boards are asked too, where they are known.

use super::candidates::Candidate;
use super::screening::{Results, Screening};
use crate::analysis::inspection::boards::Reader;
use crate::analysis::inspection::inspector::Inspector;
use crate::languages::Strictness;
use crate::report::Confidence;
use crate::run::{Result, in_parallel};
use crate::source::Edit;

const FEWEST_FIXED: usize = 3;

#[derive(Clone, Default)]
pub(super) struct Attempt {
    pub(super) candidate: Candidate,
    pub(super) results: Results,
}

impl Attempt {
    /// Each edit must earn its place with a game.
    pub(super) fn merit(&self) -> isize {
        self.results.iter().filter(|&&passed| passed).count() as isize
            - self.candidate.len() as isize
    }

    pub(super) fn first_failure(&self) -> Option<usize> {
        self.results.iter().position(|passed| !passed)
    }

    /// There is none if it spoils a game that `original` passes, or fixes too few. Totals alone
    /// have to speak more clearly than boards do.
    pub(super) fn confidence(&self, original: &Self, has_wrong_boards: bool) -> Option<Confidence> {
        let failures = original.results.iter().filter(|&&passed| !passed).count();
        let fixed = self.fixed(original).len();
        let is_enough =
            fixed >= FEWEST_FIXED && fixed * if has_wrong_boards { 5 } else { 2 } >= failures;
        (is_enough && original.fixed(self).is_empty())
            .then_some(Confidence::Partial { fixed, failures })
    }

    /// Whether the edited program has the right boards in nearly all the games that it fixes.
    pub(super) fn fixes_the_boards(
        &self,
        inspector: Inspector,
        reader: &Reader,
        edits: &[&Edit],
        screening: &Screening,
        original: &Self,
    ) -> Result<bool> {
        let edited = inspector.edited(edits.iter().copied());
        let Some(probe) = inspector.probe(&edited, Strictness::Lenient)? else {
            return Ok(false);
        };
        let is_right = |&game: &usize| {
            let sample = inspector.play(&*probe, screening.game(game))?;
            Ok(reader.sees_right_boards(inspector.runner.rules(), &sample))
        };
        let results = in_parallel(inspector.context.executor, &self.fixed(original), is_right)?;
        Ok(4 * results.iter().filter(|&&is_right| is_right).count() >= 3 * results.len())
    }

    /// The games that this passes and `other` fails.
    fn fixed(&self, other: &Self) -> Vec<usize> {
        let games = self.results.iter().zip(&other.results).enumerate();
        games.filter(|&(_, (&own, &others))| own && !others).map(|(game, _)| game).collect()
    }
}

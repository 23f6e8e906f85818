//! What can be said of a fault in play, given every game that was kept. Nothing is run here.

use std::sync::Arc;

use super::{Hint, Location, MoveSummary, NearMatch, Situation, Situations};
use super::{identify, situation, working};
use crate::mistakes::{Boards, Model};
use crate::rules::{Rules, Shape};
use crate::shrink::{Counterexample, StopReason};
use crate::solution::Observation;

pub(crate) struct Analysis {
    pub(crate) location: Location,
    /// Whether every shorter start of the counterexample was seen not to fail this way.
    pub(crate) is_first_wrong_move: bool,
    /// What the rules do in the last move of the counterexample, on each board under suspicion.
    pub(crate) last_move: Vec<MoveSummary>,
    /// The latest clear and the latest overflow before that move, on those boards.
    pub(crate) earlier: Vec<MoveSummary>,
    pub(crate) hint: Option<Hint>,
    /// Every game without this type of block was right.
    pub(crate) needs_shape: Option<Shape>,
    /// The situations that the solution was seen to get right.
    pub(crate) works: Situations,
    /// This one of the two totals was right in every game.
    pub(crate) always_right: Option<Total>,
    /// There is one model for each mistake that reproduces every answer observed.
    pub(crate) models: Vec<Model>,
    /// This is looked for only if no model is exact.
    pub(crate) near_match: Option<NearMatch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Total {
    Score,
    Tiles,
}

impl Analysis {
    pub(super) fn new(
        rules: Rules,
        seen: &[Arc<Observation>],
        found: &Counterexample,
        location: Location,
    ) -> Self {
        let failing = &found.observation;
        let mut models = identify::exact_matches(rules, seen);
        let (location, near_match) = match models.first() {
            // A model has survived more experiments than those that were aimed at the boards.
            Some(&Model { boards, .. }) => {
                let agreed = models.iter().all(|model| model.boards == boards);
                (Location { boards: agreed.then_some(boards), coupling: None, ..location }, None)
            }
            None => (location, identify::near_match(rules, seen, failing)),
        };
        models.dedup_by_key(|model| model.mistake);

        let described = match location.suspected() {
            Boards::Both => location.in_this_game.unwrap_or(Boards::Both),
            one => one,
        };
        let (last_move, earlier) = situation::summarise(rules, &failing.game, described);
        let involved: Situations =
            last_move.iter().chain(&earlier).map(|summary| summary.situations).collect();

        // Only one type of block reaches two lines, so needing it would point at innocent code.
        let two_lines =
            involved.has(Situation::DoubleClear) || involved.has(Situation::DoubleOverflow);
        let needs_shape = if two_lines { None } else { working::needed_shape(seen) };
        // A hint speaks only of the last move, and a total that is never wrong is better evidence.
        let always_right = always_right(seen);
        let is_hint_safe = earlier.is_empty() && always_right.is_none();
        Self {
            location,
            is_first_wrong_move: found.stop_reason == StopReason::NothingShorter,
            last_move,
            earlier,
            hint: if is_hint_safe { Hint::of_failure(failing, involved) } else { None },
            needs_shape,
            works: working::situations(rules, seen, &failing.game, location.suspected()),
            always_right,
            models,
            near_match,
        }
    }
}

fn always_right(observations: &[Arc<Observation>]) -> Option<Total> {
    let errors: Vec<_> = observations.iter().map(|seen| seen.error()).collect::<Option<_>>()?;
    // A score of 0 in a few short games says nothing.
    if observations.iter().all(|seen| seen.expected.score < 10) {
        None
    } else if errors.iter().all(|error| error.score == 0) {
        Some(Total::Score)
    } else {
        errors.iter().all(|error| error.tiles == 0).then_some(Total::Tiles)
    }
}

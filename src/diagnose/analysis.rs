//! What can be said of a fault in play, given every game that was kept. Nothing is run here.

use std::sync::Arc;

use super::{Location, MoveSummary, Situations};
use super::{identify, situation, working};
use crate::mistakes::{Boards, Model};
use crate::rules::Rules;
use crate::shrink::Counterexample;
use crate::solution::Observation;

#[derive(Clone)]
pub(crate) struct Analysis {
    pub(crate) location: Location,
    /// What the rules do in the last move of the counterexample, on each board under suspicion.
    pub(crate) last_move: Vec<MoveSummary>,
    /// The latest clear and the latest overflow before that move, on those boards.
    pub(crate) earlier: Vec<MoveSummary>,
    /// The situations that its known mistake, if it has one, leaves alone.
    pub(crate) works: Situations,
    /// This one of the two totals was right in every game.
    pub(crate) always_right: Option<Total>,
    /// There is one model for each mistake that reproduces every answer observed.
    pub(crate) models: Vec<Model>,
    /// Where the rule sets differ, the solution gives the answers of this one and not of its own.
    pub(crate) other_rules: Option<Rules>,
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
        mut location: Location,
        mut models: Vec<Model>,
    ) -> Self {
        models.retain(|model| seen.iter().all(|it| identify::reproduces(model, it)));
        // A model has survived more experiments than those that were aimed at the boards.
        if let Some(&Model { boards, .. }) = models.first() {
            location.boards = models.iter().all(|model| model.boards == boards).then_some(boards);
        }
        models.dedup_by_key(|model| model.mistake);

        let described = match location.suspected() {
            Boards::Both => location.in_this_game.unwrap_or(Boards::Both),
            one => one,
        };
        let (last_move, earlier) = situation::summarise(rules, &found.observation.game, described);
        let involved = last_move.iter().chain(&earlier).map(|summary| summary.situations).collect();
        let works = match &models[..] {
            [model] => working::situations(rules, model, involved),
            _ => Situations::default(),
        };
        let always_right = always_right(seen);
        Self { location, last_move, earlier, works, always_right, models, other_rules: None }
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

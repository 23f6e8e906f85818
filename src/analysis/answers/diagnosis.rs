//! What the experiments showed, and the findings that follow from it. Nothing is run here.

use std::slice;
use std::sync::Arc;

use super::board::Location;
use super::{identify, working};
use crate::analysis::mistakes::Model;
use crate::analysis::situations::describe_moves;
use crate::engine::{Game, Move, Rules, Side};
use crate::report::{
    AnswerPattern, Boards, Conclusion, GeneralFault, Kind, Report, Situations, SpoiledBoard,
    StopReason, Total,
};
use crate::run::{Observation, Runner};

pub(crate) enum Diagnosis {
    /// The program fails whatever the game.
    General(GeneralFault),
    /// The program plays some games wrongly.
    InPlay {
        location: Location,
        /// These have survived every attempt to refute them.
        models: Vec<Model>,
        other_rules: Option<Rules>,
    },
}

/// A run that fails on this board, in a game that is shorter than the counterexample.
pub(crate) struct ShorterGame {
    pub side: Side,
    pub observation: Arc<Observation>,
}

impl Diagnosis {
    /// Adds its findings about the counterexample to the report.
    pub fn explain(&self, runner: &Runner, report: &mut Report) {
        let kinds = report.counterexample().map(|found| self.conclude(runner, &found.observation));
        report.findings.extend(kinds.into_iter().flatten().map(Kind::alone));
    }

    /// Puts a shorter game in the report, and explains that in place of the longer one.
    pub fn shorten(
        &mut self,
        runner: &Runner,
        ShorterGame { side, observation }: ShorterGame,
        report: &mut Report,
    ) {
        let Conclusion::Wrong(found) = &mut report.conclusion else { return };
        let outdated = self.conclude(runner, &found.observation);
        report.findings.remove(|kind| outdated.contains(kind));
        (found.observation, found.stop_reason) = (observation, StopReason::NothingShorter);
        if let Self::InPlay { location, .. } = self {
            let boards = location.boards.filter(|boards| boards.contains(side));
            *location = Location { boards, in_this_game: Some(Boards::Only(side)) };
        }
        self.explain(runner, report);
    }

    /// It looks at every game that any stage has kept, so one experiment can refute another.
    fn conclude(&self, runner: &Runner, failing: &Arc<Observation>) -> Vec<Kind> {
        let (location, mut models, other_rules) = match self {
            Self::General(fault) => return vec![Kind::InEveryGame(*fault)],
            Self::InPlay { location, models, other_rules } => {
                (location, models.clone(), *other_rules)
            }
        };
        let (rules, seen) =
            (runner.rules(), &[runner.observations(), slice::from_ref(failing)].concat());
        models.retain(|model| seen.iter().all(|run| identify::reproduces(model, run)));
        // A model has survived more experiments than those that were aimed at the boards.
        let boards = match models.first() {
            Some(&Model { boards, .. }) => {
                models.iter().all(|model| model.boards == boards).then_some(boards)
            }
            None => location.boards,
        };
        models.dedup_by_key(|model| model.mistake);

        let in_this_game = location.in_this_game;
        let described = boards.filter(|&boards| boards != Boards::Both).or(in_this_game);
        let moves = describe_moves(rules, &failing.game, described.unwrap_or(Boards::Both));
        let works = match &models[..] {
            [model] => working::situations(
                rules,
                model,
                moves.iter().map(|summary| summary.situations).collect(),
            ),
            _ => Situations::default(),
        };
        let pattern =
            AnswerPattern { boards, in_this_game, moves, works, always_right: always_right(seen) };
        let explains_every_answer = !models.is_empty();
        let other_problem =
            other_rules.map(|rules| Kind::OtherProblem { rules, explains_every_answer });
        let mistakes = models.iter().map(|model| known_mistake(rules, model, &failing.game));
        other_problem.into_iter().chain([Kind::Pattern(pattern)]).chain(mistakes).collect()
    }
}

fn known_mistake(rules: Rules, model: &Model, game: &[Move]) -> Kind {
    let (right, wrong) = (Game::after(rules, game), model.play(game).tiles);
    let compared =
        |side| SpoiledBoard { side, wrong: wrong[side], right: right.board(side).tiles() };
    let spoiled = model.boards.sides().map(compared).find(|board| board.wrong != board.right);
    Kind::KnownMistake { mistake: model.mistake, boards: model.boards, spoiled }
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

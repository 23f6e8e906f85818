//! From a solution's answers to where and why it is wrong.
//!
//! Each part runs experiments of its own, but concludes only from everything that was observed.

mod board;
mod catalogue;
mod drills;
mod habit;
mod lead;
mod naming;
mod situation;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use crate::judge::{Budget, Counterexample, Dice, LONG, Lab, Observation, Purpose, Shrunk};
use crate::rules::{Move, Rules, Shape, Side};
use crate::runner::Error;
pub(crate) use board::{Entangled, Location};
pub(crate) use catalogue::{Mistake, Model};
pub(crate) use habit::Habit;
pub(crate) use lead::Lead;
pub(crate) use naming::NearMatch;
pub(crate) use situation::{Scene, Situation, Situations};

const MOST_RUNS: u32 = 60;
const MOST_TIME: Duration = Duration::from_secs(60);
/// When failing runs have to be waited out.
const MOST_TIME_FOR_A_HANG: Duration = Duration::from_secs(4);

/// The boards that a fault affects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Boards {
    Only(Side),
    Both,
}

impl Boards {
    const ALL: [Self; 3] = [Self::Only(Side::Green), Self::Only(Side::Blue), Self::Both];

    pub(crate) fn sides(self) -> impl Iterator<Item = Side> + Clone {
        Side::BOTH.into_iter().filter(move |&side| self == Self::Both || self == Self::Only(side))
    }
}

#[derive(Default)]
pub(crate) struct Diagnosis {
    pub(crate) runs: u32,
    /// A fault that has nothing to do with the game. If there is one, nothing else is looked for.
    pub(crate) habit: Option<Habit>,
    pub(crate) location: Location,
    /// Every game without this type of block was right.
    pub(crate) needs_shape: Option<Shape>,
    /// Whether every shorter start of the counterexample was seen not to fail this way.
    pub(crate) is_first_wrong_move: bool,
    /// What the rules do in the last move of the counterexample, on each board under suspicion.
    pub(crate) scenes: Vec<Scene>,
    /// The latest clear and the latest overflow before that move, on those boards.
    pub(crate) earlier: Vec<Scene>,
    pub(crate) lead: Option<Lead>,
    pub(crate) works: Situations,
    pub(crate) always_right: Option<Total>,
    /// One for each mistake that reproduces every answer observed.
    pub(crate) models: Vec<Model>,
    pub(crate) near_match: Option<NearMatch>,
}

impl Diagnosis {
    fn conclude(&mut self, rules: Rules, seen: &[Arc<Observation>], counterexample: &Observation) {
        self.models = naming::exact(rules, seen);
        match self.models.first() {
            // A model has survived more experiments than those that were aimed at the boards.
            Some(&Model { boards, .. }) => {
                let agreed = self.models.iter().all(|model| model.boards == boards);
                let boards = agreed.then_some(boards);
                self.location = Location { boards, entangled: None, ..self.location };
            }
            None => self.near_match = naming::nearest(rules, seen, counterexample),
        }
        self.models.dedup_by_key(|model| model.mistake);

        let (game, Location { boards, in_this_game, .. }) = (&counterexample.game, self.location);
        let suspected = boards.unwrap_or(Boards::Both);
        let to_describe = in_this_game.filter(|_| suspected == Boards::Both).unwrap_or(suspected);
        (self.scenes, self.earlier) = situation::scenes(rules, game, to_describe);
        let told: Situations =
            self.scenes.iter().chain(&self.earlier).map(|it| it.situations).collect();
        self.works = drills::what_works(rules, seen, game, suspected);
        // Only one type of block reaches two lines, so needing it would point at innocent code.
        let two_lines = told.has(Situation::DoubleClear) || told.has(Situation::DoubleOverflow);
        self.needs_shape = drills::needed_shape(seen).filter(|_| !two_lines);
        self.always_right = always_right(seen);
        // A total that is never wrong is the stronger evidence.
        self.lead = Lead::of_failure(counterexample, told)
            .filter(|_| self.earlier.is_empty() && self.always_right.is_none());
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Total {
    Score,
    Tiles,
}

/// A named mistake may lead to a shorter game, which then replaces the one in `found`.
///
/// `None` when experiments would mislead: answers vary, or the game is too long to point at a move.
pub(crate) fn diagnose(
    lab: &mut Lab,
    found: &mut Counterexample,
) -> Result<Option<Diagnosis>, Error> {
    let game = &found.observation.game.clone();
    if found.other_run.is_some() || game.len() > LONG {
        return Ok(None);
    }
    lab.purpose = Purpose::Diagnosing;
    let runs_before = lab.runs();
    let time = if found.failure.is_limit() { MOST_TIME_FOR_A_HANG } else { MOST_TIME };
    let mut bench = Bench {
        budget: lab.budget(MOST_RUNS, time),
        patience: lab.patience(found.failure),
        dice: Dice::new(1),
        lab,
    };

    let habit = habit::find(&mut bench, &found.observation)?;
    let mut diagnosis = Diagnosis { habit, ..Diagnosis::default() };
    if habit.is_none() {
        diagnosis.location = board::locate(&mut bench, game)?;
        let survivors = naming::challenge(&mut bench)?;
        if let Some((side, shorter)) = naming::shorten(&mut bench, &survivors, game.len())? {
            (found.observation, found.shrunk) = (shorter, Shrunk::Fully);
            diagnosis.location.in_this_game = Some(Boards::Only(side));
        }
        let suspected = diagnosis.location.boards.unwrap_or(Boards::Both);
        drills::run(&mut bench, &found.observation.game, suspected)?;
        diagnosis.is_first_wrong_move = found.shrunk == Shrunk::Fully;
        diagnosis.conclude(bench.rules(), bench.observations(), &found.observation);
    }
    diagnosis.runs = bench.lab.runs() - runs_before;
    Ok(Some(diagnosis))
}

fn always_right(observations: &[Arc<Observation>]) -> Option<Total> {
    let errors: Vec<_> = observations.iter().map(|seen| seen.error()).collect::<Option<_>>()?;
    // A score of 0 in a few short games says nothing.
    let tested = observations.iter().any(|seen| seen.expected.score >= 10);
    if tested && errors.iter().all(|error| error.score == 0) {
        Some(Total::Score)
    } else {
        (tested && errors.iter().all(|error| error.tiles == 0)).then_some(Total::Tiles)
    }
}

/// The lab, within the budget of a diagnosis.
struct Bench<'a, 'solution> {
    lab: &'a mut Lab<'solution>,
    budget: Budget,
    patience: Option<Duration>,
    dice: Dice,
}

impl Bench<'_, '_> {
    /// `None` once the budget is spent.
    fn run(&mut self, game: &[Move]) -> Result<Option<Arc<Observation>>, Error> {
        let possible = self.lab.can_afford(game, self.budget);
        possible.then(|| self.lab.observe(game, self.patience)).transpose()
    }

    fn has_budget(&self) -> bool {
        self.lab.is_within(self.budget)
    }

    fn rules(&self) -> Rules {
        self.lab.rules()
    }

    fn observations(&self) -> &[Arc<Observation>] {
        self.lab.observations()
    }
}

//! The moves that an edited program still gets wrong, and which of the faults could be their cause.

use super::comparison::{Outcome, Test, tests};
use super::examples;
use super::recording::Recorder;
use crate::analysis::inspection::boards::Reader;
use crate::analysis::inspection::inspector::Inspector;
use crate::analysis::inspection::survey::Survey;
use crate::analysis::instrumenter::Probe;
use crate::analysis::situations::situations_in;
use crate::languages::Detail;
use crate::report::{Example, Fault, Phase};
use crate::run::Result;

pub(crate) struct Remaining(Vec<Test>);

impl Remaining {
    pub fn new(
        inspector: Inspector,
        probe: &dyn Probe,
        reader: &Reader,
        survey: &Survey,
    ) -> Result<Self> {
        let Some(watchlist) = &reader.watchlist(survey) else { return Ok(Self(Vec::new())) };
        let (rules, recorder) =
            (inspector.runner.rules(), Recorder::new(inspector, probe, watchlist, survey));
        let recordings = recorder.record_all(&examples::brief_games(rules), Detail::Moves)?;
        let all = recordings.iter().flat_map(|recording| tests(rules, recording));
        Ok(Self(all.filter(|test| test.result != Outcome::Right).collect()))
    }

    /// Leaves out the moves that a fault which is known to remain could have spoiled.
    pub fn put_down_to(&mut self, fault: &Fault) {
        let is_like_an_example = |&Test { side, transition, .. }: &Test| {
            fault.examples.iter().any(|Example { game, wrong_move, side: own }| {
                let situations = situations_in(transition.rules, &game[..*wrong_move], side).last();
                *own == side && situations == Some(transition.situations())
            })
        };
        // A run that ends on one board does not finish its move on the other.
        let ends_the_run =
            |test: &Test| test.result == Outcome::CutShort && fault.symptom.ends_the_run();
        self.0.retain(|test| {
            !(is_due(fault, test) || ends_the_run(test) || is_like_an_example(test))
        });
    }

    pub fn may_have(&self, fault: &Fault) -> bool {
        self.0.iter().any(|test| is_due(fault, test))
    }
}

/// Whether the phase of a fault had its part in a wrong move.
fn is_due(fault: &Fault, test: &Test) -> bool {
    fault.boards.contains(test.side)
        && match test.result {
            Outcome::WrongScore => fault.phase == Phase::Score,
            _ => test.transition.milestones().iter().any(|&(phase, _)| phase == fault.phase),
        }
}

//! A learner's program as the stages of a check see it: a game goes in, and an outcome comes out.
//!
//! Nothing here, or in the stages, knows whether a [`Solution`] is a process or a closure in a
//! test. Nor does anything read a clock: each [`Outcome`] says how long its run took, and budgets
//! are spent in that time. So the same outcomes always lead to the same report.
//!
//! Stages do not call a solution themselves. They go through a [`Runner`], which counts the runs
//! and compares each outcome with the right answer, making it an [`Observation`].

mod answer;
mod budget;
mod cancel;
pub(crate) mod capture;
mod observation;
mod outcome;
mod runner;
mod timeout;

use crate::error::RunError;
use crate::rules::Move;
pub(crate) use budget::BudgetedRunner;
pub(crate) use cancel::CancelToken;
pub(crate) use observation::{Failure, Observation, Totals};
pub(crate) use outcome::{Crash, Ending, Limits, MIB, OUTPUT_LIMIT, Outcome};
pub(crate) use runner::{Runner, Usage};

/// A program that is ready to play. It may be asked for several games at once.
pub(crate) trait Solution: Sync {
    /// Plays one game from a fresh start. A crash or a hang is an outcome, and not an error.
    fn run(&self, request: Request<'_>) -> Result<Outcome, RunError>;

    /// Plays one game in a runtime that is already started, as a fresh start would. It is `None`
    /// if this solution cannot be run in that way.
    fn run_warm(&self, _: Request<'_>) -> Result<Option<Outcome>, RunError> {
        Ok(None)
    }
}

/// How a game is started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    /// It gets a new process, as on an online judge.
    Cold,
    /// It gets a fresh state in a runtime that has played other games.
    Warm,
}

/// One game to play, and the conditions to play it under.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub(crate) game: &'a [Move],
    pub(crate) limits: Limits,
    pub(crate) folder: Folder,
    /// Once this is cancelled, the run should stop and return [`RunError::Cancelled`].
    pub(crate) cancel: &'a CancelToken,
}

/// The files that a solution finds around it. The game is always on its standard input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Folder {
    /// A new folder that also holds the game as `input.txt`, which many learners' programs read.
    WithInputTxt,
    /// A new and empty folder, as on an online judge.
    Empty,
    /// The folder in which the user typed their command. All runs share it.
    Current,
}

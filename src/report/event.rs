//! What a check tells its front end while it runs.

use super::Report;

/// After the last of these, the check returns the whole report, with its fix if there is one.
#[derive(Clone, Copy)]
pub(crate) enum CheckEvent<'a> {
    Progress(Progress),
    /// The last check failed, and every game that has failed so far now passes.
    EarlierGamesPass,
    /// This much of the report is now known, and more is still to come.
    Found(Milestone, &'a Report),
}

/// The results that are worth showing at once, in the order in which they come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Milestone {
    /// A game of an earlier check fails again. It has not been shrunk yet.
    EarlierGame,
    Game,
    /// The boards may have led to a shorter game, which then takes the place of the last.
    Boards,
    /// Something was seen to go wrong on these lines, such as a crash.
    Lines,
}

/// What a check is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Compiling,
    Judging {
        started: usize,
        games: usize,
    },
    /// A game of this many moves is being tried.
    Shrinking {
        moves: usize,
    },
    Diagnosing,
    Probing,
    Following,
    Repairing {
        /// The index of the fault, if the program was followed.
        fault: Option<usize>,
        tried: usize,
        edits: usize,
    },
    /// An edited program is being judged.
    Proving {
        started: usize,
        games: usize,
    },
}

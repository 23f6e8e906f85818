//! A built program as a [`Solution`]: one new process for each game, in a folder of its own.

use std::{env, fs};

use super::copy::SourceCopy;
use crate::error::RunError;
use crate::input::format_game;
use crate::process::{Invocation, Scratch};
use crate::solution::{Folder, Outcome, Request, Solution};

/// Dropping it removes its files and its orphans. It leaves other programs, and their processes,
/// alone.
pub(super) struct Program {
    pub(super) scratch: Scratch,
    pub(super) invocation: Invocation,
    pub(super) origin: Origin,
}

pub(super) enum Origin {
    Source(SourceCopy),
    /// This is the command just as it was typed, for running it in the current folder.
    Command(Invocation),
}

impl Solution for Program {
    fn run(&self, request: Request<'_>) -> Result<Outcome, RunError> {
        let Request { game, limits, folder, cancel } = request;
        let input = format_game(game);
        let private = tempfile::Builder::new().prefix("run-").tempdir_in(self.scratch.path())?;
        let own_folder = private.path().join("work");
        fs::create_dir(&own_folder)?;
        if folder == Folder::WithInputTxt {
            fs::write(own_folder.join("input.txt"), &input)?;
        }
        let (invocation, folder) = match (&self.origin, folder) {
            (Origin::Command(as_typed), Folder::Current) => (as_typed, env::current_dir()?),
            _ => (&self.invocation, own_folder),
        };

        let outcome = invocation.run(&folder, private.path(), &input, limits, cancel)?;
        Ok(match &self.origin {
            Origin::Source(copy) => {
                Outcome { stderr: copy.restore_name(&outcome.stderr), ..outcome }
            }
            Origin::Command(_) => outcome,
        })
    }
}

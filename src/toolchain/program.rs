//! A built program as a [`Solution`], whose every game has a folder of its own.

use super::copy::SourceCopy;
use super::hosts::Hosts;
use crate::error::RunError;
use crate::input::format_game;
use crate::process::{Host, Invocation, RunFolder, Scratch};
use crate::solution::{Folder, Outcome, Request, Solution};

/// Dropping it removes its files and its orphans. It leaves other programs, and their processes,
/// alone.
pub(super) struct Program {
    pub(super) invocation: Invocation,
    pub(super) origin: Origin,
    pub(super) hosts: Option<Hosts>,
    /// This is last, so that it is dropped after the hosts that live in it.
    pub(super) scratch: Scratch,
}

pub(super) enum Origin {
    Source(SourceCopy),
    /// This is the command just as it was typed, for running it in the current folder.
    Command(Invocation),
}

impl Solution for Program {
    fn run(&self, request: Request<'_>) -> Result<Outcome, RunError> {
        let invocation = match (&self.origin, request.folder) {
            (Origin::Command(as_typed), Folder::Current) => as_typed,
            _ => &self.invocation,
        };
        let (mut folder, input) = (RunFolder::new(&self.scratch)?, format_game(request.game));
        folder.fill(self.files(request.folder, &input))?;
        let outcome = invocation.run(&folder, &input, request.limits, request.cancel)?;
        Ok(match &self.origin {
            Origin::Source(copy) => {
                Outcome { stderr: copy.restore(&outcome.stderr, &folder.work()), ..outcome }
            }
            Origin::Command(_) => outcome,
        })
    }

    fn run_warm(&self, request: Request<'_>) -> Result<Option<Outcome>, RunError> {
        let Some(hosts) = &self.hosts else { return Ok(None) };
        let input = format_game(request.game);
        let start = |invocation: &Invocation| {
            let mut folder = RunFolder::new(&self.scratch)?;
            folder.fill(self.files(Folder::Empty, ""))?;
            Host::start(invocation, folder, request.cancel)
        };
        hosts.play(start, |mut host| {
            host.folder.fill(self.files(request.folder, &input))?;
            host.play(&input, request.limits, request.cancel)
        })
    }
}

impl Program {
    /// What a run finds in its folder. A script is there too, since it may look for its input
    /// beside itself.
    fn files<'a>(
        &'a self,
        folder: Folder,
        input: &'a str,
    ) -> impl Iterator<Item = (&'a str, &'a str)> {
        let script = match &self.origin {
            Origin::Source(copy) if self.invocation.script.is_some() => Some(copy.files()),
            _ => None,
        };
        script
            .into_iter()
            .flatten()
            .chain((folder == Folder::WithInputTxt).then_some(("input.txt", input)))
    }
}

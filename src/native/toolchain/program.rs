//! A built program as a [`Solution`], whose every game has a folder of its own.

use std::fs;
use std::sync::Arc;

use super::copy::SourceCopy;
use super::hosts::Hosts;
use crate::check::Built;
use crate::engine::format_game;
use crate::languages::{SETTINGS_FILE, TRACE_FILE};
use crate::native::process::{Host, Invocation, RunFolder, Scratch};
use crate::run::{Complaint, Ending, Folder, Outcome, Request, Result, RunError, Solution};

/// Dropping it removes its files and its orphans. It leaves other programs, and their processes,
/// alone.
pub(super) struct Program {
    pub(super) invocation: Invocation,
    pub(super) origin: Origin,
    pub(super) hosts: Option<Hosts>,
    /// This is last, so that it is dropped after the hosts that live in it.
    pub(super) scratch: Arc<Scratch>,
}

pub(super) enum Origin {
    Source(Box<SourceCopy>),
    /// This is the command just as it was typed, for running it in the current folder.
    Command(Invocation),
}

/// How a run went, and the trace that it left if it was given settings.
type Played = (Outcome, String);

impl Solution for Program {
    fn run(&self, request: Request<'_>) -> Result<Outcome> {
        Ok(self.play_cold(request, None)?.0)
    }

    fn run_warm(&self, request: Request<'_>) -> Result<Option<Outcome>> {
        Ok(self.play_warm(request, None)?.map(|(outcome, _)| outcome))
    }
}

impl Built for Program {}

impl Program {
    /// Runs an instrumented copy, warm if it can be.
    pub(super) fn run_with_settings(&self, request: Request<'_>, settings: &str) -> Result<Played> {
        request.cancel.stop_if_cancelled()?;
        self.play_warm(request, Some(settings))?
            .map_or_else(|| self.play_cold(request, Some(settings)), Ok)
    }

    fn play_cold(&self, request: Request<'_>, settings: Option<&str>) -> Result<Played> {
        let invocation = match (&self.origin, request.folder) {
            (Origin::Command(as_typed), Folder::Current) => as_typed,
            _ => &self.invocation,
        };
        let (mut folder, input) = (RunFolder::new(&self.scratch)?, format_game(request.game));
        folder.fill(self.files(request.folder, &input, settings))?;
        let mut outcome = invocation.run(&folder, &input, request.limits, request.cancel)?;
        if is_from_a_jvm_that_did_not_start(&outcome) {
            return Err(RunError::JvmDidNotStart(Complaint::of(&outcome)));
        }
        if let Origin::Source(copy) = &self.origin {
            outcome.stderr = copy.restore(&outcome.stderr, &folder.work());
        }
        Ok((outcome, trace_in(&folder, settings)))
    }

    fn play_warm(&self, request: Request<'_>, settings: Option<&str>) -> Result<Option<Played>> {
        let Some(hosts) = &self.hosts else { return Ok(None) };
        let input = format_game(request.game);
        let start = |invocation: &Invocation, mut folder: RunFolder| {
            folder.fill(self.files(Folder::Empty, "", None))?;
            Host::start(invocation, folder, request.cancel)
        };
        hosts.play(start, |mut host| {
            host.folder.fill(self.files(request.folder, &input, settings))?;
            let (outcome, host) =
                host.play(&hosts.request, &input, request.limits, request.cancel)?;
            let trace = host.as_ref().map(|host| trace_in(&host.folder, settings));
            Ok(((outcome, trace.unwrap_or_default()), host))
        })
    }

    /// What a run finds in its folder. A script is there too, since it may look for its input
    /// beside itself.
    fn files<'a>(
        &'a self,
        folder: Folder,
        input: &'a str,
        settings: Option<&'a str>,
    ) -> impl Iterator<Item = (&'a str, &'a str)> {
        let script = match &self.origin {
            Origin::Source(copy) if self.invocation.script.is_some() => Some(copy.files()),
            _ => None,
        };
        let input = (folder == Folder::WithInputTxt).then_some(("input.txt", input));
        script.into_iter().flatten().chain(input).chain(settings.map(|text| (SETTINGS_FILE, text)))
    }
}

/// That can happen in any game, when other programs have taken the memory that it would reserve.
fn is_from_a_jvm_that_did_not_start(Outcome { ending, stdout, stderr, .. }: &Outcome) -> bool {
    const SIGNS: [&str; 3] = [
        "Error occurred during initialization of VM",
        "Error: Could not create the Java Virtual Machine",
        "# There is insufficient memory for the Java Runtime Environment",
    ];
    let mut lines = stdout.lines().chain(stderr.lines());
    *ending != Ending::Finished && lines.any(|line| SIGNS.iter().any(|sign| line.starts_with(sign)))
}

/// A copy that was killed, or that never started, leaves none.
fn trace_in(folder: &RunFolder, settings: Option<&str>) -> String {
    let bytes = settings.and_then(|_| fs::read(folder.work().join(TRACE_FILE)).ok());
    encoding_rs::UTF_8.decode(&bytes.unwrap_or_default()).0.into_owned()
}

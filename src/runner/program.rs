//! A program that is ready to be given games, each in a folder of its own.

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use super::compile::SourceCopy;
use super::process::{self, Invocation};
use super::{Error, Limits, Outcome, Scratch};

pub(crate) struct Program {
    scratch: Scratch,
    pub(super) invocation: Invocation,
    copy: Option<SourceCopy>,
    /// Set for a command that works only where the user typed it.
    pub(super) shared_folder: Option<PathBuf>,
    pub(super) warnings: Vec<String>,
    limits: Limits,
    starts: AtomicU32,
}

/// Whether a run finds its input in `input.txt` as well as on standard input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum InputFile {
    Given,
    /// As on an online judge.
    Withheld,
}

impl Program {
    pub(super) fn new(
        scratch: Scratch,
        invocation: Invocation,
        copy: Option<SourceCopy>,
        limits: Limits,
    ) -> Self {
        Self {
            scratch,
            invocation,
            copy,
            shared_folder: None,
            warnings: Vec::new(),
            limits,
            starts: AtomicU32::new(0),
        }
    }

    pub(crate) fn limits(&self) -> Limits {
        self.limits
    }

    /// What its compiler said about undefined behaviour.
    pub(crate) fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The Java class that is run, if it is one of several with a `main`.
    pub(crate) fn class_chosen(&self) -> Option<&str> {
        self.copy.as_ref()?.class_chosen()
    }

    /// How many times it has been run.
    pub(crate) fn starts(&self) -> u32 {
        self.starts.load(Relaxed)
    }

    /// Whether runs at the same time could trip over each other's files.
    pub(crate) fn shares_a_folder(&self) -> bool {
        self.shared_folder.is_some()
    }

    /// `patience` shortens the time limit.
    pub(crate) fn run(
        &self,
        input: &str,
        file: InputFile,
        patience: Option<Duration>,
    ) -> Result<Outcome, Error> {
        let streams = tempfile::Builder::new().prefix("run-").tempdir_in(self.scratch.path())?;
        let own_folder = streams.path().join("work");
        fs::create_dir(&own_folder)?;
        if file == InputFile::Given {
            fs::write(own_folder.join("input.txt"), input)?;
        }
        let folder = self.shared_folder.as_ref().unwrap_or(&own_folder);
        let time = patience.map_or(self.limits.time, |patience| patience.min(self.limits.time));
        let limits = Limits { time, ..self.limits };

        self.starts.fetch_add(1, Relaxed);
        let mut outcome = process::run(&self.invocation, folder, streams.path(), input, limits)?;
        if let Some(copy) = &self.copy {
            outcome.stderr = copy.as_the_user_knows_it(outcome.stderr.as_str()).into();
        }
        Ok(outcome)
    }
}

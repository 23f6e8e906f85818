//! A program and its arguments, and a cold run of them.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::thread;

use super::environment::Environment;
use super::os::Tree;
use super::watch::Watch;
use super::{RunFolder, sandbox};
use crate::run::capture::OutputEncoding;
use crate::run::{CancelToken, Limits, Outcome, Result, RunError};

/// The arguments never pass through a shell.
#[derive(Clone)]
pub(crate) struct Invocation {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    /// A file in the folder that each run is given. Its whole path is the last argument.
    pub script: Option<String>,
    pub environment: Environment,
    /// These are set whatever the environment is.
    pub variables: Vec<(OsString, OsString)>,
    pub output: OutputEncoding,
    /// Where it runs, if not in the folder that each run is given.
    pub current_dir: Option<PathBuf>,
    pub rights: Rights,
}

#[derive(Clone, Copy)]
pub(crate) enum Rights {
    OfTheUser,
    /// As far as the system can see to it, the program changes nothing outside the folder of its
    /// run, starts no other program, and uses no network.
    Sandboxed,
}

impl Invocation {
    /// A compiler or a runtime, or what one of them has made.
    pub fn of_tool(program: PathBuf, args: Vec<OsString>) -> Self {
        // Sources are copied as UTF-8, but tools on Windows print in the system's code page.
        let output = if cfg!(windows) { OutputEncoding::Unknown } else { OutputEncoding::Utf8 };
        Self {
            program,
            args,
            script: None,
            environment: Environment::Minimal,
            variables: Vec::new(),
            output,
            current_dir: None,
            rights: Rights::OfTheUser,
        }
    }

    /// A command of the user's own.
    pub fn of_user(program: PathBuf, args: Vec<OsString>) -> Self {
        let (environment, output) = (Environment::Inherited, OutputEncoding::Unknown);
        Self { environment, output, ..Self::of_tool(program, args) }
    }

    pub fn run(
        &self,
        folder: &RunFolder,
        input: &str,
        limits: Limits,
        cancel: &CancelToken,
    ) -> Result<Outcome> {
        let streams = folder.new_streams(input)?;
        let mut command = self.command(folder);
        streams.attach(&mut command)?;
        let mut tree = self.spawn(&mut command, folder)?;

        let watch = Watch { streams: &streams, limits, cancel, time_before: Default::default() };
        let measured = watch.until_end(&mut tree, |tree, pause| {
            thread::sleep(pause);
            tree.try_wait()
        })?;
        drop(tree);
        Ok(folder.outcome(streams, measured, self.output)?)
    }

    pub(super) fn command(&self, folder: &RunFolder) -> Command {
        let mut command = Command::new(&self.program);
        let work = folder.work();
        command.args(&self.args).args(self.script.iter().map(|script| work.join(script)));
        command.current_dir(self.current_dir.as_deref().unwrap_or(&work));
        self.environment.apply(&mut command);
        command.envs(self.variables.iter().cloned());
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder.private())));
        command
    }

    pub(super) fn spawn(&self, command: &mut Command, folder: &RunFolder) -> Result<Tree> {
        let mut spawn = || Tree::spawn(command, folder.watchdog());
        let tree = match self.rights {
            Rights::OfTheUser => spawn(),
            Rights::Sandboxed => sandbox::run(&self.program, folder.private(), spawn),
        };
        tree.map_err(|cause| RunError::CannotStart { program: self.program.clone(), cause })
    }
}

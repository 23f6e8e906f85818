//! A runtime that stays up and plays one game after another.
//!
//! A host is spoken to in lines, over its own standard input and output. It says `0` once it is
//! ready. For each line that it is sent, it plays the game whose streams are the files `stdin`,
//! `stdout` and `stderr` in the folder above its own, and answers with the exit status. The line is
//! empty, unless the host serves several programs and has to be told which. A host that cannot
//! vouch for a fresh state exits.

use std::io::{self, BufRead, BufReader, PipeWriter, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::os::Tree;
use super::streams::Streams;
use super::watch::{Measured, Watch};
use super::{Invocation, RunFolder};
use crate::run::capture::OutputEncoding;
use crate::run::{CancelToken, Crash, Ending, Limits, Outcome, Result};

/// Starting takes a fraction of a second. A host that needs this long is not worth having.
const TO_START: Limits = Limits { time: Duration::from_secs(10), memory: u64::MAX };

/// Dropping it ends the runtime, and whatever it is playing.
pub(crate) struct Host {
    tree: Tree,
    requests: PipeWriter,
    statuses: Receiver<u8>,
    output: OutputEncoding,
    pub folder: RunFolder,
}

impl Host {
    pub fn start(invocation: &Invocation, folder: RunFolder, cancel: &CancelToken) -> Result<Self> {
        let ((its_input, requests), (replies, its_output)) = (io::pipe()?, io::pipe()?);
        let mut command = invocation.command(&folder);
        command.stdin(its_input).stdout(its_output).stderr(Stdio::null());
        let tree = invocation.spawn(&mut command, &folder)?;
        // The command holds the host's ends of the pipes, which would hide its exit.
        drop(command);

        // Reading a pipe cannot time out, so a thread does it. It ends when the host does.
        let (sender, statuses) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let lines = BufReader::new(replies).lines();
            lines
                .map_while(|line| line.ok()?.parse().ok())
                .try_for_each(|number| sender.send(number))
        })?;

        let streams = folder.new_streams("")?;
        let mut host = Self { tree, requests, statuses, output: invocation.output, folder };
        match host.await_status(&streams, TO_START, Duration::ZERO, cancel)?.ending {
            Ending::Finished => Ok(host),
            _ => Err(io::Error::from(io::ErrorKind::TimedOut).into()),
        }
    }

    /// The host is handed back unless the game reached a limit, and so may still be running.
    pub fn play(
        mut self,
        request: &str,
        input: &str,
        limits: Limits,
        cancel: &CancelToken,
    ) -> Result<(Outcome, Option<Self>)> {
        let streams = self.folder.new_streams(input)?;
        let time_before = self.tree.usage().time;
        self.requests.write_all(format!("{request}\n").as_bytes())?;
        let measured = self.await_status(&streams, limits, time_before, cancel)?;
        let outcome = self.folder.outcome(streams, measured, self.output)?;
        let is_idle = matches!(outcome.ending, Ending::Finished | Ending::Crashed(_));
        Ok((outcome, is_idle.then_some(self)))
    }

    fn await_status(
        &mut self,
        streams: &Streams,
        limits: Limits,
        time_before: Duration,
        cancel: &CancelToken,
    ) -> Result<Measured> {
        let wait = |_: &mut Tree, pause| match self.statuses.recv_timeout(pause) {
            Ok(0) => Ok(Some(Ending::Finished)),
            Ok(status) => Ok(Some(Ending::Crashed(Crash::Exit(status.into())))),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(io::ErrorKind::BrokenPipe.into()),
        };
        Watch { streams, limits, cancel, time_before }.until_end(&mut self.tree, wait)
    }
}

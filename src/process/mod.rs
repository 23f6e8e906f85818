//! Starts one process tree, watches it against its limits, and leaves none of it alive.
//!
//! Its three streams are files, not pipes. So a program that ignores its input, floods its output,
//! reopens `/dev/stdin` or leaves a child holding a stream can neither block nor break the judge.
//!
//! Each run owns its processes and touches no others, so any number can be under way at once.

mod capture;
mod os;
mod scratch;
mod threads;

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use crate::error::RunError;
use crate::solution::{CancelToken, Ending, Limits, OUTPUT_LIMIT, Outcome};
pub(crate) use capture::OutputEncoding;
use os::Tree;
pub(crate) use os::kill_all_children;
pub(crate) use scratch::Scratch;
pub(crate) use threads::Threads;

/// The pause between polls grows with the run, so that a quick program is not kept waiting.
const SHORTEST_PAUSE: Duration = Duration::from_micros(100);
const LONGEST_PAUSE: Duration = Duration::from_millis(4);
/// Measuring memory and output costs more than a poll, so it is done less often.
const BETWEEN_MEASUREMENTS: Duration = Duration::from_millis(10);

/// What runtimes say when they are refused memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "std::bad_alloc", "memory allocation of", "out of memory"];

/// A program and its arguments. They never pass through a shell.
pub(crate) struct Invocation {
    pub(crate) program: PathBuf,
    pub(crate) args: Vec<OsString>,
    /// The JVM can name a Korean class file only under a UTF-8 locale.
    pub(crate) utf8_locale: bool,
    pub(crate) output: OutputEncoding,
}

impl Invocation {
    /// Runs in `folder`. The streams, and the program's own temporary files, go in `private`.
    pub(crate) fn run(
        &self,
        folder: &Path,
        private: &Path,
        input: &str,
        limits: Limits,
        cancel: &CancelToken,
    ) -> Result<Outcome, RunError> {
        let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| private.join(name));
        fs::write(&stdin, input)?;
        let (out, err) = (File::create(&stdout)?, File::create(&stderr)?);
        // Appending lets standard error be emptied under the program without leaving a hole. But
        // not every Windows program can write to a handle that may only append.
        let append = |path| File::options().write(true).append(cfg!(unix)).open(path);

        let mut command = Command::new(&self.program);
        command.args(&self.args).current_dir(folder);
        command.stdin(File::open(&stdin)?).stdout(append(&stdout)?).stderr(append(&stderr)?);
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, private)));
        if self.utf8_locale && cfg!(target_os = "linux") {
            command.env("LC_ALL", "C.UTF-8");
        }
        let [printed, logged] = [File::open(&stdout)?, File::open(&stderr)?];

        let mut tree = Tree::spawn(&mut command)
            .map_err(|cause| RunError::CannotStart { program: self.program.clone(), cause })?;
        let started = Instant::now();
        let (mut memory, mut measured) = (0, Duration::ZERO);
        let (ending, time) = loop {
            cancel.stop_if_cancelled()?;
            let exit = tree.try_wait()?;
            let time = started.elapsed();
            if exit.is_some() || time >= measured + BETWEEN_MEASUREMENTS {
                (memory, measured) = (memory.max(tree.memory()), time);
                if memory > limits.memory && memory > os::least_peak() {
                    break (Ending::MemoryLimit, time);
                } else if out.metadata()?.len() > OUTPUT_LIMIT {
                    break (Ending::OutputLimit, time);
                } else if exit.is_none() && err.metadata()?.len() > OUTPUT_LIMIT {
                    // Standard error has no limit, but must not fill the disk.
                    err.set_len(0)?;
                }
            }
            match exit {
                _ if time > limits.time => break (Ending::TimeLimit, time),
                Some(ending) => break (ending, time),
                None => thread::sleep((time / 32).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)),
            }
        };
        drop(tree);

        let [stdout, stderr] =
            [printed, logged].map(|file| capture::read(file, 2 * OUTPUT_LIMIT, self.output));
        let (stdout, stderr) = (stdout?, stderr?);
        let refused_memory = OUT_OF_MEMORY.iter().any(|sign| stderr.contains(sign));
        let ending = match ending {
            Ending::Crashed(_) if refused_memory => Ending::MemoryLimit,
            ending => ending,
        };
        Ok(Outcome { ending, stdout, stderr, time, memory })
    }
}

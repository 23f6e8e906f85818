//! Timing whole processes.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Instant;

pub const MONODOMINO: &str = env!("CARGO_BIN_EXE_monodomino");

/// A command to time, with the input and the exit status that it should have.
pub struct Job {
    pub command: Command,
    input: Option<PathBuf>,
    status: i32,
}

impl Job {
    pub fn new(words: &[impl AsRef<OsStr>]) -> Self {
        let mut command = Command::new(&words[0]);
        // Cargo's library path would send every start through folders that hold nothing it needs.
        command.args(&words[1..]).stdout(Stdio::null()).env_remove("LD_LIBRARY_PATH");
        Self { command, input: None, status: 0 }
    }

    pub fn reading(self, input: &Path) -> Self {
        Self { input: Some(input.into()), ..self }
    }

    pub fn failing(self) -> Self {
        Self { status: 1, ..self }
    }

    pub fn seconds(&mut self) -> io::Result<f64> {
        if let Some(input) = &self.input {
            self.command.stdin(File::open(input)?);
        }
        let started = Instant::now();
        let status = self.command.status()?;
        self.seconds_since(started, status)
    }

    /// The time until it prints a line that ends in these words, and until it ends.
    pub fn seconds_until(&mut self, words: &str) -> io::Result<[f64; 2]> {
        let started = Instant::now();
        let (mut child, mut printed) = (self.command.stdout(Stdio::piped()).spawn()?, None);
        for line in BufReader::new(child.stdout.take().expect("it is piped")).lines() {
            if line?.ends_with(words) {
                printed.get_or_insert(started.elapsed().as_secs_f64());
            }
        }
        let whole = self.seconds_since(started, child.wait()?)?;
        Ok([printed.ok_or_else(|| io::Error::other(format!("it never printed {words:?}")))?, whole])
    }

    fn seconds_since(&self, started: Instant, status: ExitStatus) -> io::Result<f64> {
        match status.code() == Some(self.status) {
            true => Ok(started.elapsed().as_secs_f64()),
            false => Err(io::Error::other(format!("{:?}: {status}", self.command))),
        }
    }
}

/// The median time of each job. They take turns, so that all of them meet the same machine.
pub fn medians<const N: usize>(rounds: usize, mut jobs: [Job; N]) -> io::Result<[f64; N]> {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (job, times) in jobs.iter_mut().zip(&mut times) {
            times.push(job.seconds()?);
        }
    }
    Ok(times.map(median))
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    f64::midpoint(times[(times.len() - 1) / 2], times[times.len() / 2])
}

pub fn compare(what: &str, seconds: f64, baseline: &str, baseline_seconds: f64) {
    let (ratio, ms, baseline_ms) =
        (seconds / baseline_seconds, seconds * 1e3, baseline_seconds * 1e3);
    println!("{what}: {ms:.2} ms = {ratio:.2} x {baseline} ({baseline_ms:.2} ms)");
}

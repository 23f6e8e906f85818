//! Timing whole processes.

use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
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
        match self.command.status()? {
            status if status.code() == Some(self.status) => Ok(started.elapsed().as_secs_f64()),
            status => Err(io::Error::other(format!("{:?}: {status}", self.command))),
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
    times[times.len() / 2]
}

pub fn compare(what: &str, seconds: f64, baseline: &str, baseline_seconds: f64) {
    let (ratio, ms, baseline_ms) =
        (seconds / baseline_seconds, seconds * 1e3, baseline_seconds * 1e3);
    println!("{what}: {ms:.2} ms = {ratio:.2} x {baseline} ({baseline_ms:.2} ms)");
}

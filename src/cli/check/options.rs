//! The command line of `check`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use clap::{ArgGroup, value_parser};

use crate::render::Subject;
use crate::runner::{Limits, MIB, Program};

const EXAMPLES: &str = "\
Examples:
  monodomino check Main.java
  monodomino check solution.py --rules 19235 --html replay.html
  monodomino check main.cpp --cases samples
  monodomino check -- pypy3 solution.py

The solution runs with your rights. This is not a sandbox.";

/// Judge a solution, and find the shortest game that it gets wrong
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("subject").required(true))]
#[command(override_usage = "\
monodomino check [OPTIONS] <SOURCE>
       monodomino check [OPTIONS] -- <COMMAND>...")]
pub(in crate::cli) struct Check {
    /// A file of C, C++, Java, Kotlin, Python, JavaScript, Rust or Go
    #[arg(group = "subject")]
    source: Option<PathBuf>,

    /// Any other program, and its arguments
    #[arg(last = true, group = "subject")]
    command: Vec<OsString>,

    /// Print the report as one JSON object
    #[arg(long)]
    pub(super) json: bool,

    /// Also write a replay of the failing game, for a browser
    #[arg(long, value_name = "PATH")]
    pub(super) html: Option<PathBuf>,

    /// Run the .in files of this folder first, and check its .out files
    #[arg(long, value_name = "DIR")]
    pub(super) cases: Option<PathBuf>,

    /// Run just this game
    #[arg(long, value_name = "FILE", conflicts_with = "cases")]
    pub(super) game: Option<PathBuf>,

    /// Where to save the failing game
    #[arg(long, value_name = "DIR", default_value = "counterexamples")]
    pub(super) save: PathBuf,

    /// Do not save the failing game
    #[arg(long, conflicts_with = "save")]
    pub(super) no_save: bool,

    /// For one game [default: 1, and more for slower languages]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// For one game [default: 512, and more for some languages]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(1..=1 << 30))]
    memory_limit: Option<u64>,

    /// Games to run at once [default: the number of processors, up to 8]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Check {
    pub(super) fn subject(&self) -> Subject {
        match self.command.split_first() {
            Some((program, args)) => Subject::Command(program.clone(), args.to_vec()),
            None => Subject::Source(self.source.clone().unwrap_or_default()),
        }
    }

    /// Whatever may name the solution's files.
    pub(super) fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.source.as_deref().into_iter().chain(self.command.iter().map(Path::new))
    }

    pub(super) fn limits(&self, allowance: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(allowance.time),
            memory: self.memory_limit.map_or(allowance.memory, |megabytes| megabytes * MIB),
        }
    }

    /// The flags that would set the same limits again.
    pub(super) fn limit_flags(&self) -> Vec<String> {
        let time = self.time_limit.map(|time| format!("--time-limit {}", time.as_secs_f64()));
        time.into_iter().chain(self.memory_limit.map(|it| format!("--memory-limit {it}"))).collect()
    }

    /// By default there is a ceiling, since every run may take its whole memory limit.
    pub(super) fn jobs(&self, program: &Program) -> usize {
        let processors = || thread::available_parallelism().map_or(1, |count| count.get().min(8));
        if program.shares_a_folder() {
            1
        } else {
            self.jobs.map_or_else(processors, NonZeroUsize::get)
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    let sensible = seconds.filter(|seconds| (0.001..=86_400.0).contains(seconds));
    sensible.map(Duration::from_secs_f64).ok_or("give a number of seconds, from 0.001 to 86400")
}

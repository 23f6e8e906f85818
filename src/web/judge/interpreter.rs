//! Python in this worker, and the journal that lets a check outlive the worker.
//!
//! A solution can hang beyond the reach of an interrupt, or break the interpreter. The page then
//! ends the worker, and gives a new one the [`Entry`] of every run so far. The same outcomes always
//! lead a check to the same requests, so it comes back to where it was without running anything.

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;

use parking_lot::Mutex;

use crate::languages::TRACE_FILE;
use crate::render::site::Refusal;
use crate::run::capture::{self, OutputEncoding};
use crate::run::{Crash, Ending, Limits, OUTPUT_LIMIT, Outcome, Result, RunError};
use crate::web::channel;

/// The folder in which a script finds its files. It is emptied for every run.
pub(super) const FOLDER: &str = "/game/work";

pub(super) struct Interpreter(Mutex<State>);

#[derive(Default)]
struct State {
    journal: VecDeque<Entry>,
    has_a_verdict: bool,
    refusal: Option<Refusal>,
}

/// How one run went. For a run that it had to end, the page writes what little it knows.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Entry {
    end: End,
    milliseconds: f64,
    memory: u64,
    left_a_file: bool,
    stdout: String,
    stderr: String,
    trace: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum End {
    Exit(i32),
    #[default]
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// This error is due to the browser, and not to the solution.
    Lacks(String),
}

impl Interpreter {
    pub(super) fn new(journal: Vec<Entry>) -> Self {
        Self(Mutex::new(State { journal: journal.into(), ..State::default() }))
    }

    pub(super) fn is_replaying(&self) -> bool {
        !self.0.lock().journal.is_empty()
    }

    /// From now on, only copies of the source are run.
    pub(super) fn keep_the_verdict(&self) {
        self.0.lock().has_a_verdict = true;
    }

    /// Ends the check without a verdict, for a reason that lies in the browser.
    pub(super) fn give_up(&self, refusal: Refusal) -> RunError {
        self.0.lock().refusal = Some(refusal);
        RunError::Cancelled
    }

    /// Why it gave up, if that is what ended the check.
    pub(super) fn refusal(&self) -> Option<Refusal> {
        self.0.lock().refusal.take()
    }

    /// Runs the first of `files`, and returns the trace that it left too.
    pub(super) fn run(
        &self,
        files: &[(&str, &str)],
        input: &str,
        limits: Limits,
    ) -> Result<(Outcome, String)> {
        let mut state = self.0.lock();
        let Entry { end, milliseconds, memory, left_a_file, stdout, stderr, trace } =
            state.journal.pop_front().unwrap_or_else(|| play(files, input, limits));
        let time = Duration::from_secs_f64(milliseconds / 1000.0);
        let ending = match end {
            End::Exit(0) => Ending::Finished,
            End::Exit(status) => Ending::Crashed(Crash::Exit(status)).in_view_of(&stderr),
            End::TimeLimit => Ending::TimeLimit,
            End::MemoryLimit => Ending::MemoryLimit,
            End::OutputLimit => Ending::OutputLimit,
            // In an inspection it is an edit that led there, and the verdict stands.
            End::Lacks(_) if state.has_a_verdict => Ending::Crashed(Crash::Exit(1)),
            End::Lacks(error) => {
                state.refusal = Some(Refusal::NotInABrowser(error));
                return Err(RunError::Cancelled);
            }
        };
        Ok((
            Outcome { ending, stdout, stderr, time, asleep: Duration::ZERO, memory, left_a_file },
            trace,
        ))
    }
}

/// Has the worker run a script, and has the page keep the result.
fn play(files: &[(&str, &str)], input: &str, limits: Limits) -> Entry {
    channel::send(&json!({
        "kind": "run",
        "task": {"folder": FOLDER, "files": files, "input": input, "traceFile": TRACE_FILE},
        "limits": {"milliseconds": limits.time.as_secs_f64() * 1000.0, "memory": limits.memory, "output": OUTPUT_LIMIT},
    }));
    let output = || {
        let bytes = channel::receive_bytes();
        capture::read(&bytes[..], u64::MAX, OutputEncoding::Utf8).expect("a slice can be read")
    };
    let measured: Entry = channel::receive();
    let entry = Entry { stdout: output(), stderr: output(), ..measured };
    channel::send(&json!({"kind": "entry", "entry": entry}));
    entry
}

//! The runs that this worker makes, and the journal that lets a check outlive it.
//!
//! A solution can hang beyond the reach of an interrupt, or break Python. The page then ends the
//! worker, and gives a new one the [`Entry`] of every run so far. The same outcomes always lead a
//! check to the same requests, so it comes back to where it was without running anything.

use std::collections::VecDeque;
use std::time::Duration;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::engine::format_game;
use crate::languages::TRACE_FILE;
use crate::render::site::Lack;
use crate::run::capture::{self, OutputEncoding};
use crate::run::{Crash, Ending, Folder, Limits, OUTPUT_LIMIT, Outcome, Request, Result, RunError};
use crate::web::channel;

/// The folder in which a script finds its files. It is emptied for every run.
pub(super) const FOLDER: &str = "/game/work";

pub(super) struct Worker(Mutex<State>);

#[derive(Default)]
struct State {
    journal: VecDeque<Entry>,
    has_a_verdict: bool,
    lack: Option<Lack>,
}

/// What to run: a `program` that Clang has built, or else the first of the `files`.
#[derive(Clone, Default)]
pub(super) struct Task<'a> {
    pub program: Option<&'a str>,
    pub files: Vec<(&'a str, &'a str)>,
    /// Whether the program stops at an index outside a container.
    pub is_strict: bool,
}

pub(super) struct Played {
    pub outcome: Outcome,
    pub trace: String,
    /// It touched memory whose contents depend on the compiler.
    pub has_strayed: bool,
    pub is_out_of_stack: bool,
}

/// How one run went. For a run that it had to end, the page writes what little it knows.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Entry {
    end: End,
    milliseconds: f64,
    memory: u64,
    left_a_file: bool,
    has_strayed: bool,
    stdout: String,
    stderr: String,
    trace: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum End {
    Exit(i32),
    Signal(u8),
    OutOfStack,
    #[default]
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// This error is due to the browser, and not to the solution.
    Lacks(String),
}

impl Worker {
    pub(super) fn new(journal: Vec<Entry>) -> Self {
        Self(Mutex::new(State { journal: journal.into(), ..State::default() }))
    }

    pub(super) fn is_replaying(&self) -> bool {
        !self.0.lock().journal.is_empty()
    }

    /// Once there is one, only copies of the source are run.
    pub(super) fn set_has_a_verdict(&self, has_one: bool) {
        self.0.lock().has_a_verdict = has_one;
    }

    /// Ends the check without a verdict, for a reason that lies in the browser.
    pub(super) fn give_up(&self, lack: Lack) -> RunError {
        self.0.lock().lack = Some(lack);
        RunError::Cancelled
    }

    /// The same, unless there is a verdict. It is then an edit that has led here.
    pub(super) fn give_up_judging(&self, lack: Lack) -> Result<()> {
        let has_a_verdict = self.0.lock().has_a_verdict;
        if has_a_verdict { Ok(()) } else { Err(self.give_up(lack)) }
    }

    pub(super) fn has_given_up(&self) -> bool {
        self.0.lock().lack.is_some()
    }

    /// Why it gave up, if that is what ended the check.
    pub(super) fn lack(&self) -> Option<Lack> {
        self.0.lock().lack.take()
    }

    pub(super) fn play(&self, task: Task<'_>, request: Request<'_>) -> Result<Played> {
        let input = &format_game(request.game);
        let as_a_file = (request.folder == Folder::WithInputTxt).then_some(("input.txt", &**input));
        let files = task.files.into_iter().chain(as_a_file).collect();
        self.run(&Task { files, ..task }, input, request.limits)
    }

    pub(super) fn run(&self, task: &Task<'_>, input: &str, limits: Limits) -> Result<Played> {
        let replayed = self.0.lock().journal.pop_front();
        let Entry { end, milliseconds, memory, left_a_file, has_strayed, stdout, stderr, trace } =
            replayed.unwrap_or_else(|| ask_for_a_run(task, input, limits));
        let is_out_of_stack = matches!(end, End::OutOfStack);
        let ending = match end {
            End::Exit(0) => Ending::Finished,
            End::Exit(status) => Ending::Crashed(Crash::Exit(status)).in_view_of(&stderr),
            End::Signal(4) => Ending::Crashed(Crash::Signal("SIGILL")),
            End::Signal(6) => Ending::Crashed(Crash::Signal("SIGABRT")),
            End::Signal(8) => Ending::Crashed(Crash::Signal("SIGFPE")),
            End::Signal(_) | End::OutOfStack => Ending::Crashed(Crash::Signal("SIGSEGV")),
            End::TimeLimit => Ending::TimeLimit,
            End::MemoryLimit => Ending::MemoryLimit,
            End::OutputLimit => Ending::OutputLimit,
            End::Lacks(error) => {
                let lack = if task.program.is_some() { Lack::Room } else { Lack::Python };
                self.give_up_judging(lack(error))?;
                Ending::Crashed(Crash::Exit(1))
            }
        };
        let (time, asleep) = (Duration::from_secs_f64(milliseconds / 1000.0), Duration::ZERO);
        let outcome = Outcome { ending, stdout, stderr, time, asleep, memory, left_a_file };
        Ok(Played { outcome, trace, has_strayed, is_out_of_stack })
    }
}

/// Has the worker's script make a run, and has the page keep the result.
fn ask_for_a_run(Task { program, files, is_strict }: &Task, input: &str, limits: Limits) -> Entry {
    channel::send(&json!({
        "kind": "run",
        "task": {"program": program, "folder": FOLDER, "files": files, "input": input, "traceFile": TRACE_FILE, "isStrict": is_strict},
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

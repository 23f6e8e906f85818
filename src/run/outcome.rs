//! What a run may use, and how it went.

use std::time::Duration;

pub(crate) const MIB: u64 = 1024 * 1024;
/// The most that a program may print on standard output, in bytes.
pub(crate) const OUTPUT_LIMIT: u64 = 64 * MIB;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    /// This is processor time, so that a busy machine fails no program.
    pub time: Duration,
    /// This is in bytes, and covers the program and all that it starts.
    pub memory: u64,
}

impl Limits {
    /// These are before any allowance for a language.
    pub const OF_THE_PROBLEMS: Self = Self::new(1, 512);
    pub const fn new(seconds: u64, mebibytes: u64) -> Self {
        Self { time: Duration::from_secs(seconds), memory: mebibytes * MIB }
    }

    /// How long a program may sleep or wait, which uses no processor time.
    pub fn sleep(self) -> Duration {
        2 * self.time
    }
}

/// One run of a program, before anyone has asked whether it was right.
#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub ending: Ending,
    /// Long output is kept only at its two ends, with `…` on a line between them.
    pub stdout: String,
    pub stderr: String,
    /// The processor time of all its threads and processes.
    pub time: Duration,
    /// The time in which none of them wanted a processor.
    pub asleep: Duration,
    /// The most bytes that it held at once.
    pub memory: u64,
    /// Whether it made a file in the folder that it was given.
    pub left_a_file: bool,
}

impl Outcome {
    /// About how long the run would take on an idle machine.
    pub fn duration(&self) -> Duration {
        self.time + self.asleep
    }

    /// How long to wait for a run like this one, before taking it for a hang.
    pub fn generous_timeout(&self) -> Duration {
        Duration::from_secs(1) + 4 * self.duration()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// It exited by itself, with status 0.
    Finished,
    Crashed(Crash),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Ending {
    /// A program that crashed because it was refused memory has reached that limit.
    pub fn in_view_of(self, stderr: &str) -> Self {
        const SIGNS: [&str; 4] =
            ["MemoryError", "std::bad_alloc", "memory allocation of", "out of memory"];
        match self {
            Self::Crashed(_) if SIGNS.iter().any(|sign| stderr.contains(sign)) => Self::MemoryLimit,
            ending => ending,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Crash {
    Exit(i32),
    /// A signal, or on Windows an exception, by its usual name.
    Signal(&'static str),
}

impl Crash {
    /// A program that dies of an exception on Windows exits with its code.
    #[cfg(any(windows, test))]
    pub fn of_windows(code: i32) -> Self {
        Self::Signal(match code as u32 {
            0x8000_0003 => "BREAKPOINT",
            0xC000_0005 => "ACCESS_VIOLATION",
            0xC000_001D => "ILLEGAL_INSTRUCTION",
            0xC000_0094 => "DIVIDE_BY_ZERO",
            0xC000_0095 => "INTEGER_OVERFLOW",
            0xC000_00FD => "STACK_OVERFLOW",
            0xC000_0135 => "DLL_NOT_FOUND",
            0xC000_0139 => "ENTRYPOINT_NOT_FOUND",
            0xC000_0374 => "HEAP_CORRUPTION",
            0xC000_0409 => "STACK_BUFFER_OVERRUN",
            0xE06D_7363 => "CPP_EXCEPTION",
            _ => return Self::Exit(code),
        })
    }
}

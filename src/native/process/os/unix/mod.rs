//! A tree is a process group, together with any descendants that left the group.
//!
//! While their parents live, those are found by walking down from the leader. On Linux an orphan
//! becomes a child of this process. One that has also left the group may be a server that later
//! runs share, so it outlives its tree, and is ended by [`kill_orphans`].

#[cfg(target_os = "macos")]
mod macos;
#[cfg(not(target_os = "macos"))]
mod procfs;
mod watchdog;

use std::fs::DirBuilder;
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::Once;
use std::time::Duration;

use libc::pid_t;

use super::usage::Usage;
use crate::run::{Crash, Ending, MIB};
#[cfg(target_os = "macos")]
use macos as inspect;
#[cfg(not(target_os = "macos"))]
use procfs as inspect;
pub(crate) use watchdog::Watchdog;

/// Online judges allow deep recursion. This is below the memory limit, so that endless recursion is
/// a crash.
const STACK: u64 = 256 * MIB;

pub(crate) fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().mode(0o700).create(path)
}

/// Sets what children inherit. No address-space limit is among it: the JVM cannot start under one.
fn prepare() {
    for (resource, wanted) in [(libc::RLIMIT_STACK, STACK), (libc::RLIMIT_CORE, 0)] {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: both calls get a valid pointer to an `rlimit`. A refusal leaves the old limit.
        unsafe {
            if libc::getrlimit(resource, &mut limit) == 0 {
                // macOS has a low ceiling, and refuses anything above it.
                limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
                libc::setrlimit(resource, &limit);
            }
        }
    }
    inspect::adopt_orphans();
}

pub(crate) fn least_peak() -> u64 {
    inspect::inherited_peak()
}

/// Kills the orphans of one program. They are known by their environment, in which every run is
/// given a temporary folder inside the program's `scratch`.
pub(crate) fn kill_orphans(scratch: &Path) {
    kill_children(|child| inspect::has_variable_under(child, scratch));
}

/// Kills every child of this process, whoever started it. This is the only way to reach an orphan
/// that has left its group and also dropped its environment.
pub(crate) fn kill_all_children() {
    kill_children(|_| true);
}

/// A path is only bytes here, which no tool changes.
pub(crate) fn path_for_tools(folder: &Path) -> Option<PathBuf> {
    Some(folder.into())
}

/// A terminal here outlasts the programs that are started in it.
pub(crate) fn has_its_own_window() -> bool {
    false
}

/// Kills and reaps the children of this process that are `wanted`.
fn kill_children(wanted: impl Fn(pid_t) -> bool) {
    let reap =
        |&child: &pid_t| wanted(child) && kill(child) && matches!(wait(child, 0), Ok(Some(_)));
    // Killing a process hands its children to us, so this goes on until there are none.
    while inspect::children(std::process::id() as pid_t).into_iter().filter(reap).count() > 0 {}
}

pub(crate) struct Tree {
    leader: pid_t,
    watchdog: Watchdog,
    /// What the leader used in all, once it has been waited for.
    final_usage: Option<Usage>,
}

impl Tree {
    pub fn spawn(command: &mut Command, watchdog: &Watchdog) -> io::Result<Self> {
        static PREPARED: Once = Once::new();
        PREPARED.call_once(prepare);
        let leader = command.process_group(0).spawn()?.id() as pid_t;
        watchdog.tell("started", leader);
        Ok(Self { leader, watchdog: watchdog.clone(), final_usage: None })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<Ending>> {
        let Some((status, usage)) = wait(self.leader, libc::WNOHANG)? else { return Ok(None) };
        self.final_usage = Some(usage);
        Ok(Some(match (status.code(), status.signal()) {
            (Some(0), _) => Ending::Finished,
            (Some(code), _) => Ending::Crashed(Crash::Exit(code)),
            (None, signal) => Ending::Crashed(Crash::Signal(signal_name(signal))),
        }))
    }

    /// The figures of the whole tree now, or the leader's time and peak memory once it has ended.
    /// The time of a process takes in that of the children that it has waited for.
    pub fn usage(&self) -> Usage {
        let add = |a: Usage, b: Usage| Usage { time: a.time + b.time, memory: a.memory + b.memory };
        let now = || self.members().into_iter().map(inspect::usage).fold(Usage::default(), add);
        self.final_usage.unwrap_or_else(now)
    }

    /// Whether any of its threads is running, or is waiting only for a processor or the disk.
    pub fn is_awake(&mut self) -> bool {
        self.members().into_iter().any(inspect::is_awake)
    }

    /// The leader and all of its living descendants, parents first.
    fn members(&self) -> Vec<pid_t> {
        let mut members = vec![self.leader];
        let mut visited = 0;
        while let Some(&parent) = members.get(visited) {
            members.extend(inspect::children(parent));
            visited += 1;
        }
        members
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        let running = self.final_usage.is_none();
        // They are listed first, because a dead parent no longer leads to its children.
        let members = if running { self.members() } else { Vec::new() };
        let targets = [-self.leader].into_iter().chain(members.iter().copied());
        let killed = targets.filter(|&target| kill(target)).count();
        if running {
            // Nothing more can be done about a failure here.
            let _ = wait(self.leader, 0);
        }
        if killed > 0 {
            // The others are now our children, and would stay as zombies.
            kill_children(|child| members.contains(&child) || group_of(child) == self.leader);
        }
        self.watchdog.tell("ended", self.leader);
    }
}

fn group_of(process: pid_t) -> pid_t {
    // SAFETY: the call takes no pointers.
    unsafe { libc::getpgid(process) }
}

/// A negative `target` is a process group.
fn kill(target: pid_t) -> bool {
    // SAFETY: the call takes no pointers.
    unsafe { libc::kill(target, libc::SIGKILL) == 0 }
}

/// Reaps one child, and returns its status and all that it used. `getrusage` would mix the
/// figures of all children.
fn wait(child: pid_t, options: libc::c_int) -> io::Result<Option<(ExitStatus, Usage)>> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, for which zero is valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live values of the right types.
    match unsafe { libc::wait4(child, &mut status, options, &mut usage) } {
        -1 => Err(io::Error::last_os_error()),
        0 => Ok(None),
        _ => {
            let [user, system] = [usage.ru_utime, usage.ru_stime]
                .map(|time| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000));
            let memory = usage.ru_maxrss as u64 * inspect::MAXRSS_UNIT;
            Ok(Some((ExitStatus::from_raw(status), Usage { time: user + system, memory })))
        }
    }
}

fn signal_name(signal: Option<libc::c_int>) -> &'static str {
    match signal {
        Some(libc::SIGSEGV) => "SIGSEGV",
        Some(libc::SIGABRT) => "SIGABRT",
        Some(libc::SIGBUS) => "SIGBUS",
        Some(libc::SIGFPE) => "SIGFPE",
        Some(libc::SIGILL) => "SIGILL",
        Some(libc::SIGTRAP) => "SIGTRAP",
        Some(libc::SIGKILL) => "SIGKILL",
        Some(libc::SIGTERM) => "SIGTERM",
        Some(libc::SIGPIPE) => "SIGPIPE",
        _ => "SIG?",
    }
}

//! A tree is a job object, which holds every descendant and dies with its last handle.

mod desktop;
mod job;
mod private;

use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::usage::Usage;
use crate::run::{Crash, Ending};
pub(crate) use desktop::{has_its_own_window, path_for_tools};
use job::Job;
pub(crate) use private::create_private_folder;

/// Windows does not say whether a thread is waiting for a processor. But a tree that has had none
/// for this long is most likely asleep.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library drops the handle of the first thread, which `ResumeThread` would need.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// Children inherit this: a crash ends the program, rather than waiting on a dialog box.
fn prepare() {
    // SAFETY: the call takes no pointers.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

pub(crate) fn least_peak() -> u64 {
    0
}

/// There is nothing to do, since no process can leave its job.
pub(crate) fn kill_orphans(_: &Path) {}

/// As for [`kill_orphans`], the jobs have already done this.
pub(crate) fn kill_all_children() {}

/// None is needed: the death of this process closes the handles of its jobs.
#[derive(Clone)]
pub(crate) struct Watchdog;

impl Watchdog {
    pub fn start(_: &Path) -> Self {
        Self
    }

    pub fn stop(&self) {}
}

pub(crate) struct Tree {
    leader: Child,
    job: Job,
    /// The job's processor time, and when it was first seen to be that.
    last_progress: (Duration, Instant),
}

impl Tree {
    pub fn spawn(command: &mut Command, _: &Watchdog) -> io::Result<Self> {
        prepare();
        let job = Job::new()?;
        // It starts suspended, so that it does nothing before it is in the job. It has a group of
        // its own, so that Ctrl-C reaches only us and is not taken for a crash.
        let leader = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let tree = Self { leader, job, last_progress: (Duration::ZERO, Instant::now()) };
        tree.job.add(tree.leader.as_handle())?;
        // SAFETY: `tree` owns the handle.
        match unsafe { NtResumeProcess(tree.leader.as_raw_handle()) } {
            0.. => Ok(tree),
            status => Err(io::Error::other(format!("it could not be resumed ({status:#X})"))),
        }
    }

    pub fn try_wait(&mut self) -> io::Result<Option<Ending>> {
        Ok(self.leader.try_wait()?.map(|status| match status.code().unwrap_or(1) {
            0 => Ending::Finished,
            code => Ending::Crashed(Crash::of_windows(code)),
        }))
    }

    pub fn usage(&self) -> Usage {
        Usage { time: self.job.time(), memory: self.memory() }
    }

    pub fn is_awake(&mut self) -> bool {
        let time = self.job.time();
        if time != self.last_progress.0 {
            self.last_progress = (time, Instant::now());
        }
        self.last_progress.1.elapsed() < LONGEST_WAIT
    }

    /// What its processes hold now, or the peak of any one of them if that is more.
    ///
    /// The job's own figure would count the heap that a JVM commits and never touches.
    fn memory(&self) -> u64 {
        let others = self.job.others(self.leader.id()).map(|process| memory_of(&process));
        let (mut now, mut peak) = (0, 0);
        for used in others.chain([memory_of(&self.leader)]) {
            (now, peak) = (now + used.WorkingSetSize, peak.max(used.PeakWorkingSetSize));
        }
        now.max(peak) as u64
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.job.kill();
        // The leader may never have joined the job. Waiting releases the files that it holds.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}

fn memory_of(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut used = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&used) as u32;
    // SAFETY: the handle is open, and the buffer is valid for `size` bytes. A call that fails
    // leaves the zeroes.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut used, size) };
    used
}

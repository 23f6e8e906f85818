//! A tree is a job object, which holds every descendant and dies with its last handle.

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{io, ptr};

use windows_sys::Win32::Foundation::{
    HANDLE, NTSTATUS, STATUS_ACCESS_VIOLATION, STATUS_INTEGER_DIVIDE_BY_ZERO,
    STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::Usage;
use crate::solution::{Crash, Ending};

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

pub(in crate::process) fn least_peak() -> u64 {
    0
}

/// There is nothing to do, since no process can leave its job.
pub(in crate::process) fn kill_orphans(_: &Path) {}

/// As for [`kill_orphans`], the jobs have already done this.
pub(crate) fn kill_all_children() {}

/// None is needed: the death of this process closes the handles of its jobs.
#[derive(Clone)]
pub(in crate::process) struct Watchdog;

impl Watchdog {
    pub(in crate::process) fn start(_: &Path) -> Self {
        Self
    }

    pub(in crate::process) fn stop(&self) {}
}

pub(in crate::process) struct Tree {
    leader: Child,
    job: OwnedHandle,
    /// The job's processor time, and when it was first seen to be that.
    last_progress: (Duration, Instant),
}

impl Tree {
    pub(in crate::process) fn spawn(command: &mut Command, _: &Watchdog) -> io::Result<Self> {
        prepare();
        let job = create_job()?;
        // It starts suspended, so that it does nothing before it is in the job. It has a group of
        // its own, so that Ctrl-C reaches only us and is not taken for a crash.
        let leader = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let tree = Self { leader, job, last_progress: (Duration::ZERO, Instant::now()) };
        let process = tree.leader.as_raw_handle();
        // SAFETY: `tree` owns both handles.
        let started = unsafe {
            AssignProcessToJobObject(tree.job.as_raw_handle(), process) != 0
                && NtResumeProcess(process) >= 0
        };
        if started { Ok(tree) } else { Err(io::Error::last_os_error()) }
    }

    pub(in crate::process) fn try_wait(&mut self) -> io::Result<Option<Ending>> {
        Ok(self.leader.try_wait()?.map(|status| match status.code().unwrap_or(1) {
            0 => Ending::Finished,
            STATUS_ACCESS_VIOLATION => Ending::Crashed(Crash::Signal("ACCESS_VIOLATION")),
            STATUS_STACK_OVERFLOW => Ending::Crashed(Crash::Signal("STACK_OVERFLOW")),
            STATUS_STACK_BUFFER_OVERRUN => Ending::Crashed(Crash::Signal("STACK_BUFFER_OVERRUN")),
            STATUS_INTEGER_DIVIDE_BY_ZERO => Ending::Crashed(Crash::Signal("DIVIDE_BY_ZERO")),
            code => Ending::Crashed(Crash::Exit(code)),
        }))
    }

    pub(in crate::process) fn usage(&self) -> Usage {
        Usage { time: self.time(), memory: self.memory() }
    }

    pub(in crate::process) fn is_awake(&mut self) -> bool {
        let time = self.time();
        if time != self.last_progress.0 {
            self.last_progress = (time, Instant::now());
        }
        self.last_progress.1.elapsed() < LONGEST_WAIT
    }

    fn time(&self) -> Duration {
        let mut job = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: `self` owns the handle, and the buffer is valid for the size given. A call that
        // fails leaves the zeroes.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                JobObjectBasicAccountingInformation,
                (&raw mut job).cast(),
                size_of_val(&job) as u32,
                ptr::null_mut(),
            );
        }
        Duration::from_nanos(100 * (job.TotalUserTime + job.TotalKernelTime) as u64)
    }

    /// The leader's peak resident bytes, and what the rest of the job has committed at its peak.
    ///
    /// The job's own figure would count the heap that a JVM commits and never touches.
    fn memory(&self) -> u64 {
        let mut job = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        let mut leader = PROCESS_MEMORY_COUNTERS::default();
        // SAFETY: `self` owns both handles, and each buffer is valid for the size given. A call
        // that fails leaves the zeroes.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw mut job).cast(),
                size_of_val(&job) as u32,
                ptr::null_mut(),
            );
            let size = size_of_val(&leader) as u32;
            K32GetProcessMemoryInfo(self.leader.as_raw_handle(), &mut leader, size);
        }
        let others = job.PeakJobMemoryUsed.saturating_sub(leader.PeakPagefileUsage);
        (leader.PeakWorkingSetSize + others) as u64
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // SAFETY: `self` owns the handle.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // The leader may never have joined the job. Waiting releases the files that it holds.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}

fn create_job() -> io::Result<OwnedHandle> {
    // SAFETY: null asks for default security and no name.
    let handle = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
    if handle.is_null() {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the handle is valid, and nothing else owns it.
    let job = unsafe { OwnedHandle::from_raw_handle(handle) };
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
    // SAFETY: the buffer is valid for `size` bytes.
    match unsafe { SetInformationJobObject(handle, class, (&raw const limits).cast(), size) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(job),
    }
}

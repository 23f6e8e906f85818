//! A job object, which holds a process with all its descendants and counts what they use.

use std::os::windows::io::{AsRawHandle, BorrowedHandle, FromRawHandle, OwnedHandle};
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_VM_READ,
};

/// Its processes die with its last handle, and so with this process.
pub(super) struct Job(OwnedHandle);

/// This is `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one.
#[derive(Default)]
#[repr(C)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

impl Job {
    pub(super) fn new() -> io::Result<Self> {
        // SAFETY: null asks for default security and no name. The handle is new.
        let job = Self(unsafe { own(CreateJobObjectW(ptr::null(), ptr::null()))? });
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: `job` owns the handle, and the buffer is valid for `size` bytes.
        match unsafe { SetInformationJobObject(job.raw(), class, (&raw const limits).cast(), size) }
        {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(job),
        }
    }

    pub(super) fn add(&self, process: BorrowedHandle) -> io::Result<()> {
        // SAFETY: both handles are open.
        match unsafe { AssignProcessToJobObject(self.raw(), process.as_raw_handle()) } {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(()),
        }
    }

    pub(super) fn kill(&self) {
        // SAFETY: `self` owns the handle.
        unsafe { TerminateJobObject(self.raw(), 1) };
    }

    /// The processor time of all its processes, living and dead.
    pub(super) fn time(&self) -> Duration {
        // SAFETY: this is the structure of that class.
        let used: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            unsafe { self.query(JobObjectBasicAccountingInformation) };
        Duration::from_nanos(100 * (used.TotalUserTime + used.TotalKernelTime) as u64)
    }

    /// Its living processes, other than the one with the id `leader`.
    pub(super) fn others(&self, leader: u32) -> impl Iterator<Item = OwnedHandle> {
        // SAFETY: this is the structure of that class.
        let ProcessIds { listed, ids, .. } = unsafe { self.query(JobObjectBasicProcessIdList) };
        let ids = ids.into_iter().take(listed as usize).map(|id| id as u32);
        ids.filter(move |&id| id != leader).flat_map(|id| {
            // SAFETY: the call takes no pointers, and the handle is new.
            unsafe { own(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ, 0, id)) }
        })
    }

    /// A call that fails leaves the zeroes.
    ///
    /// # Safety
    ///
    /// `T` must be the structure that Windows fills in for `class`.
    unsafe fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut answer = T::default();
        let (buffer, size) = ((&raw mut answer).cast(), size_of::<T>() as u32);
        // SAFETY: `self` owns the handle, and the buffer is valid for `size` bytes.
        unsafe { QueryInformationJobObject(self.raw(), class, buffer, size, ptr::null_mut()) };
        answer
    }

    fn raw(&self) -> HANDLE {
        self.0.as_raw_handle()
    }
}

/// # Safety
///
/// `handle` must be null, or else open and owned by nothing else.
unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the caller vouches for it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

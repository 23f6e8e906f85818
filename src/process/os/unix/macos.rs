//! Looks at processes through macOS's `libproc`.

use std::path::Path;

use libc::{c_int, pid_t};

/// `ru_maxrss` is in bytes.
pub(super) const MAXRSS_UNIT: u64 = 1;

/// macOS has no way to adopt orphans.
pub(super) fn adopt_orphans() {}

/// With no orphans adopted, there is none to recognise.
pub(super) fn has_variable_under(_: pid_t, _: &Path) -> bool {
    false
}

pub(super) fn inherited_peak() -> u64 {
    0
}

pub(super) fn children(parent: pid_t) -> Vec<pid_t> {
    let mut found: [pid_t; 256] = [0; 256];
    let size = size_of_val(&found) as c_int;
    // SAFETY: the buffer is valid for `size` bytes.
    unsafe { libc::proc_listchildpids(parent, found.as_mut_ptr().cast(), size) };
    found.into_iter().take_while(|&child| child > 0).collect()
}

pub(super) fn resident(process: pid_t) -> u64 {
    let size = size_of::<libc::proc_taskinfo>() as c_int;
    // SAFETY: `proc_taskinfo` is plain integers, and the buffer is valid for `size` bytes. A call
    // that fails leaves the zeroes.
    unsafe {
        let mut info: libc::proc_taskinfo = std::mem::zeroed();
        libc::proc_pidinfo(process, libc::PROC_PIDTASKINFO, 0, (&raw mut info).cast(), size);
        info.pti_resident_size
    }
}

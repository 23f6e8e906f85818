//! Looks at processes through Linux's `/proc`. Without it, only process groups are known.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use libc::pid_t;

use crate::solution::MIB;

/// `ru_maxrss` is in kibibytes.
pub(super) const MAXRSS_UNIT: u64 = 1024;

/// Makes a process whose parent dies our child rather than init's, so that it can still be found.
pub(super) fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    // SAFETY: this option takes one integer and no pointers.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
    }
}

pub(super) fn children(parent: pid_t) -> Vec<pid_t> {
    let threads = fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
    let lists =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    lists.collect::<String>().split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

/// Whether `process` was started with an environment variable that names a path inside `folder`.
pub(super) fn has_variable_under(process: pid_t, folder: &Path) -> bool {
    let environment = fs::read(format!("/proc/{process}/environ")).unwrap_or_default();
    let entries = environment.split(|&byte| byte == 0);
    let mut values = entries.filter_map(|entry| entry.splitn(2, |&byte| byte == b'=').nth(1));
    values.any(|value| Path::new(OsStr::from_bytes(value)).starts_with(folder))
}

pub(super) fn resident(process: pid_t) -> u64 {
    bytes_in_status(process, "VmRSS:")
}

/// Linux starts a child's peak memory at its parent's, so a smaller program is reported as using
/// this much. The kernel counts both only roughly, hence the margin.
pub(super) fn inherited_peak() -> u64 {
    bytes_in_status(std::process::id() as pid_t, "VmHWM:") + MIB
}

fn bytes_in_status(process: pid_t, label: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let field = status.lines().find_map(|line| line.strip_prefix(label)?.strip_suffix("kB"));
    field.and_then(|kibibytes| kibibytes.trim().parse::<u64>().ok()).unwrap_or(0) * 1024
}

//! A shell that outlives this process if it is killed, and tidies up for it.
//!
//! No handler runs on SIGKILL, and what the system offers in its place reaches only direct
//! children, and only on Linux. But any death closes a pipe, and `watchdog.sh` waits for that.

use std::io::Write;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use libc::pid_t;

use parking_lot::Mutex;

/// Its clones share one shell. Where none can be started, checks go on without.
#[derive(Clone)]
pub(crate) struct Watchdog(Arc<Mutex<Option<Child>>>);

impl Watchdog {
    pub fn start(scratch: &Path) -> Self {
        let mut shell = Command::new("/bin/sh");
        // In a group of its own, it is spared by a signal to the group of this process.
        shell.args(["-c", include_str!("watchdog.sh")]).env("SCRATCH", scratch).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Self(Arc::new(Mutex::new(shell.spawn().ok())))
    }

    /// Ends the shell before it has done anything.
    pub fn stop(&self) {
        if let Some(mut shell) = self.0.lock().take() {
            let _ = shell.kill().and_then(|()| shell.wait());
        }
    }

    pub(super) fn tell(&self, event: &str, group: pid_t) {
        if let Some(pipe) = self.0.lock().as_mut().and_then(|shell| shell.stdin.as_mut()) {
            // The check does not depend on the shell, so it goes on if that has been killed.
            let _ = pipe.write_all(format!("{event} {group}\n").as_bytes());
        }
    }
}

//! Noticing that a file has been saved.
//!
//! The system's own notifications follow a file and not its name, and never come for a Windows drive
//! under WSL, a network share or a container's mount. Looking at a few paths many times a second
//! works on all of those, and is the same whether an editor writes in place or renames.

use std::collections::BTreeMap;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;

use crate::run::{CancelToken, Result};

const BETWEEN_LOOKS: Duration = Duration::from_millis(10);
/// A save has ended once the files have stood still for this long.
const STILL: Duration = Duration::from_millis(10);
/// A file that is empty or missing is probably in the middle of a save, and is given longer.
const STILL_IF_EMPTY: Duration = Duration::from_secs(1);

/// Some files, each as it was when last looked at.
#[derive(Default)]
pub(super) struct Stamps(Mutex<BTreeMap<PathBuf, Seen>>);

struct Seen {
    /// A missing file has none.
    stamp: Option<Stamp>,
    since: Instant,
}

#[derive(PartialEq, Eq)]
struct Stamp {
    size: u64,
    modified: Option<SystemTime>,
    /// This tells a file from another of the same size and age that was renamed over it.
    identity: Option<u128>,
}

impl Stamps {
    pub(super) fn add(&self, path: PathBuf) {
        self.0.lock().entry(path).or_insert_with_key(|path| Seen::now(Stamp::of(path)));
    }

    pub(super) fn wait_for_a_change(&self, cancel: &CancelToken) -> Result<()> {
        while !self.have_changed() {
            cancel.stop_if_cancelled()?;
            thread::sleep(BETWEEN_LOOKS);
        }
        Ok(())
    }

    pub(super) fn wait_until_still(&self, cancel: &CancelToken) -> Result<()> {
        while self.have_changed() || !self.0.lock().values().all(Seen::is_still) {
            cancel.stop_if_cancelled()?;
            thread::sleep(BETWEEN_LOOKS);
        }
        cancel.stop_if_cancelled()
    }

    /// Looks at every file again.
    fn have_changed(&self) -> bool {
        let mut have_changed = false;
        for (path, seen) in self.0.lock().iter_mut() {
            let stamp = Stamp::of(path);
            if stamp != seen.stamp {
                (*seen, have_changed) = (Seen::now(stamp), true);
            }
        }
        have_changed
    }
}

impl Seen {
    fn now(stamp: Option<Stamp>) -> Self {
        Self { stamp, since: Instant::now() }
    }

    fn is_still(&self) -> bool {
        let has_text = self.stamp.as_ref().is_some_and(|stamp| stamp.size > 0);
        self.since.elapsed() >= if has_text { STILL } else { STILL_IF_EMPTY }
    }
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let file = path.metadata().ok()?;
        Some(Self { size: file.len(), modified: file.modified().ok(), identity: identity(&file) })
    }
}

#[cfg(unix)]
fn identity(file: &Metadata) -> Option<u128> {
    Some(std::os::unix::fs::MetadataExt::ino(file).into())
}

#[cfg(not(unix))]
fn identity(file: &Metadata) -> Option<u128> {
    Some(file.created().ok()?.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_nanos())
}

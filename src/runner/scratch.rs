//! The temporary folder of one `check`.

use std::path::{self, Path};
use std::time::Duration;
use std::{env, fs, io, thread};

use tempfile::TempDir;

use super::os;

/// Processes are started only while one of these lives. So making it sets what they inherit, and
/// dropping it ends any that is still alive.
pub(super) struct Scratch(TempDir);

impl Scratch {
    pub(super) fn new() -> io::Result<Self> {
        os::prepare();
        let parent = path::absolute(env::temp_dir())?;
        tempfile::Builder::new().prefix("monodomino-").tempdir_in(parent).map(Self)
    }

    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        os::kill_strays();
        // Windows keeps a killed process's files locked for a moment.
        for pause in [10, 50, 200, 1000] {
            if fs::remove_dir_all(self.path()).is_ok() {
                break;
            }
            thread::sleep(Duration::from_millis(pause));
        }
    }
}

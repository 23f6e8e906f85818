//! The temporary folder of one program: its build, and a folder for each run.

use std::path::{self, Path};
use std::time::Duration;
use std::{env, fs, io, thread};

use tempfile::TempDir;

use super::os;

/// Dropping it ends any process of this program that is still alive, and removes the folder.
pub(crate) struct Scratch(TempDir);

impl Scratch {
    pub(crate) fn new() -> io::Result<Self> {
        // Programs run in other folders, where a relative path would lead nowhere.
        let parent = path::absolute(env::temp_dir())?;
        tempfile::Builder::new().prefix("monodomino-").tempdir_in(parent).map(Self)
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        os::kill_orphans(self.path());
        // Windows keeps a killed process's files locked for a moment.
        for pause in [10, 50, 200, 1000] {
            if fs::remove_dir_all(self.path()).is_ok() {
                break;
            }
            thread::sleep(Duration::from_millis(pause));
        }
    }
}

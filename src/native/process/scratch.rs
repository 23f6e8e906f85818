//! The temporary folder of one program: its build, and a folder for each run.

use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io, thread};

use super::os::{self, Watchdog};
use crate::run::RunError;

/// Only this user can read it, since it holds a copy of their source.
///
/// Dropping it ends any process of this program that is still alive, and removes the folder. If
/// this process is killed before that, the watchdog does the same.
pub(crate) struct Scratch {
    folder: PathBuf,
    watchdog: Watchdog,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        // Programs run in other folders, where a relative path would lead nowhere. And tools resolve
        // links in their messages, from which this path has to be taken out.
        let usual = temporary_folder();
        // Some drives of Windows, such as RAM disks, cannot resolve a path.
        let usual = dunce::canonicalize(&usual).or_else(|_| path::absolute(usual))?;
        let make = |parent: PathBuf| {
            let mut name = tempfile::Builder::new();
            name.prefix("monodomino-").disable_cleanup(true);
            name.make_in(parent, os::create_private_folder).map(|made| made.path().to_owned())
        };
        let folder = match os::path_for_tools(&usual) {
            Some(parent) => make(parent)?,
            // Every user of Windows may make folders there, and its name is never translated.
            None => env::var_os("ProgramData")
                .and_then(|shared| make(shared.into()).ok())
                .map_or_else(|| make(usual), Ok)?,
        };
        Ok(Self { watchdog: Watchdog::start(&folder), folder })
    }

    pub fn path(&self) -> &Path {
        &self.folder
    }

    /// Writes files, given by relative path and contents, and makes the folders that they need.
    pub fn write(
        folder: &Path,
        files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
    ) -> io::Result<()> {
        files.into_iter().try_for_each(|(name, contents)| {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, contents)
        })
    }

    pub(super) fn watchdog(&self) -> &Watchdog {
        &self.watchdog
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.watchdog.stop();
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

/// All the files that building and running touch are temporary ones.
impl From<io::Error> for RunError {
    fn from(cause: io::Error) -> Self {
        Self::TemporaryFolder(temporary_folder(), cause)
    }
}

/// An empty `TMPDIR` means the same as none, but the standard library takes it for a path.
fn temporary_folder() -> PathBuf {
    let folder = env::temp_dir();
    if folder.as_os_str().is_empty() { "/tmp".into() } else { folder }
}

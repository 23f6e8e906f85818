//! The files of a run: a folder to work in, and beside it the streams and temporary files.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::Scratch;
use super::os::Watchdog;
use super::streams::Streams;
use super::watch::Measured;
use crate::run::capture::OutputEncoding;
use crate::run::{Ending, Outcome};

/// Output under this many bytes fits in one block of a disk, so it was written whole or not at all.
const BLOCK: usize = 512;

/// Dropping it removes its files.
pub(crate) struct RunFolder {
    private: TempDir,
    watchdog: Watchdog,
    /// How many entries the working folder was given.
    entries: usize,
}

impl RunFolder {
    pub fn new(scratch: &Scratch) -> io::Result<Self> {
        let private = tempfile::Builder::new().prefix("run-").tempdir_in(scratch.path())?;
        let folder = Self { private, watchdog: scratch.watchdog().clone(), entries: 0 };
        fs::create_dir(folder.work())?;
        Ok(folder)
    }

    pub fn work(&self) -> PathBuf {
        self.private().join("work")
    }

    /// Leaves just these files, given by name and contents, in the working folder. The folder itself
    /// stays, since a warm runtime may be standing in it.
    pub fn fill<'a>(
        &mut self,
        files: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> io::Result<()> {
        let work = self.work();
        for entry in fs::read_dir(&work)? {
            let entry = entry?;
            let remove =
                if entry.file_type()?.is_dir() { fs::remove_dir_all } else { fs::remove_file };
            remove(entry.path())?;
        }
        Scratch::write(&work, files)?;
        self.entries = fs::read_dir(work)?.count();
        Ok(())
    }

    /// Fails if the disk has no room for so many bytes.
    pub fn ensure_room(&self, bytes: usize) -> io::Result<()> {
        let folder = self.private().parent().unwrap_or(self.private());
        tempfile::tempfile_in(folder)?.write_all(&vec![1; bytes])
    }

    /// This is the temporary folder of the run's processes.
    pub fn private(&self) -> &Path {
        self.private.path()
    }

    pub(super) fn watchdog(&self) -> &Watchdog {
        &self.watchdog
    }

    pub(super) fn new_streams(&self, input: &str) -> io::Result<Streams> {
        Streams::new(self.private(), input)
    }

    pub(super) fn outcome(
        &self,
        streams: Streams,
        Measured { ending, time, asleep, memory }: Measured,
        encoding: OutputEncoding,
    ) -> io::Result<Outcome> {
        let (stdout, stderr) = streams.read(encoding)?;
        if ending != Ending::Finished || !(1..BLOCK).contains(&stdout.len()) {
            // A program that could not write its answer must not be blamed for that.
            self.ensure_room(128 * BLOCK)?;
        }
        let ending = ending.in_view_of(&stderr);
        let left_a_file =
            fs::read_dir(self.work()).is_ok_and(|entries| entries.count() > self.entries);
        Ok(Outcome { ending, stdout, stderr, time, asleep, memory, left_a_file })
    }
}

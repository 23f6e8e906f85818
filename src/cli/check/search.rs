//! From the files and folders that the user named to the solutions in them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::cases::is_litter;
use crate::languages::{FileKind, language_of};
use crate::native::toolchain::kind_of;
use crate::render::Skipped;
use crate::report::Error;

/// This is enough for a class. Many more would mean that the wrong folder was named.
const MOST_SOLUTIONS: usize = 200;
const MOST_SEARCHED: usize = 50_000;

/// Folders that compilers, IDEs and package managers fill, in lower case.
const BUILD_FOLDERS: [&str; 14] = [
    "__pycache__",
    "bin",
    "build",
    "cmakefiles",
    "debug",
    "dist",
    "node_modules",
    "obj",
    "out",
    "release",
    "site-packages",
    "target",
    "venv",
    "x64",
];
/// Files that mark such a folder, whatever it is called.
const BUILD_MARKERS: [&str; 3] = ["CACHEDIR.TAG", "CMakeCache.txt", "pyvenv.cfg"];

#[derive(Default)]
pub(super) struct Found {
    pub(super) sources: Vec<PathBuf>,
    pub(super) skipped: Skipped,
    /// Where the sources really are, so that one which is reached twice is checked once.
    seen: HashSet<PathBuf>,
}

/// A file that is named is never skipped. Those in a folder come in the order of their names.
pub(super) fn find(paths: &[PathBuf]) -> Result<Found, Error> {
    let mut found = Found::default();
    for path in paths {
        if path.is_dir() { found.search(path)? } else { found.add(path)? }
    }
    let Found { skipped, seen, .. } = &mut found;
    for paths in [&mut skipped.other_programs, &mut skipped.helpers] {
        paths.retain(|path| !path.canonicalize().is_ok_and(|path| seen.contains(&path)));
    }
    Ok(found)
}

impl Found {
    fn search(&mut self, folder: &Path) -> Result<(), Error> {
        // Links to folders are not followed, since they could lead anywhere.
        let mut walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        for _ in 0..=MOST_SEARCHED {
            let entry = match walk.next() {
                None => return Ok(()),
                Some(Ok(entry)) => entry,
                // Its row in the table then says why it could not be read.
                Some(Err(error)) => {
                    self.add(error.path().unwrap_or(folder))?;
                    continue;
                }
            };
            let path = entry.path().strip_prefix(".").unwrap_or(entry.path());
            match (entry.file_type().is_dir(), is_hidden(&entry)) {
                (false, false) => self.consider(path)?,
                (true, true) => walk.skip_current_dir(),
                (true, false) if is_build_output(path) => {
                    walk.skip_current_dir();
                    self.skipped.build_folders.push(path.into());
                }
                _ => {}
            }
        }
        Err(Error::FolderTooLarge(folder.into(), MOST_SEARCHED))
    }

    fn consider(&mut self, path: &Path) -> Result<(), Error> {
        // Only ordinary files are opened: opening a named pipe would wait for its other end.
        let Some(language) = language_of(path).filter(|_| path.is_file()) else { return Ok(()) };
        match kind_of(path, language) {
            FileKind::Solution => self.add(path)?,
            FileKind::OtherProgram => self.skipped.other_programs.push(path.into()),
            FileKind::Helper => self.skipped.helpers.push(path.into()),
        }
        Ok(())
    }

    fn add(&mut self, path: &Path) -> Result<(), Error> {
        if self.seen.insert(path.canonicalize().unwrap_or_else(|_| path.into())) {
            self.sources.push(path.into());
        }
        if self.sources.len() > MOST_SOLUTIONS {
            return Err(Error::TooManySolutions(MOST_SOLUTIONS));
        }
        Ok(())
    }
}

fn is_hidden(entry: &DirEntry) -> bool {
    #[cfg(windows)]
    {
        use std::os::windows::fs::MetadataExt;
        const HIDDEN: u32 = 2;
        if entry.metadata().is_ok_and(|metadata| metadata.file_attributes() & HIDDEN != 0) {
            return true;
        }
    }
    is_litter(entry.path()) || entry.file_name() == "__MACOSX"
}

fn is_build_output(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    // Cargo keeps a package's programs in `src/bin`.
    let is_named = BUILD_FOLDERS.contains(&&*name) && !folder.ends_with("src/bin");
    is_named
        || name.starts_with("cmake-build-")
        || BUILD_MARKERS.iter().any(|marker| folder.join(marker).exists())
}

//! Writing a file whole or not at all.
//!
//! A failed or interrupted write must leave the user's files as they were. So a new file is made
//! only where none exists, and an old one is replaced only if we could have written it, by renaming
//! a finished draft over it.

use std::fs::{self, File};
use std::io::{BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use super::console::unwritable;
use super::status::INTERRUPTED;
use crate::render::{TELLING_START, is_own_output};
use crate::report::Error;
use crate::run::decode_text;

/// What the name of an output asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Text,
    Json,
    Html,
}

impl Format {
    pub(super) fn of(file: Option<&Path>) -> Self {
        let extension = file.and_then(Path::extension).unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("html" | "htm") => Self::Html,
            Some("json" | "jsonl") => Self::Json,
            _ => Self::Text,
        }
    }
}

/// Fails if the file holds anything but an earlier output. `-o A.java B.java` is an easy slip.
pub(super) fn ensure_replaceable(path: &Path) -> Result<(), Error> {
    // Only ordinary files are opened: opening a named pipe would wait for its other end.
    if !path.is_file() {
        return Ok(());
    }
    let mut start = Vec::new();
    File::open(path)
        .and_then(|file| file.take(TELLING_START).read_to_end(&mut start))
        .map_err(|cause| Error::Unwritable(Some(path.into()), cause))?;
    if is_own_output(&decode_text(&start)) {
        Ok(())
    } else {
        Err(Error::OutputIsTheUsers(path.into()))
    }
}

/// Writes beside `path` and then renames, so that a failure leaves what was there.
pub(super) fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    ensure_replaceable(path)?;
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        write(&mut out)?;
        out.flush().map_err(unwritable)
    };
    let attempt = || {
        let existing = fs::metadata(path).ok();
        if existing.is_some() {
            // Renaming would get round a file's being read-only, and would replace a device.
            let file = File::options().write(true).open(path).map_err(unwritable)?;
            if !path.is_file() {
                return fill(&file);
            }
        }
        let target = through_links(path);
        let folder = target.parent().unwrap_or(&target);
        // The draft is made like any new file, where `tempfile` would make it private.
        let draft = tempfile::Builder::new()
            .prefix(".monodomino-")
            .make_in(folder, |path| File::create_new(path));
        let draft = draft.map_err(unwritable)?;
        remove_on_interrupt(draft.path().to_owned());
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions()).map_err(unwritable)?;
        }
        fill(draft.as_file())?;
        draft.persist(&target).map(drop).map_err(|failed| unwritable(failed.error))
    };
    attempt().map_err(|error| match error {
        Error::Unwritable(None, cause) => Error::Unwritable(Some(path.into()), cause),
        other => other,
    })
}

/// Writes a new file. It never touches one that exists, and leaves none behind if it fails.
pub(super) fn create(path: &Path, text: &str) -> Result<(), Error> {
    let written = File::create_new(path).and_then(|mut file| {
        file.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(path)))
    });
    written.map_err(|cause| Error::Unwritable(Some(path.into()), cause))
}

pub(super) fn create_folder(path: &Path) -> Result<(), Error> {
    fs::create_dir_all(path).map_err(|cause| Error::Unwritable(Some(path.into()), cause))
}

/// Where a chain of symbolic links ends, even if nothing is there yet.
fn through_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default()
}

fn remove_on_interrupt(draft: PathBuf) {
    // This fails under `check`, whose own handler lets the write finish.
    let _ = ctrlc::set_handler(move || {
        let _ = fs::remove_file(&draft);
        std::process::exit(INTERRUPTED.into());
    });
}

//! Notes on a solution that uses files in place of its standard streams.
//!
//! What the source says about files is only a guess, so it is repeated only where runs bear it out.

use std::time::Duration;

use crate::input::format_game;
use crate::judge::Observation;
use crate::render::Remark;
use crate::runner::{Error, FileUse, InputFile, Outcome, Program};

/// Plays a game again as an online judge would, and notes it if the answer is then another.
pub(super) fn input_txt(
    program: &Program,
    seen: &Observation,
    uses: &[FileUse],
) -> Result<Option<Remark>, Error> {
    let patience = Duration::from_secs(1) + 4 * seen.outcome.time;
    let without = program.run(&format_game(&seen.game), InputFile::Withheld, Some(patience))?;
    let line = uses.iter().find_map(|file_use| match file_use {
        FileUse::ReadsInputTxt(line) => Some(line.clone()),
        FileUse::ReadsOther(_) | FileUse::Writes(_) => None,
    });
    let same =
        without.ending == seen.outcome.ending && last_words(&without).eq(last_words(&seen.outcome));
    Ok((!same).then_some(Remark::NeedsInputTxt(line)))
}

/// For a solution that works for no game at all.
pub(super) fn other_files(uses: Vec<FileUse>) -> impl Iterator<Item = Remark> {
    uses.into_iter().map(|file_use| match file_use {
        FileUse::ReadsInputTxt(line) | FileUse::ReadsOther(line) => Remark::ReadsAnotherFile(line),
        FileUse::Writes(line) => Remark::WritesAFile(line),
    })
}

fn last_words(outcome: &Outcome) -> impl Iterator<Item = &str> {
    outcome.stdout.as_str().split_ascii_whitespace().rev().take(2)
}

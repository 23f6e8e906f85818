//! Things worth telling a learner that do not change the verdict.
//!
//! What the source seems to say about files is only a guess, so it becomes a note only where the
//! runs bear it out.

use super::{Conclusion, Facts, FileUse, SourceLine};
use crate::diagnose::Diagnosis;
use crate::solution::Folder;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// The solution fails without the `input.txt` that each run is given.
    NeedsInputTxt(Option<SourceLine>),
    ReadsAnotherFile(SourceLine),
    WritesAFile(SourceLine),
    /// This holds a warning of undefined behaviour, in the compiler's words.
    CompilerWarned(String),
    RanInTheCurrentFolder,
    /// This class was run, out of several with a `main`.
    ChoseAClass(String),
}

pub(super) fn collect(
    facts: &Facts,
    folder: Folder,
    needs_input_txt: bool,
    conclusion: &Conclusion,
) -> Vec<Note> {
    let mut notes = Vec::new();
    if needs_input_txt {
        notes.push(Note::NeedsInputTxt(facts.file_uses.iter().find_map(line_of_input_txt)));
    }
    if let Conclusion::Wrong { diagnosis, .. } = conclusion {
        // A solution that uses the wrong file works for no game at all.
        if !needs_input_txt && diagnosis.as_ref().and_then(Diagnosis::general_fault).is_some() {
            notes.extend(facts.file_uses.iter().cloned().map(wrong_file));
        }
        notes.extend(facts.warnings.iter().cloned().map(Note::CompilerWarned));
        if folder == Folder::Current {
            notes.push(Note::RanInTheCurrentFolder);
        }
    }
    notes.extend(facts.chosen_class.clone().map(Note::ChoseAClass));
    notes
}

fn line_of_input_txt(file_use: &FileUse) -> Option<SourceLine> {
    match file_use {
        FileUse::ReadsInputTxt(line) => Some(line.clone()),
        FileUse::ReadsOther(_) | FileUse::Writes(_) => None,
    }
}

fn wrong_file(file_use: FileUse) -> Note {
    match file_use {
        FileUse::ReadsInputTxt(line) | FileUse::ReadsOther(line) => Note::ReadsAnotherFile(line),
        FileUse::Writes(line) => Note::WritesAFile(line),
    }
}

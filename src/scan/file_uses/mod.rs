//! Finds the files that a source names, and points them into the folder of a run.
//!
//! Learners read their input from paths such as `src/day3/in.txt` or `C:\Users\me\sample`. Putting
//! a game there would mean writing outside the run's folder, so the copy reads `input.txt` instead.
//! Only the insides of literals are changed, so every expression keeps its type.

mod context;
mod paths;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use super::code::Code;
use crate::check::FileUse;
use paths::{Access, FilePath, SEPARATORS};

pub(super) fn find(code: &Code) -> Vec<FileUse> {
    let on_its_line = |path: FilePath| {
        let line = code.source_line(code.lines().find(|(_, it)| it.contains(&path.name.start))?);
        Some(if path.access == Access::Read { FileUse::Reads(line) } else { FileUse::Writes(line) })
    };
    let mut uses: Vec<_> = paths::find(code).into_iter().filter_map(on_its_line).collect();
    uses.dedup();
    uses
}

/// The text with `input.txt` for each file that is read, and `.` for each folder on the way to it.
/// Every line keeps its number.
///
/// Standard output that is sent to another folder is kept in the run's, or else each game would
/// write over the learner's file. Other files are the program's own business.
pub(crate) fn redirected(code: &Code) -> String {
    let mut edits = BTreeMap::new();
    for FilePath { folders, name, access } in paths::find(code) {
        let has_folders = !folders.is_empty() || code.text[name.clone()].contains(SEPARATORS);
        let file = match access {
            Access::Read => "input.txt",
            Access::Stdout if has_folders => "output.txt",
            Access::Stdout | Access::Write => continue,
        };
        for (place, new) in folders.into_iter().map(|it| (it, ".")).chain([(name, file)]) {
            let separator =
                if has_folders && context::is_appended(code, &place) { "/" } else { "" };
            // The parentheses of a raw string in C++ belong to its quotes.
            let is_raw = code.text.as_bytes()[..=place.start].ends_with(b"R\"(");
            let inside = if is_raw { place.start + 1..place.end - 1 } else { place };
            edits.insert(inside.start, (inside, format!("{separator}{new}")));
        }
    }
    let mut text = code.text.to_owned();
    for (place, new) in edits.into_values().rev() {
        text.replace_range(place, &new);
    }
    text
}

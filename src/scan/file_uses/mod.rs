//! Finds the calls by which a source opens files, and points them into the folder of a run.
//!
//! Learners read their input from paths such as `src/day3/in.txt` or `C:\Users\me\sample`. Putting
//! a game there would mean writing outside the run's folder, so the copy reads `input.txt` instead.
//! It is the argument of the call that is replaced. So the path may be built in any way, and a
//! string that is never opened stays as it is.

mod calls;
mod origin;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::code::{Code, is_one_of, placed_words, words};
use crate::check::{FileUse, SourceLine};
use calls::{Access, Form, Opening};

/// These ask whether a file is there.
const TESTS: &str = "access exists existsSync isfile File Path";

pub(super) fn find(code: &Code) -> Vec<FileUse> {
    let on_its_line = |opening: Opening| {
        let line = code.line_at(opening.path.start)?;
        Some(if opening.access == Access::Read {
            FileUse::Reads(line)
        } else {
            FileUse::Writes(line)
        })
    };
    let mut uses: Vec<_> = calls::find(code).into_iter().filter_map(on_its_line).collect();
    uses.dedup();
    uses
}

/// Standard output does not count, which solutions send to a file at home.
pub(super) fn writes_a_file(code: &Code) -> bool {
    calls::find(code).iter().any(|opening| opening.access == Access::Write)
}

pub(super) fn resource(code: &Code) -> Option<SourceLine> {
    code.line_at(code.masked.find(".getResource")?)
}

/// The text with `input.txt` for each file that is read. Every line keeps its number.
///
/// Standard output that is sent to a file is kept in the run's folder, or else each game would write
/// over the learner's file. Other files are the program's own business.
pub(crate) fn redirected(code: &Code) -> String {
    let mut replacements: Vec<(Range<usize>, String)> = Vec::new();
    for opening in calls::find(code) {
        let file = match opening.access {
            Access::Read => "input.txt",
            Access::Stdout => "output.txt",
            Access::Write => continue,
        };
        let Opening { path, form, .. } = opening;
        let old = &code.text[path.clone()];
        let literal = format!("\"{file}\"{}", "\n".repeat(old.matches('\n').count()));
        replacements.extend(tests_of(code, old).map(|test| (test, literal.clone())));
        let in_the_folder = format!("cwd().joinpath({literal}).");
        replacements.extend(tests_of_a_path(code, old).map(|at| (at..at, in_the_folder.clone())));
        replacements.push(match form {
            Form::Argument => (path, literal),
            // Go refuses a variable or an import that is no longer used.
            Form::ArgumentInGo => (path, format!("\"{file}\" + ({old})[:0]")),
            Form::MethodOfAPath => (path, in_the_folder + old),
            Form::StdinOnLinux => continue,
        });
    }
    replacements.sort_by_key(|(place, _)| place.start);
    let (mut text, mut at) = (String::new(), 0);
    for (place, new) in replacements {
        // A path may hold another call, which goes with it.
        if let Some(between) = code.text.get(at..place.start) {
            text.extend([between, &new]);
            at = place.end;
        }
    }
    text + &code.text[at..]
}

/// A program that opens a file only if it is there must be told of the same file that it opens.
fn tests_of(code: &Code, path: &str) -> impl Iterator<Item = Range<usize>> {
    let tests = placed_words(&code.masked).filter(|(name, _)| is_one_of(TESTS, name));
    let arguments = tests.filter_map(|(_, place)| code.arguments(&place)?.into_iter().next());
    arguments.filter(move |argument| code.text[argument.clone()] == *path)
}

/// Where Python asks the same of a `Path` in this variable, as in `path.is_file()`.
fn tests_of_a_path(code: &Code, variable: &str) -> impl Iterator<Item = usize> {
    let is_python = words(&code.masked).any(|word| word == "pathlib");
    let tests = placed_words(&code.masked)
        .filter(move |(name, _)| is_python && is_one_of("exists is_file", name));
    let is_on_it = move |at: &usize| {
        let owner = code.masked[..*at].strip_suffix('.');
        owner.and_then(|it| words(it).next_back()) == Some(variable.trim())
            && code.masked[*at..].split_once('(').is_some_and(|(_, rest)| rest.starts_with(')'))
    };
    tests.map(|(_, place)| place.start).filter(is_on_it)
}

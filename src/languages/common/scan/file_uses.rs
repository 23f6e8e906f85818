//! Finds the calls by which a source opens files, and points them into the folder of a run.
//!
//! Learners read their input from paths such as `src/day3/in.txt` or `C:\Users\me\sample`. Putting
//! a game there would mean writing outside the run's folder, so the copy reads `input.txt` instead.
//! It is the argument of the call that is replaced. So the path may be built in any way, and a
//! string that is never opened stays as it is.

use std::ops::Range;

use super::origin::Origin;
use crate::languages::common::call::{Access, Call, Opening};
use crate::languages::common::vocabulary::Vocabulary;
use crate::source::{Code, Rewrite, SourceLine, is_one_of, placed_words, words};

/// No solution opens more files than this, and the bound keeps the search quick on any text.
const MOST: usize = 50;

/// The lines that read a file, and those that write one.
pub(super) fn lines(code: &Code, vocabulary: &Vocabulary) -> [Vec<SourceLine>; 2] {
    let openings = openings(code, vocabulary);
    [Access::Read, Access::Write].map(|access| {
        let these = openings.iter().filter(|opening| opening.access == access);
        let mut lines: Vec<_> = these.map(|opening| code.line_at(opening.path.start)).collect();
        lines.dedup();
        lines
    })
}

/// Standard output does not count, which solutions send to a file at home.
pub(super) fn writes_a_file(code: &Code, vocabulary: &Vocabulary) -> bool {
    let is_written =
        |opening: &Opening| opening.access == Access::Write && !is_for_stdout(code, opening);
    openings(code, vocabulary).iter().any(is_written)
}

/// The text with `input.txt` for each file that is read. Every line keeps its number.
///
/// Standard output that is sent to a file is kept in the run's folder, or else each game would write
/// over the learner's file. Other files are the program's own business.
pub(crate) fn redirected(text: &str, vocabulary: &Vocabulary) -> String {
    let (code, mut rewrite, mut paths) = (&vocabulary.code(text), Rewrite::default(), Vec::new());
    for opening in openings(code, vocabulary) {
        let file = match opening.access {
            Access::Read => "input.txt",
            Access::Write if is_for_stdout(code, &opening) => "output.txt",
            Access::Write => continue,
        };
        let old = &text[opening.path.clone()];
        let file = format!("\"{file}\"{}", "\n".repeat(old.matches('\n').count()));
        // A program that opens a file only if it is there must be told of the same file that it opens.
        if !paths.contains(&old) {
            paths.push(old);
            tests_of(code, vocabulary, old).for_each(|test| rewrite.replace(test, file.clone()));
            (opening.redirect_tests)(code, old, &file, &mut rewrite);
        }
        // On Linux, a choice between a file and standard input goes as it will on an online judge.
        if cfg!(any(windows, target_os = "macos"))
            || Origin::of(code, &opening.path) != Origin::Either
        {
            rewrite.replace(opening.path, (opening.redirect)(&file, old));
        }
    }
    rewrite.apply(text)
}

/// Makes a message that quotes lines of a [`redirected`] copy quote the user's `own` instead.
pub(crate) fn with_own_lines(message: String, copy: &str, own: &str) -> String {
    let changed = copy.lines().zip(own.lines()).filter(|(copy, own)| copy != own);
    changed.fold(message, |message, (copy, own)| message.replace(copy.trim(), own.trim()))
}

/// Windows has no `/dev/stdin`, but this `function` also takes its descriptor, 0.
pub(crate) fn without_dev_stdin(text: String, function: &str) -> String {
    ['"', '\'', '`'].into_iter().fold(text, |text, quote| {
        text.replace(&format!("{function}({quote}/dev/stdin{quote}"), &format!("{function}(0"))
    })
}

fn openings(code: &Code, vocabulary: &Vocabulary) -> Vec<Opening> {
    let calls = placed_words(&code.masked).map(|(name, place)| Call::new(code, name, place));
    let mut openings: Vec<_> =
        calls.filter_map(|call| (vocabulary.opening)(&call)).take(MOST).collect();
    openings.retain(|opening| Origin::of(code, &opening.path) != Origin::Stream);

    // A file that the program makes for itself is not its input.
    let text = |opening: &Opening| &code.text[opening.path.clone()];
    let written: Vec<_> =
        openings.iter().filter(|opening| opening.access == Access::Write).map(text).collect();
    openings.retain(|opening| opening.access == Access::Write || !written.contains(&text(opening)));
    openings
}

fn is_for_stdout(code: &Code, opening: &Opening) -> bool {
    words(code.statement(opening.path.start)).any(|word| is_one_of("stdout setOut", word))
}

fn tests_of(
    code: &Code,
    vocabulary: &Vocabulary,
    path: &str,
) -> impl Iterator<Item = Range<usize>> {
    let tests =
        placed_words(&code.masked).filter(|(name, _)| is_one_of(vocabulary.file_tests, name));
    let arguments = tests.filter_map(|(_, place)| code.arguments(&place)?.into_iter().next());
    arguments.filter(move |argument| code.text[argument.clone()] == *path)
}

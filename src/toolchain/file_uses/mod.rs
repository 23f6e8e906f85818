//! Finds the names of files in a source file, and points them into the folder of a run.
//!
//! Learners read their input from paths such as `src/day3/in.txt` or `C:\Users\me\sample`. Putting
//! a game there would mean writing outside the run's folder, so the copy reads `input.txt` instead.

use std::ops::Range;

use super::code::{Code, words};
use crate::check::FileUse;

/// Calls whose first argument is the name of a file, in any of the languages.
const OPENERS: &str = "open fopen freopen Open Create create openSync ReadFile readFile readFileSync \
    createReadStream read_to_string ifstream ofstream fstream File FileInputStream FileReader \
    FileOutputStream FileWriter RandomAccessFile Path Paths";
/// Calls that make one path out of their arguments.
const JOINERS: &str = "join Join resolve File Path Paths";
const EXTENSIONS: [&str; 6] = [".txt", ".in", ".inp", ".input", ".dat", ".out"];
/// Parts of words that settle whether a statement reads or writes. Reading is looked for first.
const READERS: [&str; 5] = ["stdin", "Input", "Read", "read", "ifstream"];
const WRITERS: [&str; 8] =
    ["stdout", "stderr", "Output", "Write", "write", "ofstream", "PrintStream", "reate"];
/// No solution names more files than this, and the bound keeps the search quick on any text.
const MOST_NAMES: usize = 50;

struct FileName {
    /// The inside of its literal, or of several that are joined into one path.
    place: Range<usize>,
    is_written: bool,
}

pub(super) fn find(code: &Code) -> Vec<FileUse> {
    let on_its_line = |name: FileName| {
        let line = code.lines().find(|(_, line)| line.contains(&name.place.start))?;
        Some(if name.is_written { FileUse::Writes } else { FileUse::Reads }(code.source_line(line)))
    };
    let mut uses: Vec<_> = names(code).into_iter().filter_map(on_its_line).collect();
    uses.dedup();
    uses
}

/// The text with `input.txt` for each file that is read. Every line keeps its number.
///
/// Standard output that is sent to another folder is kept in the run's, or else each game would
/// write over the learner's file. Other files are the program's own business.
pub(super) fn redirected(code: &Code) -> String {
    let mut text = code.text.to_owned();
    for FileName { place, is_written } in names(code).into_iter().rev() {
        let statement = &code.masked[statement(code, place.start)];
        let is_stdout = statement.contains("stdout") || statement.contains("setOut");
        if is_written && !(is_stdout && text[place.clone()].contains(['/', '\\'])) {
            continue;
        }
        // A name that is added to another string follows a folder, as in `__dirname + "/in.txt"`.
        let separator = if before(code, &place).ends_with('+') { "/" } else { "" };
        let name = if is_written { "output.txt" } else { "input.txt" };
        let quote = &code.text[place.start - 1..place.start];
        text.replace_range(place.start..=place.end, &format!("{separator}{name}{quote}"));
    }
    text
}

fn names(code: &Code) -> Vec<FileName> {
    let found = (0..code.literals.len()).filter(|&index| is_a_name(code, &code.literals[index]));
    let mut places: Vec<_> = found.take(MOST_NAMES).map(|index| whole_path(code, index)).collect();
    // A part of a path may look like a name by itself.
    places.reverse();
    places.dedup_by(|part, whole| whole.start <= part.start);
    places.reverse();

    let written = places.iter().filter(|place| is_written(code, place));
    let written: Vec<_> = written.map(|place| &code.text[place.clone()]).collect();
    // A file that the program makes for itself is not its input.
    let name = |place: Range<usize>| FileName {
        is_written: written.contains(&&code.text[place.clone()]),
        place,
    };
    places.into_iter().map(name).collect()
}

fn is_a_name(code: &Code, literal: &Range<usize>) -> bool {
    let (text, before) = (&code.text[literal.clone()], before(code, literal));
    let is_special = ["/dev/", "/proc/", "/sys/"].iter().any(|it| text.starts_with(it));
    let is_imported =
        words(before).next_back().is_some_and(|it| is_one_of("include import from require", it));
    if text.is_empty() || text.contains('%') || is_special || is_imported {
        return false;
    }
    let file = text.rsplit(['/', '\\']).next().unwrap_or(text).to_lowercase();
    let has_a_folder = text.contains(['/', '\\']) && !text.contains("\\n");
    let has_extension = EXTENSIONS.iter().any(|it| file.ends_with(it) && file != *it);
    let is_whole_argument = code.masked[literal.end + 1..].trim_start().starts_with([')', ',']);
    (is_whole_argument && before.ends_with('(') && is_a_call_of(OPENERS, before))
        || (has_extension && (has_a_folder || !text.contains(' ')))
        || (has_a_folder && !file.contains(' ') && file.starts_with("input"))
}

/// Takes in the literals before this one on its line, as in `join(here, "data", "in.txt")`.
fn whole_path(code: &Code, index: usize) -> Range<usize> {
    let mut path = code.literals[index].clone();
    for previous in code.literals[..index].iter().rev().take(8) {
        let between = code.masked[previous.end + 1..path.start - 1].trim_matches(' ');
        let is_joined = || is_a_call_of(JOINERS, enclosing_call(code, path.start));
        if !(between == "+" || between == "/" || between == "," && is_joined()) {
            break;
        }
        path.start = previous.start;
    }
    path
}

/// Looks at the statement that holds the name, and if that only stores it, at those that use it.
fn is_written(code: &Code, name: &Range<usize>) -> bool {
    let writes = |at: usize| {
        let place = statement(code, at);
        let has = |parts: &[&str]| parts.iter().any(|it| code.masked[place.clone()].contains(it));
        let is_a_mode =
            |it: &str| it.len() <= 3 && it.starts_with(['w', 'a', 'x']) && !it.contains('.');
        code.literals_in(place.clone()).any(is_a_mode) || !has(&READERS) && has(&WRITERS)
    };
    let before = before(code, name);
    let variable = words(before)
        .next_back()
        .filter(|word| before.trim_end_matches(['=', ':', ' ', '[', ']']).ends_with(word));
    let is_whole_word = |&(at, word): &(usize, &str)| {
        let is_a_letter = |it: char| it.is_alphanumeric() || it == '_';
        !code.masked[..at].ends_with(is_a_letter)
            && !code.masked[at + word.len()..].starts_with(is_a_letter)
    };
    let uses = variable.into_iter().flat_map(|word| code.masked.match_indices(word));
    writes(name.start) || uses.filter(is_whole_word).take(MOST_NAMES).any(|(at, _)| writes(at))
}

/// The code before a literal, without its quote, Python's `r` or `f`, and any blanks.
fn before<'a>(code: &'a Code, literal: &Range<usize>) -> &'a str {
    let before = &code.masked[..literal.start - 1];
    let without_prefix = before.strip_suffix(['r', 'f', 'R', 'L']);
    without_prefix.filter(|it| !it.ends_with(char::is_alphanumeric)).unwrap_or(before).trim_end()
}

fn statement(code: &Code, at: usize) -> Range<usize> {
    const ENDS: [char; 4] = [';', '\n', '{', '}'];
    let start = code.masked[..at].rfind(ENDS).map_or(0, |end| end + 1);
    start..code.masked[at..].find(ENDS).map_or(code.masked.len(), |length| at + length)
}

/// The statement up to the innermost parenthesis that is open at this place.
fn enclosing_call<'a>(code: &'a Code, at: usize) -> &'a str {
    let before = &code.masked[statement(code, at).start..at];
    let mut depth = 0;
    let is_open = |&(_, letter): &(usize, char)| {
        depth += i32::from(letter == ')') - i32::from(letter == '(');
        depth < 0
    };
    &before[..before.char_indices().rfind(is_open).map_or(0, |(at, _)| at)]
}

/// The word before the last counts too, for `ifstream in(` and `Paths.get(`.
fn is_a_call_of(names: &str, call: &str) -> bool {
    let mut words = words(call).rev();
    let (last, earlier) = (words.next().unwrap_or(""), words.next().unwrap_or(""));
    is_one_of(names, last)
        || is_one_of(names, earlier) && (earlier.ends_with("stream") || earlier.starts_with("Path"))
}

fn is_one_of(names: &str, word: &str) -> bool {
    names.split_whitespace().any(|name| name == word)
}

#[cfg(test)]
mod tests;

//! Which literals make up the path of a file, and whether that file is read or written.

use std::ops::Range;

use super::context::{assigned_to, before, enclosing_call, is_a_call_of};
use super::context::{is_appended, operands_before, statement, uses_of};
use crate::scan::code::{Code, is_one_of, words};

pub(super) const SEPARATORS: [char; 2] = ['/', '\\'];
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
/// No solution has more of anything than this, and the bound keeps the search quick on any text.
const MOST: usize = 50;

/// The places are the insides of literals.
#[derive(Clone)]
pub(super) struct FilePath {
    pub(super) folders: Vec<Range<usize>>,
    pub(super) name: Range<usize>,
    pub(super) access: Access,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Access {
    Read,
    Write,
    /// It is written in place of standard output.
    Stdout,
}

pub(super) fn find(code: &Code) -> Vec<FilePath> {
    let names = code.literals.iter().filter(|it| is_a_name(code, it)).take(MOST);
    let path = |name: &Range<usize>| FilePath {
        folders: folders(code, name),
        name: name.clone(),
        access: access(code, name),
    };
    let paths: Vec<_> = names.map(path).collect();
    // A folder may look like a name by itself.
    let files = paths.iter().filter(|path| !paths.iter().any(|it| it.folders.contains(&path.name)));
    // A file that the program makes for itself is not its input.
    let with_every_access = |path: &FilePath| {
        let alike =
            paths.iter().filter(|it| code.text[it.name.clone()] == code.text[path.name.clone()]);
        FilePath {
            access: alike.map(|it| it.access).fold(path.access, Access::max),
            ..path.clone()
        }
    };
    files.map(with_every_access).collect()
}

fn is_a_name(code: &Code, literal: &Range<usize>) -> bool {
    let (text, before) = (code.text[literal.clone()].trim_end_matches(')'), before(code, literal));
    let is_special = ["/dev/", "/proc/", "/sys/"].iter().any(|it| text.starts_with(it));
    let is_imported =
        words(before).next_back().is_some_and(|it| is_one_of("include import from require", it));
    let file = text.rsplit(SEPARATORS).next().unwrap_or(text).to_lowercase();
    if file.trim_matches('.').is_empty() || text.contains(['%', '\n']) || is_special || is_imported
    {
        return false;
    }
    let has_a_folder = text.contains(SEPARATORS) && !text.contains("\\n");
    let has_extension = EXTENSIONS.iter().any(|it| file.ends_with(it) && file != *it);
    let is_whole_argument = code.masked[literal.end + 1..].trim_start().starts_with([')', ',']);
    (is_whole_argument && before.ends_with('(') && is_a_call_of(OPENERS, before))
        || (has_extension && (has_a_folder || !text.contains(' ')))
        || (has_a_folder && !file.contains(' ') && file.starts_with("input"))
}

/// The literals that a name is appended to, as in `join(here, "data", "in.txt")`, and those in the
/// variables that it is appended to.
fn folders(code: &Code, name: &Range<usize>) -> Vec<Range<usize>> {
    let is_joined = |at| is_a_call_of(JOINERS, enclosing_call(code, at));
    if !is_appended(code, name) && !before(code, name).ends_with(['/', ',']) {
        return Vec::new();
    }
    let operands = operands_before(code, name.start - 1, is_joined(name.start));
    let variables = words(&code.masked[operands.clone()]).take(MOST);
    let values = variables.filter_map(|variable| assigned_to(code, variable, name.start));
    let literals = values.chain([operands]).flat_map(|place| {
        let start = place.start;
        // The arguments of other calls, such as `getProperty("user.dir")`, are no part of a path.
        let is_a_part = move |it: &&Range<usize>| {
            let left = &code.masked[start..it.start];
            left.matches(['(', '[']).count() == left.matches([')', ']']).count()
                || is_joined(it.start)
        };
        code.literals_in(place).iter().take(MOST).filter(is_a_part)
    });
    literals.filter(|it| !code.text[(*it).clone()].contains('\n')).cloned().collect()
}

/// Looks at the statement that holds the name, and if that stores it, at those that use it.
fn access(code: &Code, name: &Range<usize>) -> Access {
    let in_statement = |at: usize| {
        let place = statement(code, at);
        let has = |parts: &[&str]| parts.iter().any(|it| code.masked[place.clone()].contains(it));
        let is_a_mode = |it: &str| matches!(it.trim_end_matches(['b', 't', '+']), "w" | "a" | "x");
        if !code.texts_in(place.clone()).any(is_a_mode) && (has(&READERS) || !has(&WRITERS)) {
            Access::Read
        } else if has(&["stdout", "setOut"]) {
            Access::Stdout
        } else {
            Access::Write
        }
    };
    let before = before(code, name);
    let variable = words(before)
        .next_back()
        .filter(|word| before.trim_end_matches(['=', ':', ' ', '[', ']']).ends_with(word));
    let uses = variable.into_iter().flat_map(|word| uses_of(code, word)).take(MOST);
    uses.map(in_statement).fold(in_statement(name.start), Access::max)
}

//! The calls that open a file, in any of the languages, and whether each reads or writes.

use std::ops::Range;

use super::origin::{Origin, statement, uses_of};
use crate::scan::code::{Code, final_word, is_in_a_word, is_one_of, placed_words, words};

/// The first argument of each of these is a path.
const READERS: &str = "FileInputStream FileReader createReadStream readFile readFileSync";
const WRITERS: &str = "FileOutputStream FileWriter writeFileSync";
/// The second argument of these, if there is one, is a mode.
const OPENERS: &str = "fopen freopen open openSync RandomAccessFile";
/// A solution may have a function or a class of its own with one of these names.
const COMMON_NAMES: &str = "File open readFile";
const BEFORE_A_CALL: &str = "and await else if in new not or return with yield";
/// No solution opens more files than this, and the bound keeps the search quick on any text.
const MOST: usize = 50;

pub(super) struct Opening {
    pub(super) path: Range<usize>,
    pub(super) access: Access,
    pub(super) form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    Write,
    /// It is written in place of standard output.
    Stdout,
}

/// What stands at the place of a path.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Argument,
    ArgumentInGo,
    /// It is the name of a method such as `read_text`, which follows the path in Python.
    MethodOfAPath,
    /// The argument chooses between a file and standard input, as it will on an online judge.
    StdinOnLinux,
}

pub(super) fn find(code: &Code) -> Vec<Opening> {
    let calls = placed_words(&code.masked).filter_map(|(name, place)| opening(code, name, place));
    let is_on_a_file = |mut opening: Opening| match Origin::of(code, &opening.path) {
        Origin::File => Some(opening),
        Origin::Stream => None,
        Origin::Either => {
            if !cfg!(any(windows, target_os = "macos")) {
                opening.form = Form::StdinOnLinux;
            }
            Some(opening)
        }
    };
    let mut openings: Vec<_> = calls.take(MOST).filter_map(is_on_a_file).collect();

    // A file that the program makes for itself is not its input.
    let text = |opening: &Opening| &code.text[opening.path.clone()];
    let written: Vec<_> =
        openings.iter().filter(|it| it.access != Access::Read).map(text).collect();
    openings.retain(|it| it.access != Access::Read || !written.contains(&text(it)));
    openings
}

/// The call of the word at `place`, if that opens a file.
fn opening(code: &Code, name: &str, mut place: Range<usize>) -> Option<Opening> {
    let owner = code.before(&place).strip_suffix(['.', ':']).map(|it| it.trim_end_matches(':'));
    let owner = owner.map(final_word);
    if is_one_of("ifstream ofstream fstream", name) {
        // The name of a variable may come between the type and its arguments.
        let next = code.after(&place);
        place.end = code.masked.len() - next.trim_start_matches(is_in_a_word).len();
    }
    let arguments = || code.arguments(&place).or_else(|| in_braces(code, name, &place));
    let is_a_mode = |argument: &Range<usize>| mode(code, argument).is_some();
    let first = |reads: bool, form| Some((arguments()?.first()?.clone(), reads, form));
    let with_a_mode = |index: usize| {
        let arguments = arguments()?;
        let reads = arguments.get(index + 1).is_none_or(|it| only_reads(code, it));
        Some((arguments.get(index)?.clone(), reads, Form::Argument))
    };
    let (path, reads, form) = match (owner, name) {
        (Some("os" | "ioutil"), "Open" | "ReadFile") => first(true, Form::ArgumentInGo)?,
        (Some("os"), "Create") => first(false, Form::ArgumentInGo)?,
        (Some("fs"), "read_to_string") | (Some("fileinput"), "input" | "FileInput") => {
            first(true, Form::Argument)?
        }
        (Some("File"), "create") | (_, "ofstream") => first(false, Form::Argument)?,
        (Some(_), "read_text" | "read_bytes") => (place.clone(), true, Form::MethodOfAPath),
        (Some(_), "open") if arguments()?.first().is_none_or(is_a_mode) => {
            let reads = arguments()?.first().is_none_or(|it| only_reads(code, it));
            (place.clone(), reads, Form::MethodOfAPath)
        }
        (Some(stream), "open") if is_declared_as(code, stream, "ofstream") => {
            first(false, Form::Argument)?
        }
        (Some(stream), "open") if is_declared_as(code, stream, "ifstream") => {
            first(true, Form::Argument)?
        }
        (Some("Paths"), "get") | (Some("Path"), "of") | (_, "File") => {
            let arguments = arguments()?;
            let path = arguments.first()?.start..arguments.last()?.end;
            (path, is_read_later(code, place.start)?, Form::Argument)
        }
        (_, "PrintStream" | "PrintWriter") => {
            first(false, Form::Argument).filter(|it| code.literal_at(it.0.clone()).is_some())?
        }
        (_, "fopen_s" | "freopen_s") => with_a_mode(1)?,
        (_, "ifstream") => first(true, Form::Argument)?,
        _ if name == "fstream" || is_one_of(OPENERS, name) => with_a_mode(0)?,
        _ if is_one_of(READERS, name) => first(true, Form::Argument)?,
        _ if is_one_of(WRITERS, name) => first(false, Form::Argument)?,
        _ => return None,
    };
    if is_one_of(COMMON_NAMES, name) && is_defined(code, name) {
        return None;
    }
    let is_for_stdout =
        || words(statement(code, place.start)).any(|it| is_one_of("stdout setOut", it));
    let access = match reads {
        true => Access::Read,
        false if is_for_stdout() => Access::Stdout,
        false => Access::Write,
    };
    Some(Opening { path, access, form })
}

/// The path in `ifstream in{path}`.
fn in_braces(code: &Code, name: &str, place: &Range<usize>) -> Option<Vec<Range<usize>>> {
    let list = code.after(place).strip_prefix('{').filter(|_| name == "ifstream")?;
    let start = code.masked.len() - list.len();
    let length = list.find([',', '}']).filter(|&end| end > 0 && !list[..end].contains('('))?;
    Some(Vec::from_iter(Some(start..start + length)))
}

/// The mode that an argument gives as a literal. Any other keyword argument leaves it at reading.
fn mode<'a>(code: &Code<'a>, argument: &Range<usize>) -> Option<&'a str> {
    let value = match code.masked[argument.clone()].split_once('=') {
        Some((keyword, value)) if keyword.trim() == "mode" => {
            argument.end - value.len()..argument.end
        }
        Some(_) => return Some("r"),
        None => argument.clone(),
    };
    code.literal_at(value).filter(|it| it.len() <= 3 && it.chars().all(|it| "rwaxbt+".contains(it)))
}

fn only_reads(code: &Code, argument: &Range<usize>) -> bool {
    match mode(code, argument) {
        Some(mode) => mode.starts_with('r'),
        None => words(&code.masked[argument.clone()]).any(|it| is_one_of("in O_RDONLY", it)),
    }
}

/// Java's `File` only names a file. This tells whether its statement, or one that uses the variable
/// in which it is kept, reads or writes it. It is `None` if they do neither.
fn is_read_later(code: &Code, at: usize) -> Option<bool> {
    let own = statement(code, at);
    let variable = own.split_once('=').and_then(|(target, _)| {
        // Kotlin gives the type after the name.
        words(target.split(':').next()?).next_back()
    });
    let later = variable.into_iter().flat_map(|name| uses_of(code, name));
    let statements = [own].into_iter().chain(later.map(|place| statement(code, place.start)));
    statements.flat_map(words).map(str::to_lowercase).find_map(|word| {
        let is_like = |verb: &str, nouns: &[&str]| {
            word.starts_with(verb) || nouns.iter().any(|noun| word.ends_with(noun))
        };
        let reads = is_like("read", &["reader", "inputstream", "scanner", "lines"]);
        (reads || is_like("write", &["writer", "outputstream", "printstream"])).then_some(reads)
    })
}

fn is_declared_as(code: &Code, variable: &str, class: &str) -> bool {
    uses_of(code, variable).any(|place| code.before(&place).ends_with(class))
}

/// A name that follows another word on its line, and no keyword of an expression, is being defined.
fn is_defined(code: &Code, name: &str) -> bool {
    uses_of(code, name).any(|place| {
        let before = code.masked[..place.start].trim_end_matches([' ', '\t']);
        let word = final_word(before);
        let is_called = code.after(&place).starts_with('(');
        is_one_of("class struct", word)
            || is_called && !word.is_empty() && !is_one_of(BEFORE_A_CALL, word)
    })
}

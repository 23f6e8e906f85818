//! What an edited copy in Python may use.

use std::ops::Range;

use crate::languages::common::{is_for_reading, rename};
use crate::source::{Code, Rewrite, is_one_of, placed_words, words};

const MODULES: &str = "\
__future__ abc array atexit bisect collections contextlib copy dataclasses datetime decimal enum \
fractions functools gc heapq itertools math numbers operator pprint queue random re resource \
statistics string sys textwrap threading time traceback types typing";
/// Only these members of these modules may be used. Fast input and output need them.
const PARTS_OF_MODULES: [(&str, &str); 2] = [
    ("os", "_exit access chdir environ fstat getcwd getenv linesep name path read sep write"),
    ("io", "BufferedReader BufferedWriter BytesIO IOBase StringIO TextIOWrapper"),
];
/// These run text as code, or find a module by its name.
const UNSAFE: &str = "__builtins__ __import__ __loader__ breakpoint eval exec globals modules vars";

pub(super) fn restrict(text: &str, companions: &[String], rewrite: &mut Rewrite) {
    let code = with_formatted_strings(Code::new(text, "#"));
    let mut end_of_import = 0;
    for (word, place) in placed_words(&code.masked) {
        if place.start < end_of_import {
            continue;
        } else if let Some(import) = Import::at(&code, word, &place) {
            end_of_import = import.place.end;
            import.restrict(&code, companions, rewrite);
        } else if is_unsafe(&code, word, &place) {
            rename(&place, rewrite);
        }
    }
}

/// What stands in the braces of an f-string is code.
fn with_formatted_strings(mut code: Code) -> Code {
    let is_a_prefix = |(word, place): &(&str, Range<usize>)| {
        is_one_of("f fr rf t tr rt", &word.to_lowercase())
            && code.text[place.end..].starts_with(['"', '\''])
    };
    let prefixes = placed_words(&code.masked).filter(is_a_prefix);
    for start in prefixes.map(|(_, place)| place.end + 1).collect::<Vec<_>>() {
        let end = code.masked.len() - code.masked[start..].trim_start_matches([' ', '\n']).len();
        let mut depth = 0_u32;
        for (at, letter) in code.text[start..end].char_indices() {
            depth = (depth + u32::from(letter == '{')).saturating_sub((letter == '}').into());
            if depth > 0 && letter != '{' {
                let place = start + at..start + at + letter.len_utf8();
                code.masked.replace_range(place.clone(), &code.text[place]);
            }
        }
    }
    code
}

struct Import<'a> {
    place: Range<usize>,
    /// This is the module after `from`.
    origin: Option<&'a str>,
    items: Vec<&'a str>,
}

impl<'a> Import<'a> {
    /// The statement that starts with this word, if it is an import.
    fn at(code: &'a Code, word: &str, place: &Range<usize>) -> Option<Self> {
        let rest = is_one_of("import from", word).then(|| &code.masked[place.start..])?;
        let (mut is_in_brackets, mut previous) = (false, ' ');
        let ends = |letter: char| {
            is_in_brackets = letter == '(' || is_in_brackets && letter != ')';
            let is_continued = std::mem::replace(&mut previous, letter) == '\\' || is_in_brackets;
            letter == ';' || letter == '\n' && !is_continued
        };
        let statement = rest[..rest.find(ends).unwrap_or(rest.len())].trim_end();
        let (_, keyword) = placed_words(statement).find(|&(word, _)| word == "import")?;
        let trim = |text: &'a str| {
            text.trim_matches(|letter: char| letter.is_whitespace() || "()\\".contains(letter))
        };
        let items = statement[keyword.end..].split(',').map(trim).filter(|item| !item.is_empty());
        Some(Self {
            place: place.start..place.start + statement.len(),
            origin: statement.get(word.len()..keyword.start).map(trim),
            items: items.collect(),
        })
    }

    /// An editor often adds an import that nothing uses, so only the items at fault are dropped.
    fn restrict(mut self, code: &Code, companions: &[String], rewrite: &mut Rewrite) {
        let count = self.items.len();
        self.items.retain(|item| is_allowed(self.origin, item, companions));
        if self.items.len() < count {
            let origin = self.origin.map(|module| format!("from {module} ")).unwrap_or_default();
            let statement = match self.items.join(", ") {
                items if items.is_empty() => "pass".into(),
                items => format!("{origin}import {}", items.replace(['\\', '\n'], " ")),
            };
            let breaks = "\n".repeat(code.text[self.place.clone()].matches('\n').count());
            rewrite.replace(self.place, format!("{statement}; ({breaks})"));
        }
    }
}

fn is_allowed(origin: Option<&str>, item: &str, companions: &[String]) -> bool {
    let name = item.split_whitespace().next().unwrap_or_default();
    let path: Vec<_> = origin.into_iter().flat_map(words).chain(words(name)).collect();
    let is_own =
        |module| companions.iter().any(|path| path.split(['/', '.']).next() == Some(module));
    match (&path[..], path.first().and_then(|module| parts_of(module))) {
        (names, _) if names.iter().any(|name| is_one_of(UNSAFE, name)) => false,
        // Under another name, or with `*`, its members could not be told.
        ([module], Some(_)) => item == *module,
        ([_, member, ..], Some(parts)) => is_one_of(parts, member),
        ([module, rest @ ..], None) => {
            (is_one_of(MODULES, module) || is_own(*module))
                && rest.iter().all(|name| parts_of(name).is_none())
        }
        ([], _) => false,
    }
}

fn parts_of(module: &str) -> Option<&'static str> {
    PARTS_OF_MODULES.into_iter().find(|&(name, _)| name == module).map(|(_, parts)| parts)
}

fn is_unsafe(code: &Code, word: &str, place: &Range<usize>) -> bool {
    match parts_of(word) {
        Some(parts) => {
            let member =
                code.after(place).strip_prefix('.').and_then(|member| words(member).next());
            !member.is_some_and(|member| is_one_of(parts, member))
        }
        None if word == "open" => {
            !code.arguments(place).is_some_and(|arguments| only_reads(code, &arguments))
        }
        None if word == "__import__" => {
            let module = code
                .arguments(place)
                .and_then(|arguments| code.literal_at(arguments.first()?.clone()));
            !module.is_some_and(|module| is_one_of(MODULES, module))
        }
        None => is_one_of(UNSAFE, word),
    }
}

/// `open(1, "w")` counts too, since it opens no file.
fn only_reads(code: &Code, arguments: &[Range<usize>]) -> bool {
    let text = |argument: &Range<usize>| code.masked[argument.clone()].trim();
    let reads = |mode| code.literal_at(mode).is_some_and(is_for_reading);
    let is_harmless = |(index, argument): (usize, &Range<usize>)| {
        let keyword = code.masked[argument.clone()].split_once('=');
        match keyword.map(|(name, value)| (name.trim(), argument.end - value.len())) {
            Some(("mode", start)) => reads(start..argument.end),
            Some(("encoding" | "errors" | "newline" | "buffering" | "file", _)) => true,
            _ if index == 1 => reads(argument.clone()),
            _ => !text(argument).starts_with('*'),
        }
    };
    arguments.first().is_some_and(|first| is_one_of("0 1 2", text(first)))
        || arguments.iter().enumerate().all(is_harmless)
}

//! A learner's source file as text, and what can be told from reading it.

use std::io::{self, Read};
use std::path::Path;
use std::{fs, mem};

use super::language::Run;
use super::{Language, MIB};
use crate::text;

/// Online judges take 512 KiB; past this, the file is something else.
const SOURCE_LIMIT: u64 = 16 * MIB;

/// Calls that open a file by its name, in any of the languages.
const OPENERS: [&str; 10] = [
    "open",
    "Open",
    "File",
    "fstream",
    "Stream",
    "Path",
    "read_to_string",
    "Writer",
    "Reader",
    "Create",
];
const WRITERS: [&str; 10] =
    ["stdout", "setOut", "Output", "Write", "write", "ofstream", "Print", "reate", "\"w", "'w"];

pub(crate) struct Source {
    pub(crate) language: &'static Language,
    /// The user's name for the file, for messages.
    pub(super) name: String,
    pub(super) text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceLine {
    pub(crate) number: usize,
    pub(crate) text: String,
}

/// A line that seems to use a file in place of a standard stream.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FileUse {
    /// `input.txt`, which every run provides.
    ReadsInputTxt(SourceLine),
    ReadsOther(SourceLine),
    Writes(SourceLine),
}

impl Source {
    pub(crate) fn read(path: &Path, language: &'static Language) -> io::Result<Self> {
        let mut bytes = Vec::new();
        if fs::File::open(path)?.take(SOURCE_LIMIT).read_to_end(&mut bytes)? as u64 == SOURCE_LIMIT
        {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut text = without_encoding_declaration(&text::decode(&bytes), language);
        if cfg!(windows) && !matches!(language.run, Run::Native) {
            text = without_dev_stdin(&text);
        }
        Ok(Self { language, name, text })
    }

    pub(super) fn empty_program(language: &'static Language) -> Self {
        Self { language, name: String::new(), text: language.empty_program.into() }
    }

    /// Guesses from the text, to be shown only once a run has borne them out.
    pub(crate) fn file_uses(&self) -> Vec<FileUse> {
        let code = self.without_comments(Literals::Keep);
        let lines = (1..).zip(code.lines().zip(self.text.lines()));
        let classify = |(number, (code, whole)): (usize, (&str, &str))| {
            let mut literals = code.split(['"', '\'', '`']).skip(1).step_by(2);
            let has = |words: &[&str]| words.iter().any(|word| code.contains(word));
            let file = literals.find(|literal| {
                let opened = has(&OPENERS) && literal.len() > 3 && !literal.starts_with("utf");
                let named = [".txt", ".in", ".out"].iter().any(|end| literal.ends_with(end));
                (opened || named) && !literal.starts_with("node:") && !literal.contains("/dev/")
            })?;
            let line = SourceLine { number, text: whole.trim().to_owned() };
            Some(match file.trim_start_matches("./") {
                "input.txt" => FileUse::ReadsInputTxt(line),
                _ if has(&WRITERS) => FileUse::Writes(line),
                _ => FileUse::ReadsOther(line),
            })
        };
        let statements = lines.flat_map(|(number, (code, whole))| {
            code.split(';').map(move |it| (number, (it, whole)))
        });
        statements.filter_map(classify).collect()
    }

    /// The text with comments, and perhaps string contents, blanked. Lines keep their numbers.
    pub(super) fn without_comments(&self, literals: Literals) -> String {
        let line_comment = self.language.line_comment;
        let mut code = String::new();
        let mut rest = self.text.as_str();
        while let Some(first) = rest.chars().next() {
            let through = |end: &str, skip: usize| {
                rest[skip..].find(end).map_or(rest.len(), |at| skip + at + end.len())
            };
            let (length, keep) = match first {
                _ if rest.starts_with(line_comment) => (through("\n", 0), false),
                '/' if line_comment == "//" && rest.starts_with("/*") => (through("*/", 2), false),
                '"' if rest.starts_with("\"\"\"") => (through("\"\"\"", 3), false),
                '"' | '\'' => (literal_length(rest, first), literals == Literals::Keep),
                _ => (first.len_utf8(), true),
            };
            let (part, after) = rest.split_at(length);
            code.extend(part.chars().map(|it| if keep || it == '\n' { it } else { ' ' }));
            rest = after;
        }
        code
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Literals {
    Keep,
    Blank,
}

/// A literal that is not closed on its line, such as a Rust lifetime, is just its quote.
fn literal_length(text: &str, quote: char) -> usize {
    let mut escaped = false;
    let mut inside = text.char_indices().skip(1).take_while(|&(_, it)| it != '\n');
    let closes = |&(_, it): &(usize, char)| {
        let next_escaped = !escaped && it == '\\';
        !mem::replace(&mut escaped, next_escaped) && it == quote
    };
    inside.find(closes).map_or(1, |(at, _)| at + 1)
}

/// The copy is always UTF-8, so Python must not obey a `# coding: cp949` line in it.
fn without_encoding_declaration(text: &str, language: &Language) -> String {
    let lines = text.split_inclusive('\n').enumerate();
    let is_comment = |line: &str| line.starts_with('#') && line.starts_with(language.line_comment);
    let declares = |at, line: &str| at < 2 && is_comment(line) && line.contains("coding");
    lines.map(|(at, line)| if declares(at, line) { "\n" } else { line }).collect()
}

/// Windows has no `/dev/stdin`, but Node and Python also take its descriptor, 0.
fn without_dev_stdin(text: &str) -> String {
    let calls = ["readFileSync(", "open("]
        .into_iter()
        .flat_map(|call| ['"', '\'', '`'].map(|it| (call, it)));
    calls.fold(text.to_owned(), |text, (call, quote)| {
        text.replace(&format!("{call}{quote}/dev/stdin{quote}"), &format!("{call}0"))
    })
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub(in crate::runner) fn source(name: &str, text: &str) -> Source {
        let language = Language::of(Path::new(name)).unwrap();
        Source { language, name: name.to_owned(), text: text.to_owned() }
    }

    fn uses(name: &str, text: &str) -> Vec<(&'static str, usize)> {
        let kind = |found| match found {
            FileUse::ReadsInputTxt(line) => ("input.txt", line.number),
            FileUse::ReadsOther(line) => ("reads", line.number),
            FileUse::Writes(line) => ("writes", line.number),
        };
        source(name, text).file_uses().into_iter().map(kind).collect()
    }

    #[test]
    fn files_are_found_in_code_and_not_in_comments() {
        let cpp = r#"// freopen("a.txt", "r", stdin);
            /* freopen("b.txt", "r", stdin);
            */ freopen("./input.txt", "r", stdin);
            freopen("out.txt", "w", stdout);
            ifstream in("C://games/one");
            printf("%d\n", score);"#;
        assert_eq!(uses("a.cpp", cpp), [("input.txt", 3), ("writes", 4), ("reads", 5)]);

        let both = r#"freopen("input.txt", "r", stdin); freopen("out.txt", "w", stdout);"#;
        assert_eq!(uses("a.cpp", both), [("input.txt", 1), ("writes", 1)]);

        let python = "# open('a.txt')\nhalf = n // 2; sys.stdin = open('20061.in')\nopen(0)";
        assert_eq!(uses("a.py", python), [("reads", 2)]);
        assert_eq!(uses("a.py", "import sys; sys.stdin = open('input.txt')"), [("input.txt", 1)]);
        assert_eq!(uses("a.js", "require('fs').readFileSync('/dev/stdin', 'utf8')"), []);
    }

    #[test]
    fn only_pythons_encoding_declaration_is_dropped() {
        let copy = |name, text| without_encoding_declaration(text, source(name, "").language);
        assert_eq!(copy("a.py", "# -*- coding: cp949 -*-\r\nx\n"), "\nx\n");
        assert_eq!(
            copy("a.cpp", "#include <cstdio> // coding: test"),
            "#include <cstdio> // coding: test"
        );
    }

    #[test]
    fn standard_input_is_opened_by_number_where_it_has_no_name() {
        assert_eq!(
            without_dev_stdin("fs.readFileSync('/dev/stdin', 'utf8')"),
            "fs.readFileSync(0, 'utf8')"
        );
        assert_eq!(without_dev_stdin(r#"open("/dev/stdin").read()"#), "open(0).read()");
    }
}

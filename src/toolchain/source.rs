//! A learner's source file as UTF-8 text, whichever encoding it was saved in.

use std::io::{self, Read};
use std::path::Path;
use std::{fs, mem};

use super::Language;
use super::language::{LANGUAGES, Run};
use crate::error::Error;
use crate::solution::MIB;
use crate::text;

/// Online judges take 512 KiB; past this, the file is something else.
const SOURCE_LIMIT: u64 = 16 * MIB;

pub(crate) struct Source {
    pub(super) language: &'static Language,
    /// The user's name for the file, for messages.
    pub(super) name: String,
    pub(super) text: String,
}

impl Source {
    /// The extension of `path` chooses the language.
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let unreadable = |cause| Error::Unreadable(path.into(), cause);
        // A misspelt name is a likelier trouble than its extension.
        path.metadata().map_err(unreadable)?;
        let language = Language::of(path).ok_or_else(|| Error::UnknownLanguage {
            path: path.into(),
            known_extensions: LANGUAGES.iter().map(|language| language.extensions[0]).collect(),
        })?;
        let bytes = read_within_limit(path).map_err(unreadable)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        // Compilers take a lone CR for a line break, and so must our own reading of comments.
        let lines = text::decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        let mut text = without_encoding_declaration(&lines, language);
        if cfg!(windows) && !matches!(language.run, Run::Native) {
            text = without_dev_stdin(&text);
        }
        Ok(Self { language, name, text })
    }

    pub(super) fn empty_program(language: &'static Language) -> Self {
        Self { language, name: String::new(), text: language.empty_program.into() }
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

fn read_within_limit(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let length = fs::File::open(path)?.take(SOURCE_LIMIT).read_to_end(&mut bytes)?;
    if (length as u64) < SOURCE_LIMIT { Ok(bytes) } else { Err(io::ErrorKind::FileTooLarge.into()) }
}

/// What becomes of strings and characters when comments are blanked.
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

    pub(in crate::toolchain) fn source(name: &str, text: &str) -> Source {
        let language = Language::of(Path::new(name)).unwrap();
        Source { language, name: name.to_owned(), text: text.to_owned() }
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

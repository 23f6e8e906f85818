//! Finds the lines of a source file that seem to open a file by its name.
//!
//! This is a search for words, and no parser. Its results are guesses, which a check shows only
//! once a run has borne them out.

use super::Source;
use super::source::Literals;
use crate::check::{FileUse, SourceLine};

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
/// Words that mean that the file is opened for writing.
const WRITERS: [&str; 10] =
    ["stdout", "setOut", "Output", "Write", "write", "ofstream", "Print", "reate", "\"w", "'w"];

pub(super) fn find(source: &Source) -> Vec<FileUse> {
    let code = source.without_comments(Literals::Keep);
    let lines = (1..).zip(code.lines().zip(source.text.lines()));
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
    let statements = lines
        .flat_map(|(number, (code, whole))| code.split(';').map(move |it| (number, (it, whole))));
    statements.filter_map(classify).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolchain::source::tests::source;

    fn uses(name: &str, text: &str) -> Vec<(&'static str, usize)> {
        let kind = |found| match found {
            FileUse::ReadsInputTxt(line) => ("input.txt", line.number),
            FileUse::ReadsOther(line) => ("reads", line.number),
            FileUse::Writes(line) => ("writes", line.number),
        };
        find(&source(name, text)).into_iter().map(kind).collect()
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
}

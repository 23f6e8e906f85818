//! What a file is, without running it: a solution, another program, or a file that only serves one.

use std::path::{Component, Path, PathBuf};

use super::Language;
use super::source::read_text;
use crate::rules::Rules;
use crate::scan::problem::{Problem, may_solve_the_game};
use crate::scan::{Code, is_in_a_word, is_one_of, word_pairs, words};

/// A script's line that starts with one of these only defines something.
const DEFINERS: &str = "def class import from async function export module exports";
const BRANCHES: &str = "if for while with try";
const READERS: &str = "input stdin open readline readlines readFileSync createInterface";
const PRINTERS: &str = "print stdout console";

/// What a source file that was found in a folder seems to be.
pub(crate) enum FileKind {
    Solution,
    OtherProgram,
    Helper,
}

impl FileKind {
    /// A file that cannot be read counts as a solution, so that someone is told. It cannot be run.
    pub(crate) fn of(path: &Path, language: &Language) -> Self {
        let Ok(text) = read_text(path, language) else { return Self::Solution };
        let code = Code::new(&text, language.line_comment);
        let is_broken = outermost_lines(&code.masked).is_none();
        if !may_be_a_program(&code, language) {
            Self::Helper
        } else if may_solve_the_game(&absolute(path), &code, is_broken) {
            Self::Solution
        } else {
            Self::OtherProgram
        }
    }
}

/// The problem to judge this file as, which may be a source, a built program or a game.
pub(crate) fn problem_of(path: &Path, flag: Option<Rules>) -> Problem {
    let text = Language::of(path).and_then(|language| read_text(path, language).ok());
    Problem::choose(flag, &absolute(path), &text.unwrap_or_default())
}

/// The current folder may be the one that names the problem, unless `..` leads out of it.
fn absolute(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in std::path::absolute(path).as_deref().unwrap_or(path).components() {
        if part != Component::ParentDir || !resolved.pop() {
            resolved.push(part);
        }
    }
    resolved
}

pub(super) fn has_main(code: &Code) -> bool {
    word_pairs(&code.masked).any(|(kind, name)| name == "main" && kind != "package")
}

fn may_be_a_program(code: &Code, language: &Language) -> bool {
    let Some(outermost) = outermost_lines(&code.masked) else { return true };
    if language.run.is_a_script() {
        let has_any = |names| words(&code.masked).any(|word| is_one_of(names, word));
        return outermost.into_iter().any(does_work) || has_any(READERS) && has_any(PRINTERS);
    }
    let declares = code.masked.contains(['{', '(']) || code.masked.trim().is_empty();
    // Someone who has misspelt `main`, or has yet to write it, still means this to be a program.
    let is_meant = word_pairs(&code.masked)
        .any(|(kind, name)| name == "Main" && is_one_of("class void int fun", kind));
    has_main(code) || is_meant || !declares
}

/// The lines that start at the margin and outside all brackets, unless the brackets do not match.
fn outermost_lines(masked: &str) -> Option<Vec<&str>> {
    let (mut lines, mut depth) = (Vec::new(), 0_usize);
    for line in masked.lines() {
        // A decorator belongs to the definition after it.
        if depth == 0 && line.starts_with(|first: char| !first.is_whitespace() && first != '@') {
            lines.push(line);
        }
        depth = (depth + line.matches(['(', '[', '{']).count())
            .checked_sub(line.matches([')', ']', '}']).count())?;
    }
    (depth == 0).then_some(lines)
}

/// Whether a line of a script does more than define something or set a constant.
fn does_work(line: &str) -> bool {
    let first = line.split(|it| !is_in_a_word(it)).next().unwrap_or_default();
    let is_in_a_target = |letter| is_in_a_word(letter) || " \t.,:[]{}".contains(letter);
    let assigns =
        line.split_once('=').is_some_and(|(target, _)| target.chars().all(is_in_a_target));
    let reads = words(line).any(|word| is_one_of(READERS, word));
    !is_one_of(DEFINERS, first) && (is_one_of(BRANCHES, first) || !assigns || reads)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_only_defines_things_is_no_program() {
        let is_a_program = |(name, text)| {
            may_be_a_program(&Code::of_file(name, text), Language::of(Path::new(name)).unwrap())
        };
        let helpers = [
            ("Pair.java", "class Pair { /* void main( */ String s = \"void main(\"; }"),
            ("Pair.kt", "data class Pair(val x: Int)"),
            ("board.cpp", "#include \"board.h\"\nint drop() { return 0; }"),
            ("board.go", "package main\nfunc drop() {}"),
            ("board.js", "const SIZE = 4;\nfunction drop() {\n}\nmodule.exports = { drop };"),
            (
                "board.py",
                "'''Doc.'''\nimport sys\nSTEPS = [\n(0, 1),\n]\n@cache\ndef read():\n  input()",
            ),
            ("__init__.py", ""),
        ];
        let programs = [
            ("A.java", "class A { public static void main(String[] a) {} }"),
            ("a.c", "#include <stdio.h>\nmain() {}"),
            ("a.py", "def main():\n  pass\nmain()"),
            ("a.py", "def f(): pass\nif __name__ == '__main__':\n  f()"),
            ("a.py", "n = int(input())"),
            ("a.py", "def solve():\n  print(input())\nanswer = solve()"),
            ("A.java", "class A { static void Main(String[] a) {} }"),
            ("a.js", "(function () {\n})();"),
            ("a.js", "const lines = require('fs').readFileSync(0);"),
        ];
        let broken = [
            ("A.java", "class A { int"),
            ("a.py", "def f(:\n"),
            ("a.py", "<html lang=ko>"),
            ("a.cpp", "oops"),
        ];
        assert_eq!(helpers.map(is_a_program), [false; 7]);
        assert_eq!(programs.map(is_a_program), [true; 9]);
        assert_eq!(broken.map(is_a_program), [true; 4]);
    }
}

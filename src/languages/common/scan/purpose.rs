//! What a file is, without running it: a solution, another program, or a file that only serves one.

use std::path::Path;

use super::problem::may_solve_the_game;
use crate::languages::common::vocabulary::Vocabulary;
use crate::source::{Code, is_in_a_word, is_one_of, word_pairs, words};

const BRANCHES: &str = "if for while with try";

/// What a source file that was found in a folder seems to be.
pub(crate) enum FileKind {
    Solution,
    OtherProgram,
    Helper,
}

impl FileKind {
    pub fn of(path: &Path, text: &str, vocabulary: &Vocabulary) -> Self {
        let code = &vocabulary.code(text);
        let is_broken = outermost_lines(&code.masked).is_none();
        if !may_be_a_program(code, vocabulary) {
            Self::Helper
        } else if may_solve_the_game(path, code, vocabulary, is_broken) {
            Self::Solution
        } else {
            Self::OtherProgram
        }
    }
}

pub(crate) fn has_main(code: &Code) -> bool {
    word_pairs(&code.masked).any(|(kind, name)| name == "main" && kind != "package")
}

fn may_be_a_program(code: &Code, vocabulary: &Vocabulary) -> bool {
    let Some(outermost) = outermost_lines(&code.masked) else { return true };
    if !vocabulary.starts_at_main {
        let prints = words(&code.masked).any(|word| is_one_of(vocabulary.printers, word));
        return outermost.into_iter().any(|line| does_work(line, vocabulary))
            || reads(&code.masked, vocabulary) && prints;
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
fn does_work(line: &str, vocabulary: &Vocabulary) -> bool {
    let first = line.split(|letter| !is_in_a_word(letter)).next().unwrap_or_default();
    let is_in_a_target = |letter| is_in_a_word(letter) || " \t.,:[]{}".contains(letter);
    let assigns =
        line.split_once('=').is_some_and(|(target, _)| target.chars().all(is_in_a_target));
    !is_one_of(vocabulary.declarers, first)
        && (is_one_of(BRANCHES, first) || !assigns || reads(line, vocabulary))
}

fn reads(masked: &str, vocabulary: &Vocabulary) -> bool {
    words(masked).any(|word| word == "open" || is_one_of(vocabulary.readers, word))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::language_of;

    #[test]
    fn a_file_that_only_defines_things_is_no_program() {
        let is_a_program = |(name, text)| {
            let vocabulary = language_of(Path::new(name)).unwrap().vocabulary;
            may_be_a_program(&vocabulary.code(text), vocabulary)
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

//! What the text of a source file shows without a parser: its problem, its files and its prints.

mod code;
mod compile_error;
mod file_uses;
mod prints;
pub(crate) mod problem;
pub(crate) mod python_check;

use crate::check::Facts;
use crate::text;
pub(crate) use code::{Code, final_word, is_in_a_word, is_one_of, placed_words, word_pairs, words};
pub(crate) use compile_error::error_line;
pub(crate) use file_uses::redirected;

/// A source file as UTF-8 with `\n` between its lines, however it was saved.
pub(crate) fn source_text(bytes: &[u8], line_comment: &str) -> String {
    // Compilers take a lone CR for a line break, and so must our own reading of comments.
    let text = text::decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    // The copy is always UTF-8, so Python must not obey a `# coding: cp949` line in it.
    let is_comment = |line: &str| line.starts_with('#') && line.starts_with(line_comment);
    let declares = |at, line: &str| at < 2 && is_comment(line) && line.contains("coding");
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(at, line)| if declares(at, line) { "\n" } else { line }).collect()
}

/// The facts that need no compiler.
pub(crate) fn facts(code: &Code) -> Facts {
    Facts {
        file_uses: file_uses::find(code),
        resource: file_uses::resource(code),
        prints: prints::find(code),
        unflushed_writer: prints::unflushed_writer(code),
        invisible: compile_error::invisible(code),
        ..Facts::default()
    }
}

/// Makes a message that quotes lines of a [`redirected`] copy quote the user's `own` instead.
pub(crate) fn with_own_lines(message: String, copy: &str, own: &str) -> String {
    let changed = copy.lines().zip(own.lines()).filter(|(copy, own)| copy != own);
    changed.fold(message, |message, (copy, own)| message.replace(copy.trim(), own.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_pythons_encoding_declaration_is_dropped() {
        assert_eq!(source_text(b"# -*- coding: cp949 -*-\r\nx\n", "#"), "\nx\n");
        let cpp = "#include <cstdio> // coding: test";
        assert_eq!(source_text(cpp.as_bytes(), "//"), cpp);
    }
}

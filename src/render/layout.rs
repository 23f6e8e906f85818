//! Fitting text to a terminal: widths, wrapping, colour, and keeping users' text inert.

use std::ffi::OsStr;
use std::fmt::Display;

use anstream::adapter::strip_str;
use anstyle::{AnsiColor, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub(super) const COLUMNS: usize = 80;
/// The labels of rows take this many columns.
pub(super) const LABEL: usize = 11;

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const NOTICE: Style = AnsiColor::Yellow.on_default().bold();

/// Wraps text in colour codes. Renderers always do this, and ask nothing about the terminal.
/// The stream that it is written to strips the colour if need be.
pub(super) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The columns that text takes on a terminal: two for a Korean letter, and none for colour.
pub(super) fn width(text: &str) -> usize {
    strip_str(text).map(str::width).sum()
}

pub(super) fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Breaks text at spaces to fit a terminal. The first line starts with `prefix`, and the others
/// line up after it.
pub(super) fn wrap(prefix: &str, text: &str) -> String {
    let indent = " ".repeat(width(prefix));
    // A path or a flag stays whole, so that it can be copied.
    let options = textwrap::Options::new(COLUMNS)
        .initial_indent(prefix)
        .subsequent_indent(&indent)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options) + "\n"
}

/// Blocks of lines next to each other, each `columns` wide.
pub(super) fn side_by_side(blocks: &[Vec<String>], columns: usize) -> String {
    let height = blocks.iter().map(Vec::len).max().unwrap_or(0);
    let line = |at: usize| {
        let parts = blocks.iter().map(|block| pad(block.get(at).map_or("", |line| line), columns));
        format!("{}\n", parts.collect::<String>().trim_end())
    };
    (0..height).map(line).collect()
}

/// Writes as an escape sequence whatever a terminal would obey or hide.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '\t' | '\r' | '\n' => escaped.extend(character.escape_default()),
            '\0'..' ' | '\x7F' => escaped += &format!("\\x{:02x}", u32::from(character)),
            // These are controls, invisible characters, and those that reorder or break a line.
            '\u{80}'..='\u{9F}'
            | '\u{61C}'
            | '\u{200B}'..='\u{200F}'
            | '\u{2028}'..='\u{202E}'
            | '\u{2060}'..='\u{2069}'
            | '\u{FEFF}' => escaped.extend(character.escape_unicode()),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// A file's name, safe to print.
pub(super) fn name(path: impl AsRef<OsStr>) -> String {
    escape(&path.as_ref().to_string_lossy())
}

/// One line of a user's text, escaped and cut to `columns`.
pub(super) fn excerpt(text: &str, columns: usize) -> String {
    let escaped = escape(&text.replace('\t', "    "));
    if escaped.width() <= columns {
        return escaped;
    }
    let mut used = "...".len();
    let fits = |character: &char| {
        used += character.width().unwrap_or(0);
        used <= columns
    };
    escaped.chars().take_while(fits).chain("...".chars()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn korean_wraps_and_pads_by_its_width() {
        let wrapped = wrap("- ", &["초록색"; 20].join(" "));
        assert_eq!(wrapped.lines().map(width).collect::<Vec<_>>(), [78, 64]);
        assert_eq!(width(&pad(&paint(BOLD, "점수"), 6)), 6);
        assert_eq!(excerpt("가나다라마", 8), "가나...");
    }

    #[test]
    fn nothing_that_a_terminal_obeys_survives() {
        assert_eq!(escape("\x1b[2J\r\u{9b}\u{202e}값"), r"\x1b[2J\r\u{9b}\u{202e}값");
    }
}

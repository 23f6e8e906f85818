//! Tells the code of a source file from its comments and its literals.
//!
//! This is all the reading that the searches for words need. It is no parser, and what they find
//! is told to a learner only once a run has borne it out.

use std::mem;
use std::ops::Range;

use crate::check::SourceLine;

pub(crate) struct Code<'a> {
    pub(crate) text: &'a str,
    /// The text with comments and the insides of literals blanked. Every byte keeps its place.
    pub(crate) masked: String,
    /// The inside of each string or character, in order.
    pub(crate) literals: Vec<Range<usize>>,
}

impl<'a> Code<'a> {
    /// `line_comment` is what starts a comment that runs to the end of its line.
    pub(crate) fn new(text: &'a str, line_comment: &str) -> Self {
        let (mut masked, mut literals) = (String::new(), Vec::new());
        while let (at, rest) = (masked.len(), &text[masked.len()..])
            && let Some(first) = rest.chars().next()
        {
            let through = |end: &str, skip: usize| {
                rest[skip..].find(end).map_or(rest.len(), |at| skip + at + end.len())
            };
            let blank = match first {
                _ if rest.starts_with(line_comment) => through("\n", 0),
                '/' if line_comment == "//" && rest.starts_with("/*") => through("*/", 2),
                // Text in triple quotes is mostly used as a comment.
                _ if rest.starts_with("\"\"\"") || rest.starts_with("'''") => {
                    through(&rest[..3], 3)
                }
                _ => 0,
            };
            if blank > 0 {
                masked.extend(blanks(&rest[..blank]));
                continue;
            }
            masked.push(first);
            let is_raw = text[..at].ends_with('R') && rest.starts_with("\"(");
            let end =
                if is_raw { rest.find(")\"").map(|it| it + 1) } else { closing_quote(rest, first) };
            if let Some(end) = end {
                literals.push(at + 1..at + end);
                masked.extend(blanks(&rest[1..end]).chain([first]));
            }
        }
        Self { text, masked, literals }
    }

    #[cfg(test)]
    pub(super) fn of_file(name: &str, text: &'a str) -> Self {
        Self::new(text, if name.ends_with(".py") { "#" } else { "//" })
    }

    /// The number of each line, and its place.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let mut end = 0;
        let place = move |line: &str| {
            end += line.len();
            end - line.len()..end
        };
        (1..).zip(self.text.split_inclusive('\n').map(place))
    }

    pub(crate) fn source_line(&self, (number, place): (usize, Range<usize>)) -> SourceLine {
        SourceLine { number, text: self.text[place].trim().to_owned() }
    }

    /// The literals that start within `place`.
    pub(crate) fn literals_in(&self, place: Range<usize>) -> &[Range<usize>] {
        let count_before = |at| self.literals.partition_point(|it| it.start < at);
        &self.literals[count_before(place.start)..count_before(place.end)]
    }

    pub(crate) fn texts_in(&self, place: Range<usize>) -> impl Iterator<Item = &'a str> {
        self.literals_in(place).iter().map(|it| &self.text[it.clone()])
    }
}

/// The names and keywords in some masked code.
pub(crate) fn words(code: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    code.split(|it| !is_in_a_word(it)).filter(|word| !word.is_empty())
}

/// Each word with the one after it, as a keyword and the name that it declares.
pub(crate) fn word_pairs(code: &str) -> impl Iterator<Item = (&str, &str)> {
    words(code).zip(words(code).skip(1))
}

pub(crate) fn is_in_a_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The `names` are separated by blanks.
pub(crate) fn is_one_of(names: &str, word: &str) -> bool {
    names.split_whitespace().any(|name| name == word)
}

fn blanks(text: &str) -> impl Iterator<Item = char> {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' })
}

/// A quote that is not closed on its line, such as a Rust lifetime, starts no literal. Only
/// backticks can span lines.
fn closing_quote(text: &str, quote: char) -> Option<usize> {
    let mut escaped = false;
    let mut inside = text.char_indices().skip(1).take_while(|&(_, it)| it != '\n' || quote == '`');
    let closes = |&(_, it): &(usize, char)| {
        let next_escaped = !escaped && it == '\\';
        !mem::replace(&mut escaped, next_escaped) && it == quote
    };
    matches!(quote, '"' | '\'' | '`').then(|| inside.find(closes))?.map(|(at, _)| at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_are_blanked_in_place() {
        let code = Code::new("a = '값\\'' # b\n'''\nc'''; d // \"e\"", "#");
        assert_eq!(code.masked, "a = '     '    \n   \n    ; d // \" \"");
        assert!(code.texts_in(0..code.text.len()).eq(["값\\'", "e"]));
        assert!(code.lines().eq([(1, 0..16), (2, 16..20), (3, 20..34)]));
        assert_eq!(Code::new("/* a */ &'b c // d", "//").masked, "        &'b c     ");
    }
}

//! Tells the code of a source file from its comments and its literals.
//!
//! This is all the reading that the searches for words need. It is no parser, so it also reads what
//! a parser would pass over, such as the body of a macro.

use std::mem;
use std::ops::Range;

use super::{Lines, SourceLine};

/// A longer list of arguments is not read, so that unclosed brackets cannot make a search slow.
const LONGEST_CALL: usize = 2_000;
/// A statement is not followed for more bytes than this, nor a word to more uses, for the same reason.
pub(crate) const REACH: usize = 400;
pub(crate) const MOST_USES: usize = 50;

pub(crate) struct Code<'a> {
    pub text: &'a str,
    /// The text with comments and the insides of literals blanked. Every byte keeps its place.
    pub masked: String,
    /// The inside of each string or character, in order.
    literals: Vec<Range<usize>>,
}

impl<'a> Code<'a> {
    /// `line_comment` is what starts a comment that runs to the end of its line.
    pub fn new(text: &'a str, line_comment: &str) -> Self {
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
            // C++ writes a large number as `10'000`.
            let is_in_a_number =
                first == '\'' && masked[..at].ends_with(|letter: char| letter.is_ascii_digit());
            let end = match (is_raw, is_in_a_number) {
                (true, _) => rest.find(")\"").map(|at| at + 1),
                (_, true) => None,
                _ => closing_quote(rest, first),
            };
            if let Some(end) = end {
                literals.push(at + 1..at + end);
                masked.extend(blanks(&rest[1..end]).chain([first]));
            }
        }
        Self { text, masked, literals }
    }

    /// The number of each line, and its place.
    pub fn lines(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let mut end = 0;
        let place = move |line: &str| {
            end += line.len();
            end - line.len()..end
        };
        (1..).zip(self.text.split_inclusive('\n').map(place))
    }

    pub fn source_line(&self, (number, place): (usize, Range<usize>)) -> SourceLine {
        SourceLine::new(number, self.text[place].trim_end_matches('\n'))
    }

    pub fn line_at(&self, at: usize) -> SourceLine {
        let (number, line) = Lines::new(self.text).at(at);
        SourceLine::new(number, &self.text[line])
    }

    /// The literals that start within `place`.
    fn literals_in(&self, place: Range<usize>) -> &[Range<usize>] {
        let count_before = |at| self.literals.partition_point(|literal| literal.start < at);
        &self.literals[count_before(place.start)..count_before(place.end)]
    }

    pub fn texts_in(&self, place: Range<usize>) -> impl Iterator<Item = &'a str> {
        self.literals_in(place).iter().map(|literal| &self.text[literal.clone()])
    }

    /// The inside of the literal, if `place` holds one and nothing else.
    pub fn literal_at(&self, place: Range<usize>) -> Option<&'a str> {
        let is_alone =
            self.masked[place.clone()].split_whitespace().map(str::len).sum::<usize>() == 2;
        self.texts_in(place).next().filter(|_| is_alone)
    }

    /// The code before a place, without the blanks at its end.
    pub fn before(&self, place: &Range<usize>) -> &str {
        self.masked[..place.start].trim_end()
    }

    /// The code after a place, without the blanks at its start.
    pub fn after(&self, place: &Range<usize>) -> &str {
        self.masked[place.end..].trim_start()
    }

    /// Whether the name at a place is reached through an object.
    pub fn is_a_member(&self, name: &Range<usize>) -> bool {
        [".", "->"].iter().any(|sign| self.before(name).ends_with(sign))
    }

    /// The places of the first few uses of a word.
    pub fn uses_of(&self, word: &str) -> impl Iterator<Item = Range<usize>> {
        let uses = placed_words(&self.masked).filter(move |&(other, _)| other == word);
        uses.map(|(_, place)| place).take(MOST_USES)
    }

    /// The code around a place, up to the nearest ends of a statement.
    pub fn statement(&self, at: usize) -> &str {
        let ends = |&(place, letter): &(usize, char)| {
            let goes_on = || self.masked[..place].trim_end().ends_with(['(', ',', '=']);
            place.abs_diff(at) > REACH || ";{}".contains(letter) || letter == '\n' && !goes_on()
        };
        let (before, after) = self.masked.split_at(at);
        let start = before
            .char_indices()
            .rfind(ends)
            .map_or(0, |(place, letter)| place + letter.len_utf8());
        let end = after.char_indices().map(|(place, letter)| (at + place, letter)).find(ends);
        &self.masked[start..end.map_or(self.masked.len(), |(place, _)| place)]
    }

    /// The place of each argument, if the name at `callee` is called.
    pub fn arguments(&self, callee: &Range<usize>) -> Option<Vec<Range<usize>>> {
        let list = self.after(callee).strip_prefix('(')?;
        let first = self.masked.len() - list.len();
        let (mut arguments, mut start, mut depth) = (Vec::new(), first, 0);
        for (at, byte) in (first..).zip(list.bytes().take(LONGEST_CALL)) {
            match (byte, depth) {
                (b',' | b')', 0) => arguments.push(mem::replace(&mut start, at + 1)..at),
                (b'(' | b'[' | b'{', _) => depth += 1,
                (b')' | b']' | b'}', _) => depth -= 1,
                _ => {}
            }
            if byte == b')' && start > at {
                arguments.retain(|argument| !self.masked[argument.clone()].trim().is_empty());
                return Some(arguments);
            }
        }
        None
    }
}

/// Each word of some masked code, with its place there.
pub(crate) fn placed_words(code: &str) -> impl Iterator<Item = (&str, Range<usize>)> + Clone {
    words(code).map(|word| {
        let start = word.as_ptr().addr() - code.as_ptr().addr();
        (word, start..start + word.len())
    })
}

/// The names and keywords in some masked code.
pub(crate) fn words(code: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    code.split(|letter| !is_in_a_word(letter)).filter(|word| !word.is_empty())
}

/// The word that some masked code ends in. It is empty if that ends in anything else.
pub(crate) fn final_word(code: &str) -> &str {
    &code[code.trim_end_matches(is_in_a_word).len()..]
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
    let mut inside =
        text.char_indices().skip(1).take_while(|&(_, letter)| letter != '\n' || quote == '`');
    let closes = |&(_, letter): &(usize, char)| {
        let next_escaped = !escaped && letter == '\\';
        !mem::replace(&mut escaped, next_escaped) && letter == quote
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
        assert_eq!(Code::new("1'000; f('a')", "//").masked, "1'000; f(' ')");
        assert_eq!(Code::new("/* a */ &'b c // d", "//").masked, "        &'b c     ");
    }
}

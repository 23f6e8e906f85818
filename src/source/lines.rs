//! The lines of a source: where each is, and one that a report quotes.

use std::ops::Range;

use crate::run::decode_text;

/// A source file as UTF-8 with `\n` between its lines, however it was saved.
pub(crate) fn source_text(bytes: &[u8]) -> String {
    // Compilers take a lone CR for a line break, and so must our own reading of comments.
    decode_text(bytes).replace("\r\n", "\n").replace('\r', "\n")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceLine {
    /// Lines are counted from 1.
    pub number: usize,
    pub text: String,
    /// The bytes of the text to point at.
    pub marked: Range<usize>,
}

impl SourceLine {
    /// Points at all of the line but its indentation.
    pub fn new(number: usize, text: &str) -> Self {
        let start = text.len() - text.trim_start().len();
        Self { number, text: text.into(), marked: start..start + text.trim().len() }
    }

    /// It is `None` if the source has no such line.
    pub fn numbered(source: &str, number: usize) -> Option<Self> {
        Some(Self::new(number, source.split('\n').nth(number.checked_sub(1)?)?))
    }

    /// Points at these bytes of the source, as far as the end of their first line.
    pub fn around(source: &str, span: &Range<usize>) -> Self {
        let (number, line) = Lines::new(source).at(span.start);
        let marked = span.start - line.start..span.end.min(line.end) - line.start;
        Self { number, text: source[line].into(), marked }
    }
}

/// The bytes of each line, without its break.
pub(crate) struct Lines(Vec<Range<usize>>);

impl Lines {
    pub fn new(text: &str) -> Self {
        let mut next = 0;
        let span = |line: &str| {
            let start = next;
            next += line.len() + 1;
            start..start + line.len()
        };
        Self(text.split('\n').map(span).collect())
    }

    /// The number and the span of the line that holds this byte.
    pub fn at(&self, byte: usize) -> (usize, Range<usize>) {
        let number = self.0.partition_point(|line| line.start <= byte);
        (number, self.0[number - 1].clone())
    }
}

//! Finds the answer in output that may also hold prompts, labels and debug prints.
//!
//! There is no one rule for where it stands: `left 3` may come between its two numbers, and a
//! prompt may be joined to the first. So the output is read in several ways, and the reading that
//! is nearest to the right answer counts. A stray number is then not mistaken for a fault in play.

use std::ops::Range;

use crate::engine::Answer;

/// The two numbers that a solution gave. Unlike an [`Answer`], they may be negative or huge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Totals {
    pub score: i128,
    pub tiles: i128,
}

impl From<Answer> for Totals {
    fn from(answer: Answer) -> Self {
        Self { score: answer.score.into(), tiles: answer.tiles.into() }
    }
}

/// The two numbers that are taken as the answer, and where they stand in the output.
#[derive(Debug)]
pub(super) struct Reading([Number; 2]);

#[derive(Debug)]
struct Number {
    value: i128,
    place: Range<usize>,
}

impl Reading {
    pub(super) fn nearest(output: &str, right: Totals) -> Option<Self> {
        let distance = |reading: &Self| {
            let Totals { score, tiles } = reading.totals();
            score.abs_diff(right.score) + tiles.abs_diff(right.tiles)
        };
        let words = || output.split_ascii_whitespace();
        let bare_lines = output.lines().filter(|line| {
            line.split_ascii_whitespace().all(|word| Number::new(output, word).is_some())
        });
        let readings = [
            Self::last_two(output, bare_lines.flat_map(str::split_ascii_whitespace)),
            Self::last_two(output, words()),
            Self::last_two(output, words().flat_map(outside_escapes).flat_map(numerals)),
        ];
        let exact = Self::unlikely(output).find(|reading| distance(reading) == 0);
        readings.into_iter().flatten().chain(exact).min_by_key(distance)
    }

    /// These could pick any stray number, so they count only if they give the right answer.
    fn unlikely(output: &str) -> impl Iterator<Item = Self> {
        let mut alone =
            output.lines().map(str::trim).filter(|line| Number::new(output, line).is_some());
        let (first, second, last) = (alone.next(), alone.next(), alone.next_back());
        // A prompt may end in a sign or a point.
        let after_prompts = output.lines().flat_map(|line| {
            let has_text = line.contains(char::is_alphabetic);
            line.split(move |letter: char| {
                letter.is_whitespace() || has_text && !letter.is_ascii_digit()
            })
        });
        let readings = [
            Self::last_two(output, first.into_iter().chain(second)),
            Self::last_two(output, first.into_iter().chain(last)),
            Self::last_two(output, after_prompts),
        ];
        readings.into_iter().flatten()
    }

    fn last_two<'a>(output: &str, parts: impl DoubleEndedIterator<Item = &'a str>) -> Option<Self> {
        let mut numbers = parts.rev().filter_map(|part| Number::new(output, part));
        let (tiles, score) = (numbers.next()?, numbers.next()?);
        Some(Self([score, tiles]))
    }

    pub(super) fn totals(&self) -> Totals {
        let [score, tiles] = &self.0;
        Totals { score: score.value, tiles: tiles.value }
    }

    /// The first line of `output` that holds anything besides these two numbers.
    pub(super) fn extra_line<'a>(&self, output: &'a str) -> Option<&'a str> {
        let is_extra = |word| self.0.iter().all(|number| number.place != place_in(output, word));
        output.lines().find(|line| line.split_ascii_whitespace().any(is_extra))
    }
}

impl Number {
    /// Online judges compare text, so `+3` and `03` are not 3. The bound keeps sums in range.
    fn new(output: &str, part: &str) -> Option<Self> {
        let is_plain = |value: &i128| value.to_string() == part && value.unsigned_abs() >> 64 == 0;
        Some(Self { value: part.parse().ok().filter(is_plain)?, place: place_in(output, part) })
    }
}

fn place_in(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

/// The parts of a word between a terminal's escape sequences, whose digits are not numbers.
fn outside_escapes(word: &str) -> impl DoubleEndedIterator<Item = &str> {
    word.split('\x1b').map(|part| match part.strip_prefix('[') {
        Some(sequence) if !word.starts_with(part) || word.starts_with('\x1b') => {
            sequence.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ';')
        }
        _ => part,
    })
}

/// Signs and points stay with their digits, so that `2.0` is not read as two numbers.
fn numerals(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let parts = text.split(|letter: char| !letter.is_ascii_digit() && !"+-.".contains(letter));
    parts.map(|part| part.trim_start_matches("..."))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is taken as the answer when the right one is 0 and 2, and the first extra line.
    fn read(output: &str) -> Option<((i128, i128), Option<&str>)> {
        let reading = Reading::nearest(output, Totals { score: 0, tiles: 2 })?;
        let Totals { score, tiles } = reading.totals();
        Some(((score, tiles), reading.extra_line(output)))
    }

    #[test]
    fn blanks_do_not_matter() {
        for output in ["0\n2\n", "0 2", "\r\n0 \r\n2\t\r\n\r\n"] {
            assert_eq!(read(output), Some(((0, 2), None)), "{output:?}");
        }
    }

    #[test]
    fn numbers_compare_as_text() {
        for output in ["", "2", "0\n02", "0\n+2", "-0\n2", "0\n2.0", "02"] {
            assert_eq!(read(output), None, "{output:?}");
        }
        assert_eq!(read("2\n0"), Some(((2, 0), None)));
    }

    #[test]
    fn the_answer_is_found_among_other_text() {
        let cases = [
            ("\n1 0 1\n1 1 1\n0\n2\n", "1 0 1"),
            ("0\n2\ndone in 15 ms\n", "done in 15 ms"),
            ("0\nleft 3\n2\n", "left 3"),
            ("0\n7\n1 1\n2\n", "7"),
            ("0\n2\n15\n", "15"),
            ("N -0\n2\n", "N -0"),
            ("Enter N.0\n2\n", "Enter N.0"),
            ("7 7\nscore: 0\ntiles: 2\n", "7 7"),
            ("N?0\n2\n", "N?0"),
            ("점수:0\n타일:2개\n", "점수:0"),
            ("[0, 2]\n", "[0, 2]"),
            ("\x1b[H\x1b[2J\x1b[3J0\n2\n", "\x1b[H\x1b[2J\x1b[3J0"),
            ("0\n\x1b[33m2\x1b[39m\n", "\x1b[33m2\x1b[39m"),
            ("\u{FEFF}0\n2", "\u{FEFF}0"),
        ];
        for (output, extra) in cases {
            assert_eq!(read(output), Some(((0, 2), Some(extra))), "{output:?}");
        }
    }

    #[test]
    fn a_wrong_answer_is_not_made_worse_by_the_text_around_it() {
        assert_eq!(read("1\nleft 30\n2\n"), Some(((1, 2), Some("left 30"))));
        assert_eq!(read("0\n1\n3\n"), Some(((1, 3), Some("0"))));
    }
}

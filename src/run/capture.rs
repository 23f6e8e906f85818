//! The part of a program's output that is worth keeping, in bounded memory.
//!
//! A check remembers hundreds of runs, and each may print 64 MiB, so only the two ends are kept.

use std::io::{self, Read};

use super::decode_text;
use crate::engine;

/// This many bytes are kept from each end. The first extra line is at one, and the answer at the
/// other.
const KEPT: usize = 8 * 1024;

/// What is known of the encoding of a program's output.
#[derive(Clone, Copy)]
pub(crate) enum OutputEncoding {
    /// A byte that is not UTF-8 is then a stray one, and spoils only itself.
    Utf8,
    Unknown,
}

/// Output as text: all of it if it is short, or else both ends with `…` on a line between them.
///
/// Reads at most `most` bytes: a process that escaped its tree could still be writing.
pub(crate) fn read(output: impl Read, most: u64, encoding: OutputEncoding) -> io::Result<String> {
    let mut output = output.take(most);
    let mut head = Vec::new();
    output.by_ref().take(KEPT as u64).read_to_end(&mut head)?;

    let (mut tail, mut cut) = (Vec::new(), false);
    while output.by_ref().take(4 * KEPT as u64).read_to_end(&mut tail)? > 0 {
        if tail.len() > KEPT {
            // Blanks mean nothing to the verdict, so they must not push the answer out.
            tail.dedup_by(|next, kept| next.is_ascii_whitespace() && kept.is_ascii_whitespace());
        }
        cut |= tail.drain(..tail.len() - engine::tail(&tail, KEPT).len()).len() > 0;
    }
    Ok(if cut {
        format!("{}\n…\n{}", encoding.decode(&head), encoding.decode(&tail))
    } else {
        encoding.decode(&[head, tail].concat())
    })
}

impl OutputEncoding {
    /// A byte order mark stays, because an online judge would take it for part of the answer.
    fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
            Self::Unknown => {
                let mark = encoding_rs::Encoding::for_bom(bytes).map_or("", |_| "\u{FEFF}");
                format!("{mark}{}", decode_text(bytes))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn captured(output: &str) -> String {
        read(output.as_bytes(), u64::MAX, OutputEncoding::Unknown).unwrap()
    }

    #[test]
    fn short_output_is_kept_exactly() {
        let output = format!("\u{FEFF}{}", "가 \r\n".repeat(2_000));
        assert_eq!(captured(&output), output);
    }

    #[test]
    fn long_output_keeps_both_ends() {
        let kept = captured(&format!("first\n{}3\n8\n", "debug\n".repeat(100_000)));
        assert!(kept.starts_with("first\n") && kept.ends_with("3\n8\n") && kept.contains('…'));
        assert!(kept.len() < 3 * KEPT);
    }

    #[test]
    fn korean_survives_the_cuts_wherever_they_fall() {
        for (line, shift) in
            ["보드 상태\n", "가나다"].into_iter().flat_map(|line| (0..3).map(move |n| (line, n)))
        {
            let padding = "x".repeat(shift);
            let kept = captured(&format!("{padding}{}{padding}\n3\n8\n", line.repeat(9_000)));
            let (start, end) = kept.split_once('…').unwrap();
            let is_expected = |letter: char| letter.is_ascii() || line.contains(letter);
            assert!(start.trim_end().trim_end_matches('\u{FFFD}').chars().all(is_expected));
            assert!(end.contains(line) && end.chars().all(is_expected));
        }
    }

    #[test]
    fn a_known_encoding_is_not_guessed() {
        let decoded = |bytes: &[u8], encoding| read(bytes, u64::MAX, encoding).unwrap();
        let damaged = ["점수 ".as_bytes(), b"\xFF"].concat();
        assert_eq!(decoded(&damaged, OutputEncoding::Utf8), "점수 \u{FFFD}");
        assert_eq!(decoded(b"\xBF\xB9\xC1\xA6", OutputEncoding::Unknown), "예제");
    }

    #[test]
    fn blanks_hide_nothing() {
        let blanks = " \n".repeat(100_000);
        let kept = captured(&format!("{blanks}3{blanks}oops{blanks}8{blanks}"));
        assert!(kept.split_whitespace().eq(["3", "oops", "8"]));
    }
}

//! Checks and decodes a clean line as one 64-bit word.
//!
//! A word runs from the line break before a move to the first byte of the one after it, which
//! proves that the last digit ends there. Both kinds of file put the digits in the same bytes:
//!
//! ```text
//! byte   0   1   2   3   4   5   6   7
//! CRLF   \r  \n  t   ␣   x   ␣   y   \r
//! LF     0   \n  t   ␣   x   ␣   y   \n
//! ```
//!
//! One multiplication gathers the low two bits of t, x and y into a slot number. The slot holds the
//! only word that may arrive there, so one comparison checks both the text and the move's legality.

use crate::engine::rules::{BySide, Move, Piece};

/// The bytes in a clean line, by its line break.
pub(super) const LF: usize = 6;
pub(super) const CRLF: usize = 7;

const WORD: usize = size_of::<u64>();
const SLOTS: usize = 64;

/// Moves bits 16, 32 and 48, where the digits start, to bits 58, 60 and 62.
const GATHER: u64 = (1 << 42) + (1 << 28) + (1 << 14);

const fn slot(word: u64) -> usize {
    (word.wrapping_mul(GATHER) >> (u64::BITS - SLOTS.ilog2())) as usize
}

/// Maps the word of each legal move to a `T` for green and one for blue.
pub(super) struct Decoder<T> {
    words: [u64; SLOTS],
    values: BySide<[T; SLOTS]>,
}

impl<T: Copy> Decoder<T> {
    #[inline(always)]
    pub(super) fn decode(&self, word: u64) -> Option<BySide<T>> {
        self.accepts(word).then(|| self.value(word))
    }

    #[inline(always)]
    pub(super) fn accepts(&self, word: u64) -> bool {
        self.words[slot(word)] == word
    }

    /// Meaningless unless the word is accepted.
    #[inline(always)]
    pub(super) fn value(&self, word: u64) -> BySide<T> {
        BySide::from_fn(|side| self.values[side][slot(word)])
    }

    pub(super) fn map<U>(&self, convert: impl Fn(T) -> U) -> Decoder<U> {
        Decoder { words: self.words, values: self.values.map(|side| side.map(&convert)) }
    }
}

/// Text that may consist of clean lines of `WIDTH` bytes. It starts at a line break.
#[derive(Clone, Copy)]
pub(super) struct CleanLines<'a, const WIDTH: usize> {
    text: &'a [u8],
    len: usize,
}

impl<'a, const WIDTH: usize> CleanLines<'a, WIDTH> {
    /// What green and blue receive from each line.
    pub(super) const PIECES: Decoder<Piece> = {
        // An unused slot holds a word that belongs to another slot, so it matches nothing.
        let unused = [Piece::ALL[0]; SLOTS];
        let mut decoder = Decoder {
            words: [Self::word_of(Move::ALL[0]); SLOTS],
            values: BySide { green: unused, blue: unused },
        };
        let mut at = 0;
        while at < Move::ALL.len() {
            let (block, word) = (Move::ALL[at], Self::word_of(Move::ALL[at]));
            decoder.words[slot(word)] = word;
            decoder.values.green[slot(word)] = block.pieces().green;
            decoder.values.blue[slot(word)] = block.pieces().blue;
            at += 1;
        }
        decoder
    };

    const fn word_of(block: Move) -> u64 {
        let [t, x, y] = block.numbers();
        let (before, after) = if WIDTH == CRLF { (b'\r', b'\r') } else { (0, b'\n') };
        u64::from_le_bytes([before, b'\n', b'0' + t, b' ', b'0' + x, b' ', b'0' + y, after])
    }

    /// As many lines as `text` has whole words for, up to `most`.
    pub(super) fn new(text: &'a [u8], most: u64) -> Self {
        let whole = text.len().saturating_sub(WORD - WIDTH) / WIDTH;
        Self { text, len: most.min(whole as u64) as usize }
    }

    pub(super) fn len(self) -> usize {
        self.len
    }

    pub(super) fn skip(self, lines: usize) -> Self {
        Self { text: &self.text[lines * WIDTH..], len: self.len - lines }
    }

    /// The first `len` lines, which must exist. A constant `len` frees `word` of bounds checks.
    #[inline(always)]
    pub(super) fn take(self, len: usize) -> Self {
        Self { text: &self.text[..len * WIDTH + (WORD - WIDTH)], len }
    }

    #[inline(always)]
    pub(super) fn word(self, line: usize) -> u64 {
        let bytes = self.text[line * WIDTH..].first_chunk().expect("`new` counts whole words");
        u64::from_le_bytes(*bytes) << (8 * (CRLF - WIDTH))
    }

    pub(super) fn words(self) -> impl Iterator<Item = u64> {
        (0..self.len).map(move |line| self.word(line))
    }
}

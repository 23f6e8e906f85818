//! A buffered byte stream in which UTF-16 has already become UTF-8.

use std::io::{self, Read};

/// Small enough to stay in the processor's cache between the read and its use.
const LARGE_BUFFER: usize = 256 * 1024;
/// Touching a fresh page costs more than one more read, so ordinary games use few pages.
const SMALL_BUFFER: usize = 8 * 1024;
/// How many bytes go through the small buffer before it grows.
const SMALL_INPUT: usize = 256 * 1024;

#[derive(Debug)]
pub(super) struct Source<R> {
    reader: R,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    total_read: usize,
    ended: bool,
    utf16: Option<Utf16>,
}

impl<R: Read> Source<R> {
    pub(super) fn new(reader: R) -> io::Result<Self> {
        let buffer = vec![0; SMALL_BUFFER];
        let mut source =
            Self { reader, buffer, start: 0, end: 0, total_read: 0, ended: false, utf16: None };
        let unit = match (source.peek(0)?, source.peek(1)?) {
            (Some(0xFF), Some(0xFE)) => u16::from_le_bytes,
            (Some(0xFE), Some(0xFF)) => u16::from_be_bytes,
            _ => return Ok(source),
        };
        source.utf16 = Some(Utf16 { unit, undecoded: source.buffered().to_vec() });
        (source.end, source.total_read) = (0, 0);
        Ok(source)
    }

    pub(super) fn get_mut(&mut self) -> &mut R {
        &mut self.reader
    }

    pub(super) fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub(super) fn position(&self) -> usize {
        self.total_read - self.buffered().len()
    }

    pub(super) fn consume(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// The byte a few places ahead. Reads no further than it must: a person may still be typing.
    #[inline]
    pub(super) fn peek(&mut self, ahead: usize) -> io::Result<Option<u8>> {
        while self.start + ahead >= self.end && !self.ended {
            self.refill()?;
        }
        Ok(self.buffered().get(ahead).copied())
    }

    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        if self.total_read >= SMALL_INPUT {
            self.buffer.resize(LARGE_BUFFER, 0);
        }
        let free = &mut self.buffer[self.end..];
        let read = match &mut self.utf16 {
            None => read_some(&mut self.reader, free)?,
            Some(utf16) => utf16.read(&mut self.reader, free)?,
        };
        self.end += read;
        self.total_read = self.total_read.saturating_add(read);
        self.ended = read == 0;
        Ok(())
    }
}

fn read_some(reader: &mut impl Read, into: &mut [u8]) -> io::Result<usize> {
    loop {
        match reader.read(into) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

#[derive(Debug)]
struct Utf16 {
    unit: fn([u8; 2]) -> u16,
    undecoded: Vec<u8>,
}

impl Utf16 {
    /// Each half of a surrogate pair becomes U+FFFD: no digit or blank is written with one.
    fn read(&mut self, reader: &mut impl Read, into: &mut [u8]) -> io::Result<usize> {
        let mut truncated = false;
        while self.undecoded.len() < 2 && !truncated {
            let read = read_some(reader, into)?;
            self.undecoded.extend_from_slice(&into[..read]);
            truncated = read == 0;
        }
        if truncated && !self.undecoded.is_empty() {
            // Half a unit is damage, and must not pass for a clean end.
            self.undecoded = vec![0xDC, 0xDC];
        }
        let (mut units, mut written) = (0, 0);
        for &pair in self.undecoded.as_chunks().0 {
            let decoded = char::from_u32((self.unit)(pair).into());
            let character = decoded.unwrap_or(char::REPLACEMENT_CHARACTER);
            let Some(room) = into.get_mut(written..written + character.len_utf8()) else { break };
            written += character.encode_utf8(room).len();
            units += 1;
        }
        self.undecoded.drain(..2 * units);
        Ok(written)
    }
}

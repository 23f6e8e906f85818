//! A buffered byte stream in which UTF-16 has already become UTF-8.
//!
//! The decoder is driven here, and not wrapped around the reader, because
//! [`MoveReader::get_mut`](super::MoveReader::get_mut) has to hand the reader back.

use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding};

/// This is small enough to stay in the processor's cache between the read and its use.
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
    /// This is set if the input began with the byte order mark of UTF-16.
    utf16: Option<Decoder>,
}

impl<R: Read> Source<R> {
    pub(super) fn new(reader: R) -> io::Result<Self> {
        let buffer = vec![0; SMALL_BUFFER];
        let mut source =
            Self { reader, buffer, start: 0, end: 0, total_read: 0, ended: false, utf16: None };
        // Two bytes can show the marks of UTF-16, but not that of UTF-8, which the lexer skips.
        let start = [source.peek(0)?, source.peek(1)?].map(Option::unwrap_or_default);
        let Some((encoding, _)) = Encoding::for_bom(&start) else { return Ok(source) };
        // The large buffer has room for whatever one small read becomes.
        let raw = std::mem::replace(&mut source.buffer, vec![0; LARGE_BUFFER]);
        let decoder = source.utf16.insert(encoding.new_decoder_without_bom_handling());
        let (_, _, length, _) =
            decoder.decode_to_utf8(&raw[..source.end], &mut source.buffer, false);
        (source.end, source.total_read) = (length, length);
        Ok(source)
    }

    pub(super) fn get_mut(&mut self) -> &mut R {
        &mut self.reader
    }

    pub(super) fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// How many bytes have been consumed, counted after any transcoding.
    pub(super) fn position(&self) -> usize {
        self.total_read - self.buffered().len()
    }

    pub(super) fn consume(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// The byte a few places ahead. This reads no more than it must: a person may still be typing.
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
        let length = if let Some(decoder) = &mut self.utf16 {
            let mut raw = vec![0; SMALL_BUFFER];
            let read = read_some(&mut self.reader, &mut raw)?;
            self.ended = read == 0;
            let (_, _, written, _) = decoder.decode_to_utf8(&raw[..read], free, self.ended);
            written
        } else {
            let read = read_some(&mut self.reader, free)?;
            self.ended = read == 0;
            read
        };
        self.end += length;
        self.total_read = self.total_read.saturating_add(length);
        Ok(())
    }
}

/// One read, which is tried again if a signal interrupts it.
fn read_some(reader: &mut impl Read, into: &mut [u8]) -> io::Result<usize> {
    loop {
        match reader.read(into) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

//! Splits the text into numbers, words and line ends, and remembers enough to show a line.

use std::io::{self, Read};

use super::source::Source;
use super::{ErrorKind, GAP_LIMIT, InputError, TOKEN_LIMIT, tail};

/// How much of a line an error shows before the place where it was noticed, and after it.
const SHOWN_BEFORE: usize = 48;
const SHOWN_AFTER: usize = 24;

const CTRL_Z: char = '\x1A';
/// The ideographic space as Korean Windows saves it in an "ANSI" file.
const CP949_SPACE: [u8; 2] = [0xA1, 0xA1];
/// The no-break space as Western Windows does.
const LATIN1_SPACE: u8 = 0xA0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(u64),
    /// A number past 64 bits.
    Huge,
    Negative,
    Word,
    LineEnd,
    End,
}

#[derive(Debug)]
pub(super) struct Lexer<R> {
    source: Source<R>,
    line: u64,
    /// The line break just returned is counted at the next call, so errors name the line it ended.
    line_ended: bool,
    /// An LF that comes next is the rest of a CRLF, and not another line.
    after_carriage_return: bool,
    /// The last bytes read from this line, kept for the excerpt in an error.
    recent: Vec<u8>,
    /// How many blanks and line breaks have passed since the last word or number.
    gap: usize,
}

/// What one character means to the grammar. A byte that is not UTF-8 counts as a character.
enum Class {
    Blank,
    Break,
    Text,
}

impl<R: Read> Lexer<R> {
    pub(super) fn new(reader: R) -> io::Result<Self> {
        Ok(Self {
            source: Source::new(reader)?,
            line: 1,
            line_ended: false,
            after_carriage_return: false,
            recent: Vec::new(),
            gap: 0,
        })
    }

    pub(super) fn get_mut(&mut self) -> &mut R {
        self.source.get_mut()
    }

    /// The line of the last token.
    pub(super) fn line(&self) -> u64 {
        self.line
    }

    /// The bytes read so far.
    pub(super) fn position(&self) -> usize {
        self.source.position()
    }

    pub(super) fn buffered(&self) -> &[u8] {
        self.source.buffered()
    }

    /// Passes over lines that were read elsewhere, from just before one line break to another.
    pub(super) fn skip_lines(&mut self, lines: usize, bytes: usize) {
        self.source.consume(bytes);
        self.line += lines as u64;
    }

    pub(super) fn next(&mut self) -> Result<Token, InputError> {
        if std::mem::take(&mut self.line_ended) {
            self.line += 1;
            self.recent.clear();
        }
        if std::mem::take(&mut self.after_carriage_return) && self.source.peek(0)? == Some(b'\n') {
            self.source.consume(1);
        }
        while let Some((class, width)) = self.classify()? {
            self.gap += 1;
            match class {
                Class::Text => return self.token(),
                _ if self.gap > GAP_LIMIT => return Err(self.error(ErrorKind::GapTooLong)),
                Class::Blank => self.take(width),
                Class::Break => {
                    self.after_carriage_return = self.buffered()[0] == b'\r';
                    self.source.consume(width);
                    self.line_ended = true;
                    return Ok(Token::LineEnd);
                }
            }
        }
        Ok(Token::End)
    }

    /// An error on the line of the last token.
    pub(super) fn error(&mut self, kind: ErrorKind) -> InputError {
        let mut excerpt = tail(&self.recent, SHOWN_BEFORE).to_vec();
        if !self.line_ended {
            let rest = (0..SHOWN_AFTER).map_while(|ahead| self.source.peek(ahead).ok().flatten());
            excerpt.extend(rest.take_while(|byte| !b"\r\n".contains(byte)));
        }
        InputError::at(self.line, excerpt, kind)
    }

    /// Reads one word or number, which starts at the next byte.
    fn token(&mut self) -> Result<Token, InputError> {
        self.gap = 0;
        let sign = self.buffered()[0];
        let mut length = usize::from(b"+-".contains(&sign));
        self.take(length);
        let (mut value, mut digits, mut others) = (Some(0_u64), false, false);
        while let Some((Class::Text, width)) = self.classify()? {
            match self.buffered()[0] {
                0 => return Err(self.error(ErrorKind::NotText)),
                digit @ b'0'..=b'9' => {
                    let units = u64::from(digit - b'0');
                    value = value.and_then(|so_far| so_far.checked_mul(10)?.checked_add(units));
                    digits = true;
                }
                _ => others = true,
            }
            self.take(width);
            length += width;
            if length > TOKEN_LIMIT {
                return Err(self.error(ErrorKind::TokenTooLong));
            }
        }
        Ok(match value {
            _ if others || !digits => Token::Word,
            _ if sign == b'-' => Token::Negative,
            Some(value) => Token::Number(value),
            None => Token::Huge,
        })
    }

    /// Consumes bytes of the current line, and keeps them for an excerpt.
    #[inline]
    fn take(&mut self, bytes: usize) {
        if self.recent.len() >= TOKEN_LIMIT {
            self.recent = tail(&self.recent, SHOWN_BEFORE).to_vec();
        }
        self.recent.extend_from_slice(&self.source.buffered()[..bytes]);
        self.source.consume(bytes);
    }

    /// The class of what comes next, and its width in bytes.
    #[inline]
    fn classify(&mut self) -> io::Result<Option<(Class, usize)>> {
        Ok(match self.source.peek(0)? {
            None => None,
            Some(byte) if byte.is_ascii() => Some((class_of(byte.into()), 1)),
            Some(lead) => Some(self.classify_beyond_ascii(lead)?),
        })
    }

    fn classify_beyond_ascii(&mut self, lead: u8) -> io::Result<(Class, usize)> {
        let width = lead.leading_ones() as usize;
        let mut ahead = 1;
        // Stop at the first ASCII byte, which may be the line break that was typed last.
        while ahead < width.max(2) && self.source.peek(ahead)?.is_some_and(|byte| !byte.is_ascii())
        {
            ahead += 1;
        }
        let bytes = &self.buffered()[..ahead];
        Ok(match str::from_utf8(bytes).ok().and_then(|text| text.chars().next()) {
            Some(character) => (class_of(character), width),
            None if bytes == CP949_SPACE => (Class::Blank, CP949_SPACE.len()),
            None if lead == LATIN1_SPACE => (Class::Blank, 1),
            None => (Class::Text, 1),
        })
    }
}

#[inline]
fn class_of(character: char) -> Class {
    match character {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Class::Break,
        ',' | ';' | CTRL_Z => Class::Blank,
        // Pasted text carries zero-width spaces, joiners, direction marks and the byte order mark.
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => Class::Blank,
        _ if character.is_whitespace() => Class::Blank,
        _ => Class::Text,
    }
}

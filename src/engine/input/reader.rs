//! The grammar: title lines, the count, the moves, and whatever follows.

use std::io::Read;
use std::iter::FusedIterator;

use super::lexer::{Lexer, Token};
use super::{ErrorKind, InputError, TITLE_LIMIT, Warning};
use crate::engine::rules::Move;

/// The moves of a game, read one at a time in constant memory. It does its own buffering.
///
/// The iterator ends after the announced number of moves, or after its first error.
///
/// ```
/// use monodomino::MoveReader;
///
/// let mut reader = MoveReader::new("my game\r\n2\r\n1,0,0\r\n3,2,1\r\n".as_bytes())?;
/// let moves = reader.by_ref().collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(moves[1].to_string(), "3 2 1");
/// assert!(reader.finish()?[0].to_string().starts_with("line 1 skipped"));
/// # Ok::<(), monodomino::InputError>(())
/// ```
#[derive(Debug)]
pub struct MoveReader<R> {
    lexer: Lexer<R>,
    announced: u64,
    remaining: u64,
    /// A move that shares the count's line was read along with it.
    first_move: Option<[Token; 3]>,
    numbers_on_line: u64,
    title: Option<Warning>,
}

impl<R: Read> MoveReader<R> {
    /// Reads as far as the count.
    ///
    /// # Errors
    ///
    /// If there is no usable count.
    pub fn new(input: R) -> Result<Self, InputError> {
        let mut lexer = Lexer::new(input)?;
        let (opening, title) = skip_title(&mut lexer)?;
        let announced = match opening[..] {
            [] => return Err(InputError::nowhere(ErrorKind::NoCount)),
            [Token::Negative, ..] => Err(ErrorKind::Negative),
            [_, _] => Err(ErrorKind::PartialMove { numbers: 2 }),
            [_, _, _] => Err(ErrorKind::CountMissing),
            [Token::Number(count), ..] => Ok(count),
            _ => Err(ErrorKind::CountTooLarge),
        };
        let announced = announced.map_err(|kind| lexer.error(kind))?;
        let first_move: Option<[Token; 3]> = opening[1..].try_into().ok();
        let numbers_on_line = first_move.map_or(0, |_| opening.len() as u64);
        Ok(Self { lexer, announced, remaining: announced, first_move, numbers_on_line, title })
    }

    /// The number of moves that the input says it holds.
    pub fn announced(&self) -> u64 {
        self.announced
    }

    /// The underlying reader, which may have been read past the last move returned.
    pub fn get_mut(&mut self) -> &mut R {
        self.lexer.get_mut()
    }

    /// Checks any moves not yet read, looks past the last one, and says what was left out.
    ///
    /// # Errors
    ///
    /// If one of those moves is bad or missing, or the reader fails.
    pub fn finish(mut self) -> Result<Vec<Warning>, InputError> {
        self.try_for_each(|block| block.map(drop))?;
        let more = self.first_move.is_some()
            || match self.next_value() {
                Err(error) if matches!(error.kind(), ErrorKind::Unreadable(_)) => {
                    return Err(error);
                }
                next => !matches!(next, Ok(Token::End)),
            };
        let ignored = more.then(|| Warning::TextIgnored { line: self.lexer.line() });
        Ok(self.title.into_iter().chain(ignored).collect())
    }

    /// The moves still to come, and the text already buffered. Call it just after a move.
    pub(crate) fn lookahead(&self) -> (u64, &[u8]) {
        (self.remaining, self.lexer.buffered())
    }

    /// Passes over lines of the lookahead, one move each, stopping short of the last line break.
    pub(crate) fn skip_moves(&mut self, moves: usize, bytes: usize) {
        self.lexer.skip_lines(moves, bytes);
        self.remaining -= moves as u64;
    }

    /// The next token that is not a line end.
    fn next_value(&mut self) -> Result<Token, InputError> {
        loop {
            match self.lexer.next()? {
                Token::LineEnd => self.numbers_on_line = 0,
                token => return Ok(token),
            }
        }
    }

    fn read_move(&mut self) -> Result<Move, InputError> {
        let [t, x, y] = match self.first_move.take() {
            Some([t, x, y]) => [self.value(t)?, self.value(x)?, self.value(y)?],
            None => self.read_values()?,
        };
        Move::new(t, x, y).map_err(|cause| self.lexer.error(ErrorKind::IllegalMove(cause)))
    }

    fn read_values(&mut self) -> Result<[u8; 3], InputError> {
        let mut values = [0; 3];
        for (at, value) in values.iter_mut().enumerate() {
            let token = if at == 0 { self.next_value()? } else { self.lexer.next()? };
            if at == 0 && token == Token::End {
                let (announced, found) = (self.announced, self.announced - self.remaining);
                return Err(InputError::nowhere(ErrorKind::TooFewMoves { announced, found }));
            }
            *value = self.value(token)?;
            self.numbers_on_line += 1;
        }
        Ok(values)
    }

    /// Every value past 255 is as illegal as 255, so they need not be told apart.
    fn value(&mut self, token: Token) -> Result<u8, InputError> {
        let kind = match token {
            Token::Number(value) => return Ok(value.try_into().unwrap_or(u8::MAX)),
            Token::Huge => return Ok(u8::MAX),
            Token::Negative => ErrorKind::Negative,
            Token::Word => ErrorKind::NotANumber,
            Token::LineEnd | Token::End => ErrorKind::PartialMove { numbers: self.numbers_on_line },
        };
        Err(self.lexer.error(kind))
    }
}

impl<R: Read> Iterator for MoveReader<R> {
    type Item = Result<Move, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        let after = self.remaining.checked_sub(1)?;
        let block = self.read_move();
        self.remaining = if block.is_ok() { after } else { 0 };
        Some(block)
    }
}

impl<R: Read> FusedIterator for MoveReader<R> {}

/// Finds the first line that opens with numbers, and returns up to four: a count and a move.
/// A line with a word among its first four tokens is a title.
fn skip_title(lexer: &mut Lexer<impl Read>) -> Result<(Vec<Token>, Option<Warning>), InputError> {
    let mut opening = Vec::new();
    let mut title: Option<(u64, u64)> = None;
    while opening.len() < 4 {
        let token = lexer.next()?;
        let line = lexer.line();
        match token {
            Token::End => break,
            Token::LineEnd if opening.is_empty() => {}
            Token::LineEnd => break,
            Token::Word => {
                opening.clear();
                title = Some((title.map_or(line, |(first, _)| first), line));
            }
            _ if title.is_some_and(|(_, last)| last == line) => {}
            number => opening.push(number),
        }
        if title.is_some() && opening.is_empty() && lexer.position() > TITLE_LIMIT {
            return Err(lexer.error(ErrorKind::TitleTooLong));
        }
    }
    Ok((opening, title.map(|(first, last)| Warning::TitleSkipped { first, last })))
}

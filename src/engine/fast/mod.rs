//! The bulk path: the answer to a whole game, at close to the speed of reading it.
//!
//! The ordinary reader takes one move; then as many clean lines as follow it in the buffer are
//! decoded a word at a time ([`lines`]) and played without building a [`Move`]. Anything unusual
//! ends the run and goes back to the ordinary reader, which therefore reports every error.
//!
//! Short games are played on the rules' own boards. Long ones repay a transition table ([`table`]).

mod lines;
mod player;
mod table;

use std::io::Read;

use super::{Answer, Game, InputError, Move, MoveReader, Rules, Warning};
use lines::{CRLF, CleanLines, LF};
use player::Player;
use table::Table;

/// From this many moves on, the table saves more time than it takes to build.
const WORTH_A_TABLE: u64 = 500_000;

/// The result of [`solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// The totals after the last move.
    pub answer: Answer,
    /// Text in the input that was not part of the game.
    pub warnings: Vec<Warning>,
}

/// Reads a game and plays it to the end, in constant memory.
///
/// ```
/// use monodomino::{Rules, solve};
///
/// let solved = solve("2\n2 0 0\n2 1 2\n".as_bytes(), Rules::default())?;
/// assert_eq!(solved.answer.to_string(), "1\n4");
/// # Ok::<(), monodomino::InputError>(())
/// ```
///
/// # Errors
///
/// If the input cannot be read or is not a game.
pub fn solve(input: impl Read, rules: Rules) -> Result<Solved, InputError> {
    let mut reader = MoveReader::new(input)?;
    let answer = play_out(&mut reader, rules)?;
    Ok(Solved { answer, warnings: reader.finish()? })
}

/// Plays every move of `reader`, and reads nothing after the last.
pub(crate) fn play_out(
    reader: &mut MoveReader<impl Read>,
    rules: Rules,
) -> Result<Answer, InputError> {
    if reader.announced() < WORTH_A_TABLE {
        drive(reader, Game::new(rules))
    } else {
        drive(reader, Table::new(rules).player())
    }
}

fn drive(
    reader: &mut MoveReader<impl Read>,
    mut player: impl Player,
) -> Result<Answer, InputError> {
    while let Some(block) = reader.next() {
        player.play_move(block?);
        let (remaining, text) = reader.lookahead();
        let (moves, width) = match text.first() {
            Some(b'\n') => (player.play_lines(CleanLines::<LF>::new(text, remaining)), LF),
            Some(b'\r') => (player.play_lines(CleanLines::<CRLF>::new(text, remaining)), CRLF),
            _ => continue,
        };
        reader.skip_moves(moves, moves * width);
    }
    Ok(player.totals())
}

impl Player for Game {
    fn play_move(&mut self, block: Move) {
        self.extend([block]);
    }

    fn play_lines<const WIDTH: usize>(&mut self, lines: CleanLines<'_, WIDTH>) -> usize {
        let mut played = 0;
        let clean = lines.words().map_while(|word| CleanLines::<WIDTH>::PIECES.decode(word));
        self.play_pieces(clean.inspect(|_| played += 1));
        played
    }

    fn totals(&self) -> Answer {
        self.answer()
    }
}

// These tests use proptest, which needs an operating system.
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;

//! Plays long games by table lookup, several stretches of the input at once.
//!
//! A lookup must wait for the one before it, which leaves the processor mostly idle. So a block of
//! lines is cut into stretches that are played side by side, all but the first from a guess:
//!
//! ```text
//! true state ──stretch 0──▶ │ guess ──stretch 1──▶ │ guess ──stretch 2──▶ │ ...
//!                           └ true ──┘ they meet     └ true ─┘
//! ```
//!
//! Boards forget their past: given the same moves, two states usually become equal within ten.
//! Afterwards each stretch is played again from its true start only until that happens, and the
//! score is corrected. In a periodic game they may never meet, which costs one more pass.

use super::lines::{CRLF, CleanLines, Decoder, LF};
use super::player::Player;
use crate::engine::rules::{Answer, BySide, Move, Piece, Rules};
use crate::engine::states::{State, States};

const STRETCHES: usize = 4;
/// Lines in a stretch: constants, so that one pointer addresses all of the stretches. Long ones
/// need fewer corrections; short ones leave less of the buffer to be played line by line.
const LONG_STRETCH: usize = 1792;
const SHORT_STRETCH: usize = 128;

/// What one piece does to each state: the next state, with the points in the upper half.
/// It spans every `State`, so a lookup needs no bounds check; pages never written cost nothing.
type Row = [u32; 1 << State::BITS];

pub(super) struct Table {
    states: States,
    rows: [Box<Row>; Piece::COUNT],
}

impl Table {
    pub(super) fn new(rules: Rules) -> Self {
        let states = States::explore(rules);
        let rows = Piece::ALL.map(|piece| {
            let mut row = vec![0; 1 << State::BITS];
            for (from, entry) in states.all().zip(&mut row) {
                let transition = states.transition(from, piece);
                *entry = u32::from(transition.to) + (u32::from(transition.points) << State::BITS);
            }
            row.try_into().expect("the vector has the length of a row")
        });
        Self { states, rows }
    }

    pub(super) fn player(&self) -> TablePlayer<'_> {
        TablePlayer {
            table: self,
            lf: CleanLines::<LF>::PIECES.map(|piece| self.row(piece)),
            crlf: CleanLines::<CRLF>::PIECES.map(|piece| self.row(piece)),
            boards: Boards::default(),
            score: 0,
        }
    }

    fn row(&self, piece: Piece) -> &Row {
        &self.rows[piece.index()]
    }
}

/// The states of green and blue, as wide as registers so that the compiler keeps them apart.
/// This is an array because a `BySide` here makes the inner loop 2% longer.
#[derive(Clone, Copy, Default, PartialEq)]
struct Boards([usize; 2]);

impl Boards {
    #[inline(always)]
    fn play(&mut self, rows: BySide<&Row>) -> u64 {
        let rows = [rows.green, rows.blue];
        let entries = [0, 1].map(|side| rows[side][usize::from(self.0[side] as State)]);
        self.0 = entries.map(|entry| usize::from(entry as State));
        // States are below 2^15, so their sum does not carry into the points.
        u64::from((entries[0] + entries[1]) >> State::BITS)
    }
}

pub(super) struct TablePlayer<'t> {
    table: &'t Table,
    lf: Decoder<&'t Row>,
    crlf: Decoder<&'t Row>,
    boards: Boards,
    score: u64,
}

impl<'t> TablePlayer<'t> {
    #[inline(always)]
    fn decoder<const WIDTH: usize>(&self) -> &Decoder<&'t Row> {
        if WIDTH == LF { &self.lf } else { &self.crlf }
    }

    /// Plays whole blocks while they are clean, and returns the lines that are left.
    ///
    /// A block is given up no later than at its first unclean line, so the work wasted is at most
    /// a few times that of the lines before it.
    fn play_blocks<'a, const WIDTH: usize, const STRETCH: usize>(
        &mut self,
        mut lines: CleanLines<'a, WIDTH>,
    ) -> CleanLines<'a, WIDTH> {
        while lines.len() >= STRETCHES * STRETCH {
            let Some((ends, points)) = self.guess::<WIDTH, STRETCH>(lines) else { break };
            self.score += points;
            let guess = self.boards;
            for end in ends {
                self.correct(lines.take(STRETCH), guess, end);
                lines = lines.skip(STRETCH);
            }
        }
        lines
    }

    /// Plays every stretch of a block from the current boards: where each ends, and their points.
    #[inline(never)]
    fn guess<const WIDTH: usize, const STRETCH: usize>(
        &self,
        lines: CleanLines<'_, WIDTH>,
    ) -> Option<([Boards; STRETCHES], u64)> {
        let (block, decoder) = (lines.take(STRETCHES * STRETCH), self.decoder::<WIDTH>());
        let mut ends = [self.boards; STRETCHES];
        let mut points = 0;
        for line in 0..STRETCH {
            for (stretch, boards) in ends.iter_mut().enumerate() {
                let word = block.word(stretch * STRETCH + line);
                if !decoder.accepts(word) {
                    return None;
                }
                points += boards.play(decoder.value(word));
            }
        }
        Some((ends, points))
    }

    /// Moves the true boards over a stretch that was played, and scored, from `guessed` to `end`.
    fn correct<const WIDTH: usize>(
        &mut self,
        stretch: CleanLines<'_, WIDTH>,
        mut guessed: Boards,
        end: Boards,
    ) {
        for word in stretch.words() {
            if guessed == self.boards {
                self.boards = end;
                return;
            }
            let rows = self.decoder::<WIDTH>().value(word);
            self.score = self.score + self.boards.play(rows) - guessed.play(rows);
        }
    }
}

impl Player for TablePlayer<'_> {
    fn play_move(&mut self, block: Move) {
        let rows = block.pieces().map(|piece| self.table.row(piece));
        self.score += self.boards.play(rows);
    }

    fn play_lines<const WIDTH: usize>(&mut self, lines: CleanLines<'_, WIDTH>) -> usize {
        let rest = self.play_blocks::<WIDTH, LONG_STRETCH>(lines);
        let rest = self.play_blocks::<WIDTH, SHORT_STRETCH>(rest);
        let mut played = lines.len() - rest.len();
        for word in rest.words() {
            let Some(rows) = self.decoder::<WIDTH>().decode(word) else { break };
            self.score += self.boards.play(rows);
            played += 1;
        }
        played
    }

    fn totals(&self) -> Answer {
        let [green, blue] = self.boards.0.map(|state| self.table.states.board(state as State));
        Answer::new(self.score, BySide { green, blue })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clean_block_is_played_whole_even_at_the_very_end_of_the_text() {
        let (table, moves) = (Table::new(Rules::default()), STRETCHES * SHORT_STRETCH);
        let text = format!("{}\n1", "\n1 2 3".repeat(moves));
        let lines = CleanLines::<LF>::new(text.as_bytes(), u64::MAX);
        let left = table.player().play_blocks::<LF, SHORT_STRETCH>(lines);
        assert_eq!((lines.len(), left.len()), (moves, 0));
    }
}

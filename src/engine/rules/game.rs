//! Two boards and a score.

use std::fmt;

use super::{Board, BySide, Move, Piece, Rules, Side, Step};

/// A game in progress.
///
/// [`play`](Game::play) reports what a move did, and [`extend`](Extend::extend) plays many without
/// a report. Two games are equal when their rules, boards and scores are.
///
/// ```
/// use monodomino::{Event, Game, Move, Rules, Side};
///
/// let mut game = Game::new(Rules::default());
/// game.play(Move::new(2, 0, 0)?);
/// let turn = game.play(Move::new(2, 1, 2)?);
///
/// assert!(matches!(turn.steps(Side::Green)[1].event, Event::Cleared(_)));
/// assert_eq!((game.answer().score, game.answer().tiles), (1, 4));
/// # Ok::<(), monodomino::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    rules: Rules,
    boards: BySide<Board>,
    score: u64,
}

impl Game {
    /// Two empty boards.
    pub fn new(rules: Rules) -> Self {
        Self::with_boards(rules, BySide::default())
    }

    /// The caller has made sure that play can reach these boards.
    pub(crate) fn with_boards(rules: Rules, boards: BySide<Board>) -> Self {
        Self { rules, boards, score: 0 }
    }

    /// The game after these moves.
    pub(crate) fn after(rules: Rules, moves: &[Move]) -> Self {
        let mut game = Self::new(rules);
        game.extend(moves.iter().copied());
        game
    }

    /// The rules that it is played by.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Plays a move on both boards.
    pub fn play(&mut self, block: Move) -> Turn {
        let steps = BySide::from_fn(|side| {
            let mut steps = Vec::new();
            let board = &mut self.boards[side];
            self.score +=
                u64::from(board.play(side.piece(block), self.rules, |step| steps.push(step)));
            steps
        });
        Turn { steps }
    }

    /// One board as it stands.
    pub const fn board(&self, side: Side) -> Board {
        // A `const fn` cannot use `Index`.
        match side {
            Side::Green => self.boards.green,
            Side::Blue => self.boards.blue,
        }
    }

    /// The totals so far.
    pub fn answer(&self) -> Answer {
        Answer::new(self.score, self.boards)
    }

    /// Plays what green and blue receive from each of several moves.
    pub(crate) fn play_pieces(&mut self, moves: impl Iterator<Item = BySide<Piece>>) {
        // With the rules known inside the loop, 20061 does not pay for 19235's joins.
        match self.rules {
            Rules::LinesShift => self.play_pieces_by(Rules::LinesShift, moves),
            Rules::PiecesFall => self.play_pieces_by(Rules::PiecesFall, moves),
        }
    }

    #[inline(always)]
    fn play_pieces_by(&mut self, rules: Rules, moves: impl Iterator<Item = BySide<Piece>>) {
        // A local copy stays in registers.
        let mut boards = self.boards;
        for pieces in moves {
            self.score += u64::from(boards.play(pieces, rules));
        }
        self.boards = boards;
    }
}

impl Extend<Move> for Game {
    fn extend<I: IntoIterator<Item = Move>>(&mut self, moves: I) {
        self.play_pieces(moves.into_iter().map(Move::pieces));
    }
}

impl BySide<Board> {
    /// Plays each board's piece on it, and returns the points that they score together.
    #[inline(always)]
    pub(crate) fn play(&mut self, pieces: BySide<Piece>, rules: Rules) -> u8 {
        self.green.play(pieces.green, rules, drop) + self.blue.play(pieces.blue, rules, drop)
    }
}

/// Everything that one move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    steps: BySide<Vec<Step>>,
}

impl Turn {
    /// What happened on one board, in order, starting with the landing.
    pub fn steps(&self, side: Side) -> &[Step] {
        &self.steps[side]
    }

    /// What the move scored, on both boards together.
    pub fn points(&self) -> u64 {
        Side::BOTH.iter().flat_map(|&side| self.steps(side)).map(|step| step.event.points()).sum()
    }
}

/// What the problem asks for. Displays as its two lines, without a final line break.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Answer {
    /// Lines cleared on both boards.
    pub score: u64,
    /// Tiles standing on both boards.
    pub tiles: u32,
}

impl Answer {
    /// The answer to a whole game.
    pub(crate) fn of(rules: Rules, moves: &[Move]) -> Self {
        Game::after(rules, moves).answer()
    }

    pub(crate) fn new(score: u64, boards: BySide<Board>) -> Self {
        Self { score, tiles: boards.into_iter().map(|board| board.tiles().len() as u32).sum() }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.score, self.tiles)
    }
}

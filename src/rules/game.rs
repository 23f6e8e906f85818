//! Two boards and a score.

use std::fmt;

use super::{Board, Move, Piece, Rules, Side, Step};

/// A game in progress.
///
/// [`play`](Game::play) reports what a move did; [`extend`](Extend::extend) plays many in silence.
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    boards: [Board; 2],
    score: u64,
}

impl Game {
    /// Two empty boards.
    pub fn new(rules: Rules) -> Self {
        Self { rules, boards: Default::default(), score: 0 }
    }

    /// Plays a move on both boards.
    pub fn play(&mut self, block: Move) -> Turn {
        let steps = Side::BOTH.map(|side| {
            let mut steps = Vec::new();
            let board = &mut self.boards[side as usize];
            self.score += u64::from(board.play(side.piece(block), self.rules, |it| steps.push(it)));
            steps
        });
        Turn { steps }
    }

    /// One board as it stands.
    pub const fn board(&self, side: Side) -> Board {
        self.boards[side as usize]
    }

    /// The totals so far.
    pub fn answer(&self) -> Answer {
        Answer::new(self.score, self.boards)
    }

    /// Plays what green and blue receive from each of several moves.
    pub(crate) fn play_pieces(&mut self, moves: impl Iterator<Item = [Piece; 2]>) {
        // With the rules known inside the loop, 20061 does not pay for 19235's joins.
        match self.rules {
            Rules::LinesShift => self.play_pieces_by(Rules::LinesShift, moves),
            Rules::PiecesFall => self.play_pieces_by(Rules::PiecesFall, moves),
        }
    }

    #[inline(always)]
    fn play_pieces_by(&mut self, rules: Rules, moves: impl Iterator<Item = [Piece; 2]>) {
        let [mut green, mut blue] = self.boards;
        for [on_green, on_blue] in moves {
            let points = green.play(on_green, rules, drop) + blue.play(on_blue, rules, drop);
            self.score += u64::from(points);
        }
        self.boards = [green, blue];
    }
}

impl Extend<Move> for Game {
    fn extend<I: IntoIterator<Item = Move>>(&mut self, moves: I) {
        self.play_pieces(moves.into_iter().map(|block| Side::BOTH.map(|side| side.piece(block))));
    }
}

/// Everything that one move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    steps: [Vec<Step>; 2],
}

impl Turn {
    /// What happened on one board, in order, starting with the landing.
    pub fn steps(&self, side: Side) -> &[Step] {
        &self.steps[side as usize]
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
    pub(crate) fn new(score: u64, boards: [Board; 2]) -> Self {
        Self { score, tiles: boards.iter().map(|board| board.tiles().len() as u32).sum() }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.score, self.tiles)
    }
}

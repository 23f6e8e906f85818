//! What the rules do at a move, in the terms that a learner would use.

use super::Boards;
use crate::rules::{Board, Cells, Event, Move, PALE_LINES, Piece, Rules, Side};

/// From the most ordinary to the most involved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Situation {
    /// Every move has this or the next.
    OnTheFloor,
    OnATile,
    /// A domino lying across the fall is held up by one half.
    UnevenGround,
    SingleClear,
    /// Tiles move after a clear.
    Falling,
    SingleOverflow,
    DoubleOverflow,
    DoubleClear,
    /// A clear happens while a tile stands in the pale lines.
    ClearUnderPale,
    /// Falling pieces fill another line.
    Chain,
}

impl Situation {
    pub(super) const ALL: [Self; 10] = [
        Self::OnTheFloor,
        Self::OnATile,
        Self::UnevenGround,
        Self::SingleClear,
        Self::Falling,
        Self::SingleOverflow,
        Self::DoubleOverflow,
        Self::DoubleClear,
        Self::ClearUnderPale,
        Self::Chain,
    ];

    pub(crate) fn is_plain_landing(self) -> bool {
        self <= Self::OnATile
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Situations(u16);

impl Situations {
    /// Plays `piece` on `board`.
    pub(super) fn of_playing(board: &mut Board, piece: Piece, rules: Rules) -> Self {
        let (mut found, mut before) = (Self::default(), board.tiles());
        board.play(piece, rules, |step| {
            let cleared_before = found.clears();
            let mut note = |situation| found = found.with(situation);
            match step.event {
                Event::Landed(cells) => {
                    let on_a_tile = cells.lowered(1).meets(before);
                    note(if on_a_tile { Situation::OnATile } else { Situation::OnTheFloor });
                    if piece.overhangs(cells, before) {
                        note(Situation::UnevenGround);
                    }
                }
                Event::Cleared(_) if cleared_before => note(Situation::Chain),
                Event::Cleared(cells) => {
                    let single = cells.lines().count() == 1;
                    note(if single { Situation::SingleClear } else { Situation::DoubleClear });
                    if before.meets(Cells::above(PALE_LINES)) {
                        note(Situation::ClearUnderPale);
                    }
                }
                Event::Fell(_) => note(Situation::Falling),
                Event::Overflowed { lines: 1, .. } => note(Situation::SingleOverflow),
                Event::Overflowed { .. } => note(Situation::DoubleOverflow),
            }
            before = step.board.tiles();
        });
        found
    }

    /// For each move of `game`, what happens on `side`.
    pub(super) fn of_game(rules: Rules, game: &[Move], side: Side) -> impl Iterator<Item = Self> {
        let mut board = Board::default();
        game.iter().map(move |&block| Self::of_playing(&mut board, side.piece(block), rules))
    }

    #[must_use]
    pub(super) fn with(self, situation: Situation) -> Self {
        Self(self.0 | 1 << situation as u8)
    }

    pub(crate) fn has(self, situation: Situation) -> bool {
        self.with(situation) == self
    }

    pub(super) fn within(self, others: Self) -> bool {
        self.0 & !others.0 == 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Situation> {
        Situation::ALL.into_iter().filter(move |&situation| self.has(situation))
    }

    pub(super) fn clears(self) -> bool {
        self.has(Situation::SingleClear) || self.has(Situation::DoubleClear)
    }

    pub(super) fn overflows(self) -> bool {
        self.has(Situation::SingleOverflow) || self.has(Situation::DoubleOverflow)
    }
}

impl FromIterator<Self> for Situations {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        Self(sets.into_iter().fold(0, |union, set| union | set.0))
    }
}

/// One move on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) side: Side,
    pub(crate) situations: Situations,
}

/// The last move of `game` on each of `boards`, and the latest clear and overflow before it.
pub(super) fn scenes(rules: Rules, game: &[Move], boards: Boards) -> (Vec<Scene>, Vec<Scene>) {
    let (mut last, mut earlier) = (Vec::new(), Vec::new());
    for side in boards.sides() {
        let scene = |(number, situations)| Scene { number, side, situations };
        let mut scenes: Vec<_> =
            (1..).zip(Situations::of_game(rules, game, side)).map(scene).collect();
        last.extend(scenes.pop());
        for happens in [Situations::clears, Situations::overflows] {
            earlier.extend(scenes.iter().rfind(|scene| happens(scene.situations)));
        }
    }
    earlier.sort_by_key(|scene: &Scene| (scene.number, scene.side));
    earlier.dedup();
    (last, earlier)
}

//! A game as frames: each move cut into phases that both boards go through side by side.
//!
//! The rules report each board's events on their own, but a picture shows both boards at once. So
//! the two lists are merged, and events of the same kind share a phase:
//!
//! ```text
//! green   land  clear  fall
//! blue    land  clear        overflow
//! phase   1     2      3     4
//! ```

use std::ops::BitOr;

use super::{Board, BySide, Cell, Cells, Event, Game, LINES, Move, RED, Rules, Side};

/// One move, as it is shown.
pub(crate) struct Frame {
    /// Counted from 1.
    pub(crate) number: u64,
    pub(crate) block: Move,
    /// Starts with the landing. Phases in which nothing happens on either board are left out.
    pub(crate) phases: Vec<Phase>,
    /// The game after the move.
    pub(crate) game: Game,
}

/// When the boards are ready for different phases, the one listed first is shown first. So a fall
/// finishes its clear before the next link of a chain, and overflow comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PhaseKind {
    Land,
    Fall,
    Clear,
    Overflow,
}

impl PhaseKind {
    fn of(event: Event) -> Self {
        match event {
            Event::Landed(_) => Self::Land,
            Event::Cleared(_) => Self::Clear,
            Event::Fell(_) => Self::Fall,
            Event::Overflowed { .. } => Self::Overflow,
        }
    }
}

/// One picture of a move. A board that has no part in it stands still.
pub(crate) struct Phase {
    pub(crate) kind: PhaseKind,
    changes: BySide<Change>,
}

impl Phase {
    pub(crate) fn on(&self, side: Side) -> Change {
        self.changes[side]
    }

    pub(crate) fn points(&self) -> u64 {
        self.changes.into_iter().filter_map(|change| change.event).map(Event::points).sum()
    }
}

/// What a phase does to one board.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    pub(crate) before: Board,
    pub(crate) event: Option<Event>,
    pub(crate) after: Board,
}

impl Change {
    /// The tiles that the phase adds or takes away.
    pub(crate) fn added_or_removed(&self) -> Cells {
        match self.event {
            Some(Event::Landed(cells) | Event::Cleared(cells)) => cells,
            Some(Event::Overflowed { lost, .. }) => lost,
            Some(Event::Fell(_)) | None => Cells::NONE,
        }
    }

    /// The whole lines that the event lands in, clears, empties by a fall, or pushes out.
    pub(crate) fn lines_in_play(&self) -> Cells {
        match self.event {
            Some(Event::Overflowed { lines, .. }) => Cells::ALL - Cells::above(LINES - lines),
            Some(Event::Landed(cells) | Event::Cleared(cells) | Event::Fell(cells)) => {
                cells.lines().map(Cells::line).fold(Cells::NONE, BitOr::bitor)
            }
            None => Cells::NONE,
        }
    }

    /// Where each falling tile starts and stops. Tiles of one lane cannot pass each other.
    pub(crate) fn falls(&self) -> Vec<(Cell, Cell)> {
        let by_lane = |board: Board| {
            let mut tiles: Vec<Cell> = board.tiles().iter().collect();
            tiles.sort_by_key(|cell| cell.lane());
            tiles
        };
        let Some(Event::Fell(_)) = self.event else { return Vec::new() };
        let paths = by_lane(self.before).into_iter().zip(by_lane(self.after));
        paths.filter(|(from, to)| from != to).collect()
    }
}

/// The numbers that the picture gives to the lines of `cells`: x on green and y on blue.
pub(crate) fn line_numbers(cells: Cells) -> impl Iterator<Item = u8> {
    cells.lines().map(|line| RED + line)
}

/// Plays a game and records the moves that are asked for.
pub(crate) struct Replay {
    game: Game,
    played: u64,
}

impl Replay {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { game: Game::new(rules), played: 0 }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn played(&self) -> u64 {
        self.played
    }

    /// Plays a move that is not shown, which is much quicker than recording it.
    pub(crate) fn skip(&mut self, block: Move) {
        self.game.extend([block]);
        self.played += 1;
    }

    pub(crate) fn record(&mut self, block: Move) -> Frame {
        let mut boards = BySide::from_fn(|side| self.game.board(side));
        let turn = self.game.play(block);
        self.played += 1;

        let mut steps = BySide::from_fn(|side| turn.steps(side).iter().peekable());
        let mut phases = Vec::new();
        while let Some(kind) = Side::BOTH
            .iter()
            .filter_map(|&side| Some(PhaseKind::of(steps[side].peek()?.event)))
            .min()
        {
            let changes = BySide::from_fn(|side| {
                let step = steps[side].next_if(|step| PhaseKind::of(step.event) == kind);
                let before = boards[side];
                boards[side] = step.map_or(before, |step| step.board);
                Change { before, event: step.map(|step| step.event), after: boards[side] }
            });
            phases.push(Phase { kind, changes });
        }
        Frame { number: self.played, block, phases, game: self.game.clone() }
    }
}

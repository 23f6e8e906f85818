//! What following a program move by move has shown: its faults, and what it was seen to do right.

use std::ops::RangeInclusive;

use super::Boards;
use crate::engine::{Board, BySide, Cells, Move, Side};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Following {
    /// There is at least one, and the first is that of the counterexample.
    pub faults: Vec<Fault>,
    /// Each of these was due in some moves, and was never seen to go wrong.
    pub right: Vec<(Boards, Phase)>,
    /// A short game for each kind of move that was seen to go right. A fix must not spoil these.
    pub right_games: Vec<Vec<Move>>,
    /// So many moves were compared with the rules, on the board that had fewer.
    pub moves: usize,
    /// The steps of the move that the learner's boards are shown after.
    pub steps: Vec<BoardChange>,
    /// There is none unless the last check of the same file found faults too.
    pub since_last: Option<FaultChanges>,
}

/// How the faults stand to those of the last check.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FaultChanges {
    pub gone: Vec<(Boards, Phase)>,
    pub remaining: Vec<(Boards, Phase)>,
    pub new: Vec<(Boards, Phase)>,
}

/// Why a wrong program was not followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NotFollowed {
    /// It fails only in games that are too long to look into.
    LongGame,
    /// A copy does not fail as the program does, which is a sign of undefined behaviour.
    CopyDiffers,
    NoBoards,
    /// No loop leaves the boards finished after each of its rounds.
    NoLoopOfMoves,
    /// The boards were followed, and do not account for the failure.
    Unexplained,
}

/// A part of a solution's work. The order is that of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Phase {
    Land,
    /// Under 20061, this includes shifting the lines behind.
    Clear,
    Fall,
    Overflow,
    Score,
    Count,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    /// It is on both boards if they go wrong in the same code.
    pub boards: Boards,
    pub phase: Phase,
    /// The solution itself fails this game.
    pub game: Vec<Move>,
    pub symptom: Symptom,
    /// The expression for the board of the wrong move.
    pub variable: String,
    pub code: FaultyCode,
    pub trap: Option<Trap>,
    pub wrong_move: WrongMove,
    /// A few of the moves that it spoils, which a fix has to put right. There is at least one.
    pub examples: Vec<Example>,
}

/// A short game in which a fault spoils a move. Any later moves are to make a total wrong.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Example {
    pub game: Vec<Move>,
    /// Moves are counted from 1.
    pub wrong_move: usize,
    pub side: Side,
}

/// Where a fault is. It may have no lines.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FaultyCode {
    pub lines: Vec<RangeInclusive<usize>>,
    /// The functions that have more of those lines than a call.
    pub functions: Vec<String>,
    /// The work is done by nothing that runs. Any lines are of a function that is never called.
    pub is_missing: bool,
}

/// One board in the first move of a game that goes wrong on it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WrongMove {
    /// Moves are counted from 1.
    pub number: usize,
    pub side: Side,
    /// The last board on the right path that the program held, and the phase that ends in it. It
    /// has none if that is the board before the move.
    pub last_right: (Option<Phase>, Board),
    pub before: Board,
    pub right: Board,
    /// The lines that ran, in order.
    pub steps: Vec<Step>,
    /// The step at which the board leaves the right path, or should have gone further.
    pub turning_point: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub line: usize,
    /// The board once the line has run.
    pub tiles: Cells,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoardChange {
    pub side: Side,
    pub step: Step,
}

/// What the program was seen to do. It names no cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symptom {
    /// The block stops so many lines too early.
    StopsShort(u8),
    GoesTooFar(u8),
    /// It goes on until one half is in a cell that already has a tile.
    Overlaps,
    LandsInOtherLanes,
    /// It lands as a domino that is turned the other way.
    LandsTurned,
    LandsApart,
    /// So many new tiles appear, where the block has `due`.
    AddsTiles {
        added: usize,
        due: usize,
    },
    /// So many full lines are cleared, and others stay.
    ClearsTooFew {
        cleared: usize,
        due: usize,
    },
    /// Falling pieces fill a line, and it stays.
    MissesAChain,
    ClearsALineThatIsNotFull,
    /// The lines are emptied, and nothing moves.
    NothingMoves,
    LeavesThePaleLinesBehind,
    /// Tiles fall by themselves, where lines should keep their shape.
    TilesFall,
    SplitsADomino,
    LeavesPiecesInTheAir,
    Pushes {
        lines: u8,
        due: u8,
    },
    PushesOutAnotherLine,
    LeavesThePaleLinesFilled,
    /// The overflow comes before this phase, and should come after it.
    PushesBefore(Phase),
    /// The code for the other board writes on this one.
    WritesOnTheOtherBoard,
    /// The board has so many tiles more than it should. With none, they are only in other cells.
    WrongTiles {
        surplus: isize,
    },
    Scores {
        points: i64,
        due: i64,
    },
    Counts {
        printed: i128,
        held: usize,
    },
    Crashes,
    NeverEnds,
}

/// A trap of the language, and the line that falls into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trap {
    /// This line makes two rows one object.
    SharedRows {
        line: usize,
    },
    /// This line gives a new value to a parameter, which the caller does not see.
    ReboundParameter {
        line: usize,
        name: String,
    },
    /// This line makes a local, with the name of the board outside.
    LocalHidesTheBoard {
        line: usize,
        name: String,
    },
    DroppedResult {
        line: usize,
        function: String,
    },
}

impl Symptom {
    pub fn ends_the_run(self) -> bool {
        matches!(self, Self::Crashes | Self::NeverEnds)
    }
}

impl WrongMove {
    /// The board when the move has ended, or when the program has.
    pub fn held(&self) -> Cells {
        self.steps.last().map_or(self.before.tiles(), |step| step.tiles)
    }
}

impl Phase {
    pub const ALL: [Self; 6] =
        [Self::Land, Self::Clear, Self::Fall, Self::Overflow, Self::Score, Self::Count];

    /// Each phase with the boards on which it `holds`, if there are any.
    pub fn each_where(holds: impl Fn(Side, Self) -> bool) -> Vec<(Boards, Self)> {
        let boards = |phase| Boards::of(BySide::from_fn(|side| holds(side, phase)));
        Self::ALL.into_iter().filter_map(|phase| Some((boards(phase)?, phase))).collect()
    }
}

impl Following {
    /// The phases that have a fault, and their boards.
    pub fn faulty(&self) -> Vec<(Boards, Phase)> {
        let is_at =
            |fault: &Fault, side, phase| fault.phase == phase && fault.boards.contains(side);
        Phase::each_where(|side, phase| self.faults.iter().any(|fault| is_at(fault, side, phase)))
    }

    /// A fault has gone only if its phase is now seen to be right. Another fault could hide it.
    pub fn compare_with(&mut self, earlier: &[(Boards, Phase)]) {
        let has = |list: &[(Boards, Phase)], side, phase| {
            list.iter().any(|&(boards, own)| own == phase && boards.contains(side))
        };
        let now = &self.faulty();
        let is_right = |side, phase| has(&self.right, side, phase);
        self.since_last = (!earlier.is_empty()).then(|| FaultChanges {
            gone: Phase::each_where(|side, phase| {
                has(earlier, side, phase) && is_right(side, phase)
            }),
            remaining: Phase::each_where(|side, phase| {
                has(earlier, side, phase) && has(now, side, phase)
            }),
            new: Phase::each_where(|side, phase| {
                !has(earlier, side, phase) && has(now, side, phase)
            }),
        });
    }
}

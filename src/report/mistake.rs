//! The mistakes that many people make, by name.

use crate::engine::Rules;

/// `docs/mistakes.md` says what each of these does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    LandsInHole,
    DominoSplits,
    OneSupport,
    MissesSecondLine,
    FloorLineOnly,
    NoShiftAfterClear,
    ShiftsWholeBoard,
    PaleLeftBehind,
    OnePointPerMove,
    PiecesFall,
    TilesFall,
    OverflowBeforeClear,
    OverflowOnce,
    OverflowNotRepeated,
    OverflowScores,
    OverflowWrongLine,
    OuterPaleLeftBehind,
    LinesShift,
    NoChain,
    ClearsOneAtATime,
}

impl Mistake {
    /// The mistakes that are possible under `rules`.
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let landing = [Self::LandsInHole, Self::DominoSplits, Self::OneSupport];
        let clearing: &[Self] = match rules {
            Rules::LinesShift => &[
                Self::MissesSecondLine,
                Self::FloorLineOnly,
                Self::NoShiftAfterClear,
                Self::ShiftsWholeBoard,
                Self::PaleLeftBehind,
                Self::OnePointPerMove,
                Self::PiecesFall,
                Self::TilesFall,
            ],
            Rules::PiecesFall => {
                &[Self::LinesShift, Self::TilesFall, Self::NoChain, Self::ClearsOneAtATime]
            }
        };
        let overflow = [
            Self::OverflowBeforeClear,
            Self::OverflowOnce,
            Self::OverflowNotRepeated,
            Self::OverflowScores,
            Self::OverflowWrongLine,
            Self::OuterPaleLeftBehind,
        ];
        landing.into_iter().chain(clearing.iter().copied()).chain(overflow)
    }

    /// Its name in JSON and in the docs.
    pub fn id(self) -> &'static str {
        match self {
            Self::LandsInHole => "lands-in-hole",
            Self::DominoSplits => "domino-splits",
            Self::OneSupport => "one-support",
            Self::MissesSecondLine => "misses-second-line",
            Self::FloorLineOnly => "floor-line-only",
            Self::NoShiftAfterClear => "no-shift-after-clear",
            Self::ShiftsWholeBoard => "shifts-whole-board",
            Self::PaleLeftBehind => "pale-left-behind",
            Self::OnePointPerMove => "one-point-per-move",
            Self::PiecesFall => "pieces-fall",
            Self::TilesFall => "tiles-fall",
            Self::OverflowBeforeClear => "overflow-before-clear",
            Self::OverflowOnce => "overflow-once",
            Self::OverflowNotRepeated => "overflow-not-repeated",
            Self::OverflowScores => "overflow-scores",
            Self::OverflowWrongLine => "overflow-wrong-line",
            Self::OuterPaleLeftBehind => "outer-pale-left-behind",
            Self::LinesShift => "lines-shift",
            Self::NoChain => "no-chain",
            Self::ClearsOneAtATime => "clears-one-at-a-time",
        }
    }

    /// The rules under which this is no mistake.
    pub fn right_under(self) -> Option<Rules> {
        match self {
            Self::PiecesFall => Some(Rules::PiecesFall),
            Self::LinesShift => Some(Rules::LinesShift),
            _ => None,
        }
    }
}

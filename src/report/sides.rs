//! Green, blue or both.

use crate::engine::{BySide, Side};

/// The boards that a fault affects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Boards {
    Only(Side),
    Both,
}

impl Boards {
    pub const ALL: [Self; 3] = [Self::Only(Side::Green), Self::Only(Side::Blue), Self::Both];

    /// The boards that are `affected`, if there are any.
    pub fn of(affected: BySide<bool>) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|boards| BySide::from_fn(|side| boards.contains(side)) == affected)
    }

    pub fn contains(self, side: Side) -> bool {
        self == Self::Both || self == Self::Only(side)
    }

    pub fn sides(self) -> impl Iterator<Item = Side> + Clone {
        Side::BOTH.into_iter().filter(move |&side| self.contains(side))
    }
}

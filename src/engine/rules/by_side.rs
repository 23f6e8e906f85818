//! A value for green and a value for blue.

use std::ops::{Index, IndexMut};

use super::{Move, Piece, Side};

/// One `T` for each board, indexed by [`Side`].
///
/// Whatever is done to both boards is written once, as a closure:
///
/// ```text
/// let tiles = boards.map(|board| board.tiles());
/// let on_green = tiles[Side::Green];
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BySide<T> {
    pub(crate) green: T,
    pub(crate) blue: T,
}

impl<T> BySide<T> {
    /// Calls `make` for green and then for blue. Seeded games depend on that order.
    #[inline(always)]
    pub(crate) fn from_fn(mut make: impl FnMut(Side) -> T) -> Self {
        Self { green: make(Side::Green), blue: make(Side::Blue) }
    }

    #[inline(always)]
    pub(crate) fn map<U>(self, mut convert: impl FnMut(T) -> U) -> BySide<U> {
        BySide { green: convert(self.green), blue: convert(self.blue) }
    }
}

impl Move {
    /// The copy of this block that each side receives.
    #[inline]
    pub(crate) const fn pieces(self) -> BySide<Piece> {
        BySide { green: Side::Green.piece(self), blue: Side::Blue.piece(self) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, side: Side) -> &T {
        match side {
            Side::Green => &self.green,
            Side::Blue => &self.blue,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline(always)]
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Green => &mut self.green,
            Side::Blue => &mut self.blue,
        }
    }
}

impl<T> IntoIterator for BySide<T> {
    type Item = T;
    type IntoIter = std::array::IntoIter<T, 2>;

    fn into_iter(self) -> Self::IntoIter {
        [self.green, self.blue].into_iter()
    }
}

//! Ways to propose a shorter game. None of them runs a solution.
//!
//! A way that needs to hear how its last proposal went is a [`Pass`]. One that does not is a plain
//! iterator of games, the likeliest to be useful first.

use crate::engine::{Move, Side};
use crate::judge::games::Routes;
use crate::run::LONG;

/// A series of proposals, each of which depends on the results so far.
pub(super) trait Pass {
    /// The next game to try, or `None` at the end. `best` is the shortest game known to fail: it is
    /// the last proposal, unless that was rejected.
    fn propose(&mut self, best: &[Move]) -> Option<Vec<Move>>;

    /// The last proposal, `game`, did not fail.
    fn reject(&mut self, game: &[Move]);
}

/// Looks for a move before which the solution is right, and after which it is wrong.
#[derive(Default)]
pub(super) struct Bisection {
    /// The length of the longest start that is known to pass.
    passing: usize,
}

impl Pass for Bisection {
    fn propose(&mut self, best: &[Move]) -> Option<Vec<Move>> {
        let middle = usize::midpoint(self.passing, best.len());
        (middle > self.passing).then(|| best[..middle].to_vec())
    }

    fn reject(&mut self, game: &[Move]) {
        self.passing = game.len();
    }
}

/// Keeps the first half of a long game, or else the second, after a route to where a board stood.
///
/// Bisection would play most of the game a dozen times to find a late failure. Each game here is
/// half as long as the last, so all of them together take about as long as a few whole ones.
pub(super) struct Halving<'a> {
    routes: &'a Routes,
    /// The length of the game that is being halved, and how many of its halves have passed.
    rejected: (usize, usize),
}

impl<'a> Halving<'a> {
    pub(super) fn new(routes: &'a Routes) -> Self {
        Self { routes, rejected: (0, 0) }
    }
}

impl Pass for Halving<'_> {
    fn propose(&mut self, best: &[Move]) -> Option<Vec<Move>> {
        if best.len() <= 2 * LONG {
            return None;
        }
        if self.rejected.0 != best.len() {
            self.rejected = (best.len(), 0);
        }
        let (first, second) = best.split_at(best.len() / 2);
        let Some(index) = self.rejected.1.checked_sub(1) else { return Some(first.to_vec()) };
        let side = *Side::BOTH.get(index)?;
        Some([&self.routes.to(side, self.routes.state_after(side, first)), second].concat())
    }

    fn reject(&mut self, _: &[Move]) {
        self.rejected.1 += 1;
    }
}

/// Takes out each half of the game, then each quarter, and so on down to single moves.
pub(super) struct Deletion {
    size: usize,
    start: usize,
}

impl Deletion {
    pub(super) fn new(length: usize) -> Self {
        Self { size: length / 2, start: 0 }
    }
}

impl Pass for Deletion {
    fn propose(&mut self, best: &[Move]) -> Option<Vec<Move>> {
        // A long game that loses no large run is left as it is, since small runs are too many.
        while self.size > 0 && (best.len() <= LONG || self.size >= best.len() / 16) {
            if let Some(after) = best.get(self.start + self.size..) {
                return Some([&best[..self.start], after].concat());
            }
            *self = Self::new(self.size);
        }
        None
    }

    fn reject(&mut self, _: &[Move]) {
        self.start += self.size;
    }
}

/// Ever more of the last moves of `game`, after a shortest route to where a board stood by then.
pub(crate) fn shortcuts(routes: &Routes, game: &[Move]) -> impl Iterator<Item = Vec<Move>> {
    let lengths = [1, 2, 3, 4, 6, 8, 12, 16, 24, LONG, 100, 400];
    let candidates = lengths.into_iter().filter(|&kept| kept < game.len()).flat_map(|kept| {
        let (start, end) = game.split_at(game.len() - kept);
        let route = |side| routes.to(side, routes.state_after(side, start));
        let mut candidates = Side::BOTH.map(|side| [&route(side), end].concat()).to_vec();
        candidates.sort_by_key(Vec::len);
        // A fault that involves both boards needs both to stand as they did. Boards soon forget
        // their past, so a long enough ending may do that on its own.
        if kept > 4 {
            candidates.push(end.to_vec());
        }
        candidates
    });
    candidates.filter(|candidate| candidate.len() < game.len())
}

/// Every start of `game`, shortest first. A wrong total can come right again, so bisection may have
/// passed over an earlier failure.
pub(super) fn prefixes(game: &[Move]) -> impl Iterator<Item = Vec<Move>> {
    (1..game.len()).map(|end| game[..end].to_vec())
}

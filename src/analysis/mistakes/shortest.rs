//! The shortest game that shows a model's mistake, by searching the model and not the solution.

use rustc_hash::FxHashSet;

use super::Model;
use super::grid::Grid;
use super::phases::Phases;
use crate::engine::{Piece, Rules, Side};

impl Model {
    /// The fewest pieces after which `side` has the wrong totals, if they are fewer than `moves`.
    ///
    /// The search is breadth first, over pairs of a right board and a mistaken one.
    pub fn shortest_failure(&self, rules: Rules, side: Side, moves: usize) -> Option<Vec<Piece>> {
        let (right, wrong) = (Phases::right(rules), self.phases[side]);
        let mut seen = FxHashSet::default();
        let mut frontier = vec![([Grid::default(); 2], Vec::new())];
        for _ in 1..moves {
            let mut next = Vec::new();
            for (&(grids, ref start), piece) in
                frontier.iter().flat_map(|node| Piece::ALL.map(|piece| (node, piece)))
            {
                let [mut good, mut bad] = grids;
                let pieces = || [&start[..], &[piece]].concat();
                let points = [right.play(&mut good, piece), wrong.play(&mut bad, piece)];
                if points[0] != points[1] || right.counted(&good).len() != wrong.counted(&bad).len()
                {
                    return Some(pieces());
                } else if seen.insert([good, bad]) {
                    next.push(([good, bad], pieces()));
                }
            }
            frontier = next;
        }
        None
    }
}

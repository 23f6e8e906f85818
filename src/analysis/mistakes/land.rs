//! Landing, as people write it.

use std::ops::Range;

use super::grid::{FLOOR, Grid, PALE, Tile, entry};
use crate::engine::{Lie, Piece};

/// Right ways to land, which differ only once a tile has been left in the pale lines.
pub(super) const RIGHT: [fn(&mut Grid, Piece); 6] = [
    from_the_top,
    from_the_inner_pale_line,
    unless_blocked,
    while_it_fits,
    on_the_first_tile,
    on_the_first_tile_or_in_line_0,
];

pub(super) fn from_the_top(grid: &mut Grid, piece: Piece) {
    from_line(grid, piece, entry(piece));
}

fn from_the_inner_pale_line(grid: &mut Grid, piece: Piece) {
    from_line(grid, piece, PALE - 1);
}

fn from_line(grid: &mut Grid, piece: Piece, start: usize) {
    let stops = lanes(piece).map(|lane| grid.slide(start, lane));
    grid.put(piece, stops.min().unwrap_or(start));
}

fn unless_blocked(grid: &mut Grid, piece: Piece) {
    if grid.fits(piece, entry(piece)) {
        from_the_top(grid, piece);
    } else {
        grid.put(piece, entry(piece));
    }
}

fn while_it_fits(grid: &mut Grid, piece: Piece) {
    let farthest = (entry(piece) + 1..=FLOOR).take_while(|&line| grid.fits(piece, line)).last();
    grid.put(piece, farthest.unwrap_or(entry(piece)));
}

/// The line just before the first tile in the piece's way, if the board has one.
fn before_the_first_tile(grid: &Grid, piece: Piece) -> Option<usize> {
    (0..=FLOOR).take_while(|&line| lanes(piece).all(|lane| grid.is_free(line, lane))).last()
}

fn on_the_first_tile(grid: &mut Grid, piece: Piece) {
    if let Some(line) = before_the_first_tile(grid, piece) {
        grid.put(piece, line);
    }
}

fn on_the_first_tile_or_in_line_0(grid: &mut Grid, piece: Piece) {
    grid.put(piece, before_the_first_tile(grid, piece).unwrap_or(0));
}

fn lanes(piece: Piece) -> Range<usize> {
    let first = usize::from(piece.lane());
    first..first + if piece.lie() == Lie::Across { 2 } else { 1 }
}

/// Searches from the floor, so the piece passes through tiles.
pub(super) fn in_a_hole(grid: &mut Grid, piece: Piece) {
    let lowest = (entry(piece)..=FLOOR).rfind(|&line| grid.fits(piece, line));
    grid.put(piece, lowest.unwrap_or(entry(piece)));
}

/// Drops the two halves of a domino one after the other.
pub(super) fn in_halves(grid: &mut Grid, piece: Piece) {
    if piece.lie() != Lie::Across {
        return from_the_top(grid, piece);
    }
    for lane in lanes(piece) {
        grid.0[grid.slide(0, lane)][lane] = Tile::Loose;
    }
}

/// Looks only under the first half of a domino.
pub(super) fn on_one_support(grid: &mut Grid, piece: Piece) {
    grid.put(piece, grid.slide(entry(piece), piece.lane().into()));
}

//! Clearing, as people write it. Each way returns the points that it scores.

use super::grid::{FLOOR, Grid, PALE};

/// Applies `remove` to the full line nearest the floor for as long as there is one.
fn each(grid: &mut Grid, remove: impl Fn(&mut Grid, usize)) -> u64 {
    std::iter::from_fn(|| grid.lowest_full_line().map(|line| remove(grid, line))).count() as u64
}

/// Applies `remove` to each of `lines` that is full when its turn comes.
fn scan(grid: &mut Grid, lines: impl Iterator<Item = usize>, remove: fn(&mut Grid, usize)) -> u64 {
    let mut points = 0;
    for line in lines {
        if grid.is_full(line) {
            remove(grid, line);
            points += 1;
        }
    }
    points
}

/// Repeats `link` for as long as it scores.
fn chain(grid: &mut Grid, link: fn(&mut Grid) -> u64) -> u64 {
    std::iter::repeat_with(|| link(grid)).take_while(|&points| points > 0).sum()
}

/// With `RIGID`, a domino falls as one piece. Without it, every tile falls on its own.
fn wipe_and_settle<const RIGID: bool>(grid: &mut Grid) -> u64 {
    let points = without_shifting(grid);
    if points > 0 {
        grid.settle(RIGID);
    }
    points
}

fn close_gap(grid: &mut Grid, line: usize) {
    grid.shift(0, line);
}

fn wipe_and_lose_the_floor(grid: &mut Grid, line: usize) {
    grid.wipe(line);
    grid.shift(0, FLOOR);
}

/// This is right for 20061.
pub(super) fn shifting_lines(grid: &mut Grid) -> u64 {
    each(grid, close_gap)
}

/// This is right for 19235.
pub(super) fn dropping_pieces(grid: &mut Grid) -> u64 {
    chain(grid, wipe_and_settle::<true>)
}

pub(super) fn dropping_tiles(grid: &mut Grid) -> u64 {
    chain(grid, wipe_and_settle::<false>)
}

pub(super) fn without_chains(grid: &mut Grid) -> u64 {
    wipe_and_settle::<true>(grid)
}

pub(super) fn one_at_a_time(grid: &mut Grid) -> u64 {
    each(grid, |grid, line| {
        grid.wipe(line);
        grid.settle(true);
    })
}

/// A shift brings the next line to the index just tested, so the scan skips it.
pub(super) fn in_one_scan(grid: &mut Grid) -> u64 {
    scan(grid, (0..=FLOOR).rev(), close_gap)
}

pub(super) fn the_floor_once(grid: &mut Grid) -> u64 {
    scan(grid, [FLOOR].into_iter(), close_gap)
}

pub(super) fn the_floor_repeatedly(grid: &mut Grid) -> u64 {
    chain(grid, the_floor_once)
}

pub(super) fn without_shifting(grid: &mut Grid) -> u64 {
    each(grid, Grid::wipe)
}

/// The shift starts at the floor, as it does in an overflow, and not at the cleared line.
pub(super) fn shifting_everything(grid: &mut Grid) -> u64 {
    each(grid, wipe_and_lose_the_floor)
}

pub(super) fn shifting_everything_from_the_top(grid: &mut Grid) -> u64 {
    scan(grid, 0..=FLOOR, wipe_and_lose_the_floor)
}

pub(super) fn leaving_the_pale_lines(grid: &mut Grid) -> u64 {
    each(grid, |grid, line| grid.shift(PALE, line))
}

pub(super) fn for_one_point(grid: &mut Grid) -> u64 {
    shifting_lines(grid).min(1)
}

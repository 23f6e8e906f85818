//! Overflow, as people write it. Each way returns the points that it scores.

use super::grid::{FLOOR, Grid};

/// Moves the lines from `top` on, once for each pale line in use, and returns how many times.
fn shifting_from(grid: &mut Grid, top: usize) -> u64 {
    let lines = grid.used_pale_lines();
    (0..lines).for_each(|_| grid.shift(top, FLOOR));
    lines
}

/// This is the right way.
pub(super) fn by_count(grid: &mut Grid) -> u64 {
    shifting_from(grid, 0);
    0
}

/// Wipes the outer pale line, and so never pushes out more than one line.
pub(super) fn once(grid: &mut Grid) -> u64 {
    grid.wipe(0);
    by_count(grid)
}

/// Has an `if` where the right way has a loop.
pub(super) fn not_repeated(grid: &mut Grid) -> u64 {
    if grid.used_pale_lines() > 0 {
        grid.shift(0, FLOOR);
    }
    0
}

pub(super) fn for_points(grid: &mut Grid) -> u64 {
    shifting_from(grid, 0)
}

/// Forgets that the first shift has brought the next line to the floor.
pub(super) fn of_the_wrong_line(grid: &mut Grid) -> u64 {
    (0..grid.used_pale_lines() as usize).for_each(|nth| grid.shift(0, FLOOR - nth));
    0
}

pub(super) fn leaving_the_outer_line(grid: &mut Grid) -> u64 {
    shifting_from(grid, 1);
    0
}

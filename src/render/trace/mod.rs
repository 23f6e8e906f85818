//! A replay as a stream: each format turns one frame at a time into text.

mod bare;
mod json;
mod text;

pub(crate) use bare::bare_frame;
pub(crate) use json::json_frame;
pub(crate) use text::{text_frame, text_heading};

use crate::rules::{Cells, Side};

/// A board as it lies in the picture, a row at a time: whether each cell holds a tile.
fn rows(side: Side, tiles: Cells) -> Vec<Vec<bool>> {
    let mut cells: Vec<_> =
        Cells::ALL.iter().map(|cell| (side.position(cell), tiles.contains(cell))).collect();
    cells.sort_unstable();
    let rows = cells.chunk_by(|((x, _), _), ((next_x, _), _)| x == next_x);
    rows.map(|row| row.iter().map(|&(_, filled)| filled).collect()).collect()
}

//! Nothing but the boards, to `diff` against a learner's own debug prints.

use crate::engine::{Frame, Side};

/// Green and then blue after the move, as rows of 0 and 1, each followed by an empty line.
pub(crate) fn bare_frame(frame: &Frame) -> String {
    let mut text = String::new();
    for side in Side::BOTH {
        let tiles = frame.game.board(side).tiles();
        for row in side.rows() {
            let digits: Vec<_> =
                row.map(|cell| if tiles.contains(cell) { "1" } else { "0" }).collect();
            text += &digits.join(" ");
            text.push('\n');
        }
        text.push('\n');
    }
    text
}

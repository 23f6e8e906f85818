//! Moves to text: the clean form of the input, which solutions are given and files are saved in.

use crate::engine::rules::{Answer, Move, Rules};

/// The count, and then a line for each move.
pub(crate) fn format_game(game: &[Move]) -> String {
    let lines: Vec<[u8; 6]> = game.iter().map(|&block| format_move(block)).collect();
    format!("{}\n{}", game.len(), str::from_utf8(lines.as_flattened()).expect("it is ASCII"))
}

/// One line, with its line break. This is many times quicker than going through `Display`.
pub(crate) fn format_move(block: Move) -> [u8; 6] {
    let [t, x, y] = block.numbers().map(|digit| b'0' + digit);
    [t, b' ', x, b' ', y, b'\n']
}

/// The extension and the text of each file of a saved game, as `oj test` reads them.
pub(crate) fn case_files(rules: Rules, game: &[Move]) -> [(&'static str, String); 2] {
    [("in", format_game(game)), ("out", format!("{}\n", Answer::of(rules, game)))]
}

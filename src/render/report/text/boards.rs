//! Boards side by side, in characters.

use anstyle::Style;

use crate::engine::{Cell, PALE_LINES, Side};
use crate::render::lang::Lang;
use crate::render::layout::{BAD, FAINT, paint, side_by_side};
use crate::render::picture::colour;
use crate::render::report::boards::legend;
use crate::render::report::document::ComparedBoard;

/// Columns that one board takes, with the gap after it.
const WIDTH: usize = 16;
const EXTRA: char = 'X';
const MISSING: char = 'o';

pub(super) fn compare(lang: Lang, side: Side, boards: &[ComparedBoard]) -> String {
    let explained = |(mark, words)| format!("    {}", paint(FAINT, format!("{mark} {words}")));
    let marks = [EXTRA, MISSING].into_iter().zip(legend(lang)).map(explained);
    let legend = [String::new()].into_iter().chain(marks).collect();
    let pictures: Vec<_> = boards.iter().map(|board| draw(side, board)).chain([legend]).collect();
    side_by_side(&pictures, WIDTH)
}

/// Wrong cells are marked by their character, and not by colour alone.
fn draw(side: Side, ComparedBoard { title, tiles, right }: &ComparedBoard) -> Vec<String> {
    let look = |cell: Cell| -> (char, Style) {
        match (tiles.contains(cell), right.contains(cell)) {
            (true, true) => ('#', colour(side)),
            (true, false) => (EXTRA, BAD),
            (false, true) => (MISSING, BAD),
            (false, false) => {
                (if cell.line() < PALE_LINES { ':' } else { '.' }, colour(side).dimmed())
            }
        }
    };
    let rows = side.rows().map(|row| {
        row.map(look).map(|(mark, style)| format!(" {}", paint(style, mark))).collect::<String>()
    });
    [format!(" {title}")].into_iter().chain(rows).map(|line| format!("   {line}")).collect()
}

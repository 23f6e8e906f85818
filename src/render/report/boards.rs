//! A wrong board beside the right one, and the learner's own boards in words.

use anstyle::Style;

use super::situations;
use crate::inspect::{Difference, LearnersBoards};
use crate::render::Lang;
use crate::render::caption::side_name;
use crate::render::lang::{nth, say};
use crate::render::layout::{BAD, FAINT, name, paint, side_by_side, wrap};
use crate::render::picture::colour;
use crate::rules::{BySide, Cell, Cells, Event, PALE_LINES, Rules, Side};

/// Columns that one board takes, with the gap after it.
const WIDTH: usize = 16;

pub(super) fn learners(lang: Lang, rules: Rules, boards: &LearnersBoards) -> String {
    let (number, block) = (boards.after_move, boards.block);
    let Some(side) = boards.wrong_sides().next() else {
        let BySide { green, blue } = BySide::from_fn(|side| name(&boards.sides[side].variable));
        let variables =
            if green == blue { format!("`{green}`") } else { format!("`{green}`, `{blue}`") };
        return wrap(
            "",
            &say!(
                lang,
                "Your boards ({variables}) have their tiles in the right cells after every move. Only the totals are wrong.",
                "내 보드({variables})는 끝까지 정답과 똑같고, 출력한 값만 다릅니다."
            ),
        );
    };
    let (board, own) = (side_name(lang, side), &boards.sides[side]);
    let (variable, actions) =
        (name(&own.variable), situations::actions(lang, rules, side, own.situations));
    let nth = nth(number as u64);
    let mut text = say!(
        lang,
        "Your {board} board (`{variable}`) first differs after move {number} ({block}), which should {actions}.",
        "{nth} 블록({block})을 놓았을 때 {board}(`{variable}`)가 처음으로 정답과 달라집니다. 여기서는 {actions} 합니다."
    );
    text.extend(own.difference.map(|it| format!(" {}", difference(lang, it))));
    if boards.wrong_sides().count() > 1 {
        text += &say!(lang, " Blue differs too.", " 파란색 보드도 다릅니다.");
    }
    let titles = [
        say!(lang, "before", "놓기 전"),
        say!(lang, "yours", "내 보드"),
        say!(lang, "right", "정답"),
    ];
    let [before, held, right] = titles;
    let pictures = [
        draw(&before, side, own.before, own.before),
        draw(&held, side, own.held, own.right),
        draw(&right, side, own.right, own.right),
        legend(lang),
    ];
    wrap("", &text) + "\n" + &side_by_side(&pictures, WIDTH)
}

/// The board that a known mistake gives, beside the right one.
pub(super) fn mistaken(lang: Lang, side: Side, wrong: Cells, right: Cells) -> String {
    let pictures = [
        draw(&say!(lang, "this mistake", "이 실수라면"), side, wrong, right),
        draw(&say!(lang, "right", "정답"), side, right, right),
        legend(lang),
    ];
    side_by_side(&pictures, WIDTH)
}

fn difference(lang: Lang, difference: Difference) -> String {
    match difference {
        Difference::LandsElsewhere => {
            say!(
                lang,
                "Your block landed in the wrong place.",
                "내 코드에서는 블록이 엉뚱한 자리에 놓였습니다."
            )
        }
        Difference::Lacks(Event::Landed(_) | Event::Cleared(_)) => {
            say!(
                lang,
                "Yours still has a full line.",
                "내 코드에서는 가득 찬 줄이 지워지지 않고 남았습니다."
            )
        }
        Difference::Lacks(Event::Fell(_)) => say!(
            lang,
            "Yours cleared, but nothing moved afterwards.",
            "내 코드에서는 줄만 지워지고 남은 타일이 움직이지 않았습니다."
        ),
        Difference::Lacks(Event::Overflowed { .. }) => say!(
            lang,
            "Yours is right up to the overflow, which is missing.",
            "내 코드는 연한 칸을 처리하기 전까지는 맞는데, 줄을 밀어내지 않았습니다."
        ),
    }
}

/// The cells in which `tiles` is not `right` are marked by their character, and not by colour alone.
fn draw(title: &str, side: Side, tiles: Cells, right: Cells) -> Vec<String> {
    let look = |cell: Cell| -> (char, Style) {
        match (tiles.contains(cell), right.contains(cell)) {
            (true, true) => ('#', colour(side)),
            (true, false) => ('X', BAD),
            (false, true) => ('o', BAD),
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

fn legend(lang: Lang) -> Vec<String> {
    let marks = [
        String::new(),
        say!(lang, "X should be empty", "X 없어야 할 타일"),
        say!(lang, "o should be a tile", "o 있어야 할 타일"),
    ];
    marks
        .map(|mark| if mark.is_empty() { mark } else { format!("    {}", paint(FAINT, mark)) })
        .into()
}

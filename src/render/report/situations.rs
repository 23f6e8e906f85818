//! Words for what the rules do at a move.

use crate::diagnose::{MoveSummary, Situation};
use crate::render::Lang;
use crate::render::caption::{line_name, side_name};
use crate::render::lang::say;
use crate::rules::Rules;

/// For example, "On blue, move 4 should clear two columns at once." The `current` move is called
/// "this move".
pub(super) fn describe(lang: Lang, rules: Rules, summary: &MoveSummary, current: usize) -> String {
    let (number, board, line) =
        (summary.number, side_name(lang, summary.side), line_name(lang, summary.side));
    let action = |situation| match situation {
        Situation::OnTheFloor => {
            say!(lang, "simply land in the last {line}", "블록이 맨 끝 {line}에 놓임")
        }
        Situation::OnATile => {
            say!(lang, "simply stop against a tile", "블록이 다른 타일에 막혀 멈춤")
        }
        Situation::UnevenGround => {
            say!(lang, "stop with only one half supported", "블록이 한쪽만 받쳐진 채로 멈춤")
        }
        Situation::SingleClear => say!(lang, "clear one {line}", "한 {line} 제거"),
        Situation::DoubleClear => say!(lang, "clear two {line}s at once", "두 {line} 동시 제거"),
        Situation::Falling if rules == Rules::LinesShift => {
            say!(lang, "shift the {line}s behind", "남은 {line} 이동")
        }
        Situation::Falling => say!(lang, "let pieces fall", "남은 블록 낙하"),
        Situation::ClearUnderPale => {
            say!(lang, "pull a tile back from the pale {line}s", "연한 칸의 타일도 함께 이동")
        }
        Situation::Chain => say!(lang, "set off a chain of clears", "연쇄 제거"),
        Situation::SingleOverflow => {
            say!(lang, "overflow by one {line}", "연한 칸 때문에 끝의 한 {line} 밀려남")
        }
        Situation::DoubleOverflow => {
            say!(lang, "overflow by two {line}s", "연한 칸 때문에 끝의 두 {line} 밀려남")
        }
    };
    let mut happenings: Vec<_> = summary.situations.iter().collect();
    // Every move has a plain landing, so it is mentioned only if nothing else happens.
    happenings.retain(|&it| !it.is_plain_landing() || summary.situations.iter().count() == 1);
    happenings.sort_by_key(|&it| moment(it));
    let actions = lang.list(happenings.into_iter().map(action));
    if number == current {
        say!(
            lang,
            "On {board}, this move should {actions}.",
            "이때 {board}에서 일어나야 하는 일: {actions}."
        )
    } else {
        say!(
            lang,
            "On {board}, move {number} should {actions}.",
            "{number}번째 블록을 놓을 때 {board}에서 일어나야 하는 일: {actions}."
        )
    }
}

/// Where in a move a situation comes.
fn moment(situation: Situation) -> u8 {
    match situation {
        Situation::OnTheFloor | Situation::OnATile | Situation::UnevenGround => 0,
        Situation::SingleClear | Situation::DoubleClear => 1,
        Situation::Falling => 2,
        Situation::ClearUnderPale => 3,
        Situation::Chain => 4,
        Situation::SingleOverflow | Situation::DoubleOverflow => 5,
    }
}

/// A situation as an item in a list of what works.
pub(super) fn kind(lang: Lang, situation: Situation) -> String {
    match situation {
        Situation::OnTheFloor => say!(lang, "landing at the far end", "맨 끝 줄에 놓기"),
        Situation::OnATile => say!(lang, "landing against tiles", "타일에 막혀 멈추기"),
        Situation::UnevenGround => say!(lang, "dominoes on uneven ground", "한쪽만 받쳐진 블록"),
        Situation::SingleClear => say!(lang, "single clears", "한 줄 제거"),
        Situation::Falling => say!(lang, "moving tiles after a clear", "제거 후 타일 이동"),
        Situation::SingleOverflow => say!(lang, "overflow of one line", "연한 칸 한 줄 처리"),
        Situation::DoubleOverflow => say!(lang, "overflow of two lines", "연한 칸 두 줄 처리"),
        Situation::DoubleClear => say!(lang, "double clears", "두 줄 동시 제거"),
        Situation::ClearUnderPale => {
            say!(lang, "clears with a tile in the pale lines", "연한 칸에 타일이 있을 때의 제거")
        }
        Situation::Chain => say!(lang, "chains", "연쇄 제거"),
    }
}

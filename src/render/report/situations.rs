//! Words for what the rules do at a move.

use crate::engine::{Rules, Side};
use crate::render::caption::{line_name, side_name};
use crate::render::lang::{Lang, nth, say};
use crate::report::{MoveSummary, Situation, Situations};

/// For example, "On blue, move 4 should clear two columns at once."
pub(super) fn describe(lang: Lang, rules: Rules, summary: &MoveSummary) -> String {
    let (number, board) = (summary.number, side_name(lang, summary.side));
    let (nth, actions) =
        (nth(number as u64), actions(lang, rules, summary.side, summary.situations));
    say!(
        lang,
        "On {board}, move {number} should {actions}.",
        "{nth} 블록을 놓으면 {board}에서 {actions} 합니다."
    )
}

/// The words that follow "should" in English, and that come before "합니다" in Korean.
pub(super) fn actions(lang: Lang, rules: Rules, side: Side, situations: Situations) -> String {
    let line = line_name(lang, side);
    let action = |situation| match situation {
        Situation::OnTheFloor => {
            say!(lang, "simply land in the last {line}", "블록이 맨 끝 {line}에 놓이")
        }
        Situation::OnATile => {
            say!(lang, "simply stop against a tile", "블록이 다른 타일에 막혀 멈추")
        }
        Situation::UnevenGround => {
            say!(lang, "stop with only one half supported", "블록이 한 칸만 걸친 채 멈추")
        }
        Situation::SingleClear => say!(lang, "clear one {line}", "{line} 하나가 지워지"),
        Situation::DoubleClear => {
            say!(lang, "clear two {line}s at once", "{line} 두 개가 한꺼번에 지워지")
        }
        Situation::Falling if rules == Rules::LinesShift => {
            say!(lang, "shift the {line}s behind", "남은 {line}이 당겨지")
        }
        Situation::Falling => say!(lang, "let pieces fall", "남은 블록이 떨어지"),
        Situation::ClearUnderPale => {
            say!(lang, "pull a tile back from the pale {line}s", "연한 칸의 타일도 따라 움직이")
        }
        Situation::Chain => say!(lang, "set off a chain of clears", "새로 가득 찬 줄이 또 지워지"),
        Situation::SingleOverflow => {
            say!(lang, "overflow by one {line}", "연한 칸 때문에 맨 끝 {line} 하나가 밀려나")
        }
        Situation::DoubleOverflow => {
            say!(lang, "overflow by two {line}s", "연한 칸 때문에 맨 끝 {line} 두 개가 밀려나")
        }
    };
    let mut happenings: Vec<_> = situations.iter().collect();
    // Every move has a plain landing, so it is mentioned only if nothing else happens.
    happenings.retain(|&situation| !situation.is_plain_landing() || situations.iter().count() == 1);
    happenings.sort_by_key(|&situation| moment(situation));
    let actions: Vec<_> = happenings.into_iter().map(action).collect();
    match lang {
        Lang::En => lang.list(actions),
        Lang::Ko => obligatory(actions.join("고, ")),
    }
}

/// Each Korean clause above ends in a verb's stem. This gives the last its ending for "should".
fn obligatory(mut clauses: String) -> String {
    let contracted = clauses.pop().map(|syllable| match syllable {
        '이' => '여',
        '추' => '춰',
        '지' => '져',
        other => other,
    });
    clauses.extend(contracted.into_iter().chain(['야']));
    clauses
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

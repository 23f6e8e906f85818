//! What the answers alone show of a fault.

use super::situations;
use crate::render::caption::side_name;
use crate::render::lang::{Lang, say};
use crate::report::{AnswerPattern, Boards, Kind, Report, Total};

/// This blames no move and no phase, since a spoiled board can leave the totals right for a while.
pub(super) fn describe(lang: Lang, report: &Report, pattern: &AnswerPattern) -> String {
    let mut sentences = Vec::new();
    if let Some(Boards::Only(side)) = pattern.in_this_game {
        let board = side_name(lang, side);
        sentences.push(say!(
            lang,
            "In this game, only the {board} board's lanes change what goes wrong.",
            "이 반례에서 오답에 영향을 주는 것은 {board}에 놓이는 위치뿐입니다."
        ));
    }
    sentences.extend(
        pattern.moves.iter().map(|summary| situations::describe(lang, report.rules, summary)),
    );
    let is_named = report.findings.kinds().any(|kind| matches!(kind, Kind::KnownMistake { .. }));
    if !is_named
        && report.failing_run().is_some_and(|seen| seen.got.is_some() && seen.game.len() > 1)
    {
        sentences.push(say!(
            lang,
            "Only totals were seen, so a board may have gone wrong at any move.",
            "출력만 보고 판단한 것이라 보드는 그 전부터 틀렸을 수도 있습니다."
        ));
    }
    sentences.extend(pattern.always_right.map(|total| match total {
        Total::Score => say!(
            lang,
            "The score was right in every game tried.",
            "돌려 본 테스트 케이스에서 점수는 한 번도 틀리지 않았습니다."
        ),
        Total::Tiles => say!(
            lang,
            "The number of tiles was right in every game tried.",
            "돌려 본 테스트 케이스에서 타일 개수는 한 번도 틀리지 않았습니다."
        ),
    }));
    sentences.join(" ")
}

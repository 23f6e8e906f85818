//! A diagnosis in words: the list under "Why".

use super::named::named;
use super::{heading, hints, situations};
use crate::diagnose::{Analysis, Cause, Coupling, Diagnosis, Location, Total};
use crate::mistakes::Boards;
use crate::render::Lang;
use crate::render::caption::side_name;
use crate::render::lang::{counted, say};
use crate::render::layout::wrap;
use crate::rules::Rules;
use crate::solution::{Observation, Totals};

pub(super) fn parts(
    lang: Lang,
    rules: Rules,
    seen: &Observation,
    diagnosis: &Diagnosis,
) -> Vec<String> {
    let why = |findings: &[String]| {
        let bullets: String = findings.iter().map(|finding| wrap("  - ", finding)).collect();
        heading(say!(lang, "Why", "원인")) + &bullets
    };
    match &diagnosis.cause {
        Cause::General(fault) => vec![why(&[hints::general_fault(lang, *fault)])],
        Cause::InPlay(analysis) => {
            let mut parts = vec![why(&findings(lang, rules, seen, analysis))];
            parts.extend(analysis.models.iter().map(|it| named(lang, rules, seen, it, None)));
            if let Some(near) = analysis.near_match {
                parts.push(named(lang, rules, seen, &near.model, Some(near)));
            }
            parts
        }
    }
}

/// One sentence or two for each thing that the analysis found, the surest first.
fn findings(lang: Lang, rules: Rules, seen: &Observation, analysis: &Analysis) -> Vec<String> {
    let number = seen.game.len();
    let describe = |moves: &[_]| -> String {
        moves
            .iter()
            .map(|it| format!(" {}", situations::describe(lang, rules, it, number)))
            .collect()
    };
    let first = if analysis.is_first_wrong_move {
        say!(lang, "It first goes wrong at move {number}.", "{number}번째 블록에서 처음 틀립니다.")
    } else {
        say!(lang, "It has gone wrong by move {number}.", "{number}번째 블록까지 놓으면 틀립니다.")
    };
    let off_by = seen.error().map(|error| format!(" {}", off_by(lang, error))).unwrap_or_default();
    let mut findings =
        vec![boards(lang, analysis.location), first + &describe(&analysis.last_move) + &off_by];
    if !analysis.earlier.is_empty() {
        let caution = say!(
            lang,
            "Only totals are visible, so the cause may be earlier.",
            "합계만 보고 판단하므로 원인은 그 전에 있을 수도 있습니다."
        );
        findings.push(caution + &describe(&analysis.earlier));
    }
    // A named mistake says better where to look.
    if analysis.models.is_empty() {
        findings.extend(analysis.hint.map(|hint| hints::hint(lang, hint)));
        if let Some(t) = analysis.needs_shape.map(|shape| shape as u8) {
            findings.push(say!(
                lang,
                "Every game without a block of type {t} was right: start with the code for t = {t}.",
                "t = {t}인 블록이 없는 게임은 모두 맞았습니다. 이 블록을 처리하는 코드부터 확인하세요."
            ));
        }
    }
    findings.extend(analysis.always_right.map(|total| match total {
        Total::Score => say!(
            lang,
            "The score was right in every game tried, so start with how the tiles are counted.",
            "시험한 모든 게임에서 점수는 맞았습니다. 타일을 세는 부분을 확인하세요."
        ),
        Total::Tiles => say!(
            lang,
            "The number of tiles was right in every game tried, so start with how points are added.",
            "시험한 모든 게임에서 타일 개수는 맞았습니다. 점수를 더하는 부분을 확인하세요."
        ),
    }));
    let works = lang.list(analysis.works.iter().map(|situation| situations::kind(lang, situation)));
    if !works.is_empty() {
        findings.push(say!(
            lang,
            "These worked when tested on their own: {works}.",
            "따로 시험했을 때 모두 맞은 부분: {works}."
        ));
    }
    findings
}

fn boards(lang: Lang, location: Location) -> String {
    match (location.boards, location.coupling) {
        (Some(Boards::Only(side)), _) => {
            let board = side_name(lang, side);
            say!(lang, "Only the {board} board is affected.", "{board}에서만 틀립니다.")
        }
        (Some(Boards::Both), _) => {
            say!(lang, "Both boards are affected.", "두 보드 모두에서 틀립니다.")
        }
        (None, Some(Coupling::MixesUpXAndY)) => say!(
            lang,
            "Games with x = y in every move were right, so x and y seem to be mixed up somewhere. \
             Green should depend only on y, and blue only on x.",
            "모든 블록이 x = y인 게임은 맞았으므로 어딘가에서 x와 y를 바꿔 쓴 것 같습니다. 초록색 \
             보드는 y에만, 파란색 보드는 x에만 영향을 받아야 합니다."
        ),
        (None, Some(Coupling::Otherwise))
            if matches!(location.in_this_game, Some(Boards::Only(_))) =>
        {
            say!(
                lang,
                "One board decides the error in this game. In others both do, together, so the \
                 damage spreads, or one board's code uses the other's array, coordinate or variable.",
                "이 반례의 오차는 한쪽 보드에 달려 있지만 다른 게임에서는 두 보드가 얽힙니다. 잘못된 \
                 상태가 다른 보드로 번지거나, 한쪽 보드의 코드에서 다른 보드의 배열이나 좌표, 변수를 \
                 쓰고 있는 것 같습니다."
            )
        }
        (None, Some(Coupling::Otherwise)) => say!(
            lang,
            "The error changes with both boards together, though they should never affect each \
             other. Look for one board's code using the other's array, coordinate or variable.",
            "서로 영향을 주지 않아야 할 두 보드가 얽혀 있습니다. 한쪽 보드의 코드에서 다른 보드의 \
             배열이나 좌표, 변수를 쓰고 있지 않은지 확인하세요."
        ),
        (None, None) => say!(
            lang,
            "The games tried do not show which board is affected.",
            "시험한 게임만으로는 어느 보드의 문제인지 알 수 없습니다."
        ),
    }
}

fn off_by(lang: Lang, error: Totals) -> String {
    let size = |difference: i128| u64::try_from(difference.unsigned_abs()).unwrap_or(u64::MAX);
    let (points, tiles) = (size(error.score), size(error.tiles));
    let score = match error.score {
        0 => say!(lang, "Your score is right", "점수는 맞고"),
        1.. => say!(lang, "Your score is {points} too high", "점수는 {points}점 높고"),
        _ => say!(lang, "Your score is {points} too low", "점수는 {points}점 낮고"),
    };
    let count = counted(tiles, "tile");
    match error.tiles {
        0 => say!(
            lang,
            "{score}, and the number of tiles is right.",
            "{score}, 타일 개수는 맞습니다."
        ),
        1.. => say!(
            lang,
            "{score}, and you have {count} too many.",
            "{score}, 타일은 {tiles}개 많습니다."
        ),
        _ => say!(
            lang,
            "{score}, and you have {count} too few.",
            "{score}, 타일은 {tiles}개 적습니다."
        ),
    }
}

//! Why a solution fails: what the inspection measured, or else what the answers alone show.

use super::document::{Block, Part};
use super::{boards, general, lines, named, situations};
use crate::check::Report;
use crate::diagnose::{Analysis, Diagnosis, Total};
use crate::inspect::Inspection;
use crate::mistakes::Boards;
use crate::render::Lang;
use crate::render::caption::side_name;
use crate::render::lang::say;
use crate::rules::Rules;
use crate::solution::Observation;

pub(super) fn parts<'a>(
    lang: Lang,
    report: &'a Report,
    seen: &Observation,
    diagnosis: Option<&Diagnosis>,
) -> Vec<Part<'a>> {
    let (rules, Inspection { inside, obstacle }) = (report.rules, &report.inspection);
    let own_boards = inside.as_ref().and_then(|inside| inside.boards.as_ref());
    let analysis = diagnosis.and_then(Diagnosis::analysis).filter(|it| it.other_rules.is_none());
    let fault = diagnosis.and_then(Diagnosis::general_fault);
    let paragraph = |text| vec![Block::Paragraph(text)];
    // What such a program does is the optimiser's doing, and says nothing about its moves.
    if let Some(inside) = inside.as_ref().filter(|inside| inside.lacks_a_return()) {
        return vec![lines::suspects(lang, inside), paragraph(lines::no_return(lang))];
    }
    let mut parts = Vec::from_iter(fault.map(|it| paragraph(general::general_fault(lang, it))));
    match own_boards {
        Some(own) => parts.extend(boards::learners(lang, rules, own)),
        None => parts.extend(analysis.map(|it| paragraph(from_answers(lang, rules, seen, it)))),
    }
    parts.extend(inside.as_ref().map(|inside| lines::suspects(lang, inside)));

    let has_a_fix = inside.as_ref().is_some_and(|inside| inside.fix().is_some());
    for model in analysis.iter().flat_map(|analysis| &analysis.models) {
        parts.push(named::exact(lang, model, has_a_fix));
        if own_boards.is_none() {
            parts.push(Part::from_iter(named::picture(lang, rules, &seen.game, model)));
        }
    }
    if let Some(inside) = inside {
        parts.extend(inside.near_match().iter().map(|near| named::near(lang, near)));
        let warnings: Vec<_> = inside.warnings.iter().map(|suspect| vec![suspect]).collect();
        parts.push(lines::warnings(lang, &warnings, true));
    }
    parts.extend(obstacle.map(|obstacle| vec![Block::Aside(lines::obstacle(lang, obstacle))]));
    parts
}

/// This blames no move and no phase, since a spoiled board can leave the totals right for a while.
fn from_answers(lang: Lang, rules: Rules, seen: &Observation, analysis: &Analysis) -> String {
    let mut sentences = Vec::new();
    if let Some(Boards::Only(side)) = analysis.location.in_this_game {
        let board = side_name(lang, side);
        sentences.push(say!(
            lang,
            "In this game, only the {board} board's lanes change what goes wrong.",
            "이 반례에서 오답에 영향을 주는 것은 {board}에 놓이는 위치뿐입니다."
        ));
    }
    let moves = analysis.earlier.iter().chain(&analysis.last_move);
    sentences.extend(moves.map(|summary| situations::describe(lang, rules, summary)));
    if seen.got.is_some() && seen.game.len() > 1 && analysis.models.is_empty() {
        sentences.push(say!(
            lang,
            "Only totals were seen, so a board may have gone wrong at any move.",
            "출력만 보고 판단한 것이라 보드는 그 전부터 틀렸을 수도 있습니다."
        ));
    }
    sentences.extend(analysis.always_right.map(|total| match total {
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

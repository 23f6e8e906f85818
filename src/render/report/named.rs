//! A known mistake that a solution behaves like, with the board that it produces.

use super::{heading, mistakes};
use crate::diagnose::NearMatch;
use crate::mistakes::{Boards, Model};
use crate::render::Lang;
use crate::render::caption::{side_name, totals};
use crate::render::lang::{counted, say};
use crate::render::layout::{BOLD, paint, side_by_side, wrap};
use crate::render::picture::{self, Picture};
use crate::rules::{BySide, Cells, Game, Rules, Side};
use crate::solution::{Observation, Totals};

/// With `near`, the model explains only some of the answers, and the text says how many.
pub(super) fn named(
    lang: Lang,
    rules: Rules,
    seen: &Observation,
    model: &Model,
    near: Option<NearMatch>,
) -> String {
    let id = model.mistake.id();
    let boards = lang.list(model.boards.sides().map(|side| side_name(lang, side)));
    let mut text = match near {
        None => heading(say!(
            lang,
            "It behaves like a known mistake: {id}, on {boards}",
            "알려진 실수와 똑같이 동작합니다: {id} ({boards})"
        )),
        Some(NearMatch { explained, failures, false_alarms, .. }) => {
            let title = say!(lang, "Near match: {id}, on {boards}", "비슷한 실수: {id} ({boards})");
            let games = counted(false_alarms as u64, "game");
            let mut count = say!(
                lang,
                "This is only a lead. It explains {explained} of the {failures} failures seen.",
                "참고만 하세요. 틀린 게임 {failures}개 중 {explained}개에서 결과가 같습니다."
            );
            if false_alarms > 0 {
                count += &say!(
                    lang,
                    " It would also fail {games} that you got right.",
                    " 이 실수라면 틀렸을 게임 {false_alarms}개는 맞았습니다."
                );
            }
            heading(title) + &wrap("  ", &count)
        }
    };
    let (rule, advice) = mistakes::advice(lang, model.mistake);
    text += &wrap(&say!(lang, "  The rule: ", "  규칙: "), &rule);
    text += &wrap(&say!(lang, "  Look for: ", "  확인: "), &advice);
    if let (Some(other), Boards::Both, None) = (model.mistake.right_under(), model.boards, near) {
        let switch = say!(
            lang,
            "The solution follows the rules of {other}.",
            "이 풀이는 {other}번 문제의 규칙을 따릅니다."
        );
        let flag = say!(
            lang,
            "If that is the problem that you are solving, add --rules {other}",
            "그 문제를 푸는 중이라면 다음 옵션을 붙이세요: --rules {other}"
        );
        text += &format!("  {switch}\n  {}\n", paint(BOLD, flag));
    }
    text + "\n" + &right_beside_wrong(lang, rules, seen, model)
}

fn right_beside_wrong(lang: Lang, rules: Rules, seen: &Observation, model: &Model) -> String {
    let game = Game::after(rules, &seen.game);
    let draw = |title: String, tiles: BySide<Cells>, answer: Totals| {
        let mut picture = Picture::new(None);
        Side::BOTH
            .into_iter()
            .zip(tiles)
            .for_each(|(side, tiles)| picture.board(side, tiles.into()));
        [picture.lines(&title), vec![format!("  {}", totals(lang, answer))]].concat()
    };
    let wrong = model.play(&seen.game);
    let right_tiles = BySide::from_fn(|side| game.board(side).tiles());
    let pictures = [
        draw(say!(lang, "right", "정답"), right_tiles, seen.expected.into()),
        draw(say!(lang, "with this mistake", "이 실수를 했을 때"), wrong.tiles, wrong.totals()),
    ];
    side_by_side(&pictures, picture::WIDTH)
}

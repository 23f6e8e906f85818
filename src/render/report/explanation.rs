//! A diagnosis in words.

use super::named::named;
use super::{heading, situations};
use crate::diagnose::{Boards, Diagnosis, Entangled, Habit, Lead, Location, Total};
use crate::judge::{Observation, Totals};
use crate::render::Lang;
use crate::render::caption::side_name;
use crate::render::lang::{counted, say};
use crate::render::layout::wrap;
use crate::rules::Rules;

pub(super) fn parts(
    lang: Lang,
    rules: Rules,
    seen: &Observation,
    diagnosis: &Diagnosis,
) -> Vec<String> {
    let findings = match diagnosis.habit {
        Some(it) => vec![habit(lang, it)],
        None => findings(lang, rules, seen, diagnosis),
    };
    let bullets: String = findings.iter().map(|finding| wrap("  - ", finding)).collect();
    let mut parts = vec![heading(say!(lang, "Why", "원인")) + &bullets];
    parts.extend(diagnosis.models.iter().map(|model| named(lang, rules, seen, model, None)));
    parts
        .extend(diagnosis.near_match.map(|near| named(lang, rules, seen, &near.model, Some(near))));
    parts
}

fn findings(lang: Lang, rules: Rules, seen: &Observation, diagnosis: &Diagnosis) -> Vec<String> {
    let number = seen.game.len();
    let scenes = |scenes: &[_]| -> String {
        scenes
            .iter()
            .map(|scene| format!(" {}", situations::scene(lang, rules, scene, number)))
            .collect()
    };
    let first = match diagnosis.is_first_wrong_move {
        true => say!(
            lang,
            "It first goes wrong at move {number}.",
            "{number}번째 블록에서 처음 틀립니다."
        ),
        false => say!(
            lang,
            "It has gone wrong by move {number}.",
            "{number}번째 블록까지 놓으면 틀립니다."
        ),
    };
    let off_by = seen.error().map(|error| format!(" {}", off_by(lang, error))).unwrap_or_default();
    let mut findings =
        vec![boards(lang, diagnosis.location), first + &scenes(&diagnosis.scenes) + &off_by];
    if !diagnosis.earlier.is_empty() {
        let caution = say!(
            lang,
            "Only totals are visible, so the cause may be earlier.",
            "합계만 보고 판단하므로 원인은 그 전에 있을 수도 있습니다."
        );
        findings.push(caution + &scenes(&diagnosis.earlier));
    }
    // A named mistake says better where to look.
    let unnamed = diagnosis.models.is_empty();
    findings.extend(diagnosis.lead.filter(|_| unnamed).map(|it| lead(lang, it)));
    findings.extend(diagnosis.needs_shape.filter(|_| unnamed).map(|shape| {
        let t = shape as u8;
        say!(
            lang,
            "Every game without a block of type {t} was right: start with the code for t = {t}.",
            "t = {t}인 블록이 없는 게임은 모두 맞았습니다. 이 블록을 처리하는 코드부터 확인하세요."
        )
    }));
    findings.extend(diagnosis.always_right.map(|total| match total {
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
    let works =
        lang.list(diagnosis.works.iter().map(|situation| situations::kind(lang, situation)));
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
    match (location.boards, location.entangled) {
        (Some(Boards::Only(side)), _) => {
            let board = side_name(lang, side);
            say!(lang, "Only the {board} board is affected.", "{board}에서만 틀립니다.")
        }
        (Some(Boards::Both), _) => {
            say!(lang, "Both boards are affected.", "두 보드 모두에서 틀립니다.")
        }
        (None, Some(Entangled::MixesUpXAndY)) => say!(
            lang,
            "Games with x = y in every move were right, so x and y seem to be mixed up somewhere. \
             Green should depend only on y, and blue only on x.",
            "모든 블록이 x = y인 게임은 맞았으므로 어딘가에서 x와 y를 바꿔 쓴 것 같습니다. 초록색 \
             보드는 y에만, 파란색 보드는 x에만 영향을 받아야 합니다."
        ),
        (None, Some(Entangled::Otherwise))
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
        (None, Some(Entangled::Otherwise)) => say!(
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

fn lead(lang: Lang, lead: Lead) -> String {
    match lead {
        Lead::ScoresWithoutAFullLine => say!(
            lang,
            "No line is full, yet you scored. Look at the test for a full line, at where the block \
             is put, and at every place that adds a point.",
            "가득 찬 줄이 없는데 점수를 얻었습니다. 줄이 가득 찼는지 검사하는 부분, 블록을 놓는 \
             위치, 점수를 더하는 곳을 확인하세요."
        ),
        Lead::LeavesAFullLine => say!(
            lang,
            "A line that should clear stayed. Look at which lines are tested for being full, and \
             at where the block is put.",
            "사라져야 할 줄이 그대로 남았습니다. 어느 줄을 검사하는지, 블록을 어디에 놓는지 확인하세요."
        ),
        Lead::ScoresButRemovesWrongly => say!(
            lang,
            "The clear was scored, so look at how the line is emptied and the others are moved.",
            "점수는 얻었으므로, 줄을 비우고 나머지 줄을 옮기는 부분을 확인하세요."
        ),
        Lead::OverflowsWrongly => say!(
            lang,
            "Look at how a block lands in the pale lines, how those lines are counted, and the \
             bounds of the loops that shift and wipe them.",
            "블록을 연한 칸에 놓는 부분, 연한 줄을 세는 부분, 줄을 밀고 비우는 반복문의 범위를 확인하세요."
        ),
        Lead::LosesATile => say!(
            lang,
            "Nothing should vanish here. A tile may have been put on top of another, stored or \
             counted wrongly, or pushed out with no tile in the pale lines.",
            "여기서는 사라지는 타일이 없어야 합니다. 타일을 겹쳐 놓았거나, 잘못 저장하거나 \
             세었거나, 연한 칸이 비어 있는데도 줄을 밀어낸 것 같습니다."
        ),
        Lead::LoopsForever => say!(
            lang,
            "Look for a loop that cannot end here, such as one that waits for a line to be empty \
             while the shift never empties it.",
            "이 상황에서 끝나지 않는 반복문이 있는지 확인하세요. 줄이 빌 때까지 반복하는데 줄을 \
             당긴 뒤에 비우지 않는 경우가 흔합니다."
        ),
        Lead::GainsATile => say!(
            lang,
            "Nothing moves here once it has landed, so a block may have been put down more than \
             once, or a tile counted twice.",
            "여기서는 놓인 타일이 움직이지 않습니다. 블록을 두 번 이상 놓았거나 타일을 중복해서 \
             센 것 같습니다."
        ),
    }
}

fn habit(lang: Lang, habit: Habit) -> String {
    match habit {
        Habit::PrintsNothing => say!(
            lang,
            "It printed nothing for any game. Its output is probably redirected to a file, or \
             never flushed.",
            "어떤 게임에서도 아무것도 출력하지 않았습니다. 출력을 파일로 보내고 있거나 flush를 \
             빠뜨렸을 가능성이 큽니다."
        ),
        Habit::PrintsTheSame => say!(
            lang,
            "It printed the same for every game. Its input is probably hard-coded, or read from a \
             file in place of standard input.",
            "모든 게임에서 똑같은 내용을 출력했습니다. 입력을 코드에 직접 적어 두었거나 표준 입력 \
             대신 파일을 읽고 있을 가능성이 큽니다."
        ),
        Habit::PrintsNoAnswer => say!(
            lang,
            "It never printed two plain numbers. Print the score on one line and the number of \
             tiles on the next, and nothing else.",
            "정수 두 개를 출력한 적이 없습니다. 첫째 줄에 점수, 둘째 줄에 타일 개수만 출력하세요."
        ),
        Habit::SwapsTheTotals => say!(
            lang,
            "Both numbers were right in every game tried, but in the wrong order. The score comes first.",
            "시험한 모든 게임에서 두 수는 맞았지만 순서가 바뀌었습니다. 점수를 먼저 출력하세요."
        ),
        Habit::PrintsMoreAfterwards => say!(
            lang,
            "It prints more numbers after its answer, so the last two are not the answer. Remove \
             those debug prints, and check again.",
            "답 뒤에 다른 수를 더 출력해서 마지막 두 수가 답이 아닙니다. 답 뒤의 디버그 출력을 \
             지우고 다시 채점하세요."
        ),
        Habit::FailsAfterAnswering => say!(
            lang,
            "It printed the right answer in every game tried, and failed only afterwards. A \
             solution must end with exit status 0.",
            "시험한 모든 게임에서 답은 맞게 출력했지만 그 뒤에 비정상 종료했습니다. 프로그램은 종료 \
             코드 0으로 끝나야 합니다."
        ),
        Habit::NeverFinishes => say!(
            lang,
            "It did not finish any game tried, so no particular position is to blame. Start with \
             any message shown here, then with what every game goes through: starting up, reading \
             the input, and the sizes of the arrays.",
            "시험한 어떤 게임도 정상적으로 끝내지 못했으므로 특정한 보드 상태의 문제는 아닙니다. \
             함께 표시된 메시지를 먼저 읽고, 프로그램 시작, 입력 처리, 배열 크기처럼 모든 게임이 \
             거치는 부분을 확인하세요."
        ),
    }
}

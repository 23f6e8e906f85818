//! What two numbers that were typed in show, and what to run next.

use crate::engine::Rules;
use crate::render::caption::totals;
use crate::render::lang::{Lang, counted, grouped, nth, say};
use crate::render::report::document::{Block, Part};
use crate::render::report::{failure, verdict};
use crate::report::Verdict;
use crate::report::typed::{Bounds, Comparison};
use crate::run::Failure;

pub(super) fn parts(lang: Lang, comparison: &Comparison) -> Vec<Part<'static>> {
    let &Comparison { rules, expected, got, other_rules, bounds, .. } = comparison;
    let verdict =
        if comparison.is_right() { Verdict::Passed } else { Verdict::Failed(Failure::WrongAnswer) };
    let (moves, length) =
        (grouped(comparison.played as u64), counted(comparison.played as u64, "move"));
    let rest = say!(lang, " for problem {rules}, on {length}:", ": {rules}번, 블록 {moves}개");
    let other_problem = other_rules.map(|other| {
        let sentence = say!(
            lang,
            "Your numbers are the right answer for problem {other}.",
            "입력한 값은 {other}번 규칙대로 했을 때의 정답입니다."
        );
        [sentence, choose_on_the_page(lang, other)].map(Block::Heading)
    });
    let advice = match bounds {
        Some(bounds) => narrowing(lang, comparison, bounds),
        None => say!(
            lang,
            "One game shows little. Try the next test game, since many faults need a long one.",
            "케이스 하나로는 알 수 없습니다. 입력이 길어야 드러나는 실수가 많으니 다음 테스트 케이스도 돌려 보세요."
        ),
    };
    vec![
        vec![Block::Headline(verdict::words(lang, verdict, true), rest)],
        failure::expected_and_got(lang, expected, totals(lang, got)).into(),
        other_problem.into_iter().flatten().collect(),
        vec![Block::Paragraph(advice)],
    ]
}

/// This blames no move, since a spoiled board can leave the totals right for a while.
fn narrowing(lang: Lang, comparison: &Comparison, bounds: Bounds) -> String {
    let Bounds { right, wrong } = bounds;
    if let Some(middle) = bounds.middle() {
        let (length, runs) = (counted(middle as u64, "move"), bounds.runs_left());
        let more = counted(runs.into(), "more run");
        return say!(
            lang,
            "To find where the answer goes wrong, press the button below for an input of the first {length}, and run that. It takes at most {more}.",
            "어디서부터 틀리는지 찾으려면 아래 버튼을 눌러 앞의 블록 {middle}개만 담은 입력을 받고 다시 돌려 보세요. 최대 {runs}번만 더 돌리면 찾을 수 있습니다."
        );
    }
    let (block, nth) = (comparison.game[right], nth(wrong as u64));
    match right {
        0 => say!(
            lang,
            "Your answer is already wrong after the first move ({block}).",
            "첫 번째 블록({block})만 놓아도 답이 틀립니다."
        ),
        _ => say!(
            lang,
            "Your answer is right after move {right}, and wrong after move {wrong} ({block}). Print your boards at both, and compare them with those below. A board may have gone wrong earlier without changing the totals.",
            "블록 {right}개까지는 답이 맞고, {nth} 블록({block})을 놓으면 틀립니다. 그 앞뒤에서 보드를 출력해 아래 보드와 비교해 보세요. 답만 맞았을 뿐 보드는 그 전부터 틀렸을 수도 있습니다."
        ),
    }
}

pub(super) fn choose_on_the_page(lang: Lang, other: Rules) -> String {
    say!(
        lang,
        "If that is your problem, choose {other} at the top of the page.",
        "그 문제를 푸는 중이라면 페이지 맨 위에서 {other}번을 고르세요."
    )
}

//! The report on a solution whose answers were all right.

use super::{failure, headline};
use crate::check::{Report, Summary};
use crate::input::format_game;
use crate::render::Lang;
use crate::render::lang::{counted, grouped, say};
use crate::render::layout::wrap;
use crate::shrink::LONG;
use crate::solution::MIB;
use crate::suite::Coverage;

pub(super) fn parts(lang: Lang, report: &Report, summary: &Summary) -> Vec<String> {
    let (verdict, rules, count) = (headline(lang, report.verdict()), report.rules, summary.games);
    let played = counted(count as u64, "game");
    let mut parts = vec![say!(
        lang,
        "{verdict}: right answers in {played} of {rules}.\n",
        "{verdict}: {rules}번 테스트 케이스 {count}개의 답이 모두 맞습니다.\n"
    )];
    if let Some(seen) = &summary.extra_output {
        parts.push(failure::extra_output(lang, seen));
        if seen.game.len() <= LONG {
            parts.push(
                say!(lang, "That was in this game:\n\n", "이때 넣은 입력입니다.\n\n")
                    + &format_game(&seen.game),
            );
        }
    }

    let (time, memory) = (summary.slowest.as_secs_f64(), summary.peak_memory.div_ceil(MIB));
    let (time_limit, memory_limit) = (report.limits.time.as_secs_f64(), report.limits.memory / MIB);
    let mut figures = say!(
        lang,
        "  Slowest run: {time:.3} s of {time_limit} s. Peak memory: {memory} MB of {memory_limit} MB.\n",
        "  최대 시간 {time:.3}초(제한 {time_limit}초), 최대 메모리 {memory} MB(제한 {memory_limit} MB)\n"
    );
    if let Some(Coverage { taken, per_board }) = summary.coverage {
        let [green, blue, all] = [taken.green, taken.blue, per_board].map(|it| grouped(it as u64));
        let exercised = say!(
            lang,
            "Of a board's {all} transitions (a position and a block dropped on it), the games \
             exercised {green} on green and {blue} on blue.",
            "보드 상태와 블록의 조합 {all}가지 중 초록색 보드는 {green}가지, 파란색 보드는 \
             {blue}가지를 돌려 봤습니다."
        );
        figures += &wrap("  ", &exercised);
    } else {
        figures += &say!(
            lang,
            "  Only this game was run. Leave out --game to run them all.\n",
            "  이 게임만 실행했습니다. 전체를 채점하려면 --game 옵션을 빼고 실행하세요.\n"
        );
    }
    parts.push(figures);
    parts
}

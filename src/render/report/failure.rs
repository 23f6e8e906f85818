//! The evidence of a failure: the game, and what came out.

use super::document::{Block, Part, Topic};
use super::named::{self, HowToChoose};
use super::output::{quoted, quoted_crash};
use super::verdict;
use crate::engine::Answer;
use crate::render::caption::totals;
use crate::render::crash;
use crate::render::lang::{Lang, counted, grouped, say};
use crate::report::{Counterexample, Kind, Rank, Report, StopReason};
use crate::run::{Ending, Failure, Limits, MIB, OUTPUT_LIMIT, Observation};

pub(super) fn parts<'a>(
    lang: Lang,
    report: &Report,
    found: &'a Counterexample,
    how_to_choose: HowToChoose,
) -> Vec<(Topic, Part<'a>)> {
    let seen = &found.observation;
    let moves = grouped(seen.game.len() as u64);
    let length = counted(seen.game.len() as u64, "move");
    let rules = report.rules;
    let other_problem = report.findings.kinds().find_map(|kind| match *kind {
        Kind::OtherProblem { rules: other, explains_every_answer } => {
            Some(named::other_problem(lang, rules, other, explains_every_answer, how_to_choose))
        }
        _ => None,
    });
    let rest = say!(
        lang,
        " for problem {rules}, on a game of {length}:",
        ": {rules}번에서 블록 {moves}개짜리 반례를 찾았습니다."
    );
    let mut parts = vec![
        (Topic::OtherProblem, other_problem.unwrap_or_default()),
        (Topic::Verdict, vec![Block::Headline(verdict::keyword(lang, report), rest)]),
        (Topic::Verdict, vec![Block::Game(&seen.game)]),
        (Topic::Shrinking, Part::from_iter(how_far_shrunk(lang, found).map(Block::Paragraph))),
        (Topic::Outcome, comparison(lang, report.limits, seen)),
    ];
    if let Ending::Crashed(how) = seen.outcome.ending {
        parts.push((
            Topic::Outcome,
            Part::from_iter(crash::usual_cause(lang, how).map(Block::Paragraph)),
        ));
    }
    if let Some(other) = &found.other_run {
        let varies = say!(
            lang,
            "The answers vary: the same game went differently on another run. Look for a variable \
             or array that is read before it is set, or an index out of bounds.",
            "같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 변수나 배열, 범위를 벗어난 \
             인덱스가 있는지 확인하세요."
        );
        let (label, value) = (say!(lang, "Then", "다시 실행"), result(lang, report.limits, other));
        parts.push((
            Topic::AnswersVary,
            vec![Block::Paragraph(varies), Block::Row { label, value }],
        ));
    }
    // A general fault explains odd output by itself, and has no move worth drawing.
    if seen.extra_line().is_some() && !report.findings.has(Rank::EveryGame) {
        parts.push((Topic::ExtraOutput, extra_output(lang, seen)));
    }
    parts
}

/// A caution if the game may not be the shortest or has to be long.
fn how_far_shrunk(lang: Lang, found: &Counterexample) -> Option<String> {
    Some(match found.stop_reason {
        StopReason::NothingShorter | StopReason::NotTriedYet => return None,
        StopReason::OnlyLongGamesFail if !found.depends_on_length() => return None,
        StopReason::OnlyLongGamesFail if found.failure == Failure::TimeLimit => say!(
            lang,
            "The failure depends on the length of the game: short games finish in time. Look for \
             work that grows with every move, and for slow reading of the input.",
            "입력이 작을 때는 제시간에 끝나고, 블록이 많을 때만 시간 초과가 납니다. 블록을 놓을수록 \
             늘어나는 작업이나 느린 입력 방식이 있는지 확인하세요."
        ),
        StopReason::OnlyLongGamesFail => say!(
            lang,
            "The failure depends on the length of the game: no short game shows it. Look for an \
             array that is too small for N = 10,000, a counter that is too narrow, or recursion.",
            "입력이 작을 때는 괜찮고, 블록이 많을 때만 문제가 생깁니다. N = 10,000에 \
             비해 작은 배열, 범위가 좁은 자료형, 깊은 재귀가 있는지 확인하세요."
        ),
        StopReason::Interrupted => say!(
            lang,
            "This is the shortest found before the check was stopped; a shorter one may exist.",
            "반례를 줄이는 도중에 중단했습니다. 더 짧은 반례가 있을 수도 있습니다."
        ),
        StopReason::BudgetSpent => say!(
            lang,
            "This is the shortest found within the budget; a shorter one may exist.",
            "탐색 한도에 걸려 여기까지만 줄였습니다. 더 짧은 반례가 있을 수도 있습니다."
        ),
    })
}

/// Expected and got, with whichever stream is likelier to explain the difference.
fn comparison(lang: Lang, limits: Limits, seen: &Observation) -> Part<'_> {
    let (stdout, stderr) = (&seen.outcome.stdout, &seen.outcome.stderr);
    let output = match seen.outcome.ending {
        Ending::Finished if seen.got.is_some() && seen.extra_line().is_none() => Vec::new(),
        Ending::Finished | Ending::OutputLimit | Ending::TimeLimit => quoted(stdout),
        Ending::Crashed(_) | Ending::MemoryLimit => quoted_crash(stderr),
    };
    let rows = expected_and_got(lang, seen.expected, result(lang, limits, seen));
    rows.into_iter().chain([Block::Output(output)]).collect()
}

pub(crate) fn expected_and_got(lang: Lang, expected: Answer, got: String) -> [Block<'static>; 2] {
    [
        Block::Row { label: say!(lang, "Expected", "정답"), value: totals(lang, expected) },
        Block::Row { label: say!(lang, "Got", "내 결과"), value: got },
    ]
}

fn result(lang: Lang, limits: Limits, seen: &Observation) -> String {
    let (seconds, memory, output) =
        (limits.time.as_secs_f64(), limits.memory / MIB, OUTPUT_LIMIT / MIB);
    match (seen.outcome.ending, seen.got) {
        (Ending::Finished, Some(got)) => totals(lang, got),
        (Ending::Finished, None) if seen.outcome.stdout.trim().is_empty() => {
            say!(lang, "nothing", "출력 없음")
        }
        (Ending::Finished, None) => {
            say!(lang, "something other than two numbers:", "출력 형식이 다름:")
        }
        (Ending::Crashed(how), _) => crash::name(lang, how),
        (Ending::TimeLimit, _) => {
            say!(lang, "no answer in {seconds} s", "{seconds}초 안에 끝나지 않음")
        }
        (Ending::MemoryLimit, _) => {
            say!(lang, "out of memory; the limit is {memory} MB", "메모리 부족(제한 {memory} MB)")
        }
        (Ending::OutputLimit, _) => {
            say!(lang, "over {output} MiB of output", "{output} MiB가 넘는 출력")
        }
    }
}

pub(super) fn extra_output(lang: Lang, seen: &Observation) -> Part<'_> {
    let sentence = say!(
        lang,
        "The solution prints more than its answer, which an online judge marks wrong. Remove prompts, \
         labels and debug prints, or send them to standard error. \
         The first extra line:",
        "답 말고 다른 것도 출력하고 있어서 이대로 제출하면 틀립니다. \
         안내 문구와 디버그 출력을 지우거나 표준 에러로 보내세요. 예를 들면 다음 줄입니다."
    );
    vec![Block::Paragraph(sentence), Block::Output(quoted(seen.extra_line().unwrap_or_default()))]
}

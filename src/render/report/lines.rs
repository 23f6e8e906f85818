//! The lines of the learner's source that an inspection points at, and what speaks against each.

use super::document::{Block, Mark, Part, Tone};
use crate::inspect::{
    Evidence, Inside, Inspection, LineChange, Obstacle, Repair, Suspect, Undefined,
};
use crate::render::Lang;
use crate::render::lang::say;
use crate::render::layout::escape;

/// So many lines with undefined behaviour that is not the cause are shown.
const MOST_WARNINGS: usize = 2;

pub(super) fn suspects(lang: Lang, inside: &Inside) -> Part<'_> {
    let fix = inside.repair.as_ref().map(|Repair { changes, evidence, .. }| {
        Block::Fix(about_the_repair(lang, evidence, changes), changes)
    });
    inside.suspects().iter().map(|suspects| marked(lang, suspects)).chain(fix).collect()
}

pub(super) fn no_return(lang: Lang) -> String {
    say!(
        lang,
        "A function that is not void has to return a value. When one ends without, C++ that is built \
         with -O2, as online judges build it, can crash or never finish. Add a return, or make it void.",
        "void가 아닌 함수는 반드시 값을 return해야 합니다. return 없이 끝나면 온라인 저지처럼 -O2로 \
         컴파일했을 때 런타임 에러나 시간 초과가 날 수 있습니다. return을 넣거나 void로 바꾸세요."
    )
}

/// The answer to `--show-fix` when there is nothing to show.
pub(super) fn missing_fix(lang: Lang, inspection: &Inspection) -> Part<'static> {
    let has_one = inspection.inside.as_ref().is_some_and(|inside| inside.repair.is_some());
    let sentence = say!(
        lang,
        "No fix was found, so --show-fix has nothing to print.",
        "고칠 방법을 찾지 못해서 --show-fix로 보여 줄 코드가 없습니다."
    );
    Part::from_iter((!has_one).then_some(Block::Paragraph(sentence)))
}

/// Undefined behaviour in a program whose answers were right, or that is wrong for another reason.
pub(super) fn warnings<'a>(lang: Lang, lines: &[Vec<&'a Suspect>], has_failed: bool) -> Part<'a> {
    if lines.is_empty() {
        return Part::new();
    }
    let sentence = match has_failed {
        false => say!(
            lang,
            "The answers were right here, but by luck. This can go otherwise on an online judge:",
            "여기서는 운 좋게 답이 맞았지만, 아래 코드는 제출하면 다르게 동작할 수 있습니다."
        ),
        true => say!(
            lang,
            "This may not be the cause, but it can go otherwise on an online judge:",
            "틀린 원인은 아닐 수 있지만, 아래 코드는 제출하면 다르게 동작할 수 있습니다."
        ),
    };
    let shown = if has_failed { lines.len().min(MOST_WARNINGS) } else { lines.len() };
    let warning = Block::Callout(Tone::Caution.of(say!(lang, "Warning:", "경고:")), sentence);
    [warning].into_iter().chain(lines[..shown].iter().map(|it| marked(lang, it))).collect()
}

pub(super) fn obstacle(lang: Lang, obstacle: Obstacle) -> String {
    let why = match obstacle {
        Obstacle::OutOfTime(limit) => {
            let seconds = limit.as_secs();
            return say!(
                lang,
                "The inspection was stopped after {seconds} s.",
                "코드 분석은 {seconds}초가 지나 중단했습니다."
            );
        }
        Obstacle::TurnedOff => say!(lang, "--no-inspect was given", "--no-inspect 옵션을 붙여서"),
        Obstacle::OtherLanguage => say!(
            lang,
            "that needs a source file in C, C++, Java or Python",
            "C, C++, Java, Python 소스 파일이 아니어서"
        ),
        Obstacle::OtherCompiler => {
            return say!(
                lang,
                "Not inspected: your boards and the line need GCC, and this was compiled by Visual \
                 Studio. To get it: winget install BrechtSanders.WinLibs.POSIX.UCRT",
                "Visual Studio로 컴파일해서 코드 분석은 건너뛰었습니다. 내 보드와 틀린 줄까지 보려면 \
                 GCC를 설치하세요: winget install BrechtSanders.WinLibs.POSIX.UCRT"
            );
        }
        Obstacle::CannotEdit => {
            return say!(
                lang,
                "No fix was looked for. An edited copy may have only libraries and calls that are known \
                 to leave files, other programs and the network alone, and this solution has others.",
                "고칠 곳은 찾아보지 않았습니다. 코드를 고쳐서 돌려 볼 때는 파일, 다른 프로그램, 네트워크를 건드리지 \
                 않는다고 확인된 라이브러리와 함수만 쓸 수 있는데, 이 코드에는 그 밖의 것이 들어 있습니다."
            );
        }
        Obstacle::TooLarge(bytes) => {
            let size = bytes / 1024;
            say!(lang, "the source is over {size} KiB", "소스가 {size} KiB보다 커서")
        }
        Obstacle::CannotParse => {
            say!(lang, "the source could not be parsed", "읽을 수 없는 문법이 있어서")
        }
        Obstacle::CannotBuild => say!(
            lang,
            "a copy with probes in it could not be built or run",
            "분석용 사본을 컴파일하거나 실행하지 못해서"
        ),
        Obstacle::AnswersDiffer => say!(
            lang,
            "a copy with probes in it answers differently",
            "분석용 사본의 답이 원본과 달라서"
        ),
    };
    say!(lang, "Not inspected: {why}.", "{why} 코드 분석은 건너뛰었습니다.")
}

/// All the `suspects` are on one line.
fn marked<'a>(lang: Lang, suspects: &[&'a Suspect]) -> Block<'a> {
    let mut marks: Vec<Mark> = Vec::new();
    for suspect in suspects {
        let label = Some(label(lang, &suspect.evidence));
        let is_said = marks.iter().any(|mark| mark.label == label);
        marks.push(Mark { span: suspect.span.clone(), label: if is_said { None } else { label } });
    }
    Block::MarkedLine(&suspects[0].line, marks)
}

fn label(lang: Lang, evidence: &Evidence) -> String {
    match evidence {
        Evidence::Fix { .. } => say!(lang, "a small change here", "여기를 고치면 됩니다"),
        Evidence::UnprovedFix { .. } | Evidence::PartialFix { .. } => {
            say!(lang, "a small change here", "여기를 고쳐 보세요")
        }
        Evidence::Crash => say!(lang, "it crashes here", "여기서 런타임 에러가 납니다"),
        Evidence::Hang => say!(lang, "it is stuck in this loop", "이 반복문이 끝나지 않습니다"),
        Evidence::Undefined(Undefined::BadIndex { index, array_type }) => {
            let array_type = escape(array_type);
            say!(
                lang,
                "index {index} is outside {array_type}",
                "{index}번 인덱스는 {array_type} 범위 밖입니다"
            )
        }
        Evidence::Undefined(Undefined::OutOfRange) => {
            say!(lang, "an index is out of range", "인덱스가 범위를 벗어납니다")
        }
        Evidence::Undefined(Undefined::Unset { variable }) => {
            let variable = escape(variable);
            say!(
                lang,
                "`{variable}` is read before it is set",
                "`{variable}` 변수를 초기화하지 않고 읽습니다"
            )
        }
        Evidence::Undefined(Undefined::NoReturn) => {
            say!(lang, "this function ends without a return", "이 함수가 return 없이 끝납니다")
        }
        Evidence::Coverage { wrong, right } => say!(
            lang,
            "ran in all {wrong} wrong moves, and none of {right} right ones",
            "틀린 경우({wrong}회)에는 늘 실행되고, 맞은 경우({right}회)에는 실행되지 않은 줄"
        ),
    }
}

fn about_the_repair(lang: Lang, evidence: &Evidence, changes: &[LineChange]) -> String {
    let numbers = lang.list(changes.iter().map(|it| it.number.to_string()));
    let lines = if changes.len() == 1 { "line" } else { "lines" };
    let with = say!(lang, "With {lines} {numbers} changed", "{numbers}번째 줄을 고치면");
    match evidence {
        Evidence::Fix { games } => say!(
            lang,
            "{with}, it passes all {games} games.",
            "{with} 테스트 케이스 {games}개를 모두 통과합니다."
        ),
        Evidence::UnprovedFix { games } => say!(
            lang,
            "{with}, it passed the {games} games tried, but there was no time for the rest.",
            "{with} 테스트 케이스 {games}개는 통과합니다. 나머지는 시간이 모자라 돌려 보지 못했습니다."
        ),
        Evidence::PartialFix { mended, failures } => say!(
            lang,
            "{with}, {mended} of {failures} failing games pass. The rest still fail, so this is not the whole fix.",
            "{with} 틀리던 테스트 케이스 {failures}개 중 {mended}개를 통과합니다. 나머지는 여전히 틀리니 이것만 고쳐서는 부족합니다."
        ),
        _ => String::new(),
    }
}

//! The words for a fault that shows in every game.

use crate::render::lang::{Lang, say};
use crate::report::GeneralFault;

pub(super) fn general_fault(lang: Lang, fault: GeneralFault) -> String {
    match fault {
        GeneralFault::PrintsNothing => say!(
            lang,
            "It printed nothing for any game. The score and the number of tiles belong on standard \
             output.",
            "어떤 입력을 넣어도 출력이 없습니다. 점수와 타일 개수를 표준 출력에 찍어야 합니다."
        ),
        GeneralFault::PrintsTheSame => say!(
            lang,
            "It printed the same for every game tried. Does it read the moves from standard input, and play them?",
            "입력을 바꿔 넣어도 출력이 늘 똑같습니다. 표준 입력을 읽는지, 읽은 블록을 실제로 놓는지 확인해 보세요."
        ),
        GeneralFault::PrintsNoAnswer => say!(
            lang,
            "It never printed two plain numbers. Print the score on one line and the number of \
             tiles on the next, and nothing else.",
            "출력 형식이 맞지 않습니다. 첫째 줄에 점수, 둘째 줄에 타일 개수만 출력하세요."
        ),
        GeneralFault::SwapsTheTotals => say!(
            lang,
            "Both numbers were right in every game tried, but in the wrong order. The score comes first.",
            "돌려 본 테스트 케이스마다 두 수는 맞는데 순서가 반대입니다. 점수를 먼저 출력하세요."
        ),
        GeneralFault::PrintsMoreAfterwards => say!(
            lang,
            "It prints more numbers after its answer, so the last two are not the answer. Remove \
             those debug prints, and check again.",
            "답 뒤에 다른 수를 더 출력하고 있습니다. 답 뒤에 남은 디버그 출력을 \
             지우고 다시 채점하세요."
        ),
        GeneralFault::FailsAfterAnswering => say!(
            lang,
            "It printed the right answer in every game tried, and failed only afterwards. A \
             solution must end with exit status 0.",
            "돌려 본 테스트 케이스마다 답은 맞게 출력하는데 그 뒤에 비정상 종료합니다. 프로그램은 종료 \
             코드 0으로 끝나야 합니다."
        ),
        GeneralFault::NeverFinishes => say!(
            lang,
            "It did not finish any game tried, not even one of a single move.",
            "끝까지 실행된 테스트 케이스가 하나도 없습니다. 블록이 하나뿐일 때도 마찬가지입니다."
        ),
    }
}

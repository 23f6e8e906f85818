//! Where to look in the code, for each hint and each general fault.

use crate::diagnose::{GeneralFault, Hint};
use crate::render::Lang;
use crate::render::lang::say;

pub(super) fn hint(lang: Lang, hint: Hint) -> String {
    match hint {
        Hint::ScoresWithoutAFullLine => say!(
            lang,
            "No line is full, yet you scored. Look at the test for a full line, at where the block \
             is put, and at every place that adds a point.",
            "가득 찬 줄이 없는데 점수를 얻었습니다. 줄이 가득 찼는지 검사하는 부분, 블록을 놓는 \
             위치, 점수를 더하는 곳을 확인하세요."
        ),
        Hint::LeavesAFullLine => say!(
            lang,
            "A line that should clear stayed. Look at which lines are tested for being full, and \
             at where the block is put.",
            "사라져야 할 줄이 그대로 남았습니다. 어느 줄을 검사하는지, 블록을 어디에 놓는지 확인하세요."
        ),
        Hint::ScoresButRemovesWrongly => say!(
            lang,
            "The clear was scored, so look at how the line is emptied and the others are moved.",
            "점수는 얻었으므로, 줄을 비우고 나머지 줄을 옮기는 부분을 확인하세요."
        ),
        Hint::OverflowsWrongly => say!(
            lang,
            "Look at how a block lands in the pale lines, how those lines are counted, and the \
             bounds of the loops that shift and wipe them.",
            "블록을 연한 칸에 놓는 부분, 연한 줄을 세는 부분, 줄을 밀고 비우는 반복문의 범위를 확인하세요."
        ),
        Hint::LosesATile => say!(
            lang,
            "Nothing should vanish here. A tile may have been put on top of another, stored or \
             counted wrongly, or pushed out with no tile in the pale lines.",
            "여기서는 사라지는 타일이 없어야 합니다. 타일을 겹쳐 놓았거나, 잘못 저장하거나 \
             세었거나, 연한 칸이 비어 있는데도 줄을 밀어낸 것 같습니다."
        ),
        Hint::LoopsForever => say!(
            lang,
            "Look for a loop that cannot end here, such as one that waits for a line to be empty \
             while the shift never empties it.",
            "이 상황에서 끝나지 않는 반복문이 있는지 확인하세요. 줄이 빌 때까지 반복하는데 줄을 \
             당긴 뒤에 비우지 않는 경우가 흔합니다."
        ),
        Hint::GainsATile => say!(
            lang,
            "Nothing moves here once it has landed, so a block may have been put down more than \
             once, or a tile counted twice.",
            "여기서는 놓인 타일이 움직이지 않습니다. 블록을 두 번 이상 놓았거나 타일을 중복해서 \
             센 것 같습니다."
        ),
    }
}

pub(super) fn general_fault(lang: Lang, fault: GeneralFault) -> String {
    match fault {
        GeneralFault::PrintsNothing => say!(
            lang,
            "It printed nothing for any game. The score and the number of tiles belong on standard \
             output.",
            "어떤 입력에도 아무것도 출력하지 않았습니다. 점수와 타일 개수를 표준 출력으로 내보내야 합니다."
        ),
        GeneralFault::PrintsTheSame => say!(
            lang,
            "It printed the same for every game. Its input is probably hard-coded, or read from a \
             file in place of standard input.",
            "모든 게임에서 똑같은 내용을 출력했습니다. 입력을 코드에 직접 적어 두었거나 표준 입력 \
             대신 파일을 읽고 있을 가능성이 큽니다."
        ),
        GeneralFault::PrintsNoAnswer => say!(
            lang,
            "It never printed two plain numbers. Print the score on one line and the number of \
             tiles on the next, and nothing else.",
            "정수 두 개를 출력한 적이 없습니다. 첫째 줄에 점수, 둘째 줄에 타일 개수만 출력하세요."
        ),
        GeneralFault::SwapsTheTotals => say!(
            lang,
            "Both numbers were right in every game tried, but in the wrong order. The score comes first.",
            "시험한 모든 게임에서 두 수는 맞았지만 순서가 바뀌었습니다. 점수를 먼저 출력하세요."
        ),
        GeneralFault::PrintsMoreAfterwards => say!(
            lang,
            "It prints more numbers after its answer, so the last two are not the answer. Remove \
             those debug prints, and check again.",
            "답 뒤에 다른 수를 더 출력해서 마지막 두 수가 답이 아닙니다. 답 뒤의 디버그 출력을 \
             지우고 다시 채점하세요."
        ),
        GeneralFault::FailsAfterAnswering => say!(
            lang,
            "It printed the right answer in every game tried, and failed only afterwards. A \
             solution must end with exit status 0.",
            "시험한 모든 게임에서 답은 맞게 출력했지만 그 뒤에 비정상 종료했습니다. 프로그램은 종료 \
             코드 0으로 끝나야 합니다."
        ),
        GeneralFault::NeverFinishes => say!(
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

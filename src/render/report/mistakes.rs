//! For each known mistake, the rule that it breaks and what it looks like in code.

use crate::render::lang::{Lang, say};
use crate::report::Mistake;

pub(super) fn advice(lang: Lang, mistake: Mistake) -> (String, String) {
    (rule(lang, mistake), symptom(lang, mistake))
}

fn rule(lang: Lang, mistake: Mistake) -> String {
    use Mistake::*;
    match mistake {
        LandsInHole => say!(
            lang,
            "A block stops at the first tile in its way. It never reaches a hole behind that tile.",
            "블록은 처음 만나는 타일 앞에서 멈춥니다. 그 너머의 빈칸으로는 들어가지 못합니다."
        ),
        DominoSplits | OneSupport => say!(
            lang,
            "A domino slides as one piece, and stops as soon as either half is blocked.",
            "두 칸짜리 블록은 한 덩어리로 움직이며, 어느 한 칸이라도 막히면 멈춥니다."
        ),
        MissesSecondLine | FloorLineOnly | OnePointPerMove => say!(
            lang,
            "Every full line clears in the same move, wherever it is, for one point each.",
            "가득 찬 줄은 어디에 있든 그 차례에 모두 사라지고, 한 줄마다 1점을 얻습니다."
        ),
        NoShiftAfterClear | ShiftsWholeBoard | PaleLeftBehind => say!(
            lang,
            "After a clear, the lines between it and red move in, pale ones included. The lines \
             beyond it stay.",
            "줄이 사라지면 그보다 빨간색 보드에 가까운 줄만 연한 칸까지 포함해 이동합니다. \
             반대쪽 줄은 그대로 있습니다."
        ),
        PiecesFall => say!(
            lang,
            "In 20061, lines move as wholes after a clear and keep their holes.",
            "20061번에서는 줄이 사라진 뒤 남은 줄이 빈칸을 포함한 모양 그대로 이동합니다."
        ),
        TilesFall => say!(
            lang,
            "Tiles do not fall one by one. In 20061 whole lines move; in 19235 a domino stays rigid.",
            "타일은 하나씩 따로 떨어지지 않습니다. 20061번에서는 줄이 통째로, 19235번에서는 블록 \
             단위로 이동합니다."
        ),
        OverflowBeforeClear => say!(
            lang,
            "Full lines clear first. Only what is still in the pale lines after that overflows.",
            "가득 찬 줄을 먼저 없애고, 그 뒤에도 연한 칸에 남아 있는 타일만 처리합니다."
        ),
        OverflowOnce | OverflowNotRepeated | OverflowWrongLine | OuterPaleLeftBehind => say!(
            lang,
            "For each pale line that holds a tile, the farthest line is discarded and everything \
             else, both pale lines included, moves one line on.",
            "연한 칸에서 타일이 있는 줄의 수만큼 맨 끝 줄이 사라지고, 연한 칸 두 줄을 포함한 나머지 전체가 \
             그만큼 이동합니다."
        ),
        OverflowScores => say!(
            lang,
            "Lines pushed out by tiles in the pale lines score nothing.",
            "연한 칸 때문에 밀려난 줄로는 점수를 얻지 못합니다."
        ),
        LinesShift => say!(
            lang,
            "In 19235, every piece falls on its own after a clear, until it is stopped.",
            "19235번에서는 줄이 사라진 뒤 각 블록이 막힐 때까지 따로 떨어집니다."
        ),
        NoChain | ClearsOneAtATime => say!(
            lang,
            "All full lines vanish together, then pieces fall, and both repeat until no line is full.",
            "가득 찬 줄이 한꺼번에 사라진 다음 블록이 떨어지고, 가득 찬 줄이 없을 때까지 이를 반복합니다."
        ),
    }
}

fn symptom(lang: Lang, mistake: Mistake) -> String {
    use Mistake::*;
    match mistake {
        LandsInHole => say!(
            lang,
            "A search for a free place that starts at the far end. Start at the pale lines, and \
             advance while the next place is free.",
            "맨 끝 줄부터 빈자리를 찾고 있지 않나요? 연한 칸에서 출발해 다음 칸이 비어 있는 동안만 \
             나아가세요."
        ),
        DominoSplits => say!(
            lang,
            "Code that drops the two cells of a domino one after the other. Find one line for both.",
            "블록의 두 칸을 하나씩 따로 떨어뜨리고 있지 않나요? 두 칸이 함께 멈출 줄을 찾으세요."
        ),
        OneSupport => say!(
            lang,
            "A landing loop that tests only the first cell of a domino. Test both.",
            "블록을 내릴 때 첫 번째 칸만 검사하고 있지 않나요? 두 칸을 모두 검사하세요."
        ),
        MissesSecondLine => say!(
            lang,
            "A loop from the far end that shifts and goes on to the next index. Test the same \
             index again after a shift, or scan from the pale side.",
            "맨 끝 줄부터 검사하면서 줄을 당긴 뒤 바로 다음 인덱스로 넘어가지 않나요? 당긴 뒤에는 \
             같은 줄을 다시 검사하거나, 연한 칸 쪽부터 검사하세요."
        ),
        FloorLineOnly => say!(
            lang,
            "A test for a full line with a fixed index, or a loop that stops at the first line \
             that is not full.",
            "맨 끝 줄만 검사하거나, 가득 차지 않은 줄을 만나면 반복을 끝내고 있지 않나요?"
        ),
        NoShiftAfterClear => say!(
            lang,
            "A full line that is set to empty with no shift after it, or a shift loop that never runs.",
            "가득 찬 줄을 비우기만 하거나, 줄을 당기는 반복문이 한 번도 돌지 않는 것은 아닌가요?"
        ),
        ShiftsWholeBoard => say!(
            lang,
            "A shift that starts at the far end, perhaps shared with overflow. Start it at the \
             cleared line.",
            "줄을 당길 때 항상 맨 끝 줄에서 시작하지 않나요? 사라진 줄에서 시작하세요."
        ),
        PaleLeftBehind => say!(
            lang,
            "A shift loop that stops before the pale lines. Run it over them too.",
            "줄을 당기는 반복문이 연한 칸 앞에서 끝나지 않나요? 연한 칸까지 당기세요."
        ),
        OnePointPerMove => say!(
            lang,
            "A score that goes up once, outside the loop over lines, or by a flag and not a count.",
            "사라진 줄의 수와 상관없이 점수를 한 번만 올리고 있지 않나요?"
        ),
        PiecesFall => say!(
            lang,
            "Gravity after a clear. Copy each line to the next one in its place.",
            "줄을 없앤 뒤 블록마다 중력을 적용하고 있지 않나요? 줄을 통째로 복사해 옮기세요."
        ),
        TilesFall => say!(
            lang,
            "Gravity that packs each row or column on its own, with no regard for its neighbours.",
            "옆 칸과 상관없이 행이나 열마다 타일을 끝까지 몰아넣고 있지 않나요?"
        ),
        OverflowBeforeClear => say!(
            lang,
            "The order of the two steps, or pale lines that are counted before the clear.",
            "두 단계의 순서가 바뀌었거나, 줄을 없애기 전에 연한 칸을 세고 있지 않나요?"
        ),
        OverflowOnce => say!(
            lang,
            "An if where a count or a loop is needed, followed by a wipe of the pale lines.",
            "연한 칸을 if로 한 번만 처리하고 나머지는 지워 버리지 않나요? 줄의 수만큼 반복하세요."
        ),
        OverflowNotRepeated => say!(
            lang,
            "An if where a while is needed. With both pale lines used, one shift is not enough.",
            "while을 써야 할 곳에 if를 쓰지 않았나요? 연한 칸 두 줄에 타일이 있으면 두 번 밀어야 합니다."
        ),
        OverflowScores => say!(
            lang,
            "One function that removes a line and adds a point, used for both clears and overflow.",
            "점수를 올리는 줄 제거 함수를 연한 칸 처리에도 쓰고 있지 않나요?"
        ),
        OverflowWrongLine => say!(
            lang,
            "An index that changes between two removals. After the first shift, the next line to \
             go is the farthest one again.",
            "두 번째로 없앨 줄의 인덱스를 바꾸고 있지 않나요? 한 번 당긴 뒤에도 없앨 줄은 맨 끝 줄입니다."
        ),
        OuterPaleLeftBehind => say!(
            lang,
            "A shift loop that ends one line early, and leaves the pale line next to red.",
            "줄을 당기는 반복문이 한 줄 일찍 끝나서 빨간색 보드 바로 옆 줄이 남지 않나요?"
        ),
        LinesShift => say!(
            lang,
            "Lines that are copied whole after a clear. Remember which tiles form a domino, and \
             drop each piece.",
            "줄을 통째로 복사해 옮기고 있지 않나요? 어느 타일이 한 블록인지 기억해 두고 블록마다 떨어뜨리세요."
        ),
        NoChain => say!(
            lang,
            "A single pass of clearing and falling. Put both in a loop.",
            "줄을 지우고 블록을 떨어뜨리는 일을 한 번만 하고 있지 않나요? 둘을 반복문으로 묶으세요."
        ),
        ClearsOneAtATime => say!(
            lang,
            "Gravity inside the loop that looks for full lines. Empty them all first.",
            "가득 찬 줄을 찾는 반복문 안에서 블록을 떨어뜨리고 있지 않나요? 먼저 모두 비우세요."
        ),
    }
}

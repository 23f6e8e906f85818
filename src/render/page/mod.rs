//! The replay as one HTML file, which opens from disk and needs no network.
//!
//! The page knows no rules. Rust plays the game and packs its frames into a [`recording`], which
//! goes into `page.html` along with the style, the script and the words of one language.

mod recording;

use serde_json::json;

use super::caption::phase_name;
use super::lang::say;
use super::{Lang, layout};
use crate::replay::PhaseKind;
pub(crate) use recording::Recording;

/// The most moves that a page may hold. At this size it is 5 to 8 MB.
pub(crate) const PAGE_LIMIT: u64 = 100_000;

/// Where the page stands when it is opened with no move in its address.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Opening {
    Start,
    LastMove,
}

pub(crate) fn page(title: &str, recording: &Recording, opening: Opening) -> String {
    let (lang, rules) = (recording.lang, recording.rules);
    let data = json!({
        "recording": recording,
        "openAtEnd": opening == Opening::LastMove,
        "words": {
            "phases": recording::KINDS.map(|kind| phase_name(lang, kind)),
            "start": say!(lang, "Press play, or step with the arrow keys.", "재생을 누르거나 방향키로 한 단계씩 넘겨 보세요."),
            "play": say!(lang, "Play", "재생"),
            "pause": say!(lang, "Pause", "일시 정지"),
        },
    });
    format!(
        include_str!("page.html"),
        style = include_str!("page.css"),
        script = include_str!("page.js"),
        // No text in the data can then close its element or open a comment.
        data = data.to_string().replace('<', "\\u003c"),
        title = as_text(&layout::escape(title)),
        lang = if lang == Lang::Ko { "ko" } else { "en" },
        rules = say!(lang, "Rules of {rules}", "{rules}번 규칙"),
        no_script =
            say!(lang, "This replay needs JavaScript.", "자바스크립트를 켜야 볼 수 있습니다."),
        boards = say!(lang, "The red, blue and green boards", "빨간색, 파란색, 초록색 보드"),
        blue = say!(lang, "blue", "파란색 보드"),
        green = say!(lang, "green", "초록색 보드"),
        pale = say!(lang, "pale lines", "연한 칸"),
        a_move = say!(lang, "Move", "블록"),
        score = say!(lang, "Score", "점수"),
        tiles = say!(lang, "Tiles", "타일"),
        moves = say!(lang, "Moves", "블록 목록"),
        first = say!(lang, "Start", "처음"),
        last = say!(lang, "End", "끝"),
        previous_move = say!(lang, "Previous move", "이전 블록"),
        next_move = say!(lang, "Next move", "다음 블록"),
        previous_phase = say!(lang, "Previous phase", "이전 단계"),
        next_phase = say!(lang, "Next phase", "다음 단계"),
        next_clear = say!(lang, "Next clear", "다음 줄 제거"),
        next_overflow = say!(lang, "Next overflow", "다음 연한 칸 처리"),
        speed = say!(lang, "Speed", "속도"),
        go_to = say!(lang, "Go to move", "블록 번호"),
        keys = say!(lang, "Keys", "단축키"),
        play_or_pause = say!(lang, "Play or pause", "재생, 일시 정지"),
        by_phase = say!(lang, "Step by phase", "한 단계씩"),
        by_move = say!(lang, "Step by move", "한 블록씩"),
        by_ten = say!(lang, "Step by ten moves", "열 블록씩"),
        backwards = say!(lang, "with Shift, the previous one", "Shift와 함께 누르면 이전"),
        clear = phase_name(lang, PhaseKind::Clear),
        overflow = phase_name(lang, PhaseKind::Overflow),
    )
}

/// Makes text safe inside an element or a quoted attribute.
fn as_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

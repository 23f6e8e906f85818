//! What the site's script says as things happen. `web/src/body.js` has the type of these.

use serde_json::{Value, json};

use crate::render::lang::{Lang, say};

pub(crate) fn words(lang: Lang) -> Value {
    json!({
        "title": say!(lang, "monodomino: counterexamples for problems 20061 and 19235", "monodomino: 모노미노도미노(20061, 19235) 반례 찾기"),
        "start": say!(lang, "Choose a block, then click or tap the red board.", "블록을 고른 뒤 빨간색 보드를 눌러 놓아 보세요."),
        "place": say!(lang, "Place", "놓기"),
        "copied": say!(lang, "Copied", "복사했습니다"),
        "copyByHand": say!(lang, "This browser does not let the page copy. Copy this by hand:", "브라우저가 복사를 막았습니다. 아래 내용을 직접 복사하세요."),
        "cannotRead": say!(lang, "That file could not be read.", "파일을 읽지 못했습니다."),
        "downloading": say!(lang, "Downloading Python", "파이썬을 내려받는 중"),
        "starting": say!(lang, "Starting Python", "파이썬을 시작하는 중"),
        "cancelled": say!(lang, "The check was cancelled.", "채점을 중단했습니다."),
        "edited": say!(lang, "The code or the problem has changed since this report.", "채점한 뒤에 코드나 문제 번호가 바뀌었습니다. 다시 채점하세요."),
        "fromDisk": say!(
            lang,
            "A page that is opened from disk cannot load Python. Open the site from a web server, or use the download.",
            "파일로 연 페이지에서는 파이썬을 불러올 수 없습니다. 웹 서버로 열거나 프로그램을 내려받아 채점하세요."
        ),
        "cannotLoad": say!(
            lang,
            "Python could not be downloaded. Check your connection, and try again.",
            "파이썬을 내려받지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요."
        ),
        "broke": say!(
            lang,
            "Not judged: the judge stopped in this browser, which says nothing about your solution. Try again, or use the download.",
            "채점 불가: 브라우저에서 채점기가 멈췄습니다. 코드가 틀렸다는 뜻은 아닙니다. 다시 시도하거나 프로그램을 내려받아 채점하세요."
        ),
    })
}

//! The site's three views, in one language.

use serde::Deserialize;

use crate::engine::Rules;
use crate::judge::Suite;
use crate::render::lang::{Lang, say};
use crate::render::page::{PAGE_LIMIT, as_text, player, replay_heading};

/// A place to get the command-line tool from. One with no name is a page that lists the archives.
#[derive(Deserialize)]
pub(crate) struct Download {
    name: Option<String>,
    address: String,
}

pub(crate) fn body(lang: Lang, downloads: &[Download]) -> String {
    let problem = |rules| {
        format!("<label><input type=\"radio\" name=\"rules\" value=\"{rules}\">{rules}</label>")
    };
    let (other_lang, other_lang_name) = match lang {
        Lang::En => ("ko", "한국어"),
        Lang::Ko => ("en", "English"),
    };
    format!(
        include_str!("body.html"),
        tagline = say!(lang, "Counterexamples for Monominodomino", "모노미노도미노 반례 찾기"),
        problem = say!(lang, "Problem", "문제 번호"),
        problems = Rules::ALL.map(problem).concat(),
        other_lang = other_lang,
        other_lang_name = other_lang_name,
        play = say!(lang, "Play", "직접 해 보기"),
        check = say!(lang, "Check your code", "내 코드 채점"),
        views = [play_view(lang), check_view(lang), other_view(lang, downloads)].concat(),
        replay = replay_heading(lang),
        open_in_play = say!(lang, "Play on from this game", "이 입력으로 직접 해 보기"),
        close = say!(lang, "Close", "닫기"),
        privacy = say!(
            lang,
            "Everything runs in your browser, and nothing is sent anywhere.",
            "모든 계산은 브라우저 안에서 하며, 코드를 어디에도 보내지 않습니다."
        ),
        licences = say!(lang, "Licences", "라이선스"),
        player = player::html(lang),
    )
}

fn play_view(lang: Lang) -> String {
    let games = Suite::GAMES;
    format!(
        include_str!("play.html"),
        block = say!(lang, "Block", "블록"),
        single = say!(lang, "t = 1: one cell", "t = 1: 1×1 블록"),
        across = say!(lang, "t = 2: two cells across", "t = 2: 가로 1×2 블록"),
        down = say!(lang, "t = 3: two cells down", "t = 3: 세로 2×1 블록"),
        keys = say!(
            lang,
            "Keys: 1 2 3 choose a block, arrows aim it, Enter places it, Esc leaves the board",
            "단축키: 1 2 3 블록 선택, 방향키 이동, Enter 놓기, Esc 보드에서 나가기"
        ),
        red = say!(lang, "The red board", "빨간색 보드"),
        undo = say!(lang, "Undo", "되돌리기"),
        redo = say!(lang, "Redo", "다시 실행"),
        clear = say!(lang, "New", "비우기"),
        open = say!(lang, "Open a game", "입력 불러오기"),
        paste = say!(
            lang,
            "Paste an input: N, and then t x y on each line",
            "입력을 붙여 넣으세요: 첫 줄에 N, 다음 줄부터 t x y"
        ),
        load = say!(lang, "Load", "불러오기"),
        open_file = say!(lang, "Open a file", "파일 열기"),
        moves = say!(lang, "Moves", "블록 개수"),
        most_moves = PAGE_LIMIT,
        random = say!(lang, "Random game", "랜덤 입력"),
        take = say!(lang, "Take this game", "이 입력 가져가기"),
        copy_input = say!(lang, "Copy the input", "입력 복사"),
        copy_both = say!(lang, "Copy with the answer", "정답과 함께 복사"),
        copy_link = say!(lang, "Copy a link", "링크 복사"),
        suite = say!(lang, "The test suite", "채점용 테스트 케이스"),
        about_suite = say!(
            lang,
            "The {games} games that a check plays, as .in and .out files. They drop every block on every position of a board.",
            "채점에 쓰는 {games}개의 .in, .out 파일입니다. 보드 상태와 블록의 모든 조합이 들어 있습니다."
        ),
        download_suite = say!(lang, "Download the suite (zip)", "테스트 케이스 내려받기(zip)"),
    )
}

fn check_view(lang: Lang) -> String {
    format!(
        include_str!("check.html"),
        heading = say!(
            lang,
            "Find the shortest game that your solution gets wrong",
            "내 코드가 틀리는 가장 짧은 반례 찾기"
        ),
        about = say!(
            lang,
            "Python, C and C++ run right here. The code is sent nowhere, and goes when you close the tab.",
            "파이썬, C, C++ 코드를 이 페이지에서 바로 채점합니다. 코드는 어디로도 전송되지 않고, 탭을 닫으면 지워집니다."
        ),
        paste = say!(
            lang,
            "Paste your solution, or drop its file here",
            "코드를 붙여 넣거나 파일을 끌어다 놓으세요"
        ),
        cache_full = say!(
            lang,
            "This browser has no room to keep what the check downloaded, so your next visit will download it again.",
            "브라우저의 저장 공간이 모자라서 내려받은 파일을 보관하지 못했습니다. 다음에 접속하면 다시 내려받습니다."
        ),
        check = say!(lang, "Check", "채점하기"),
        keep = say!(lang, "Keep the code on this computer", "이 컴퓨터에 코드 남겨 두기"),
        cancel = say!(lang, "Cancel", "중단"),
        open_file = say!(lang, "Open a file", "파일 열기"),
    )
}

fn other_view(lang: Lang, downloads: &[Download]) -> String {
    format!(
        include_str!("other.html"),
        heading = say!(lang, "A browser cannot run Java", "브라우저에서는 Java를 돌릴 수 없습니다"),
        about = say!(
            lang,
            "No Java compiler and JVM can be put in a page like this one. The monodomino program uses your own: drag your source file onto it to get the shortest game, your board and the line at fault.",
            "Java 컴파일러와 JVM은 이런 웹 페이지에 넣을 수 없기 때문입니다. monodomino 프로그램을 내려받아 소스 파일을 끌어다 놓으면, 내 컴퓨터의 Java로 채점해서 가장 짧은 반례와 내 보드, 틀린 줄을 보여 줍니다."
        ),
        downloads = links(lang, downloads),
        meanwhile = say!(lang, "Or run a few games yourself", "설치 없이 직접 돌려 보기"),
        run = say!(
            lang,
            "1. Give this input to your program",
            "1. 아래 입력을 내 프로그램에 넣으세요"
        ),
        copy_input = say!(lang, "Copy the input", "입력 복사"),
        save_input = say!(lang, "Save as input.txt", "input.txt로 저장"),
        next_game = say!(lang, "Next test game", "다음 테스트 케이스"),
        type_in =
            say!(lang, "2. Type the two numbers that it prints", "2. 출력된 두 수를 입력하세요"),
        score = say!(lang, "Score", "점수"),
        tiles = say!(lang, "Tiles", "타일 개수"),
        compare = say!(lang, "Compare", "정답과 비교"),
        no_answer = say!(lang, "It crashed or hung", "에러가 나거나 안 끝남"),
        start_again = say!(lang, "Start again", "처음부터"),
        next_input = say!(lang, "Get the next input", "다음 입력 받기"),
    )
}

fn links(lang: Lang, downloads: &[Download]) -> String {
    if downloads.is_empty() {
        return say!(
            lang,
            "<p>This copy of the site has no download. Ask whoever runs it, or with Rust, run <code>cargo install --locked --path .</code> in the project's folder.</p>",
            "<p>이 사이트에는 내려받을 파일이 없습니다. 운영자에게 요청하거나, Rust가 있다면 프로젝트 폴더에서 <code>cargo install --locked --path .</code> 명령으로 설치하세요.</p>"
        );
    }
    let link = |Download { name, address }: &Download| {
        let name = name
            .clone()
            .unwrap_or_else(|| say!(lang, "Download monodomino", "monodomino 내려받기"));
        format!("<a class=\"button primary\" href=\"{}\">{}</a>", as_text(address), as_text(&name))
    };
    downloads.iter().map(link).collect()
}

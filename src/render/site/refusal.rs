//! Why the site could not do what was asked, as plain text.

use std::path::PathBuf;

use anstream::adapter::strip_str;

use crate::engine::{InputError, Warning};
use crate::render::error::message;
use crate::render::lang::{Lang, grouped, nth, say};
use crate::render::layout::{self, excerpt};
use crate::render::notice::Notice;
use crate::render::page::PAGE_LIMIT;
use crate::report::Error;

pub(crate) enum Refusal {
    /// The command line has the same trouble, and the same words for it.
    Shared(Error),
    /// A game in the file of this name, or else in the text box.
    BadGame(Option<String>, InputError),
    TooLarge {
        name: Option<String>,
        mebibytes: u64,
    },
    TooManyMoves,
    /// The move of this number in a link is not one.
    BadLink(usize),
    UnknownRules(String),
    NoSource,
    NotTwoNumbers,
    /// The solution stopped at this error, which it would not have met outside a browser.
    NotInABrowser(String),
    TooSlowInABrowser,
}

impl Refusal {
    pub fn text(self, lang: Lang) -> String {
        match self {
            Self::Shared(error) => strip_str(&message(lang, &error)).collect(),
            Self::BadGame(name, cause) => {
                let file = Some(file(lang, name));
                Self::Shared(Error::BadInput { file, cause, is_source: false }).text(lang)
            }
            Self::TooLarge { name, mebibytes } => say!(
                lang,
                "{file} is over {mebibytes} MiB, which is the most for this page.",
                "{file}: {mebibytes} MiB보다 커서 이 페이지에서는 열 수 없습니다.",
                file = layout::name(file(lang, name))
            ),
            Self::TooManyMoves => say!(
                lang,
                "This page holds at most {limit} moves. The download solves a game of any length.",
                "이 페이지에서는 블록을 {limit}개까지만 다룰 수 있습니다. 더 큰 입력은 프로그램을 내려받아 돌려 보세요.",
                limit = grouped(PAGE_LIMIT)
            ),
            Self::BadLink(number) => {
                let nth = nth(number as u64);
                say!(
                    lang,
                    "The link is damaged or cut short: its move {number} is not a legal one.",
                    "링크가 잘렸거나 잘못되었습니다. {nth} 블록을 읽을 수 없습니다."
                )
            }
            Self::UnknownRules(rules) => say!(
                lang,
                "The link names problem {rules}, but the rules are 20061 or 19235.",
                "링크의 문제 번호({rules})가 잘못되었습니다. 20061이나 19235여야 합니다.",
                rules = excerpt(&rules, 20)
            ),
            Self::NoSource => {
                say!(lang, "Paste your solution first.", "먼저 코드를 붙여 넣으세요.")
            }
            Self::NotTwoNumbers => say!(
                lang,
                "Type the two whole numbers that your program printed: the score, and the tiles.",
                "프로그램이 출력한 점수와 타일 개수를 정수로 입력하세요."
            ),
            Self::TooSlowInABrowser => say!(
                lang,
                "Not judged: the solution ran out of time, but Python in a browser is several times slower than an online judge's. It may be right. Make it faster, or use the download.",
                "채점 불가: 시간 안에 끝나지 않았지만, 브라우저의 파이썬은 온라인 저지보다 몇 배 느려서 시간 초과라고 단정할 수 없습니다. 코드를 더 빠르게 고치거나 프로그램을 내려받아 채점하세요."
            ),
            Self::NotInABrowser(error) => say!(
                lang,
                "Not judged: the solution needs something that Python lacks in a browser, such as a module or a deep stack. It may be right. Take that out, or use the download.\n{error}",
                "채점 불가: 브라우저의 파이썬에는 없는 기능(일부 모듈, 아주 깊은 재귀 등)을 쓰고 있습니다. 코드가 틀렸다는 뜻은 아닙니다. 그 부분을 지우거나 프로그램을 내려받아 채점하세요.\n{error}",
                error = excerpt(&error, 200)
            ),
        }
    }
}

/// The warning that some text around a game was left out.
pub(crate) fn skipped_text(lang: Lang, name: Option<String>, warning: Warning) -> String {
    strip_str(&Notice::Skipped(Some(&file(lang, name)), warning).text(lang)).collect()
}

fn file(lang: Lang, name: Option<String>) -> PathBuf {
    name.unwrap_or_else(|| say!(lang, "pasted text", "붙여 넣은 입력")).into()
}

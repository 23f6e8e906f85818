//! Finding the way in which a source compiles. The usual one is tried first, and costs nothing more.

use super::clang::{Built, Kind, Setup, Trouble};
use crate::languages::{cpp, error_line};

/// If no way works, it is the one that gets furthest.
type Found = (Setup, Built);

pub(super) fn as_c(text: &str) -> Found {
    respelt(Setup::default(), text)
}

/// Many who include only C's headers write C++ all the same.
pub(super) fn as_c_or_cpp(text: &str) -> Found {
    or_else(as_c(text), || as_cpp(text))
}

pub(super) fn as_cpp(text: &str) -> Found {
    let (setup, built) = respelt(Setup { is_cpp: true, ..Setup::default() }, text);
    let whole = Setup { has_the_whole_library: true, ..setup.clone() };
    or_else((setup, built), || {
        let newer = cpp::LANGUAGE.quirks.newer_standards.iter().copied().map(Some);
        let under = |standard| Setup { standard, ..whole.clone() };
        // Each of these takes seconds, and the newest alone shows that most errors are true ones.
        let newest = under(newer.clone().next_back().flatten());
        match newest.errors(text) {
            Some(errors) => (newest, errors),
            None => newer.fold(attempt(under(None), text), |found, standard| {
                or_else(found, || attempt(under(standard), text))
            }),
        }
    })
}

fn respelt(setup: Setup, text: &str) -> Found {
    let (mut setup, mut built) = attempt(setup, text);
    // The compiler gives up after so many errors, so each attempt may show more to respell.
    while built.program.is_err() && setup.respelling.learn_from(&built.messages, text) {
        (setup, built) = attempt(setup, text);
    }
    (setup, built)
}

fn attempt(setup: Setup, text: &str) -> Found {
    let mut built = setup.build(text, Kind::Plain);
    if built.program == Err(Trouble::Refused) {
        built = setup.errors(text).unwrap_or(Built { program: Err(Trouble::NotAdapted), ..built });
    }
    (setup, built)
}

fn or_else(first: Found, second: impl FnOnce() -> Found) -> Found {
    let progress = |(setup, built): &Found| {
        let has_no_errors = built.program != Err(Trouble::Refused);
        (built.program.is_ok(), has_no_errors, error_line(&built.messages, setup.file()))
    };
    if first.1.program != Err(Trouble::Refused) {
        return first;
    }
    let second = second();
    if progress(&second) > progress(&first) { second } else { first }
}

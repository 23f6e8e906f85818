//! Which of Clang's errors are sure to be errors on a judge too.

use super::clang::{Built, Setup, Trouble};
use crate::source::{is_one_of, words};

/// Any other may be due to an extension of GCC's, or to a difference between the libraries.
const OF_ANY_COMPILER: [&str; 22] = [
    "expected ",
    "extraneous ",
    "missing terminating ",
    "unterminated ",
    "invalid preprocessing directive",
    "invalid suffix ",
    "unexpected character ",
    "character <U+",
    "use of undeclared identifier ",
    "unknown type name ",
    "no template named ",
    "no member named ",
    "redefinition of ",
    "reference to ",
    "too few arguments ",
    "too many arguments ",
    "subscripted value ",
    "invalid operands ",
    "called object type ",
    "'main' must return ",
    "'break' statement not in ",
    "'continue' statement not in ",
];
/// Linux or GCC has such headers, and this Clang may not.
const PARTS_OF_PATHS: [&str; 8] =
    ["ext/", "bits/", "tr1/", "tr2/", "sys/", "linux/", "parallel/", "intrin.h"];
/// Visual Studio has these, and Linux does not.
const OF_WINDOWS: &str = "max min __max __min _getch getch gets_s itoa memcpy_s strcpy_s Sleep";

pub(super) fn would_stop_gcc(built: &Built, setup: &Setup) -> bool {
    match built.program {
        Err(Trouble::Refused) => is_in_the_source(&built.messages, setup.file(), &built.text),
        Err(Trouble::NotLinked) => lacks_its_own_function(&built.messages),
        _ => false,
    }
}

fn is_in_the_source(messages: &str, file: &str, text: &str) -> bool {
    let Some((place, error)) = messages.lines().find_map(|line| line.split_once(" error: ")) else {
        return false;
    };
    let is_reserved = |word: &str| {
        let rest = word.strip_prefix('_').unwrap_or_default();
        rest.starts_with(|second: char| second == '_' || second.is_uppercase()) && word != "__int64"
    };
    // GCC lets C nest its functions, but here a brace is missing.
    let is_unclosed = error.starts_with("function definition is not allowed")
        && text.matches('{').count() != text.matches('}').count();
    let is_unknown_to_linux = error.ends_with("file not found")
        && !PARTS_OF_PATHS.iter().any(|part| error.contains(part));
    let is_plain = OF_ANY_COMPILER.iter().any(|start| error.starts_with(start))
        && !words(error).any(is_reserved)
        // The two libraries put different things in the standard namespace, and in its classes.
        && !error.contains("std");
    place.starts_with(file) && (is_plain || is_unclosed || is_unknown_to_linux)
}

/// Any other function may be one that Linux has.
fn lacks_its_own_function(messages: &str) -> bool {
    let symbol = messages.lines().find_map(|line| line.split_once("undefined symbol: "));
    symbol.is_some_and(|(_, name)| {
        name == "main"
            || is_one_of(OF_WINDOWS, name)
            || name.ends_with(')') && !name.contains("std::")
    })
}

/// An error inside the library is followed by many notes, before one that has a line of `file`.
pub(super) fn without_the_librarys_lines(messages: &str, file: &str) -> String {
    let mut lines = messages.lines().skip_while(|line| !line.contains("error: "));
    match lines.next().filter(|error| error.starts_with("/usr/")) {
        Some(error) => {
            let own = lines.skip_while(|line| !line.starts_with(file)).take(3);
            Vec::from_iter([error].into_iter().chain(own)).join("\n")
        }
        None => messages.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_error_that_any_compiler_gives_is_a_verdict() {
        let is_one = |error| is_in_the_source(&format!("a.c:1:1: error: {error}"), "a.c", "{}");
        let sure = [
            "expected ';' after expression",
            "use of undeclared identifier 'scroe'",
            "unknown type name '__int64'",
            "'windows.h' file not found",
        ];
        let unsure = [
            "use of undeclared identifier '__gnu_cxx'",
            "no member named '_Find_first' in 'std::bitset<4>'",
            "'ext/rope' file not found",
            "function definition is not allowed here",
            "variable-sized object may not be initialized",
        ];
        assert_eq!((sure.map(is_one), unsure.map(is_one)), ([true; 4], [false; 5]));
        assert!(!is_in_the_source("/usr/include/set:1:1: error: expected ';'", "a.c", ""));
    }
}

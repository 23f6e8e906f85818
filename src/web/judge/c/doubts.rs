//! What a source and its report show to depend on the compiler.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::languages::error_line;
use crate::render::site::Doubt;
use crate::report::{Kind, Report, Undefined};
use crate::run::Failure;
use crate::source::{Code, is_one_of, placed_words};

/// `messages` are those that Clang had for `file`.
pub(super) fn pointer_size(messages: &str, file: &str) -> Option<Doubt> {
    let flags =
        ["[-Wsizeof-array-argument", "[-Wsizeof-pointer-memaccess", "[-Wsizeof-pointer-div"];
    line_warned_of(&flags, messages, file).map(|line| Doubt::PointerSize { line })
}

/// This is the likely cause, if a program that was so warned has strayed.
pub(super) fn scanned_size(messages: &str, file: &str) -> Option<Doubt> {
    let words = ["*' but the argument has type"];
    line_warned_of(&words, messages, file).map(|line| Doubt::ScannedSize { line })
}

fn line_warned_of(signs: &[&str], messages: &str, file: &str) -> Option<usize> {
    let is_one = |line: &&str| signs.iter().any(|sign| line.contains(sign));
    messages.lines().filter(is_one).find_map(|warning| error_line(warning, file))
}

/// Finds a call such as `play(read(), read(), read())` or `play(input[at++], input[at++])`.
pub(super) fn argument_order(code: &Code) -> Option<Doubt> {
    let is_in_two = |arguments: Vec<Range<usize>>| {
        let mut seen = FxHashSet::default();
        let mut all = arguments.into_iter().flat_map(|place| effects(&code.masked[place]));
        all.any(|name| !seen.insert(name))
    };
    let is_no_keyword = |(name, _): &(&str, _)| !is_one_of("for if return switch while", name);
    let mut names = placed_words(&code.masked).filter(is_no_keyword).map(|(_, place)| place);
    let callee = names.find(|name| code.arguments(name).is_some_and(is_in_two))?;
    Some(Doubt::ArgumentOrder { line: code.line_at(callee.start).number })
}

/// The variables that an argument counts up, and the functions that it calls with nothing.
fn effects(argument: &str) -> FxHashSet<&str> {
    let code = &Code::new(argument, "//");
    let has_one = |place: &Range<usize>| {
        let (before, after) = (code.before(place), code.after(place));
        let is_counted = before.ends_with("++") || after.starts_with("++");
        (is_counted || after.starts_with("()")) && !code.is_a_member(place)
    };
    placed_words(argument).filter(|(_, place)| has_one(place)).map(|(name, _)| name).collect()
}

/// `has_strayed` tells whether the reported game, or else any, touched memory that is not its own.
pub(super) fn undefined_behaviour(report: &Report, has_strayed: bool) -> Option<Doubt> {
    let failure = report.counterexample().map(|found| found.failure);
    let undefined = report.findings.kinds().filter_map(|kind| match kind {
        Kind::Undefined(Undefined::NoReturn) => Some(Doubt::NoReturn),
        Kind::Undefined(Undefined::Unset { .. }) => Some(Doubt::Unset),
        // Beside a global array, a failure is what GCC's layout gives. A pass may not survive its
        // optimiser.
        Kind::Undefined(_) => failure.is_none().then_some(Doubt::OutOfRange),
        _ => None,
    });
    // A program that has strayed as far as a crash would do so with any layout.
    let strayed = (has_strayed && failure != Some(Failure::Crash)).then_some(Doubt::OutOfRange);
    undefined.chain(strayed).min_by_key(|doubt| *doubt == Doubt::OutOfRange)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_matters_only_if_two_arguments_have_the_same_effect() {
        let doubt = |text| argument_order(&Code::new(text, "//"));
        for text in ["f();\nplay(read(), 1, read() - 1);", "\nBlock b(in[at++], in[++at]);"] {
            assert_eq!(doubt(text), Some(Doubt::ArgumentOrder { line: 2 }));
        }
        let harmless = "sort(v.begin(), v.begin() + 2); max(green(), blue()); \
            moves.push_back({read(), read()}); f(read() + read(), 1); for (a = read(), b = read();;) {}";
        assert_eq!(doubt(harmless), None);
    }

    #[test]
    fn the_size_of_a_pointer_is_placed_by_its_own_warning() {
        let messages = "a.c:2:1: warning: unused [-Wunused]\n\
            a.c:7:9: warning: sizeof on array function parameter [-Wsizeof-array-argument]";
        assert_eq!(pointer_size(messages, "a.c"), Some(Doubt::PointerSize { line: 7 }));
        assert_eq!(pointer_size(messages, "b.c"), None);
    }
}

//! What the text of a source file, and its compiler, tell about it before any game is played.

use super::choice::Compiled;
use super::installation::Style;
use super::{Source, companions};
use crate::check::{Facts, SourceLine};
use crate::scan::{self, Code, words};

/// The warnings that mean undefined behaviour: those of GCC and Clang, and then those of `cl`.
const UNDEFINED_BEHAVIOUR: [&str; 7] = [
    "[-Wreturn-type",
    "[-Wuninitialized",
    "[-Warray-bounds",
    "[-Waggressive-loop",
    " C4700:",
    " C4715:",
    " C4789:",
];
/// These words are how a program asks which system it is on.
const PLATFORM_TESTS: [&str; 7] =
    ["platform", "_WIN32", "_WIN64", "__APPLE__", "__linux__", "GOOS", "target_os"];

pub(super) fn gather(source: &Source, compiled: &Compiled) -> Facts {
    let Compiled { installation, attempt, companions, .. } = compiled;
    let (code, compiler_messages) = (source.code(), attempt.messages());
    let is_wanted = |line: &&str| UNDEFINED_BEHAVIOUR.iter().any(|flag| line.contains(flag));
    let tests_the_platform = || {
        words(&code.masked).any(|it| PLATFORM_TESTS.contains(&it)) || code.text.contains("os.name")
    };
    Facts {
        may_differ_on_linux: !cfg!(target_os = "linux") && tests_the_platform(),
        companions: companions::names(companions),
        warnings: compiler_messages.lines().filter(is_wanted).take(3).map(str::to_owned).collect(),
        chosen_class: attempt.copy.chosen_class().map(str::to_owned),
        is_compiled_as_cpp14: installation.style == Style::Cpp14,
        scanf_s: scanf_s(&code).filter(|_| cfg!(windows) || attempt.lacks_scanf_s()),
        ..scan::facts(&code)
    }
}

/// A macro or a condition may well be there to mend it for the online judge.
fn scanf_s(code: &Code) -> Option<SourceLine> {
    let masked = |(_, place): &(usize, std::ops::Range<usize>)| code.masked[place.clone()].trim();
    let has_it = |line: &str| words(line).any(|it| it == "scanf_s");
    let may_mend = |line: &str| line.starts_with("#if") || line.starts_with('#') && has_it(line);
    if code.lines().any(|line| may_mend(masked(&line))) {
        return None;
    }
    code.lines().find(|line| has_it(masked(line))).map(|line| code.source_line(line))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolchain::source::tests::source;

    #[test]
    fn scanf_s_is_told_of_only_where_an_online_judge_is_sure_to_meet_it() {
        let line = |text| scanf_s(&source("a.cpp", text).code()).map(|it| it.number);
        assert_eq!(line("#include <cstdio>\n// scanf_s\nint n = scanf_s(0);"), Some(3));
        assert_eq!(line("#define scanf_s scanf\nint n = scanf_s(0);"), None);
        assert_eq!(line("#ifdef _MSC_VER\nint n = scanf_s(0);\n#endif"), None);
    }
}

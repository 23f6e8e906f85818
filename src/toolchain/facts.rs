//! What the text of a source file, and its compiler, tell about it before any game is played.

use std::collections::BTreeSet;

use super::choice::Compiled;
use super::installation::Style;
use super::language::Naming;
use super::{Source, companions, java};
use crate::check::{Advice, Facts, SourceLine};
use crate::scan::{self, Code, is_one_of, python_check, words};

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

/// These are in `stdlib.h`, which GCC before 14 does not say.
const NOT_BUILT_IN: &str = "atof atoi atol atoll bsearch qsort rand srand strtol strtoll system";

const HEADERS_OF_WINDOWS: [&str; 5] = ["conio.h", "crtdbg.h", "io.h", "tchar.h", "windows.h"];

pub(super) fn gather(source: &Source, compiled: &Compiled) -> Facts {
    let Compiled { installation, attempt, companions, .. } = compiled;
    let (code, compiler_messages) = (source.code(), attempt.messages());
    let is_wanted = |line: &&str| UNDEFINED_BEHAVIOUR.iter().any(|flag| line.contains(flag));
    let tests_the_platform = || {
        words(&code.masked).any(|it| PLATFORM_TESTS.contains(&it)) || code.text.contains("os.name")
    };
    let is_java = matches!(source.language.naming, Naming::Java);
    let advice = (is_java.then(|| java::advice(&code)).into_iter().flatten())
        .chain(installation.standard.map(|it| Advice::ChooseStandard(it.year)))
        .chain(missing_headers(&compiler_messages))
        .chain(header_of_windows(&code).filter(|_| cfg!(windows)))
        .chain(python_check::advice(&code, &compiler_messages));
    let scanned = scan::facts(&code);
    // Clang takes some for spaces, where an online judge's GCC would stop.
    let minds_them =
        !attempt.has_compiled() || compiler_messages.contains("[-Wunicode-whitespace]");
    Facts {
        invisible: scanned.invisible.clone().filter(|_| minds_them),
        advice: advice.collect(),
        may_differ_on_linux: !cfg!(target_os = "linux") && tests_the_platform(),
        companions: companions::names(companions),
        warnings: compiler_messages.lines().filter(is_wanted).take(3).map(str::to_owned).collect(),
        chosen_class: attempt.copy.chosen_class().map(str::to_owned),
        is_compiled_as_cpp14: installation.style == Style::Cpp14,
        scanf_s: scanf_s(&code).filter(|_| cfg!(windows) || attempt.lacks_scanf_s()),
        ..scanned
    }
}

/// GCC and Clang name the header of a library's function that C calls without one.
fn missing_headers(messages: &str) -> Option<Advice> {
    let notes =
        messages.lines().filter(|it| it.contains("note:") && it.contains("provide a declaration"));
    let headers = notes.filter_map(|note| Some(note.rsplit_once('<')?.1.split_once('>')?.0));
    let undeclared = messages.lines().filter(|it| it.contains("implicit declaration of function"));
    let is_unnamed = |word| is_one_of(NOT_BUILT_IN, word);
    let stdlib = undeclared.flat_map(words).any(is_unnamed).then_some("stdlib.h");
    let headers: BTreeSet<_> = headers.chain(stdlib).map(str::to_owned).collect();
    (!headers.is_empty()).then(|| Advice::Include(headers.into_iter().collect()))
}

/// One under a condition may well be left out on the online judge.
fn header_of_windows(code: &Code) -> Option<Advice> {
    let lines =
        code.lines().filter(|(_, place)| code.masked[place.clone()].trim_start().starts_with('#'));
    let mut lines =
        lines.map(|line| code.source_line(line)).take_while(|it| !it.text.starts_with("#if"));
    lines.find_map(|line| {
        let header = line.text.split(['<', '>', '"']).nth(1)?.to_lowercase();
        HEADERS_OF_WINDOWS.contains(&&*header).then_some(Advice::DoWithout(header, line))
    })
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
    fn the_header_of_an_undeclared_function_is_read_from_either_compiler() {
        let messages = "a.c:2:1: note: include '<string.h>' or provide a declaration of 'memset'\n\
            a.c:3:5: note: include the header <stdlib.h> or explicitly provide a declaration for 'abs'";
        let headers = ["stdlib.h", "string.h"].map(str::to_owned).into();
        assert_eq!(missing_headers(messages), Some(Advice::Include(headers)));
        let unnamed = missing_headers("a.c:1:1: warning: implicit declaration of function 'atoi'");
        assert_eq!(unnamed, Some(Advice::Include(vec!["stdlib.h".into()])));
    }

    #[test]
    fn a_header_of_windows_is_told_of_unless_it_is_under_a_condition() {
        let is_told = |text| header_of_windows(&source("a.cpp", text).code()).is_some();
        let texts = [
            "#include <cstdio>\n#include <Windows.h>",
            "#ifdef _WIN32\n#include <conio.h>\n#endif",
        ];
        assert_eq!(texts.map(is_told), [true, false]);
    }

    #[test]
    fn scanf_s_is_told_of_only_where_an_online_judge_is_sure_to_meet_it() {
        let line = |text| scanf_s(&source("a.cpp", text).code()).map(|it| it.number);
        assert_eq!(line("#include <cstdio>\n// scanf_s\nint n = scanf_s(0);"), Some(3));
        assert_eq!(line("#define scanf_s scanf\nint n = scanf_s(0);"), None);
        assert_eq!(line("#ifdef _MSC_VER\nint n = scanf_s(0);\n#endif"), None);
    }
}

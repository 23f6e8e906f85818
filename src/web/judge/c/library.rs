//! Which names GCC's headers declare.
//!
//! A source in C++ is compiled here after all the usual headers, since those are compiled ahead. So
//! it may use a name whose header it lacks, and may have its own `map` where GCC would have none.

use crate::languages::c::includes;
use crate::source::{Code, final_word, is_one_of, words};

/// A header, the others that include it, and the names that solutions use from it.
const HEADERS: [(&str, &str, &str); 13] = [
    ("algorithm", "functional", "count find max_element min_element remove reverse rotate sort"),
    ("array", "functional", "array"),
    ("bitset", "", "bitset"),
    ("cassert", "assert.h", "assert"),
    ("climits", "limits.h", "INT_MAX INT_MIN"),
    ("cmath", "math.h complex random", "ceil floor pow sqrt y0 y1"),
    ("cstring", "string.h memory.h", "memcpy memmove memset strcmp strlen"),
    ("deque", "queue stack", "deque"),
    ("list", "", "list"),
    ("map", "", "map"),
    ("queue", "", "priority_queue queue"),
    ("set", "", "set"),
    ("vector", "queue functional random", "vector"),
];
/// `iostream` declares these, so no solution that includes it can have them for its own.
const IN_IOSTREAM: &str = "abs begin clock copy data dec distance div empty end exit fill fixed free \
    hash left max min move next pair prev rand rank remove right size string swap time";

/// A source with only C's headers is quick to compile as it is.
pub(super) fn has_a_header_of_cpp(text: &str) -> bool {
    let is_of_c = |header: &str| header.ends_with(".h") && header != "bits/stdc++.h";
    let is_wrapped = |header| is_one_of("cassert cctype climits cstdio cstdlib cstring", header);
    includes(&Code::new(text, "//")).any(|(_, header)| !is_of_c(header) && !is_wrapped(header))
}

fn has_header(code: &Code, header: &str, includers: &str) -> bool {
    includes(code)
        .any(|(_, own)| own == header || own == "bits/stdc++.h" || is_one_of(includers, own))
}

/// The names that clash with the library's in these messages, and that would not with GCC's.
pub(super) fn clashing_names(messages: &str, text: &str) -> Vec<String> {
    let code = &Code::new(text, "//");
    let has = |header: &str| has_header(code, header, "");
    let is_of_gcc = |name: &str, notes: &str| {
        has("bits/stdc++.h")
            || has("iostream") && is_one_of(IN_IOSTREAM, name)
            || HEADERS.into_iter().any(|(header, includers, names)| {
                is_one_of(names, name) && has_header(code, header, includers)
            })
            || notes.lines().flat_map(headers_behind).any(|header| has(&header))
    };
    let clashes = messages.match_indices(" error: ").filter_map(|(at, word)| {
        let place = messages[..at].rsplit('\n').next()?;
        let (error, notes) = messages[at..].split(word).nth(1)?.split_once('\n')?;
        let is_a_clash =
            error.ends_with("' is ambiguous") || error.ends_with("' as different kind of symbol");
        // A function that is built into the compiler is said to be at the error's own place.
        let is_with_the_library =
            notes.contains("/usr/") || notes.contains(&format!("{place} note: previous"));
        let name = error.rsplit('\'').nth(1).filter(|name| words(name).eq([*name]))?;
        (is_a_clash && is_with_the_library && !is_of_gcc(name, notes)).then(|| name.into())
    });
    clashes.collect()
}

/// What a source would include to get the declaration that a note points at.
fn headers_behind(note: &str) -> Vec<String> {
    let path = note.split_once(": note: ").and_then(|(place, _)| place.split(':').next());
    let Some(path) = path.and_then(|path| path.strip_prefix("/usr/include/")) else {
        return Vec::new();
    };
    // Clang's library keeps the parts of `algorithm` in the folder `__algorithm`.
    let part = path.split('/').find_map(|folder| folder.strip_prefix("__"));
    let stem = match part.or(path.rsplit('/').next()).unwrap_or(path).trim_end_matches(".h") {
        "strings" => "string",
        stem => stem,
    };
    let is_of_cpp = path.starts_with("c++/").then(|| stem.into());
    is_of_cpp.into_iter().chain([format!("c{stem}"), format!("{stem}.h")]).collect()
}

/// The headers that GCC would miss.
pub(super) fn lacking_headers(code: &Code) -> Vec<&'static str> {
    let is_needed = |names| words(names).any(|name| uses_the_librarys(code, name));
    let lacking = HEADERS.into_iter().filter(|&(header, includers, names)| {
        !has_header(code, header, includers) && is_needed(names)
    });
    lacking.map(|(header, ..)| header).collect()
}

/// A name that is ever used in another way than the library's is taken for the source's own.
fn uses_the_librarys(code: &Code, name: &str) -> bool {
    let is_as_the_librarys = |place| {
        let follows_a_type = match code.before(&place).trim_end_matches(['&', '*', ' ']) {
            before if final_word(before).is_empty() => before.ends_with('>'),
            before => !is_one_of("return else do", final_word(before)),
        };
        let after = code.after(&place);
        after.starts_with('<')
            || !follows_a_type && (after.starts_with('(') || name.contains("INT"))
    };
    let mut uses = code.uses_of(name).filter(|place| !code.is_a_member(place)).peekable();
    uses.peek().is_some() && uses.all(is_as_the_librarys)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_the_sources_own_unless_gcc_would_have_it_too() {
        let messages = "a:1:1: error: reference to 'map' is ambiguous\n/usr/a:1:1: note: \n\
            a:2:1: error: reference to 'left' is ambiguous\n/usr/a:1:1: note: \n\
            a:3:1: error: redefinition of 'y1' as different kind of symbol\n\
            a:3:1: note: previous definition is here\n\
            a:5:1: error: redefinition of 'score' as different kind of symbol\n\
            a:4:1: note: previous definition is here";
        assert_eq!(clashing_names(messages, "#include <iostream>"), ["map", "y1"]);
        assert_eq!(clashing_names(messages, "#include <map>\n#include <cmath>"), ["left"]);
        assert!(clashing_names(messages, "#include <bits/stdc++.h>").is_empty());
    }

    #[test]
    fn a_name_is_the_librarys_if_the_source_includes_the_header_that_has_it() {
        let messages = "a:1:1: error: redefinition of 'index' as different kind of symbol\n\
            /usr/include/wasm32-wasip1/strings.h:2:7: note: previous definition is here\n\
            a:2:1: error: reference to 'merge' is ambiguous\n\
            /usr/include/c++/v1/__algorithm/merge.h:9:1: note: candidate found by name lookup";
        assert_eq!(clashing_names(messages, "#include <cstring>"), ["merge"]);
        assert_eq!(clashing_names(messages, "#include <string>\n#include <algorithm>"), ["index"]);
    }

    #[test]
    fn a_header_is_missed_only_for_a_use_of_the_librarys_name() {
        let lacking = |text| lacking_headers(&Code::new(text, "//"));
        assert_eq!(
            lacking("#include <iostream>\n{ memset(a, 0, 4); vector<int> v; }"),
            ["cstring", "vector"]
        );
        let own = "#include <queue>\nvector<int> v; int count(); count(); s.find(1); map[0] < 1; \
            int a, set = 0; while (set < 2); Block &remove(int); vector<int> rotate(Block b) { return rotate(remove(1)); }";
        assert!(lacking(own).is_empty());
    }
}

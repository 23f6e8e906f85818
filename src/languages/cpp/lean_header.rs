//! A `bits/stdc++.h` with only the headers that one source seems to use, for its copies.
//!
//! The real one takes most of the time of a compile. A copy that fails with this one gets that one.

use rustc_hash::FxHashSet;

use crate::source::words;

/// These are cheap, or have overloads whose absence would not be an error.
const ALWAYS: &str = "algorithm cassert cctype climits cstdint cstdio cstdlib cstring utility";
/// Each of these is wanted for its own name.
const BY_NAME: &str =
    "array bitset deque list map queue set stack string tuple unordered_map unordered_set vector";
/// Each of these is wanted for any of the words after it.
const BY_USE: [(&str, &str); 9] = [
    ("cmath", "ceil fabs floor log log2 pow round sqrt"),
    ("fstream", "ifstream ofstream"),
    ("functional", "function greater"),
    ("iomanip", "setfill setprecision setw"),
    ("iostream", "cerr cin cout endl ios ios_base istream ostream"),
    ("numeric", "accumulate iota"),
    ("queue", "priority_queue"),
    ("sstream", "istringstream ostringstream stringstream"),
    ("tuple", "make_tuple tie"),
];

pub(super) fn for_source(text: &str) -> Option<(&'static str, String)> {
    let used: FxHashSet<_> = words(text).collect();
    let by_name = words(BY_NAME).filter(|name| used.contains(name));
    let by_use = BY_USE.iter().filter(|(_, names)| words(names).any(|name| used.contains(name)));
    let headers = words(ALWAYS).chain(by_name).chain(by_use.map(|&(header, _)| header));
    let lines = headers.map(|header| format!("#include <{header}>\n"));
    text.contains("bits/stdc++.h").then(|| ("lean/bits/stdc++.h", lines.collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_has_what_the_source_names_and_is_only_for_one_that_has_the_real_header() {
        let (_, header) = for_source("#include <bits/stdc++.h>\nvector<int> a; cin >> n;").unwrap();
        let has = |name| header.contains(&format!("<{name}>"));
        assert_eq!(["vector", "iostream", "map", "cmath"].map(has), [true, true, false, false]);
        assert_eq!(for_source("#include <vector>"), None);
    }
}

//! Changes to a text that make Clang take what GCC does. Every line keeps its number.
//! The names that start with `monodomino_` are in `web/sysroot/include`.

use std::collections::BTreeSet;
use std::ops::Range;

use super::library;
use crate::source::{Code, Rewrite, final_word, is_in_a_word, placed_words};

/// The changes that are made only to a source whose errors have called for them.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Respelling {
    /// The source has these for things of its own, which are moved out of the library's way.
    own_names: BTreeSet<String>,
    /// GCC lets an array whose size is a variable be given zeros. Here every local starts as that.
    drops_zeros: bool,
}

impl Respelling {
    /// Returns whether the compiler's `messages` have called for anything new.
    pub(super) fn learn_from(&mut self, messages: &str, text: &str) -> bool {
        let before = self.clone();
        self.own_names.extend(library::clashing_names(messages, text));
        self.drops_zeros |= messages.contains("variable-sized object may not be initialized");
        *self != before
    }
}

/// What GCC or Visual Studio takes, in the words that Clang has for it.
pub(super) fn for_clang(text: &str, Respelling { own_names, drops_zeros }: &Respelling) -> String {
    let (code, mut rewrite) = (&Code::new(text, "//"), Rewrite::default());
    for (word, place) in placed_words(&code.masked) {
        let before = code.before(&place);
        let is_a_member = code.is_a_member(&place) || before.ends_with("std::");
        let line = before.rsplit('\n').next().unwrap_or_default();
        let is_a_header = before.ends_with('<') && line.contains("include");
        match word {
            "__gcd" | "__lg" => rewrite.replace(place, format!("monodomino{}", &word[1..])),
            "printf_s" => rewrite.replace(place, "printf".into()),
            "main" if code.after(&place).starts_with('(') && has_no_type(code, &place) => {
                rewrite.insert(place.start, "int ".into());
            }
            _ if own_names.contains(word) && !is_a_member && !is_a_header => {
                rewrite.insert(place.end, "_".into());
            }
            _ => {}
        }
    }
    for list in lists_of_zeros(&code.masked).filter(|_| *drops_zeros) {
        rewrite.replace(list, " ".into());
    }
    rewrite.apply(text)
}

/// GCC lets C have `void main`. Its exit status is then what its last `printf` returned, which a
/// judge takes for a runtime error.
pub(super) fn with_a_status_for_void_main(text: &str) -> String {
    let (code, mut rewrite) = (Code::new(text, "//"), Rewrite::default());
    for name in code.uses_of("main").filter(|name| final_word(code.before(name)) == "void") {
        let (end_of_the_type, mut depth) = (code.before(&name).len(), 0);
        let closes_the_body = |&(_, brace): &(usize, &str)| {
            depth += if brace == "{" { 1 } else { -1 };
            depth == 0
        };
        if let Some((at, _)) =
            code.masked[name.end..].match_indices(['{', '}']).find(closes_the_body)
        {
            rewrite.replace(end_of_the_type - "void".len()..end_of_the_type, "int".into());
            rewrite.insert(name.end + at, "return 1; ".into());
        }
    }
    rewrite.apply(text)
}

fn has_no_type(code: &Code, name: &Range<usize>) -> bool {
    let before = code.before(name);
    let follows_a_directive = before.rsplit('\n').next().is_some_and(|line| line.starts_with('#'));
    let is_outermost = before.matches('{').count() == before.matches('}').count();
    code.masked[..name.start].ends_with('\n')
        && is_outermost
        && (final_word(before).is_empty() || follows_a_directive)
}

/// The place of each `= {0}` or the like, after a declarator such as `row[n]` or `grid[n][4]`.
fn lists_of_zeros(code: &str) -> impl Iterator<Item = Range<usize>> {
    code.match_indices(']').filter_map(|(at, _)| {
        let rest = &code[at + 1..];
        let list = rest.split_inclusive(['}', '\n', ';']).next()?;
        let is_zeros = list.ends_with('}') && list.chars().all(|letter| " ={0,}".contains(letter));
        let is_in_sizes = |letter: char| is_in_a_word(letter) || "[]+-*".contains(letter);
        let declarator =
            code[..at].rsplit(|letter| !is_in_sizes(letter) && letter != ' ').next()?;
        let has_a_name = declarator.split_once('[')?.1.contains(char::is_lowercase);
        (is_zeros && list.contains('{') && has_a_name).then_some(at + 1..at + 1 + list.len())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn respelt(text: &str, error: &str) -> String {
        let mut respelling = Respelling::default();
        respelling.learn_from(error, text);
        for_clang(text, &respelling)
    }

    #[test]
    fn the_extensions_of_gcc_are_respelt() {
        let text = "#include <cstdio>\nmain() { return __gcd(1, 2); }";
        assert_eq!(
            respelt(text, ""),
            "#include <cstdio>\nint main() { return monodomino_gcd(1, 2); }"
        );
        assert_eq!(respelt("int\nmain() {}", ""), "int\nmain() {}");
    }

    #[test]
    fn a_void_main_ends_with_an_error() {
        let text = with_a_status_for_void_main("void main() { if (a) { f(); } } void g() {}");
        assert_eq!(text, "int main() { if (a) { f(); } return 1; } void g() {}");
    }

    #[test]
    fn only_an_array_of_a_variable_size_loses_its_zeros() {
        let text = "int a[n + 1][4] = {0,}, b[] = {0}, c[MAX] = {}, d[n] = {1};";
        let dropped = respelt(text, "variable-sized object may not be initialized");
        assert_eq!(dropped, "int a[n + 1][4] , b[] = {0}, c[MAX] = {}, d[n] = {1};");
        assert_eq!(respelt(text, ""), text);
    }

    #[test]
    fn a_name_of_the_sources_own_is_moved_but_a_member_is_not() {
        let text = "int count; s.count(count); std::count(a);";
        let moved = respelt(text, "a: error: reference to 'count' is ambiguous\n/usr/a: note: ");
        assert_eq!(moved, "int count_; s.count(count_); std::count(a);");
    }
}

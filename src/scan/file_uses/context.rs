//! What stands around a literal, as far as brackets and punctuation show it.

use std::ops::Range;

use crate::scan::code::{Code, is_in_a_word, is_one_of, words};

/// Nothing is looked at that is more bytes away than this. Otherwise a large table of strings would
/// be read once for each of them.
pub(super) const REACH: usize = 400;

fn nearby(code: &Code, at: usize) -> Range<usize> {
    let is_boundary = |index: &usize| code.masked.is_char_boundary(*index);
    let start = (at.saturating_sub(REACH)..at).find(is_boundary);
    start.unwrap_or(at)..(at..at + REACH).rfind(is_boundary).unwrap_or(at)
}

/// The code before a literal, without its quote, a prefix such as Python's `r`, and any blanks.
pub(super) fn before<'a>(code: &'a Code, literal: &Range<usize>) -> &'a str {
    let before = &code.masked[nearby(code, literal.start).start..literal.start - 1];
    let without_prefix = before.strip_suffix(['r', 'f', 'R', 'L']);
    let before = without_prefix.filter(|it| !it.ends_with(char::is_alphanumeric)).unwrap_or(before);
    before.trim_end_matches([' ', '\t'])
}

/// Whether a literal is added to a string, with `+` or by standing next to a literal or a macro.
pub(super) fn is_appended(code: &Code, literal: &Range<usize>) -> bool {
    let before = before(code, literal);
    before.ends_with(['+', '"', '\''])
        || before.ends_with(char::is_uppercase) && !enclosing_call(code, literal.start).is_empty()
}

/// Calls that are joined by commas count as statements of their own.
pub(super) fn statement(code: &Code, at: usize) -> Range<usize> {
    const ENDS: [char; 4] = [';', '\n', '{', '}'];
    let Range { start, end } = nearby(code, at);
    let start = code.masked[start..at].rfind(ENDS).map_or(start, |index| start + index + 1);
    let end = code.masked[at..end].find(ENDS).map_or(end, |length| at + length);
    let (mut place, mut depth) = (start..end, 0);
    for (index, letter) in code.masked[start..end].char_indices().map(|it| (start + it.0, it.1)) {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        if depth == 0 && code.masked[index..].starts_with("),") {
            if index > at {
                return place.start..index;
            }
            place.start = index + 1;
        }
    }
    place
}

/// The statement up to the innermost parenthesis that is open at this place.
pub(super) fn enclosing_call<'a>(code: &'a Code, at: usize) -> &'a str {
    let start = statement(code, at).start;
    &code.masked[start..last_outside_brackets(code, at, "(").unwrap_or(start)]
}

/// The part of an expression that comes before this place, or of a whole list of arguments.
pub(super) fn operands_before(code: &Code, at: usize, across_commas: bool) -> Range<usize> {
    let starts = if across_commas { "([=?:" } else { "([=?:," };
    last_outside_brackets(code, at, starts).map_or(statement(code, at).start, |it| it + 1)..at
}

fn last_outside_brackets(code: &Code, at: usize, signs: &str) -> Option<usize> {
    let (start, mut depth) = (statement(code, at).start, 0);
    let is_wanted = |letter: char| {
        let is_outside = depth == 0;
        depth += i32::from(")]".contains(letter)) - i32::from("([".contains(letter));
        is_outside && signs.contains(letter)
    };
    code.masked[start..at].rfind(is_wanted).map(|index| start + index)
}

/// Each place where `word` stands as a whole word.
pub(super) fn uses_of(code: &Code, word: &str) -> impl Iterator<Item = usize> {
    code.masked.match_indices(word).map(|(at, _)| at).filter(move |&at| {
        !code.masked[..at].ends_with(is_in_a_word)
            && !code.masked[at + word.len()..].starts_with(is_in_a_word)
    })
}

/// The value that a variable or a macro is given where it is first named, if that is before `end`.
pub(super) fn assigned_to(code: &Code, variable: &str, end: usize) -> Option<Range<usize>> {
    let at = uses_of(code, variable).next()?;
    let value = at + variable.len()..statement(code, at).end;
    let rest = code.masked.get(value.clone())?.trim_start_matches([' ', ':']);
    (value.end < end && rest.starts_with(['=', '"']) && !rest.starts_with("==")).then_some(value)
}

/// The word before the last counts too, for `ifstream in(` and `Paths.get(`.
pub(super) fn is_a_call_of(names: &str, call: &str) -> bool {
    let mut words = words(call).rev();
    let (last, earlier) = (words.next().unwrap_or(""), words.next().unwrap_or(""));
    is_one_of(names, last)
        || is_one_of(names, earlier) && (earlier.ends_with("stream") || earlier.starts_with("Path"))
}

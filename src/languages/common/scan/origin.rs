//! Where the value of an argument comes from, as far as words and punctuation show it.

use std::ops::Range;

use crate::source::{Code, MOST_USES, REACH, is_one_of, words};

const STREAMS: &str = "FileDescriptor STDIN_FILENO fileno stdin stdout";
/// A path may well go on with `/dev/`, so each device is named.
const DEVICES: &str =
    "/dev/std /dev/fd/ /dev/null /dev/tty /dev/random /dev/urandom /proc/ /sys/ CONIN$";

/// What an argument that could be a path stands for.
#[derive(PartialEq, Eq)]
pub(crate) enum Origin {
    File,
    /// It is a standard stream, a device, or the program's own source.
    Stream,
    /// It is chosen between the two, as in `isLinux ? "/dev/stdin" : "input.txt"`.
    Either,
}

impl Origin {
    /// Looks at the argument, and at the values that its variables are given.
    pub(super) fn of(code: &Code, argument: &Range<usize>) -> Self {
        let text = code.masked[argument.clone()].trim();
        let values = words(text).take(MOST_USES).flat_map(|name| values_of(code, name));
        let parts: Vec<_> = values.chain([argument.clone()]).collect();
        let literals = || parts.iter().flat_map(|part| code.texts_in(part.clone()));
        let is_a_device =
            |literal: &str| DEVICES.split(' ').any(|device| literal.starts_with(device));
        // A number in a longer expression is a part of a name, as in `"input" + n + ".txt"`.
        let is_whole = |part: &&Range<usize>| *part == argument || words(text).eq([text]);
        let names_a_stream = |part: &Range<usize>| {
            let text = &code.masked[part.clone()];
            let mut branches = text
                .split(['?', ':'])
                .flat_map(|branch| branch.split(" if "))
                .flat_map(|branch| branch.split(" else "));
            words(text).any(|word| is_one_of(STREAMS, word))
                || branches.any(|branch| is_one_of("0 1 2 __file__ __filename", branch.trim()))
        };
        let may_be_a_stream = is_one_of("NULL nullptr", text)
            || parts.iter().filter(is_whole).any(names_a_stream)
            || literals().any(is_a_device);
        let names_a_file =
            literals().any(|literal| literal.contains(['.', '/', '\\']) && !is_a_device(literal));
        match (may_be_a_stream, names_a_file) {
            (false, _) => Self::File,
            (true, false) => Self::Stream,
            (true, true) => Self::Either,
        }
    }
}

/// The place of each value that a variable is given.
fn values_of(code: &Code, variable: &str) -> impl Iterator<Item = Range<usize>> {
    code.uses_of(variable).filter_map(|place| {
        let value = code.after(&place).strip_prefix('=').filter(|value| !value.starts_with('='))?;
        let start = code.masked.len() - value.trim_start().len();
        // A choice is often written with each branch on a line of its own.
        let ends = |&(at, letter): &(usize, char)| {
            let (before, after) = code.masked.split_at(start + at);
            let goes_on = || {
                before.trim_end().ends_with(['?', ':'])
                    || after.trim_start().starts_with(['?', ':'])
            };
            letter == ';' || at > REACH || letter == '\n' && !goes_on()
        };
        let end = code.masked[start..].char_indices().find(ends);
        Some(start..end.map_or(code.masked.len(), |(at, _)| start + at))
    })
}

//! The script that checks the syntax of a Python source, and what it finds besides.

use super::Code;
use crate::check::Advice;

/// Its name and its text. It reads `submitted.py` in the folder that it is run in.
pub(crate) const SCRIPT: (&str, &str) =
    ("monodomino_check.py", include_str!("../toolchain/hosts/monodomino_check.py"));

/// The first finding of each kind in what the script printed.
pub(crate) fn advice(code: &Code, printed: &str) -> impl Iterator<Item = Advice> {
    let first = |kind: &str| {
        let (number, name) =
            printed.lines().find_map(|it| it.strip_prefix(kind))?.split_once(' ')?;
        let line = code.lines().nth(number.parse::<usize>().ok()?.checked_sub(1)?)?;
        Some((name.to_owned(), code.source_line(line)))
    };
    let hint = first("hint ").map(|(name, line)| Advice::DefineHint(name, line));
    hint.into_iter().chain(first("package ").map(|(name, line)| Advice::DoWithout(name, line)))
}

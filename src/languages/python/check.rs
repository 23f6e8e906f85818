//! The script that checks the syntax of a Python source, and what it finds besides.

use crate::languages::common::Compilation;
use crate::report::{Finding, Kind};
use crate::source::SourceLine;

/// Its name and its text.
pub(super) const SCRIPT: (&str, &str) =
    ("monodomino_check.py", include_str!("monodomino_check.py"));

/// The first finding of each kind in what the script printed.
pub(super) fn findings(Compilation { code, messages, .. }: &Compilation) -> Vec<Finding> {
    let first = |label: &str, kind: fn(String) -> Kind| {
        let (number, name) =
            messages.lines().find_map(|line| line.strip_prefix(label))?.split_once(' ')?;
        Some(kind(name.into()).at([SourceLine::numbered(code.text, number.parse().ok()?)?]))
    };
    first("hint ", Kind::UndefinedHint)
        .into_iter()
        .chain(first("package ", Kind::UsesALibrary))
        .collect()
}

//! Small changes to a source file, each of which undoes one kind of slip.

use std::ops::{Range, RangeInclusive};

use super::Rewrite;

/// Neither the span nor the text holds a line break, so lines keep their numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    pub kind: EditKind,
    pub span: Range<usize>,
    pub text: String,
}

/// What an edit changes. Most kinds are made in [`proposals`](super::proposals), and those that
/// are spelt differently in each language are made by that language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EditKind {
    /// A number becomes another, or a variable.
    Number,
    /// An operator, or `true` or `false`, becomes another.
    Operator,
    /// A condition gains or loses its negation.
    Negation,
    /// A variable, a field or a function becomes another, or a variable becomes 0.
    Name,
    /// A variable gains `+ 1` or `- 1`.
    OffByOne,
    /// Two indices, arguments or sides of an assignment change places.
    Swap,
    /// An `if` becomes a `while` or the other way round, or an `else` goes.
    Branch,
    /// A `break`, a `continue` or a `return` becomes another of them.
    Jump,
    InsertStatement,
    DeleteStatement,
    /// A row that was shared is copied.
    CopyRow,
    /// An array is made larger.
    ArraySize,
    /// A variable that lives on these lines is declared with a value.
    FirstValue {
        variable: String,
        lines: RangeInclusive<usize>,
    },
}

/// One line of the source, before and after some edits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LineChange {
    pub number: usize,
    pub before: String,
    pub after: String,
}

impl Edit {
    /// Whether the two cannot both be made. Edits that only touch might join into another token.
    pub fn meets(&self, other: &Self) -> bool {
        self.span.start <= other.span.end && other.span.start <= self.span.end
    }
}

impl<'a> FromIterator<&'a Edit> for Rewrite {
    fn from_iter<I: IntoIterator<Item = &'a Edit>>(edits: I) -> Self {
        let mut rewrite = Self::default();
        edits.into_iter().for_each(|edit| rewrite.replace(edit.span.clone(), edit.text.clone()));
        rewrite
    }
}

impl LineChange {
    /// The lines that `edits` change, from the top.
    pub fn of(source: &str, edits: &[Edit]) -> Vec<Self> {
        let edited = Rewrite::from_iter(edits).apply(source);
        let lines = (1..).zip(source.split('\n').zip(edited.split('\n')));
        lines
            .filter(|(_, (before, after))| before != after)
            .map(|(number, (before, after))| Self {
                number,
                before: before.into(),
                after: after.into(),
            })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_in_any_order_change_whole_lines() {
        let source = "점수 = 1\n\n\tif (a < b) c\n";
        let edit = |old: &str, text: &str| {
            let start = source.find(old).unwrap();
            Edit { kind: EditKind::Operator, span: start..start + old.len(), text: text.into() }
        };
        let changes =
            LineChange::of(source, &[edit("<", "<="), edit("1", "0"), edit("if", "while")]);
        let changes: Vec<_> = changes.iter().map(|line| (line.number, &*line.after)).collect();
        assert_eq!(changes, [(1, "점수 = 0"), (3, "\twhile (a <= b) c")]);
    }
}

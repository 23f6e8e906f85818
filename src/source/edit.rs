//! Changes to a source file, each of which undoes one kind of slip.

use std::ops::{Range, RangeInclusive};

use super::{Lines, Rewrite};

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
    /// One side of an `&&`, an `||`, a sum or a difference goes.
    DropOperand,
    /// An `if` becomes a `while` or the other way round, or an `else` goes.
    Branch,
    /// An `if` goes, and its body stays.
    Unwrap,
    /// A `break`, a `continue` or a `return` becomes another of them.
    Jump,
    InsertStatement,
    /// The statements that are inserted declare a variable for those after them.
    InsertDeclaration,
    DeleteStatement,
    /// Statements are taken out here, and another edit inserts them elsewhere.
    MoveStatement,
    /// A loop goes the other way, or a list is used at its other end.
    Reverse,
    /// A result reaches the variable that it was meant for.
    KeepResult,
    /// A row that was shared is copied.
    CopyRow,
    /// Code becomes that of the other board.
    OtherBoard,
    /// An array is made larger.
    ArraySize,
    /// A variable that lives on these lines is declared with a value.
    FirstValue {
        variable: String,
        lines: RangeInclusive<usize>,
    },
}

impl EditKind {
    pub fn is_a_removal(&self) -> bool {
        matches!(self, Self::DeleteStatement | Self::Unwrap | Self::DropOperand)
    }
}

impl Edit {
    /// Whether the two cannot both be made. Edits that only touch might join into another token.
    pub fn meets(&self, other: &Self) -> bool {
        self.span.start <= other.span.end && other.span.start <= self.span.end
    }

    pub fn holds(&self, other: &Self) -> bool {
        self.span.start <= other.span.start && other.span.end <= self.span.end
    }
}

/// The source with these edits made. A line that loses all its code goes with it.
pub(crate) fn edited<'a>(source: &str, edits: impl IntoIterator<Item = &'a Edit>) -> String {
    let (mut rewrite, lines) = (Rewrite::default(), Lines::new(source));
    for Edit { span, text, .. } in edits {
        let (start, end) = (lines.at(span.start).1.start, lines.at(span.end).1.end);
        let left = [&source[start..span.start], text, &source[span.end..end]];
        if left.iter().all(|text| text.trim().is_empty()) {
            // The line break before it goes, since a new line may have been put at the one after.
            rewrite.replace(start.saturating_sub(1)..end, String::new());
        } else {
            rewrite.replace(span.clone(), text.clone());
        }
    }
    rewrite.apply(source)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_are_made_in_any_order_and_leave_no_empty_line() {
        let source = "점수 = 1\n\n\tif (a < b) c\n\td\n\te // f";
        let edit = |(old, text): (&str, &str)| {
            let start = source.find(old).unwrap();
            Edit { kind: EditKind::Operator, span: start..start + old.len(), text: text.into() }
        };
        let edits = [("<", "<="), ("d", ""), ("1", "0"), ("e", "")].map(edit);
        assert_eq!(edited(source, &edits), "점수 = 0\n\n\tif (a <= b) c\n\t // f");
    }
}

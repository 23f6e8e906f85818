//! A place in the source at which edits are made.

use std::ops::Range;

use tree_sitter::Node;

pub(crate) struct Site<'a> {
    pub node: Node<'a>,
    pub form: Form,
    /// The line on which a probe counts it, if any does.
    pub counted_on: Option<usize>,
}

/// What stands at a site, which decides how a copy switches between its versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// A statement with no other inside it.
    Statement,
    Condition,
    Value,
    /// An expression whose value is dropped, such as the step of a `for`.
    Effect,
    /// The `if` or `while` of a statement that could be the other.
    Keyword,
    /// It cannot be switched by itself, as the size of an array cannot.
    Fixed,
}

impl Site<'_> {
    pub fn span(&self) -> Range<usize> {
        self.node.byte_range()
    }

    pub fn holds(&self, span: &Range<usize>) -> bool {
        !span.is_empty() && self.node.start_byte() <= span.start && span.end <= self.node.end_byte()
    }
}

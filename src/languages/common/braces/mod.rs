//! What C, C++ and Java share: their sites, their statements, and how a copy counts and switches.

pub(crate) mod counters;
pub(crate) mod points;
pub(crate) mod sites;
mod slots;
pub(crate) mod statements;
pub(crate) mod switch;

use tree_sitter::Node;

use super::Vocabulary;
use crate::source::NodeExt;

pub(crate) const BLOCKS: [&str; 3] = ["compound_statement", "block", "constructor_body"];
pub(crate) const CASES: [&str; 2] = ["case_statement", "switch_block_statement_group"];
pub(crate) const FUNCTIONS: [&str; 4] =
    ["function_definition", "method_declaration", "constructor_declaration", "lambda_expression"];

/// How a copy names the parts of its runtime.
pub(crate) struct Runtime {
    /// This comes before the name of each.
    pub prefix: &'static str,
    /// This comes before an expression in brackets, to drop its value.
    pub discard: &'static str,
    /// A probe shows its variables after each print.
    pub vocabulary: &'static Vocabulary,
}

/// The function that a node is in.
pub(crate) fn function_of(node: Node) -> Option<Node> {
    node.ancestors().find(|&outer| outer.is(&FUNCTIONS) && !is_a_macro(outer))
}

pub(crate) fn is_a_named_function(node: Node) -> bool {
    node.is(&FUNCTIONS) && !node.is(&["lambda_expression"]) && !is_a_macro(node)
}

/// To the parser, a macro with a block after it is a function.
fn is_a_macro(node: Node) -> bool {
    node.is(&["function_definition"]) && node.has_parent(&BLOCKS)
}

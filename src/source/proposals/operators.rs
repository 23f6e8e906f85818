//! An operator for another, `true` for `false`, a negation or an operand too many, and operands in
//! the wrong order.

use tree_sitter::Node;

use super::Proposals;
use crate::source::edit::EditKind;
use crate::source::tree::NodeExt;

/// Each token, and what it may have been meant to be.
const CONFUSED: [(&str, &[(&str, f32)]); 24] = [
    ("<", &[("<=", 1.0), (">", 0.3), (">=", 0.2), ("==", 0.15)]),
    ("<=", &[("<", 1.0), (">=", 0.3), (">", 0.2), ("==", 0.15)]),
    (">", &[(">=", 1.0), ("<", 0.3), ("<=", 0.2), ("!=", 0.3), ("==", 0.2)]),
    (">=", &[(">", 1.0), ("<=", 0.3), ("<", 0.2), ("==", 0.15)]),
    ("==", &[("!=", 0.5), (">=", 0.4), ("<=", 0.2), (">", 0.15)]),
    ("!=", &[("==", 0.5), (">", 0.2), ("<", 0.15)]),
    ("&&", &[("||", 0.8)]),
    ("||", &[("&&", 0.8)]),
    ("and", &[("or", 0.8)]),
    ("or", &[("and", 0.8)]),
    ("&", &[("|", 0.5)]),
    ("|", &[("&", 0.5)]),
    ("+", &[("-", 0.6)]),
    ("-", &[("+", 0.6)]),
    ("++", &[("--", 0.4)]),
    ("--", &[("++", 0.4)]),
    ("+=", &[("-=", 0.4), ("=", 0.3)]),
    ("-=", &[("+=", 0.4)]),
    ("|=", &[("=", 0.3), ("&=", 0.3)]),
    ("&=", &[("=", 0.3), ("|=", 0.3)]),
    ("true", &[("false", 0.6)]),
    ("false", &[("true", 0.6)]),
    ("True", &[("False", 0.6)]),
    ("False", &[("True", 0.6)]),
];

pub(crate) fn propose(node: Node, edits: &mut Proposals) {
    let source = edits.source;
    let (text, Some(parent)) = (source.text_of(node), node.parent()) else { return };
    let is_in_an_expression = ["binary", "comparison", "boolean", "update", "assignment"]
        .iter()
        .any(|kind| parent.kind().contains(kind));
    if node.is(&["true", "false"]) || !node.is_named() && is_in_an_expression && !joins_text(parent)
    {
        let others =
            CONFUSED.iter().filter(|(token, _)| *token == text).flat_map(|confusion| confusion.1);
        let is_ordered = !parent
            .operands()
            .iter()
            .any(|operand| operand.is(&["true", "false", "null_literal", "none"]));
        for &(other, likelihood) in
            others.filter(|confusion| is_ordered || !confusion.0.starts_with(['<', '>']))
        {
            edits.replace(EditKind::Operator, node, other, likelihood);
        }
    }
    match (text, &parent.operands()[..]) {
        ("!" | "not", [operand]) => {
            edits.add(EditKind::Negation, node.start_byte()..operand.start_byte(), "", 0.4)
        }
        ("=", [left, right]) if is_in_an_expression => {
            if parent.has_parent(&[
                "parenthesized_expression",
                "condition_clause",
                "binary_expression",
            ]) {
                edits.replace(EditKind::Operator, node, "==", 1.0);
            } else if left.is(&["identifier"])
                && !right.kind().contains("creation")
                && !right.is(&["true", "false"])
            {
                edits.replace(EditKind::Operator, node, "+=", 0.2);
            } else if source.as_subscript(*left).and(source.as_subscript(*right)).is_some() {
                edits.swap(*left, *right, 0.3);
            }
        }
        ("==", [_, _]) if parent.has_parent(&["expression_statement"]) => {
            edits.replace(EditKind::Operator, node, "=", 1.0);
        }
        _ => {}
    }
    drop_an_operand(node, edits);
    if let Some((row, column)) = source.as_subscript(node)
        && let Some((_, line)) = source.as_subscript(row)
    {
        edits.swap(line, column, 0.6);
    }
}

/// A test or a term too many. A number that is added can become 0 anyway.
fn drop_an_operand(node: Node, edits: &mut Proposals) {
    let Some((left, right)) = node.get("left").zip(node.get("right")) else { return };
    let mut drop = |span| edits.add(EditKind::DropOperand, span, "", 0.35);
    match node.get("operator").map(|operator| operator.kind()) {
        Some("&&" | "||" | "and" | "or") => {
            drop(left.end_byte()..right.end_byte());
            drop(left.start_byte()..right.start_byte());
        }
        Some("+" | "-") if right.is(&["identifier"]) && !joins_text(node) => {
            drop(left.end_byte()..right.end_byte());
        }
        _ => {}
    }
}

fn joins_text(expression: Node) -> bool {
    expression.descendants().iter().any(|part| part.kind().starts_with("string"))
}

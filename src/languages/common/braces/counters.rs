//! The calls by which a copy counts its steps.

use tree_sitter::Node;

use super::{BLOCKS, CASES, Runtime, function_of};
use crate::source::{Form, LOOPS, NodeExt, Parsed, Rewrite, Site};

pub(super) fn count_loops(source: &Parsed, runtime: &Runtime, rewrite: &mut Rewrite) {
    for (node, _) in loops(source) {
        count_rounds(node, runtime, rewrite);
        if let Some(statement) = whole_loop(node) {
            let call = format!("{{ {}entry({}); ", runtime.prefix, node.line());
            rewrite.wrap(statement.byte_range(), call, " }".into());
        }
    }
}

pub(super) fn count_rounds(a_loop: Node, runtime: &Runtime, rewrite: &mut Rewrite) {
    if let Some(body) = a_loop.get("body") {
        let call = format!("{{ {}round({}); ", runtime.prefix, a_loop.line());
        rewrite.wrap(body.byte_range(), call, " }".into());
    }
}

/// Each loop and its body.
pub(super) fn loops(source: &Parsed) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    let is_a_loop = |node: &Node| node.is(&LOOPS) && !node.has_error();
    let loops = source.nodes().filter(is_a_loop).filter_map(|node| Some((node, node.get("body")?)));
    loops.filter(|&(_, body)| is_instrumented(source, body))
}

/// The loop with its labels, which Java needs next to it. The loops of one line count as one, so
/// there is none for the inner ones.
pub(super) fn whole_loop(node: Node) -> Option<Node> {
    let is_inner = node.ancestors().any(|outer| outer.is(&LOOPS) && outer.line() == node.line());
    let labels = node.ancestors().take_while(|node| node.is(&["labeled_statement"]));
    (!is_inner).then(|| labels.last().unwrap_or(node))
}

pub(super) fn count_lines(
    source: &Parsed,
    sites: &[Site],
    runtime: &Runtime,
    rewrite: &mut Rewrite,
) {
    let count = |node: Node| format!("{}count({})", runtime.prefix, node.line());
    for &Site { node, form, .. } in sites {
        if form == Form::Condition {
            rewrite.wrap(node.byte_range(), format!("({} && (", count(node)), "))".into());
        } else if form == Form::Statement {
            rewrite.wrap(node.byte_range(), format!("{{ {}; ", count(node)), " }".into());
        }
    }
    for node in source.nodes_of(&["declaration", "local_variable_declaration"]) {
        let is_a_statement = node.has_parent(&BLOCKS) || node.has_parent(&CASES);
        if is_a_statement && !node.has_error() && is_instrumented(source, node) {
            rewrite.insert(node.start_byte(), format!("{}; ", count(node)));
        }
    }
}

/// The block of each function that a probe counts in.
pub(crate) fn bodies(source: &Parsed) -> impl Iterator<Item = Node<'_>> {
    let is_a_body =
        |&body: &Node| function_of(body) == body.parent() && is_instrumented(source, body);
    source.nodes_of(&BLOCKS).filter(is_a_body)
}

/// Whether a node is in a function that runs only when the program does.
pub(crate) fn is_instrumented(source: &Parsed, node: Node) -> bool {
    function_of(node).is_some_and(|function| !source.text_of(function).starts_with("constexpr"))
}

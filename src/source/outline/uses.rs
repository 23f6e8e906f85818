//! What a statement does with each name in it.

use rustc_hash::FxHashSet;
use tree_sitter::Node;

use crate::source::{CALLS, NodeExt, Parsed, Scope};

/// The first operand of one of these is a whole, of which it gives a part.
const PARTS: [&str; 7] = [
    "subscript",
    "subscript_expression",
    "array_access",
    "attribute",
    "field_expression",
    "field_access",
    "pointer_expression",
];
const PATTERNS: [&str; 4] = ["pattern_list", "tuple_pattern", "list_pattern", "expression_list"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Read,
    Set,
    Change,
    Call,
}

/// A field of the object itself counts as a variable, and any other field as its owner does.
pub(super) fn all<'a>(source: &'a Parsed, scope: &Scope) -> Vec<(Node<'a>, Use)> {
    let declared: FxHashSet<_> =
        scope.variables.iter().map(|variable| variable.node.id()).collect();
    let is_the_object = |node: Node| ["self", "this"].contains(&source.text_of(node));
    let classify = |name: Node<'a>| {
        let member = name.parent().filter(|outer| is_a_member(*outer, name));
        let how = if is_called(member.unwrap_or(name)) {
            Use::Call
        } else if member.is_some_and(|outer| !outer.named_child(0).is_some_and(is_the_object)) {
            return None;
        } else if declared.contains(&name.id()) {
            Use::Set
        } else {
            let variable = scope.resolve(source.text_of(name), name.start_byte());
            let is_a_number = variable.is_none_or(|variable| variable.is_integer());
            of_a_variable(source, member.unwrap_or(name), is_a_number)
        };
        (!is_the_object(name)).then_some((name, how))
    };
    source.nodes_of(&["identifier", "field_identifier"]).filter_map(classify).collect()
}

fn is_a_member(outer: Node, name: Node) -> bool {
    outer.get("attribute").or(outer.get("field")) == Some(name)
}

fn is_called(callee: Node) -> bool {
    callee.has_parent(&CALLS) && (callee.is_field("function") || callee.is_field("name"))
}

fn of_a_variable<'a>(source: &Parsed, variable: Node<'a>, is_a_number: bool) -> Use {
    let part_of = |&whole: &Node<'a>| {
        whole.parent().filter(|outer| outer.is(&PARTS) && outer.named_child(0) == Some(whole))
    };
    let part = std::iter::successors(Some(variable), part_of).last().unwrap_or(variable);
    let target = part.ancestors().take_while(|outer| outer.is(&PATTERNS)).last().unwrap_or(part);
    let Some(owner) = target.parent() else { return Use::Read };
    let is_a_bare_call = |call: Node| call.is(&CALLS) && call.has_parent(&["expression_statement"]);
    let is_assigned = target.is_field("left")
        && (owner.kind().contains("assignment") || owner.kind().starts_with("for_"));
    let prints = |call: Node| {
        source.text_of(call).split('(').next().is_some_and(|name| name.contains("print"))
    };
    let may_be_changed = owner.is(&["update_expression", "delete_statement"])
        || is_a_bare_call(owner)
        || !is_a_number && owner.parent().is_some_and(|call| is_a_bare_call(call) && !prints(call));
    match source.field(owner, "operator") {
        "" | "=" if is_assigned && part == variable => Use::Set,
        _ if is_assigned || may_be_changed => Use::Change,
        _ => Use::Read,
    }
}

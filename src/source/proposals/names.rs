//! One name for another, as when the code for green was copied for blue, and a name that is one off.

use tree_sitter::Node;

use super::Proposals;
use crate::source::edit::EditKind;
use crate::source::scope::{Scope, Storage, Variable};
use crate::source::tree::NodeExt;

/// A name may stand for one of so many others, the nearest first.
const NEAREST: usize = 8;

pub(super) fn propose(node: Node, edits: &mut Proposals) {
    let (scope, name, at) = (edits.scope, edits.source.text_of(node), node.start_byte());
    if node.is(&["argument_list"]) {
        swap_arguments(node, scope, edits);
    } else if !node.is(&["identifier", "field_identifier"]) {
        // Nothing else is a name.
    } else if is_called(node) {
        let Some(own) = scope.functions.iter().find(|function| function.name == name) else {
            return;
        };
        let alike = scope.functions.iter().filter(|function| function.signature == own.signature);
        for other in alike.filter(|function| function.visible.contains(&at)).take(NEAREST) {
            edits.replace(
                EditKind::Name,
                node,
                other.name,
                0.2 + 0.4 * resemblance(name, other.name),
            );
        }
    } else if node.is_field("field") || node.is_field("attribute") {
        let is_wanted =
            |variable: &&Variable| variable.storage == Storage::Field && variable.name == name;
        let Some(own) = scope.variables.iter().find(is_wanted) else { return };
        for other in
            scope.fields_of(own.visible.clone()).filter(|variable| variable.has_the_type_of(own))
        {
            edits.replace(EditKind::Name, node, other.name, 0.5);
        }
    } else if let Some(own) = scope.resolve(name, at).filter(|_| !node.is_field("name")) {
        propose_for_variable(node, own, scope, edits);
    }
}

fn propose_for_variable(node: Node, own: &Variable, scope: &Scope, edits: &mut Proposals) {
    let is_assigned = is_assigned(node);
    let can_stand_in = |variable: &&Variable| {
        variable.name != own.name
            && variable.has_the_type_of(own)
            && !(is_assigned && variable.is_constant)
    };
    let others = scope.visible_at(node.start_byte()).into_iter().filter(can_stand_in);
    for (distance, other) in others.take(NEAREST).enumerate() {
        let likelihood = 0.35 + 0.45 * resemblance(own.name, other.name) - 0.02 * distance as f32;
        edits.replace(
            EditKind::Name,
            node,
            other.name,
            if own.is_local() == other.is_local() { likelihood } else { likelihood / 2.0 },
        );
    }

    let Some(parent) = node.parent().filter(|_| own.is_integer() && !is_assigned) else { return };
    let is_compared = parent.is(&["comparison_operator"])
        || ["<", "<=", ">", ">=", "=="].contains(&edits.source.field(parent, "operator"));
    let stands_alone = parent.is(&["subscript_argument_list", "argument_list", "return_statement"])
        || edits.source.as_subscript(parent).is_some()
        || node.is_field("value")
        || node.is_field("right") && (is_compared || parent.kind().contains("assignment"));
    if stands_alone {
        for step in ["+ 1", "- 1"] {
            edits.replace(EditKind::OffByOne, node, format!("{} {step}", own.name), 0.4);
        }
        if own.is_local() {
            edits.replace(EditKind::Name, node, "0", 0.1);
        }
    }
}

fn swap_arguments(list: Node, scope: &Scope, edits: &mut Proposals) {
    let source = edits.source;
    let is_an_integer = |argument: Node| {
        let first = source.tokens(argument).next();
        let variable =
            first.and_then(|token| scope.resolve(source.text_of(token), token.start_byte()));
        variable.is_some_and(Variable::is_integer) || source.text_of(argument).parse::<u8>().is_ok()
    };
    for pair in list.operands().windows(2).filter(|pair| pair.iter().copied().all(is_an_integer)) {
        edits.swap(pair[0], pair[1], 0.4);
    }
}

fn is_called(name: Node) -> bool {
    let callee = if name.is_field("field") || name.is_field("attribute") {
        name.parent()
    } else {
        Some(name)
    };
    callee.is_some_and(|callee| callee.is_field("function"))
        || name.is_field("name") && name.has_parent(&["method_invocation"])
}

/// From 0 to 1, how much two names are like a pair, as `nx` and `ny` or `blueMap` and `greenMap` are.
pub(super) fn resemblance(a: &str, b: &str) -> f32 {
    let [a, b] = [a, b].map(|name| {
        let name = name.to_lowercase().replace("green", "g").replace("blue", "b");
        name.replace("row", "r").replace("column", "c").replace("col", "c")
    });
    let pairs = a.chars().zip(b.chars());
    let differences: Vec<_> =
        pairs.filter(|(a, b)| a != b).map(|(a, b)| [a.min(b), a.max(b)]).collect();
    match differences[..] {
        _ if a.chars().count() != b.chars().count() => 0.0,
        [['x', 'y'] | ['i', 'j'] | ['c', 'r'] | ['b', 'g'] | ['1', '2']] => 1.0,
        [_] => 0.5,
        _ => 0.0,
    }
}

/// Whether a value is stored in the node.
fn is_assigned(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    parent.is(&["update_expression", "pattern_list", "tuple_pattern", "pointer_expression"])
        || node.is_field("left")
            && (parent.kind().contains("assignment")
                || parent.is(&["for_statement", "for_in_clause"]))
        || node.is_field("right")
            && parent.get("operator").is_some_and(|operator| operator.is(&[">>"]))
}

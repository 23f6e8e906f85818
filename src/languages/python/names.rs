//! The variables and functions of a source in Python.
//!
//! Nothing declares a type, so a name is taken for a number unless it is used as a container.

use std::ops::Range;

use rustc_hash::FxHashSet;
use tree_sitter::Node;

use crate::source::{Function, NodeExt, Parsed, Scope, Storage, Variable};

const SCOPES: [&str; 7] = [
    "function_definition",
    "lambda",
    "module",
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
    "generator_expression",
];

pub(super) fn scope(source: &Parsed) -> Scope<'_> {
    let (mut scope, nodes) = (Scope::default(), source.root().descendants());
    let names: Vec<Node> = nodes.iter().copied().filter(|node| node.is(&["identifier"])).collect();
    let mut declared = FxHashSet::default();
    for &node in &names {
        let name = source.text_of(node);
        let Some((storage, owner)) = binding(source, node) else { continue };
        if name == "_" || !declared.insert((name, storage == Storage::Field, owner.id())) {
            continue;
        }
        let owned = owner.byte_range();
        let uses = names
            .iter()
            .filter(|node| owned.contains(&node.start_byte()) && source.text_of(**node) == name);
        let dimensions =
            usize::from(uses.clone().any(|&node| is_used_as_a_container(source, node)));
        let variable = |storage, visible: Range<usize>| Variable {
            name,
            node,
            base_type: "int",
            dimensions,
            storage,
            visible,
            is_constant: false,
        };
        if !owner.is(&["module"]) || dimensions > 0 {
            let is_in_order = owner.is(&["function_definition"]) && storage == Storage::Local;
            let start = if is_in_order { node.start_byte() } else { owned.start };
            scope.variables.push(variable(storage, start..owned.end));
            continue;
        }
        // The numbers of the main loop are global too, but no function means one that it never names.
        for part in owner.operands() {
            let is_a_definition = part.kind().ends_with("definition");
            if !is_a_definition && part.end_byte() > node.start_byte() {
                scope.variables.push(variable(Storage::Local, part.byte_range()));
            } else if uses.clone().any(|node| part.byte_range().contains(&node.start_byte())) {
                scope.variables.push(variable(
                    Storage::Global,
                    part.start_byte() - 1.min(part.start_byte())..part.end_byte(),
                ));
            }
        }
    }
    for node in nodes.into_iter().filter(|node| node.is(&["function_definition"])) {
        let parameters = node.get("parameters").map_or(0, |list| list.operands().len());
        let signature = format!("{:?}", (node.parent().map(|parent| parent.id()), parameters));
        scope.functions.push(Function {
            name: source.field(node, "name"),
            signature,
            visible: 0..source.text.len(),
        });
    }
    scope
}

/// How this occurrence of a name binds it, and in which scope, if it does.
fn binding<'a>(source: &Parsed, name: Node<'a>) -> Option<(Storage, Node<'a>)> {
    let target = if name.is_field("attribute") { name.parent()? } else { name };
    let patterns = target
        .ancestors()
        .take_while(|outer| outer.is(&["pattern_list", "tuple_pattern", "list_pattern"]));
    let whole = patterns.last().unwrap_or(target);
    let (parent, owner) = (whole.parent()?, name.enclosing(&SCOPES)?);
    let is_bound =
        whole.is_field("left") && parent.is(&["assignment", "for_statement", "for_in_clause"]);
    if target != name {
        let class = name.enclosing(&["class_definition"])?;
        return is_bound.then_some((Storage::Field, class));
    }
    let is_a_parameter = parent.kind().ends_with("parameters")
        || parent.kind().ends_with("parameter") && parent.named_child(0) == Some(name);
    let says_so = |node: &Node| {
        node.is(&["global_statement", "nonlocal_statement"])
            && node
                .operands()
                .iter()
                .any(|&declared| source.text_of(declared) == source.text_of(name))
    };
    match () {
        _ if is_a_parameter => Some((Storage::Parameter, owner)),
        _ if !is_bound => None,
        _ if owner.is(&["module"]) => Some((Storage::Global, owner)),
        _ if owner.descendants().iter().any(says_so) => None,
        _ => Some((Storage::Local, owner)),
    }
}

fn is_used_as_a_container(source: &Parsed, name: Node) -> bool {
    let used = if name.is_field("attribute") { name.parent().unwrap_or(name) } else { name };
    let Some(parent) = used.parent() else { return false };
    let callee = parent.parent().map_or("", |call| source.field(call, "function"));
    let value = source.field(parent, "right");
    source.as_subscript(parent).is_some_and(|(container, _)| container == used)
        || used.is_field("object")
        || used.is_field("right") && parent.is(&["for_statement", "for_in_clause"])
        || used.is_field("left")
            && parent.is(&["assignment"])
            && value.starts_with(['[', '{'])
            && !value.contains("][")
        || ["len", "sum", "any", "all", "zip", "enumerate"].contains(&callee)
}

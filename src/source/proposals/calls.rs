//! A call that is missing, and one whose result is dropped.

use rustc_hash::FxHashMap;
use tree_sitter::Node;

use super::Proposals;
use super::names::resemblance;
use crate::source::{CALLS, EditKind, NodeExt, Parsed, Rewrite, Scope, Variable};

/// A result may have been meant for one of so many of the nearest variables.
const NEAREST: usize = 6;

pub(super) struct Definition<'a> {
    node: Node<'a>,
    is_called: bool,
}

pub(super) type Functions<'a> = FxHashMap<&'a str, Definition<'a>>;

pub(super) fn functions(source: &Parsed) -> Functions<'_> {
    let callees = source.nodes_of(&CALLS).filter_map(|call| source.callee(call));
    let called: Vec<_> = callees.map(|name| source.text_of(name)).collect();
    let definitions = source.nodes().filter(|&node| (source.grammar.is_a_function)(node));
    let named = definitions.map(|node| (source.function_name(node), node));
    named
        .map(|(name, node)| (name, Definition { node, is_called: called.contains(&name) }))
        .collect()
}

pub(super) fn propose(statement: Node, functions: &Functions, edits: &mut Proposals) {
    let source = edits.source;
    let calls = statement.is(&["expression_statement"]).then(|| statement.descendants());
    let of_the_source = |call| {
        let name = source.callee(call)?;
        Some((call, name, functions.get(source.text_of(name))?))
    };
    let Some((call, name, function)) = calls.into_iter().flatten().find_map(of_the_source) else {
        return;
    };
    repeat(statement, call, name, functions, edits);
    if call.parent() == Some(statement) {
        keep_the_result(call, function.node, edits);
    }
}

/// The same call once more: as it is, of another function, or for the other board.
fn repeat(statement: Node, call: Node, name: Node, functions: &Functions, edits: &mut Proposals) {
    let (source, scope, own) = (edits.source, edits.scope, edits.source.text_of(name));
    let mut add = |old: &str, new: &str, related: &[Node], likelihood| {
        let mut rewrite = Rewrite::default();
        for token in source.tokens(statement).filter(|&token| source.text_of(token) == old) {
            rewrite.replace(token.byte_range(), new.into());
        }
        let text = rewrite.apply_within(&source.text, statement.byte_range());
        let snippet = source.as_a_snippet(statement, &text);
        let edit = source.inserting_after(EditKind::InsertStatement, statement, &snippet);
        edits.add_together(edit, related, likelihood);
    };
    add(own, own, &[], 0.2);
    let signature = scope.functions.iter().find(|it| it.name == own).map(|it| &it.signature);
    let alike = scope.functions.iter().filter(|other| {
        Some(&other.signature) == signature && other.visible.contains(&statement.start_byte())
    });
    for (other, function) in alike.filter_map(|it| Some((it.name, functions.get(it.name)?))) {
        let likelihood = if function.is_called { 0.1 } else { 0.7 };
        add(own, other, &[function.node], likelihood + 0.2 * resemblance(own, other));
    }
    let visible = scope.visible_at(statement.start_byte());
    for board in arguments(call, source, scope).filter(|it| it.dimensions > 0) {
        for other in visible.iter().filter(|other| other.has_the_type_of(board)).take(NEAREST) {
            add(board.name, other.name, &[], 0.1 + 0.3 * resemblance(board.name, other.name));
        }
    }
}

/// A function that returns a board was meant to replace it, and one that returns a number to add it.
fn keep_the_result(call: Node, function: Node, edits: &mut Proposals) {
    let (source, scope) = (edits.source, edits.scope);
    let returns = function.descendants().into_iter().filter(|node| node.is(&["return_statement"]));
    let Some(value) = returns.filter_map(|statement| statement.operands().pop()).next_back() else {
        return;
    };
    let returned = scope.resolve(source.text_of(value), value.start_byte());
    let mut add = |variable: &Variable, operator, likelihood| {
        let text = format!("{} {operator} {}", variable.name, source.text_of(call));
        edits.replace(EditKind::KeepResult, call, text, likelihood);
    };
    let is_unchecked = !source.grammar.has_braces;
    for argument in arguments(call, source, scope) {
        if is_unchecked || returned.is_some_and(|returned| returned.has_the_type_of(argument)) {
            add(argument, "=", 0.8);
        }
    }
    if is_unchecked || source.field(function, "type") == "int" {
        let visible = scope.visible_at(call.start_byte()).into_iter();
        for total in visible.filter(|it| it.is_integer() && !it.is_constant).take(2 * NEAREST) {
            add(total, "+=", 0.3);
        }
    }
}

/// Those that are plain variables.
fn arguments<'a>(
    call: Node<'a>,
    source: &'a Parsed,
    scope: &'a Scope<'a>,
) -> impl Iterator<Item = &'a Variable<'a>> {
    let arguments = call.get("arguments").into_iter().flat_map(NodeExt::operands);
    arguments.filter_map(|argument| scope.resolve(source.text_of(argument), argument.start_byte()))
}

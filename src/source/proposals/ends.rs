//! A list that is used at the wrong end, which turns the order of its lines round.

use tree_sitter::Node;

use super::Proposals;
use crate::source::{EditKind, NodeExt};

/// A method, how many arguments it has here, and the call at the other end. In that, `{list}` is
/// the list and `{last}` is the last argument.
const OTHER_END: [(&str, usize, &str); 14] = [
    ("append", 1, "insert(0, {last})"),
    ("append", 1, "appendleft({last})"),
    ("appendleft", 1, "append({last})"),
    ("insert", 2, "append({last})"),
    ("pop", 0, "pop(0)"),
    ("pop", 0, "popleft()"),
    ("pop", 1, "pop()"),
    ("popleft", 0, "pop()"),
    ("push_back", 1, "insert({list}.begin(), {last})"),
    ("push_front", 1, "push_back({last})"),
    ("addFirst", 1, "addLast({last})"),
    ("addLast", 1, "addFirst({last})"),
    ("add", 1, "add(0, {last})"),
    ("add", 2, "add({last})"),
];

pub(super) fn propose(call: Node, edits: &mut Proposals) {
    let source = edits.source;
    let Some((method, arguments)) = source.callee(call).zip(call.get("arguments")) else { return };
    let Some(list) = source.text[call.start_byte()..method.start_byte()].strip_suffix('.') else {
        return;
    };
    let (name, arguments) = (source.text_of(method), arguments.operands());
    // A compiler has a say in the other languages, where a queue has no index and a stack one end.
    let declared = edits.scope.resolve(list, call.start_byte());
    let is_possible = match name {
        "add" => declared.is_some_and(|list| list.base_type.contains("List")),
        "pop" | "insert" | "append" => !source.grammar.has_braces,
        _ => true,
    };
    let last = arguments.last().map_or("", |&argument| source.text_of(argument));
    for (own, count, other) in OTHER_END {
        if is_possible && (own, count) == (name, arguments.len()) {
            let text = other.replace("{list}", list).replace("{last}", last);
            edits.add(EditKind::Reverse, method.start_byte()..call.end_byte(), text, 0.45);
        }
    }
}

//! The edits that Python spells in its own way, and those for its traps.

use tree_sitter::Node;

use crate::source::{
    EditKind, Form, NodeExt, Place, Proposals, StatementExt, Storage, can_change_its_keyword,
};

pub(super) fn propose(place: Place, edits: &mut Proposals) {
    match place {
        Place::Site(site) => at_a_site(site.node, site.form, edits),
        Place::Statement(statement) => {
            reverse(statement, edits);
            reach_the_caller(statement, edits);
        }
    }
}

fn at_a_site(node: Node, form: Form, edits: &mut Proposals) {
    let text = edits.source.text_of(node);
    match (form, text) {
        (Form::Keyword, "elif") => edits.replace(EditKind::Branch, node, "if", 0.7),
        (Form::Keyword, _) if node.parent().is_some_and(can_change_its_keyword) => {
            edits.replace(EditKind::Branch, node, if text == "if" { "while" } else { "if" }, 0.8);
        }
        (Form::Condition, _) if node.is(&["identifier", "call", "subscript"]) => {
            edits.replace(EditKind::Negation, node, format!("not {text}"), 0.3);
        }
        (Form::Statement, _) => node.descendants().into_iter().for_each(|it| copy_rows(it, edits)),
        _ => {}
    }
}

/// Rows that are one list under several names.
fn copy_rows(node: Node, edits: &mut Proposals) {
    let source = edits.source;
    let (Some(left), Some(right)) = (node.get("left"), node.get("right")) else { return };
    let mut add = |node, text, likelihood| edits.replace(EditKind::CopyRow, node, text, likelihood);
    let value = source.text_of(right);
    if node.is(&["assignment"]) && left.is(&["subscript"]) && right.is(&["subscript", "identifier"])
    {
        match right.get("subscript").is_some_and(|index| index.is(&["slice"])) {
            true => add(right, format!("[row[:] for row in {value}]"), 0.5),
            false => add(right, format!("{value}[:]"), 0.7),
        }
    } else if let ("*", "list", [row]) =
        (source.field(node, "operator"), left.kind(), &left.operands()[..])
        && source.text_of(*row).starts_with('[')
    {
        add(node, format!("[{} for _ in range({value})]", source.text_of(*row)), 1.0);
    }
}

/// A `for` goes over the same items the other way.
fn reverse(a_loop: Node, edits: &mut Proposals) -> Option<()> {
    let (source, items) = (edits.source, a_loop.get("right")?);
    let arguments = items.get("arguments").map_or(Vec::new(), NodeExt::operands);
    let reversed = match (source.field(items, "function"), &arguments[..]) {
        ("range", &[end]) => format!("range({}, -1, -1)", source.plus(end, -1)),
        ("range", &[start, end]) => {
            format!("range({}, {}, -1)", source.plus(end, -1), source.plus(start, -1))
        }
        ("range", &[start, end, step]) if source.text_of(step) == "-1" => {
            match (source.plus(end, 1), source.plus(start, 1)) {
                (start, end) if start == "0" => format!("range({end})"),
                (start, end) => format!("range({start}, {end})"),
            }
        }
        ("reversed", &[items]) => source.text_of(items).into(),
        _ => format!("reversed({})", source.text_of(items)),
    };
    edits.replace(EditKind::Reverse, items, reversed, 0.7);
    Some(())
}

/// To assign a name in a function changes neither the caller's list nor the global of that name.
fn reach_the_caller(statement: Node, edits: &mut Proposals) -> Option<()> {
    let source = edits.source;
    let target = statement.named_child(0)?.get("left").filter(|left| left.is(&["identifier"]))?;
    let (name, function) = (source.text_of(target), source.function_around(statement)?);
    let own = edits.scope.variables.iter().filter(|variable| variable.name == name);
    let (inside, outside): (Vec<_>, Vec<_>) =
        own.partition(|variable| source.function_around(variable.node) == Some(function));
    if inside.first()?.storage == Storage::Parameter {
        // A function that returns the list is meant to have its result assigned.
        let likelihood = if function.holds(&["return_statement"]) { 0.3 } else { 0.7 };
        edits.replace(EditKind::KeepResult, target, format!("{name}[:]"), likelihood);
    } else if outside.iter().any(|variable| source.function_around(variable.node).is_none()) {
        let first = *function.get("body")?.body_statements().first()?;
        let edit =
            source.inserting_before(EditKind::InsertStatement, first, &format!("global {name}"));
        edits.add_together(edit, &[], 0.7);
    }
    Some(())
}

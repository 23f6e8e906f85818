//! The edits that C, C++ and Java spell alike: to a keyword, to a test, and to the steps of a `for`.

use tree_sitter::Node;

use crate::source::{EditKind, Form, JUMPS, LOOPS, NodeExt, Place, Proposals, StatementExt};

pub(crate) fn propose(place: Place, edits: &mut Proposals) {
    match place {
        Place::Site(site) => at_a_site(site.node, site.form, edits),
        Place::Statement(statement) => {
            step_again(statement, edits);
            reverse(statement, edits);
        }
    }
}

fn at_a_site(node: Node, form: Form, edits: &mut Proposals) {
    let text = edits.source.text_of(node);
    match form {
        Form::Keyword => {
            edits.replace(EditKind::Branch, node, if text == "if" { "while" } else { "if" }, 0.8)
        }
        Form::Fixed if text == "else" => {
            let end = node.next_sibling().map_or(node.end_byte(), |next| next.start_byte());
            edits.add(EditKind::Branch, node.start_byte()..end, "", 0.7);
        }
        Form::Condition
            if !node.is(&["binary_expression", "unary_expression", "assignment_expression"]) =>
        {
            edits.replace(EditKind::Negation, node, format!("!{text}"), 0.3);
        }
        _ => {}
    }
}

/// After a shift the same line has to be tested again, and after a domino its other half must not be.
fn step_again(last: Node, edits: &mut Proposals) {
    let ends_a_branch = last.owner().is_some_and(|owner| !owner.is(&LOOPS))
        && last.neighbours().1.is_empty()
        && !last.is(&JUMPS);
    let step = last.ancestors().find_map(|node| node.get("update"));
    if let Some(step) = step.filter(|step| ends_a_branch && step.is(&["update_expression"])) {
        let step = edits.source.text_of(step);
        edits.insert_after(last, &format!("{};", opposite(step)), 0.75);
        edits.insert_after(last, &format!("{step};"), 0.4);
    }
}

/// A `for` that counts by ones goes over the same numbers the other way.
fn reverse(a_loop: Node, edits: &mut Proposals) -> Option<()> {
    let source = edits.source;
    let start = a_loop.get("initializer").or(a_loop.get("init"))?;
    let first = start.get("declarator").unwrap_or(start);
    let first = first.get("value").or(first.get("right"))?;
    let (test, step) = (a_loop.get("condition")?, a_loop.get("update")?);
    let (operator, bound) = (test.get("operator")?, test.get("right")?);
    let (from, to) = (source.text_of(first), source.text_of(bound));
    let (last, turned) = match operator.kind() {
        _ if !step.is(&["update_expression"]) || start.get_all("declarator").len() > 1 => None,
        "<" => Some((source.plus(bound, -1), ">=")),
        "<=" => Some((to.into(), ">=")),
        ">" => Some((source.plus(bound, 1), "<=")),
        ">=" => Some((to.into(), "<=")),
        _ => None,
    }?;
    let between = |one: Node, next: Node| &source.text[one.end_byte()..next.start_byte()];
    let text = [
        &last,
        between(first, operator),
        turned,
        between(operator, bound),
        from,
        between(bound, step),
        &opposite(source.text_of(step)),
    ];
    edits.add(EditKind::Reverse, first.start_byte()..step.end_byte(), text.concat(), 0.7);
    Some(())
}

fn opposite(step: &str) -> String {
    if step.contains("++") { step.replace("++", "--") } else { step.replace("--", "++") }
}

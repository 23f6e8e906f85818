//! Edits to whole statements of C, C++ and Java: one too many, one missing, or the wrong kind.

use tree_sitter::Node;

use super::{BLOCKS, CASES, LOOPS, breakable, function_of};
use crate::source::{EditKind, Form, NodeExt, Proposals, Site};

pub(crate) fn propose(site: &Site, edits: &mut Proposals) {
    let (node, source) = (site.node, edits.source);
    let text = source.text_of(node);
    let is_in_a_block = node.has_parent(&BLOCKS) || node.has_parent(&CASES);
    match site.form {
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
        Form::Gap => {
            for (statement, likelihood) in missing_after(node, edits) {
                edits.add(
                    EditKind::InsertStatement,
                    site.span(),
                    format!(" {statement}"),
                    likelihood,
                );
            }
        }
        Form::Statement if node.is(&["expression_statement"]) => {
            if !function_of(node).is_some_and(|function| function.is(&["constructor_declaration"]))
            {
                edits.replace(
                    EditKind::DeleteStatement,
                    node,
                    if is_in_a_block { "" } else { ";" },
                    0.2,
                );
            }
            if !is_in_a_block && breakable(node).next().is_some() {
                edits.replace(EditKind::InsertStatement, node, format!("{{ {text} break; }}"), 0.4);
            }
        }
        Form::Statement if !node.is(&["return_statement"]) || text == "return;" => {
            edits.replace(
                EditKind::DeleteStatement,
                node,
                if is_in_a_block { "" } else { ";" },
                0.5,
            );
            jumps(node, edits)
                .into_iter()
                .for_each(|jump| edits.replace(EditKind::Jump, node, jump, 0.5));
        }
        _ => {}
    }
}

fn missing_after(last: Node, edits: &Proposals) -> Vec<(String, f32)> {
    let owner = last
        .parent()
        .and_then(|parent| if parent.is(&CASES) { Some(parent) } else { parent.parent() });
    let ends_a_loop = owner.is_some_and(|owner| owner.is(&LOOPS));
    let likelihood = |jump: &str| match jump {
        _ if ends_a_loop => 0.15,
        "break;" => 0.8,
        _ => 0.3,
    };
    let mut missing: Vec<_> =
        jumps(last, edits).into_iter().map(|jump| (jump.into(), likelihood(jump))).collect();
    // After a shift, the same line has to be tested again.
    let step = breakable(last).find_map(|node| node.get("update")).filter(|_| !ends_a_loop);
    if let Some(step) = step.map(|step| edits.source.text_of(step)) {
        let back =
            if step.contains("++") { step.replace("++", "--") } else { step.replace("--", "++") };
        missing.extend((back != step).then(|| (format!("{back};"), 0.5)));
    }
    missing
}

/// The jumps that are legal beside a node.
fn jumps(node: Node, edits: &Proposals) -> Vec<&'static str> {
    let is_void =
        function_of(node).is_some_and(|function| edits.source.field(function, "type") == "void");
    let legal = [
        ("break;", breakable(node).next().is_some()),
        ("continue;", breakable(node).any(|node| node.is(&LOOPS))),
        ("return;", is_void),
    ];
    legal.into_iter().filter_map(|(jump, is_legal)| is_legal.then_some(jump)).collect()
}

//! A number that is one off, or is another number, or should have been a variable.

use tree_sitter::Node;

use super::Proposals;
use crate::run::LONGEST_GAME;
use crate::source::edit::EditKind;
use crate::source::site::Form;
use crate::source::tree::{NodeExt, Parsed};

/// The numbers of the game are no larger than this.
const LARGEST: i64 = 10;
/// A number may stand for one of so many of the nearest variables.
const NEAREST: usize = 5;

/// The small numbers that the source has anywhere.
pub(crate) fn in_use(source: &Parsed) -> Vec<i64> {
    let nodes = source.nodes();
    let mut numbers: Vec<_> = nodes.filter_map(|node| value(source, node)).collect();
    numbers.retain(|number| (0..=LARGEST).contains(number));
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

pub(crate) fn propose(node: Node, form: Form, in_use: &[i64], edits: &mut Proposals) {
    let source = edits.source;
    let Some((number, parent)) = value(source, node).zip(node.parent()) else { return };
    if value(source, parent).is_some() {
        return;
    }
    if (LARGEST * LARGEST..=LONGEST_GAME as i64).contains(&number) {
        // This is room for every move, counted from 1.
        return edits.replace(EditKind::ArraySize, node, (LONGEST_GAME + 1).to_string(), 1.0);
    } else if parent.is(&["array_declarator"]) {
        return edits.replace(EditKind::ArraySize, node, number.saturating_add(1).to_string(), 1.0);
    }
    let operator = source.field(parent, "operator");
    let is_a_term = node.is_field("right") && ["+", "-"].contains(&operator);
    let mut change = |to: i64, likelihood| match parent.get("left") {
        Some(left) if is_a_term && to == 0 => {
            edits.add(EditKind::Number, left.end_byte()..node.end_byte(), "", likelihood)
        }
        _ if to < 0 && (is_a_term || to < -2) => {}
        _ => edits.replace(
            EditKind::Number,
            node,
            to.to_string(),
            if to < 0 { likelihood / 2.0 } else { likelihood },
        ),
    };
    if !(-2 * LARGEST..=2 * LARGEST).contains(&number) {
        return;
    }
    change(number + 1, 0.9);
    change(number - 1, 0.9);
    if form == Form::Fixed {
        return;
    }
    for other in [number + 2, number - 2, 0, -number] {
        change(other, 0.3);
    }
    if number >= 2 {
        in_use.iter().for_each(|&other| change(other, 0.15));
    }
    let variables = edits.scope.visible_at(node.start_byte());
    let integers = variables.iter().filter(|variable| variable.is_integer() && variable.is_local());
    for variable in integers.take(if is_a_term { 1 } else { NEAREST }) {
        edits.replace(EditKind::Number, node, variable.name, if number >= 2 { 0.3 } else { 0.15 });
    }
}

/// The value of a decimal literal, with its sign if it has one.
fn value(source: &Parsed, node: Node) -> Option<i64> {
    if node.is(source.grammar.integers) {
        source.text_of(node).trim_end().parse().ok()
    } else {
        None
    }
}

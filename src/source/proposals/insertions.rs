//! A statement that is missing: a jump, a variable's fresh start, or the emptying of a line.

use tree_sitter::Node;

use super::Proposals;
use crate::source::{EditKind, JUMPS, LOOPS, NodeExt, Parsed, Rewrite, SWITCHES, StatementExt};

/// The outer pale line has one of these indices, in a board of its own or in the whole grid.
const OUTER_LINES: [usize; 2] = [0, 4];

pub(super) fn propose(statement: Node, edits: &mut Proposals) {
    let owner = statement.owner();
    let ends_a_case = statement.has_parent(&["case_statement", "switch_block_statement_group"]);
    if (owner.is_some() || ends_a_case)
        && statement.neighbours().1.is_empty()
        && !statement.is(&JUMPS)
        && !statement.is(&["pass_statement"])
    {
        // At the end of a loop's own body, a jump would leave it only one round.
        let weight = if owner.is_some_and(|owner| owner.is(&LOOPS)) { 0.15 } else { 1.0 };
        for (jump, likelihood) in jumps_beside(statement, edits.source) {
            edits.insert_after(statement, &edits.source.statement(jump), weight * likelihood);
        }
    }
    if statement.is(&LOOPS) {
        start_afresh(statement, edits);
        empty_the_outer_lines(statement, edits);
    }
}

/// The jumps that are legal beside a statement, and how often each is forgotten.
pub(super) fn jumps_beside(statement: Node, source: &Parsed) -> Vec<(&'static str, f32)> {
    let is_void = |function| matches!(source.field(function, "type"), "void" | "");
    let is_in_a_loop = statement.enclosing(&LOOPS).is_some();
    let is_in_a_switch = statement.enclosing(&SWITCHES).is_some();
    let legal = [
        ("break", 0.8, is_in_a_loop || is_in_a_switch),
        ("continue", 0.3, is_in_a_loop),
        ("return", 0.3, source.function_around(statement).is_some_and(is_void)),
    ];
    legal
        .into_iter()
        .filter(|jump| jump.2)
        .map(|(jump, likelihood, _)| (jump, likelihood))
        .collect()
}

/// A count or a flag that is set before a loop may have been meant for each of its rounds.
fn start_afresh(a_loop: Node, edits: &mut Proposals) {
    let source = edits.source;
    let Some(body) = a_loop.get("body") else { return };
    let Some(&first) = body.body_statements().first() else { return };
    let earlier = a_loop.neighbours().0.into_iter().filter(|other| other.bodies().is_empty());
    for setter in earlier.flat_map(NodeExt::descendants) {
        let parts = [["declarator", "value"], ["name", "value"], ["left", "right"]];
        let parts = parts.iter().find_map(|[name, value]| setter.get(name).zip(setter.get(value)));
        let Some([name, value]) =
            parts.map(|parts| <[_; 2]>::from(parts).map(|it| source.text_of(it)))
        else {
            continue;
        };
        let is_set = |token: Node| {
            source.text_of(token) == name
                && (token.is_field("left") && token.parent().is_some_and(is_an_assignment)
                    || token.has_parent(&["update_expression"]))
        };
        if ["0", "1", "true", "false", "True", "False"].contains(&value)
            && source.tokens(body).any(is_set)
        {
            let snippet = source.statement(&format!("{name} = {value}"));
            let edit = source.inserting_before(EditKind::InsertStatement, first, &snippet);
            edits.add_together(edit, &[setter], 0.45);
        }
    }
}

/// After a loop that copies each line from the one behind, the outer lines still have their tiles.
/// The learner's own copying, with a 0 for its value, empties them.
fn empty_the_outer_lines(a_loop: Node, edits: &mut Proposals) {
    let source = edits.source;
    let Some((copying, assignment, index)) = shift_in(a_loop, source) else { return };
    let (Some(cell), Some(value)) = (assignment.get("left"), assignment.get("right")) else {
        return;
    };
    let name = source.tokens(cell).next().map_or("", |name| source.text_of(name));
    let board = edits.scope.resolve(name, cell.start_byte());
    let is_a_row =
        source.as_subscript(cell).is_some_and(|(row, _)| source.as_subscript(row).is_none());
    let nothing = match (is_a_row, source.grammar.has_braces) {
        (true, true) => return,
        (true, false) => "[0] * 4",
        _ if board.is_some_and(|board| board.base_type.starts_with("bool")) => "false",
        _ => "0",
    };
    let on_line = |line: usize| {
        let (before, after) =
            (cell.start_byte()..index.start_byte(), index.end_byte()..cell.end_byte());
        format!("{}{line}{} = ", &source.text[before], &source.text[after])
    };
    for outer in OUTER_LINES {
        let both = (!is_a_row).then(|| (on_line(outer) + &on_line(outer + 1), 0.45));
        for (cells, likelihood) in [(on_line(outer), 0.55)].into_iter().chain(both) {
            let mut rewrite = Rewrite::default();
            rewrite.replace(cell.start_byte()..value.end_byte(), cells + nothing);
            let text = rewrite.apply_within(&source.text, source.span_of(&[copying]));
            edits.insert_after(a_loop, &source.as_a_snippet(copying, &text), likelihood);
        }
    }
}

/// The statement in a loop's body that copies one line of a table to another, the assignment in
/// that, and the index of the line that is written.
fn shift_in<'a>(a_loop: Node<'a>, source: &Parsed) -> Option<(Node<'a>, Node<'a>, Node<'a>)> {
    let body = a_loop.get("body")?;
    let mut head = source.tokens(a_loop).take_while(|token| token.start_byte() < body.start_byte());
    let counter = source.text_of(head.find(|token| token.is(&["identifier"]))?);
    let indices = |cell: Node<'a>| {
        let inner = |&(container, _): &(Node<'a>, Node<'a>)| source.as_subscript(container);
        std::iter::successors(source.as_subscript(cell), inner).map(|(_, index)| index)
    };
    body.body_statements().into_iter().find_map(|copying| {
        let mut assignments = copying.descendants().into_iter().filter(|&it| is_an_assignment(it));
        let assignment = assignments.next().filter(|_| assignments.next().is_none())?;
        // A row may be copied by a slice or a call, in which its own subscript lies.
        let is_of_the_table = |&node: &Node<'a>| {
            indices(node).count() == assignment.get("left").map_or(0, |it| indices(it).count())
        };
        let read = assignment.get("right")?.descendants().into_iter().find(is_of_the_table)?;
        let mut pairs = indices(assignment.get("left")?).zip(indices(read));
        let (index, _) = pairs.find(|&(to, from)| source.text_of(to) != source.text_of(from))?;
        let is_the_counter = source.tokens(index).any(|token| source.text_of(token) == counter);
        is_the_counter.then_some((copying, assignment, index))
    })
}

fn is_an_assignment(node: Node) -> bool {
    node.kind().contains("assignment")
}

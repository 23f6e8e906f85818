//! A statement too many, a test too many, or the wrong jump.

use tree_sitter::Node;

use super::Proposals;
use super::insertions::jumps_beside;
use crate::source::{DECLARATIONS, EditKind, JUMPS, NodeExt, StatementExt};

pub(super) fn propose<'a>(statement: Node<'a>, edits: &mut Proposals) {
    let (source, (earlier, later)) = (edits.source, statement.neighbours());
    let is_a_bare_jump = statement.is(&JUMPS) && statement.operands().is_empty()
        || statement.is(&["pass_statement"]);
    let likelihood = match () {
        _ if statement.is(&DECLARATIONS) || statement.is(&JUMPS) && !is_a_bare_jump => return,
        // Whatever it lies in would be left with nothing to do, and should go too.
        _ if earlier.is_empty() && later.is_empty() => 0.02,
        _ if is_a_bare_jump => 0.6,
        _ => 0.3,
    };
    let only_inside = |outer: &Node<'a>| match &outer.bodies()[..] {
        [body] => <[Node; 1]>::try_from(body.body_statements()).ok().map(|[only]| only),
        _ => None,
    };
    let nest: Vec<_> = std::iter::successors(Some(statement), only_inside).collect();
    edits.add_together(
        [source.deleting(EditKind::DeleteStatement, &[statement])],
        &nest,
        likelihood,
    );
    if is_a_bare_jump {
        for (jump, forgotten) in jumps_beside(statement, source) {
            let likelihood = if statement.is(&JUMPS) { 0.5 } else { forgotten };
            edits.replace(EditKind::Jump, statement, source.statement(jump), likelihood);
        }
    }
    if let ("if_statement", [body]) = (statement.kind(), &statement.bodies()[..])
        && let run @ [.., last] = &body.body_statements()[..]
        && !last.is(&JUMPS)
        && (statement.is_in_a_block() || run.len() == 1)
    {
        let edit = source.replacing(EditKind::Unwrap, &[statement], &source.snippet(run));
        edits.add_together([edit], &[], 0.35);
    }
}

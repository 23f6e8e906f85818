//! A statement in the wrong place: out of order, or inside or outside the wrong block.

use tree_sitter::Node;

use super::Proposals;
use crate::source::{CALLS, DECLARATIONS, EditKind, JUMPS, LOOPS, NodeExt, StatementExt};

/// A statement is moved past at most so many others, or into so many blocks.
const FARTHEST: usize = 3;
/// Each place that a statement is moved to costs a copy of it.
const MOST_LINES: usize = 40;
/// A person is less likely to move more lines than these.
const FEW_LINES: f32 = 4.0;

#[derive(Clone, Copy)]
enum Destination<'a> {
    Before(Node<'a>),
    After(Node<'a>),
}

use Destination::{After, Before};

pub(super) fn propose(statement: Node, edits: &mut Proposals) {
    let ((earlier, later), alone) = (statement.neighbours(), &[statement]);
    if earlier.is_empty() && later.is_empty() {
        return;
    }
    // Without braces, only its indentation says which block a statement is in.
    let misplaced = if edits.source.grammar.has_braces { 0.35 } else { 0.6 };
    let out_of_order = if statement.holds(&CALLS) { 0.5 } else { 0.25 };
    let mut try_out = |run: &[Node], to, likelihood| add(run, to, likelihood, edits);
    let is_a_jump = statement.is(&JUMPS);
    if !is_a_jump {
        let down = later.iter().filter(|other| !other.is(&JUMPS)).copied().map(After);
        // To pass the one before is for that one to pass this.
        let up = earlier.iter().rev().copied().map(Before);
        for (distance, place) in (1..=FARTHEST).zip(down).chain((1..=FARTHEST).zip(up).skip(1)) {
            try_out(alone, place, out_of_order / (distance as f32).sqrt());
        }
    }

    if let Some(owner) = statement.owner() {
        let is_last_there = owner.neighbours().1.is_empty();
        if !is_a_jump || is_last_there {
            try_out(alone, After(owner), if later.is_empty() { misplaced } else { 0.15 });
        }
        if earlier.is_empty() && !is_a_jump {
            try_out(alone, Before(owner), 0.25);
        } else if !later.is_empty() && !later.iter().any(|other| other.is(&JUMPS)) {
            try_out(&[alone, &later[..]].concat(), After(owner), misplaced / 2.0);
        }
    }

    let mut inner = earlier.last().copied();
    for depth in 1..=FARTHEST {
        inner = inner.and_then(|outer| outer.bodies().pop()?.body_statements().pop());
        if let Some(last) = inner.filter(|last| !last.is(&JUMPS)) {
            try_out(alone, After(last), misplaced / depth as f32);
        }
    }
    if let Some(body) = later.first().and_then(|next| next.bodies().first().copied())
        && let Some(&first) = body.body_statements().first()
    {
        try_out(alone, Before(first), 0.25);
    }
}

fn add(run: &[Node], to: Destination, likelihood: f32, edits: &mut Proposals) {
    // A test is often only there because of where the statement was. If so, it should not go along.
    if let [statement] = run
        && let ("if_statement", [body]) = (statement.kind(), &statement.bodies()[..])
        && let inside @ [_] = &body.body_statements()[..]
        && !inside[0].is(&JUMPS)
    {
        add_as(run, inside, to, likelihood * 1.01, edits);
    }
    add_as(run, run, to, likelihood, edits);
}

/// Takes `run` out, and puts as much of it as is `kept` at the destination.
fn add_as(run: &[Node], kept: &[Node], to: Destination, likelihood: f32, edits: &mut Proposals) {
    let (source, snippet) = (edits.source, edits.source.snippet(kept));
    let kind = EditKind::InsertStatement;
    let (place, at, insertion) = match to {
        Before(next) => (next, next.start_byte(), source.inserting_before(kind, next, &snippet)),
        After(last) => (last, last.end_byte(), source.inserting_after(kind, last, &snippet)),
    };
    let can_go = |&statement: &Node| {
        !statement.is(&DECLARATIONS)
            && keeps_its_loop(statement, place)
            && (!source.grammar.has_braces || keeps_its_variables(statement, at, edits))
    };
    if let Some(insertion) = insertion
        && snippet.lines().count() <= MOST_LINES
        && kept.iter().all(can_go)
    {
        let removal = source.deleting(EditKind::MoveStatement, run);
        let bulk = (snippet.lines().count() as f32 / FEW_LINES).max(1.0);
        edits.add_together([removal, insertion], &[place], likelihood / bulk.sqrt());
    }
}

/// A `break` or a `continue` cannot be taken out of every loop.
fn keeps_its_loop(statement: Node, beside: Node) -> bool {
    beside.enclosing(&LOOPS).is_some()
        || statement.is(&LOOPS)
        || !statement.holds(&["break_statement", "continue_statement"])
}

/// Whether each name in a statement would mean the same at another byte, and hide nothing there.
fn keeps_its_variables(statement: Node, at: usize, edits: &Proposals) -> bool {
    edits.source.tokens(statement).filter(|token| token.is(&["identifier"])).all(|token| {
        let name = edits.source.text_of(token);
        let there = edits.scope.resolve(name, at);
        match edits.scope.resolve(name, token.start_byte()) {
            Some(own) if statement.byte_range().contains(&own.node.start_byte()) => {
                there.is_none_or(|other| !other.is_local())
            }
            Some(own) => there.is_some_and(|other| other.node == own.node),
            None => true,
        }
    })
}

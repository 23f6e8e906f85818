//! The places at which a probe shows its variables.

use tree_sitter::Node;

use super::counters::{bodies, count_lines, count_loops, count_rounds, loops, whole_loop};
use super::{Runtime, function_of};
use crate::languages::common::dialect::ProbeParts;
use crate::languages::common::vocabulary::Vocabulary;
use crate::source::{Form, LOOPS, NodeExt, Parsed, Rewrite, Site, is_one_of};

/// A loop of moves may lie in one over the boards, and that in one over test cases.
const MOST_OUTER_LOOPS: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct Point<'a> {
    pub kind: PointKind,
    /// The runtime knows it by this line. All the exits of a function are one point.
    pub place: usize,
    pub function: Node<'a>,
    /// It has the variables that can be named at this byte.
    pub at: usize,
    /// A light probe looks at the boards alone, and every variable slows it.
    pub wants_numbers: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PointKind {
    Print,
    Exit,
    Loop,
}

/// Makes a probe count its steps and show its variables, as far as `parts` asks. `variables` gives
/// the code that names them. It returns the loops of moves, which each language wraps in its own way.
pub(crate) fn instrument<'a>(
    source: &'a Parsed,
    sites: &[Site<'a>],
    runtime: &Runtime,
    parts: ProbeParts,
    variables: &dyn Fn(Point<'a>) -> String,
    rewrite: &mut Rewrite,
) -> Vec<(Point<'a>, Node<'a>)> {
    if parts.counts_steps {
        count_loops(source, runtime, rewrite);
        count_lines(source, sites, runtime, rewrite);
    }
    if parts.counts_steps && parts.shows_variables {
        show_variables(source, sites, runtime, variables, rewrite);
    }
    let mut found = Vec::new();
    for (point, node) in loops_of_moves(source, parts).filter(|_| parts.shows_variables) {
        if !parts.counts_steps {
            count_rounds(node, runtime, rewrite);
        }
        found.extend(whole_loop(node).map(|statement| (point, statement)));
    }
    found
}

/// Shows the variables after each print and at each exit.
fn show_variables<'a>(
    source: &'a Parsed,
    sites: &[Site<'a>],
    Runtime { prefix, vocabulary, .. }: &Runtime,
    variables: &dyn Fn(Point<'a>) -> String,
    rewrite: &mut Rewrite,
) {
    let Vocabulary { printers, stderr, .. } = vocabulary;
    let prints = |word| is_one_of(printers, word) && !is_one_of(stderr, word);
    let show = |kind, node: Node<'a>, at| {
        let function = function_of(node)?;
        let (letter, place) =
            if kind == PointKind::Print { ('p', node.line()) } else { ('e', function.line()) };
        let code = variables(Point { kind, place, function, at, wants_numbers: true });
        (!code.is_empty()).then(|| {
            format!(" if ({prefix}point('{letter}', {place})) {{ {code}{prefix}show(); }} ")
        })
    };
    for site in sites.iter().filter(|site| site.form == Form::Statement) {
        let (node, span) = (site.node, site.span());
        if node.is(&["return_statement"]) {
            let code = show(PointKind::Exit, node, span.start);
            rewrite.wrap(span, code.unwrap_or_default(), String::new());
        } else if node.descendants().iter().any(|&part| prints(source.text_of(part))) {
            let code = show(PointKind::Print, node, span.end - 1);
            rewrite.wrap(span, String::new(), code.unwrap_or_default());
        }
    }
    for body in bodies(source).filter(|&body| reaches_its_end(body)) {
        let end = body.end_byte() - 1;
        rewrite.insert(end, show(PointKind::Exit, body, end).unwrap_or_default());
    }
}

/// The loops that may go round once for each move.
fn loops_of_moves(
    source: &Parsed,
    parts: ProbeParts,
) -> impl Iterator<Item = (Point<'_>, Node<'_>)> {
    loops(source).filter_map(move |(node, body)| {
        let function = whole_loop(node).and_then(function_of)?;
        let around = node.ancestors().take_while(|&outer| outer != function);
        let is_shallow = around.filter(|outer| outer.is(&LOOPS)).count() <= MOST_OUTER_LOOPS;
        let (place, at, wants_numbers) = (node.line(), node.start_byte(), parts.counts_steps);
        let point = Point { kind: PointKind::Loop, place, function, at, wants_numbers };
        (is_shallow && can_play_a_move(body) && !has_fixed_bounds(source, node))
            .then_some((point, node))
    })
}

/// That takes a call, or else loops of its own. This keeps a probe small and quick to compile.
fn can_play_a_move(body: Node) -> bool {
    let inner_loops = body.descendants().into_iter().filter(|node| node.is(&LOOPS));
    body.holds(&["call_expression", "method_invocation", "object_creation_expression"])
        || inner_loops.count() >= 3
}

/// Its head names nothing but its own counter, as in `for (int i = 0; i < 4; i++)`.
fn has_fixed_bounds(source: &Parsed, node: Node) -> bool {
    let parts = ["initializer", "init", "condition"].into_iter().filter_map(|name| node.get(name));
    let names =
        parts.clone().flat_map(NodeExt::descendants).filter(|node| node.is(&["identifier"]));
    let mut names = names.map(|name| source.text_of(name));
    let counter = names.next();
    parts.count() == 2 && names.all(|name| Some(name) == counter)
}

/// This errs towards no, since Java refuses code that cannot be reached.
fn reaches_its_end(body: Node) -> bool {
    let can_end = |last: &Node| match last.kind() {
        "expression_statement" | "for_range_loop" | "enhanced_for_statement" => true,
        "if_statement" => last.get("alternative").is_none(),
        "for_statement" | "while_statement" => {
            last.get("condition").is_some_and(|condition| !condition.holds(&["true"]))
        }
        _ => false,
    };
    body.operands().last().is_some_and(can_end)
        && body.parts().last().is_some_and(|last| !last.is_missing())
}

//! The calls by which a copy counts its steps, and the places at which it shows its variables.

use tree_sitter::Node;

use super::{BLOCKS, CASES, LOOPS, Runtime, function_of};
use crate::languages::common::vocabulary::Vocabulary;
use crate::source::{Form, NodeExt, Parsed, Rewrite, Site, is_one_of};

/// A place at which a probe may take a snapshot of the variables.
#[derive(Clone, Copy)]
pub(crate) struct Point<'a> {
    pub function: Node<'a>,
    pub at: usize,
    pub is_after_a_print: bool,
}

impl Point<'_> {
    /// The arguments by which the runtime knows it. All the exits of a function are one point. They
    /// go by lines, which an edit leaves as they are.
    pub fn arguments(self, source: &Parsed) -> String {
        match self.is_after_a_print {
            true => format!("'p', {}", source.text[..self.at].matches('\n').count()),
            false => format!("'e', {}", self.function.line()),
        }
    }
}

pub(crate) fn count_loops(source: &Parsed, runtime: &Runtime, rewrite: &mut Rewrite) {
    let loops = source.nodes().filter(|node| node.is(&LOOPS) && !node.has_error());
    for (node, body) in loops.filter_map(|node| Some((node, node.get("body")?))) {
        if !is_instrumented(source, body) {
            continue;
        }
        let mut call_before = |statement: Node, name| {
            let call = format!("{{ {}{name}({}); ", runtime.prefix, node.line());
            rewrite.wrap(statement.byte_range(), call, " }".into());
        };
        call_before(body, "round");
        // The loops of one line count as one, and Java needs a label to stay next to its loop.
        if !node.ancestors().any(|outer| outer.is(&LOOPS) && outer.line() == node.line()) {
            let labels = node.ancestors().take_while(|node| node.is(&["labeled_statement"]));
            call_before(labels.last().unwrap_or(node), "entry");
        }
    }
}

/// Counts each line, and puts the code that `snapshot` gives after each print and at each exit.
pub(crate) fn count_lines<'a>(
    source: &'a Parsed,
    sites: &[Site<'a>],
    runtime: &Runtime,
    snapshot: &dyn Fn(Point<'a>) -> String,
    rewrite: &mut Rewrite,
) {
    let count = |node: Node| format!("{}count({})", runtime.prefix, node.line());
    let Vocabulary { printers, stderr, .. } = runtime.vocabulary;
    let prints = |word| is_one_of(printers, word) && !is_one_of(stderr, word);
    let snapshot_at = |node: Node<'a>, at, is_after_a_print| {
        function_of(node)
            .map(|function| snapshot(Point { function, at, is_after_a_print }))
            .unwrap_or_default()
    };
    for &Site { node, form, .. } in sites {
        let (mut before, mut after) = Default::default();
        if form == Form::Condition {
            rewrite.wrap(node.byte_range(), format!("({} && (", count(node)), "))".into());
        } else if form == Form::Statement {
            if node.is(&["return_statement"]) {
                before = snapshot_at(node, node.start_byte(), false);
            } else if node.descendants().iter().any(|&part| prints(source.text_of(part))) {
                after = snapshot_at(node, node.end_byte() - 1, true);
            }
            rewrite.wrap(
                node.byte_range(),
                format!("{{ {}; {before}", count(node)),
                format!(" {after}}}"),
            );
        }
    }
    for node in source.nodes().filter(|&node| is_instrumented(source, node)) {
        let Some(parent) = node.parent() else { continue };
        let is_a_statement = (parent.is(&BLOCKS) || parent.is(&CASES)) && !node.has_error();
        if is_a_statement && node.is(&["declaration", "local_variable_declaration"]) {
            rewrite.insert(node.start_byte(), format!("{}; ", count(node)));
        } else if node.is(&BLOCKS) && function_of(node) == Some(parent) && reaches_its_end(node) {
            rewrite.insert(node.end_byte() - 1, snapshot_at(node, node.end_byte() - 1, false));
        }
    }
}

/// Whether a node is in a function that runs only when the program does.
pub(crate) fn is_instrumented(source: &Parsed, node: Node) -> bool {
    function_of(node).is_some_and(|function| !source.text_of(function).starts_with("constexpr"))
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

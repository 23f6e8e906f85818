//! The smallest piece of a source around an edit that a copy can have several versions of.

use std::ops::Range;

use tree_sitter::Node;

use super::CASES;
use super::counters::is_instrumented;
use super::sites::declares_rows;
use crate::source::{
    DECLARATIONS, Edit, EditKind, Form, NodeExt, Parsed, SWITCHES, Site, is_a_statement,
};

const BLOCKS: [&str; 2] = ["compound_statement", "block"];

/// Of two slots with one span, the first in this order goes outside.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slot {
    start: usize,
    end: usize,
    pub(super) kind: SlotKind,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SlotKind {
    /// A statement, a block, or the gap between two statements.
    Statements,
    Condition,
    Value,
    Effect,
}

/// The edits in each slot. Those in an inner one go into the version of the outer one. It is `None`
/// if an edit is in no slot, as one outside every function may be.
pub(super) fn by_slot<'a>(
    source: &Parsed,
    sites: &[Site],
    edits: &[&'a Edit],
) -> Option<Vec<(Slot, Vec<&'a Edit>)>> {
    let slot_of = |&edit: &&'a Edit| Some((Slot::around(source, sites, edit)?, edit));
    let mut placed: Vec<_> = edits.iter().map(slot_of).collect::<Option<_>>()?;
    placed.sort_by_key(|(slot, _)| std::cmp::Reverse(slot.span().len()));
    let mut grouped = Vec::<(Slot, Vec<_>)>::new();
    for (slot, edit) in placed {
        match grouped.iter_mut().find(|(outer, _)| outer.holds(slot)) {
            Some((_, edits)) => edits.push(edit),
            None => grouped.push((slot, vec![edit])),
        }
    }
    Some(grouped)
}

impl Slot {
    pub(super) fn span(self) -> Range<usize> {
        self.start..self.end
    }

    fn new(Range { start, end }: Range<usize>, kind: SlotKind) -> Self {
        Self { start, end, kind }
    }

    fn holds(self, inner: Self) -> bool {
        let is_beside = inner.span().is_empty() && [self.start, self.end].contains(&inner.start);
        self == inner || self.start <= inner.start && inner.end <= self.end && !is_beside
    }

    fn around(source: &Parsed, sites: &[Site], Edit { kind, span, .. }: &Edit) -> Option<Self> {
        let in_a_site = sites.iter().filter(|site| site.holds(span)).find_map(|site| {
            let kind = match site.form {
                Form::Condition => SlotKind::Condition,
                Form::Value => SlotKind::Value,
                Form::Effect => SlotKind::Effect,
                Form::Statement | Form::Keyword | Form::Fixed => return None,
            };
            Some(Self::new(site.span(), kind))
        });
        if in_a_site.is_some() {
            return in_a_site;
        }
        // A gap lies strictly inside its block, and not at the edge of a statement.
        let margin = usize::from(span.is_empty());
        let (start, end) = (span.start.saturating_sub(margin), span.end + margin);
        let inner = source.root().descendant_for_byte_range(start, end)?;
        let is_a_gap = span.is_empty()
            && (inner.is(&BLOCKS) || inner.is(&CASES) || inner.is(&["switch_block"]));
        // A variable has to be declared in the same version as all that use it.
        let needs_its_block = *kind == EditKind::InsertDeclaration;
        let can_be_switched = |node: &Node| match node.is(&BLOCKS) {
            true => !node.has_parent(&SWITCHES) && (!needs_its_block || node.byte_range() != *span),
            false => is_a_statement(*node) && !declares(*node) && !needs_its_block,
        };
        let mut around = [inner].into_iter().chain(inner.ancestors());
        let node = around
            .find(|node| can_be_switched(node) && !node.has_parent(&["labeled_statement"]))?;
        let span = if is_a_gap && !needs_its_block { span.clone() } else { node.byte_range() };
        is_instrumented(source, node).then(|| Self::new(span, SlotKind::Statements))
    }
}

fn declares(statement: Node) -> bool {
    statement.is(&DECLARATIONS)
        || statement.is(&["expression_statement"]) && declares_rows(statement)
}

//! Every small edit that is worth trying, in any language.
//!
//! Each undoes a slip that people make: a [`numbers`] or an [`operators`] slip, the wrong one of two
//! [`names`], or a statement too many or too few, which each [`Dialect`](super::Dialect) spells.

mod names;
mod numbers;
mod operators;

use std::hash::{BuildHasher, BuildHasherDefault};
use std::ops::Range;

use rustc_hash::{FxHashSet, FxHasher};
use tree_sitter::Node;

use super::Parsed;
use super::site::{Form, Site};
use super::tree::NodeExt;
use crate::inspect::{Edit, Patch, Symptom};

/// Text in these is never edited.
const LITERALS: [&str; 5] =
    ["string", "string_literal", "raw_string_literal", "char_literal", "character_literal"];

/// The edits of one source, as they are collected site by site.
pub(crate) struct Proposals<'a> {
    pub(super) source: &'a Parsed,
    edits: Vec<Edit>,
    seen: FxHashSet<Patch>,
    counted_on: Option<usize>,
    shape: u64,
}

pub(super) fn all(source: &Parsed) -> Vec<Edit> {
    let (scope, sites) = (source.dialect.scope(source), source.dialect.sites(source));
    let (edits, seen) = Default::default();
    let mut proposals = Proposals { source, edits, seen, counted_on: None, shape: 0 };
    let in_use = numbers::in_use(source);
    for site in &sites {
        (proposals.counted_on, proposals.shape) = (site.counted_on, shape(source, site));
        source.dialect.propose(site, &scope, &mut proposals);
        let nodes = match site.form {
            Form::Keyword | Form::Gap => Vec::new(),
            _ => site.node.descendants(),
        };
        for node in nodes.into_iter().filter(|node| !node.ancestors().any(|it| it.is(&LITERALS))) {
            numbers::propose(node, site.form, &in_use, &scope, &mut proposals);
            if site.form != Form::Fixed {
                operators::propose(node, &mut proposals);
                names::propose(node, &scope, &mut proposals);
            }
        }
    }
    proposals.edits
}

impl Proposals<'_> {
    pub(super) fn replace(&mut self, node: Node, text: impl Into<String>, likelihood: f32) {
        self.add(node.byte_range(), text, likelihood);
    }

    pub(super) fn add(&mut self, span: Range<usize>, text: impl Into<String>, likelihood: f32) {
        self.push(Patch { span, text: text.into() }, likelihood, None);
    }

    pub(super) fn cure(&mut self, symptom: Symptom, node: Node, text: String) {
        self.push(Patch { span: node.byte_range(), text }, 1.0, Some(symptom));
    }

    fn push(&mut self, patch: Patch, likelihood: f32, cures: Option<Symptom>) {
        let before = &self.source.text[patch.span.clone()];
        if !before.contains('\n') && before != patch.text && self.seen.insert(patch.clone()) {
            let (counted_on, shape) = (self.counted_on, self.shape);
            self.edits.push(Edit { patch, likelihood, counted_on, shape, cures });
        }
    }

    /// Exchanges two nodes, of which `first` comes first.
    fn swap(&mut self, first: Node, second: Node, likelihood: f32) {
        let source = self.source;
        let between = &source.text[first.end_byte()..second.start_byte()];
        let swapped = [source.text_of(second), between, source.text_of(first)].concat();
        self.add(first.start_byte()..second.end_byte(), swapped, likelihood);
    }
}

/// A hash of a site's tokens, without its names and in no order.
fn shape(source: &Parsed, site: &Site) -> u64 {
    let code = match site.form {
        Form::Keyword => site.node.next_named_sibling().unwrap_or(site.node),
        _ => site.node,
    };
    let tokens = code.descendants().into_iter().filter(|it| it.child_count() == 0);
    let hash = |token: Node| {
        let is_a_name = token.kind().ends_with("identifier") || token.is(&["true", "false"]);
        let text = if is_a_name { "" } else { source.text_of(token) };
        BuildHasherDefault::<FxHasher>::default().hash_one(text)
    };
    tokens.map(hash).fold(site.form as u64, u64::wrapping_add)
}

/// The container and the index of `a[i]`.
pub(super) fn as_subscript(node: Node) -> Option<(Node, Node)> {
    if !node.is(&["subscript_expression", "array_access", "subscript"]) {
        return None;
    }
    match node.operands()[..] {
        [container, list] if list.is(&["subscript_argument_list"]) => {
            Some((container, *list.operands().first()?))
        }
        [container, index] => Some((container, index)),
        _ => None,
    }
}

/// Whether a value is stored in the node.
fn is_assigned(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    parent.is(&["update_expression", "pattern_list", "tuple_pattern", "pointer_expression"])
        || node.is_field("left")
            && (parent.kind().contains("assignment")
                || parent.is(&["for_statement", "for_in_clause"]))
        || node.is_field("right") && parent.get("operator").is_some_and(|it| it.is(&[">>"]))
}

//! The edits of one source, as they are collected site by site.

use std::hash::{BuildHasher, BuildHasherDefault};
use std::ops::Range;

use rustc_hash::{FxHashSet, FxHasher};
use tree_sitter::Node;

use crate::source::edit::{Edit, EditKind};
use crate::source::site::{Form, Site};
use crate::source::tree::{NodeExt, Parsed};

/// An edit, and what decides how early it is tried.
pub(crate) struct Proposal {
    pub edit: Edit,
    /// How likely the slip is that it undoes, from 0 to 1.
    pub likelihood: f32,
    /// The line on which a probe counts the code that is edited. Some code, such as the size of an
    /// array, is never counted.
    pub counted_on: Option<usize>,
    /// This is the same for code that differs only in its names and their order, as the code for
    /// green and for blue does.
    pub shape: u64,
}

pub(crate) struct Proposals<'a> {
    pub source: &'a Parsed,
    proposals: Vec<Proposal>,
    seen: FxHashSet<(Range<usize>, String)>,
    counted_on: Option<usize>,
    shape: u64,
}

impl<'a> Proposals<'a> {
    pub(super) fn new(source: &'a Parsed) -> Self {
        let (proposals, seen) = Default::default();
        Self { source, proposals, seen, counted_on: None, shape: 0 }
    }

    pub(super) fn move_to(&mut self, site: &Site) {
        (self.counted_on, self.shape) = (site.counted_on, shape(self.source, site));
    }

    pub(super) fn finish(self) -> Vec<Proposal> {
        self.proposals
    }

    pub fn replace(
        &mut self,
        kind: EditKind,
        node: Node,
        text: impl Into<String>,
        likelihood: f32,
    ) {
        self.add(kind, node.byte_range(), text, likelihood);
    }

    pub fn add(
        &mut self,
        kind: EditKind,
        span: Range<usize>,
        text: impl Into<String>,
        likelihood: f32,
    ) {
        let (before, text) = (&self.source.text[span.clone()], text.into());
        if !before.contains('\n')
            && before != text
            && self.seen.insert((span.clone(), text.clone()))
        {
            let (edit, counted_on, shape) =
                (Edit { kind, span, text }, self.counted_on, self.shape);
            self.proposals.push(Proposal { edit, likelihood, counted_on, shape });
        }
    }

    /// Exchanges two nodes, of which `first` comes first.
    pub(super) fn swap(&mut self, first: Node, second: Node, likelihood: f32) {
        let source = self.source;
        let between = &source.text[first.end_byte()..second.start_byte()];
        let swapped = [source.text_of(second), between, source.text_of(first)].concat();
        self.add(EditKind::Swap, first.start_byte()..second.end_byte(), swapped, likelihood);
    }
}

/// A hash of a site's tokens, without its names and in no order.
fn shape(source: &Parsed, site: &Site) -> u64 {
    let code = match site.form {
        Form::Keyword => site.node.next_named_sibling().unwrap_or(site.node),
        _ => site.node,
    };
    let tokens = code.descendants().into_iter().filter(|token| token.child_count() == 0);
    let hash = |token: Node| {
        let is_a_name = token.kind().ends_with("identifier") || token.is(&["true", "false"]);
        let text = if is_a_name { "" } else { source.text_of(token) };
        BuildHasherDefault::<FxHasher>::default().hash_one(text)
    };
    tokens.map(hash).fold(site.form as u64, u64::wrapping_add)
}

//! The edits of one source, as they are collected place by place.

use std::hash::{BuildHasher, BuildHasherDefault};
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHasher};
use tree_sitter::Node;

use crate::source::{Edit, EditKind, Form, Lines, NodeExt, Parsed, Scope, Site};

/// Edits that undo one slip together, and what decides how early they are tried.
pub(crate) struct Proposal {
    /// There is at least one, and the first is the one to point at.
    pub edits: Vec<Edit>,
    /// How likely the slip is. The most usual ones have 1.
    pub likelihood: f32,
    /// Whether it is a usual edit, and the learner has written just that for the other board.
    pub has_a_precedent: bool,
    /// The slip could show on any of these lines.
    pub lines: Vec<usize>,
    /// The line on which a probe counts the code that is edited. Some code, such as the size of an
    /// array, is never counted.
    pub counted_on: Option<usize>,
    /// This is the same for code that differs only in its names and their order, as the code for
    /// green and for blue does.
    pub shape: u64,
}

pub(crate) struct Proposals<'a> {
    pub source: &'a Parsed,
    pub scope: &'a Scope<'a>,
    sites: &'a [Site<'a>],
    lines: Lines,
    proposals: Vec<Proposal>,
    /// The index of the proposal that makes each set of changes.
    seen: FxHashMap<Vec<(Range<usize>, String)>, usize>,
    /// What the proposals at the current place have in common.
    here: Proposal,
    /// So many proposals had been made when the other board came to be looked at.
    usual: usize,
}

impl<'a> Proposals<'a> {
    pub(super) fn new(source: &'a Parsed, scope: &'a Scope<'a>, sites: &'a [Site<'a>]) -> Self {
        let (proposals, seen, lines) = (Vec::new(), FxHashMap::default(), Lines::new(&source.text));
        Self {
            source,
            scope,
            sites,
            lines,
            proposals,
            seen,
            here: Proposal::at(Vec::new(), None, 0),
            usual: 0,
        }
    }

    /// The value of a global shows wherever it is used.
    pub(super) fn move_to_site(&mut self, site: &Site) {
        let source = self.source;
        let globals = self.scope.variables.iter().filter(|variable| {
            !variable.is_local()
                && variable.node.line() == site.node.line()
                && variable.node.start_byte() <= site.node.start_byte()
                && source.function_around(site.node).is_none()
        });
        let uses = globals.max_by_key(|variable| variable.node.start_byte()).map(|variable| {
            let names = source.nodes_of(&["identifier"]);
            names.filter(|&name| source.text_of(name) == variable.name).map(NodeExt::line).collect()
        });
        let code = match site.form {
            Form::Keyword => site.node.next_named_sibling().unwrap_or(site.node),
            _ => site.node,
        };
        self.here = Proposal::at(uses.unwrap_or_default(), site.counted_on, shape(source, code));
    }

    pub(super) fn move_to_statement(&mut self, statement: Node) {
        let inside = self.sites.iter().filter(|site| site.node.line() == statement.line());
        let counted_on = inside.filter_map(|site| site.counted_on).next();
        self.here = Proposal::at(vec![statement.line()], counted_on, shape(self.source, statement));
    }

    pub(super) fn turn_to_the_other_board(&mut self) {
        self.usual = self.proposals.len();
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
        self.add_together([Edit { kind, span, text: text.into() }], &[], likelihood);
    }

    pub fn insert_after(&mut self, statement: Node, snippet: &str, likelihood: f32) {
        let edit = self.source.inserting_after(EditKind::InsertStatement, statement, snippet);
        self.add_together(edit, &[], likelihood);
    }

    /// The slip could also show on the first line of any of the `related` nodes.
    pub fn add_together(
        &mut self,
        edits: impl IntoIterator<Item = Edit>,
        related: &[Node],
        likelihood: f32,
    ) {
        let changes = |edit: &Edit| self.source.text[edit.span.clone()] != edit.text;
        let edits: Vec<_> = edits.into_iter().filter(changes).collect();
        let key = edits.iter().map(|edit| (edit.span.clone(), edit.text.clone())).collect();
        if edits.is_empty() {
            return;
        }
        let own = edits.iter().map(|edit| self.lines.at(edit.span.start).0);
        let others = related.iter().map(|node| node.line()).chain(self.here.lines.clone());
        let (lines, next) = (own.chain(others).collect(), self.proposals.len());
        let index = *self.seen.entry(key).or_insert(next);
        match self.proposals.get_mut(index) {
            None => self.proposals.push(Proposal { edits, likelihood, lines, ..self.here }),
            Some(known) if index < self.usual && !known.has_a_precedent => {
                (known.likelihood, known.has_a_precedent) = (known.likelihood + likelihood, true);
            }
            Some(_) => {}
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

impl Proposal {
    fn at(lines: Vec<usize>, counted_on: Option<usize>, shape: u64) -> Self {
        Self {
            edits: Vec::new(),
            likelihood: 0.0,
            has_a_precedent: false,
            lines,
            counted_on,
            shape,
        }
    }

    pub fn kind(&self) -> &EditKind {
        &self.edits[0].kind
    }
}

/// A hash of some code's tokens, without its names and in no order.
fn shape(source: &Parsed, code: Node) -> u64 {
    let hash = |token: Node| {
        let is_a_name = token.kind().ends_with("identifier") || token.is(&["true", "false"]);
        let text = if is_a_name { "" } else { source.text_of(token) };
        BuildHasherDefault::<FxHasher>::default().hash_one(text)
    };
    source.tokens(code).map(hash).fold(0, u64::wrapping_add)
}

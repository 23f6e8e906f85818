//! Code that is right for one board, as the fix for the other.
//!
//! Most programs have the code for green and for blue side by side. For each piece of code, those
//! that are most like it get a [`translation`] into its names, and the
//! [`differences`](mod@differences) that are left are the edits.

mod differences;
mod translation;

use rustc_hash::FxHashMap;
use tree_sitter::Node;

use super::Proposals;
use crate::source::{NodeExt, Parsed, StatementExt};
use differences::differences;
use translation::Translation;

/// Each piece of code is compared with so many others.
const LIKELIEST: usize = 2;
/// They have at least this share of their tokens in common.
const LEAST_SHARED: f32 = 0.6;
/// And once translated, at least this share is the same, in the same order.
const LEAST_FIT: f32 = 0.5;
/// Shorter code is like too much else.
const FEWEST_TOKENS: usize = 25;

/// A function's body, a branch, or a statement with a body.
struct Piece<'a> {
    node: Node<'a>,
    /// How often it has each kind of token.
    kinds: FxHashMap<u16, usize>,
    length: usize,
}

pub(super) fn propose(statements: &[Node], edits: &mut Proposals) {
    let source = edits.source;
    let functions = source.nodes().filter(|&node| (source.grammar.is_a_function)(node));
    let compound = statements.iter().copied().filter(|statement| !statement.bodies().is_empty());
    let branches = compound.clone().map(StatementExt::bodies).filter(|bodies| bodies.len() > 1);
    let nodes = functions.filter_map(|function| function.get("body")).chain(compound);
    let mut pieces: Vec<_> =
        nodes.chain(branches.flatten()).map(|it| Piece::new(source, it)).collect();
    pieces.retain(|piece| piece.length >= FEWEST_TOKENS && !piece.node.has_error());

    for own in &pieces {
        let others = pieces.iter().filter(|other| own.could_be(other));
        let mut others: Vec<_> = others.map(|other| (own.shared_with(other), other)).collect();
        others.retain(|&(shared, _)| shared >= LEAST_SHARED);
        others.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (_, other) in others.into_iter().take(LIKELIEST) {
            edits
                .move_to_statement(own.node.body_statements().first().copied().unwrap_or(own.node));
            let translations = Translation::all(source, edits.scope, other.node, own.node);
            for (translation, fit) in translations.into_iter().filter(|&(_, fit)| fit >= LEAST_FIT)
            {
                let found = differences(&translation, edits.scope, own.node, other.node);
                for edit in &found {
                    add(std::slice::from_ref(edit), 0.6 * fit, edits);
                }
                for pair in found.windows(2) {
                    add(pair, 0.45 * fit, edits);
                }
                add(&found, 0.4 * fit, edits);
            }
        }
    }
}

fn add(found: &[differences::Difference], likelihood: f32, edits: &mut Proposals) {
    let all: Option<Vec<_>> = found.iter().map(|difference| difference.edit.clone()).collect();
    let related: Vec<_> = found.iter().flat_map(|it| it.statements.iter().copied()).collect();
    if differences::compile(found) {
        edits.add_together(all.unwrap_or_default(), &related, likelihood);
    }
}

impl<'a> Piece<'a> {
    fn new(source: &Parsed, node: Node<'a>) -> Self {
        let mut kinds = FxHashMap::default();
        source.tokens(node).for_each(|token| *kinds.entry(token.kind_id()).or_default() += 1);
        Self { node, length: kinds.values().sum(), kinds }
    }

    fn could_be(&self, other: &Self) -> bool {
        let (own, others) = (self.node, other.node);
        own.kind() == others.kind()
            && (own.end_byte() <= others.start_byte() || others.end_byte() <= own.start_byte())
    }

    fn shared_with(&self, other: &Self) -> f32 {
        let shared = |(kind, &count): (_, &usize)| count.min(*other.kinds.get(kind).unwrap_or(&0));
        (2 * self.kinds.iter().map(shared).sum::<usize>()) as f32
            / (self.length + other.length) as f32
    }
}

//! Every edit that is worth trying, in any language.
//!
//! Each undoes a slip that people make. Within a statement, that is one in [`numbers`], in
//! [`operators`], in the wrong one of two [`names`], or in the [`ends`] of a list. Whole statements get
//! [`removals`], [`moves`] and [`insertions`], their [`calls`] are looked at, and so is the code of the
//! [`other_board`]. A language adds the edits that it spells in its own way.

mod calls;
mod collector;
mod ends;
mod insertions;
mod moves;
mod names;
mod numbers;
mod operators;
mod other_board;
mod removals;

use tree_sitter::Node;

use super::{Form, NodeExt, Parsed, Scope, Site};
pub(crate) use collector::{Proposal, Proposals};

/// Where a language is asked for its own edits.
#[derive(Clone, Copy)]
pub(crate) enum Place<'a> {
    Site(&'a Site<'a>),
    Statement(Node<'a>),
}

pub(crate) fn propose_edits(
    source: &Parsed,
    scope: &Scope,
    sites: &[Site],
    propose: impl Fn(Place, &mut Proposals),
) -> Vec<Proposal> {
    let (mut edits, in_use) = (Proposals::new(source, scope, sites), numbers::in_use(source));
    for site in sites {
        edits.move_to_site(site);
        propose(Place::Site(site), &mut edits);
        let mut nodes =
            if site.form == Form::Keyword { Vec::new() } else { site.node.descendants() };
        let texts: Vec<_> =
            nodes.iter().filter(|it| it.is(source.grammar.texts)).copied().collect();
        nodes.retain(|node| {
            !texts.iter().any(|text| text.byte_range().contains(&node.start_byte()))
        });
        for node in nodes {
            numbers::propose(node, site.form, &in_use, &mut edits);
            if site.form != Form::Fixed {
                operators::propose(node, &mut edits);
                names::propose(node, &mut edits);
                ends::propose(node, &mut edits);
            }
        }
    }
    let (statements, functions) = (source.statements(), calls::functions(source));
    for &statement in &statements {
        edits.move_to_statement(statement);
        propose(Place::Statement(statement), &mut edits);
        removals::propose(statement, &mut edits);
        moves::propose(statement, &mut edits);
        insertions::propose(statement, &mut edits);
        calls::propose(statement, &functions, &mut edits);
    }
    edits.turn_to_the_other_board();
    other_board::propose(&statements, &mut edits);
    edits.finish()
}

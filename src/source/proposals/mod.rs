//! Every small edit that is worth trying, in any language.
//!
//! Each undoes a slip that people make: in [`numbers`], in [`operators`], or the wrong one of two
//! [`names`]. A language adds the edits that it spells in its own way, such as to whole statements.

mod collector;
mod names;
mod numbers;
mod operators;

use super::{Form, NodeExt, Parsed, Scope, Site};
pub(crate) use collector::{Proposal, Proposals};

/// `propose` adds the language's own edits at each site.
pub(crate) fn propose_edits(
    source: &Parsed,
    scope: &Scope,
    sites: &[Site],
    propose: impl Fn(&Site, &mut Proposals),
) -> Vec<Proposal> {
    let (mut edits, in_use) = (Proposals::new(source), numbers::in_use(source));
    for site in sites {
        edits.move_to(site);
        propose(site, &mut edits);
        let mut nodes = match site.form {
            Form::Keyword | Form::Gap => Vec::new(),
            _ => site.node.descendants(),
        };
        nodes.retain(|node| node.enclosing(source.grammar.texts).is_none());
        for node in nodes {
            numbers::propose(node, site.form, &in_use, scope, &mut edits);
            if site.form != Form::Fixed {
                operators::propose(node, &mut edits);
                names::propose(node, scope, &mut edits);
            }
        }
    }
    edits.finish()
}

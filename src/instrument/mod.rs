//! Reading a source file with tree-sitter, and writing copies of it that can be inspected.
//!
//! A copy is always the learner's text with spans replaced, and never a reprinted tree. So whatever
//! the parser does not understand, such as a loop made by a macro, passes through as it is.
//!
//! All that differs between languages is behind [`Dialect`]. The [`edits`] are the same for all,
//! and C, C++ and Java share the rewriting in `braces`. Each copy runs with a small runtime in its
//! own language, which reads [`SETTINGS_FILE`] and writes [`TRACE_FILE`]. An edited copy is under
//! a [`restriction`], so that it can do no harm.

#[cfg(feature = "cli")]
mod braces;
#[cfg(feature = "cli")]
mod c;
mod edits;
#[cfg(feature = "cli")]
mod java;
mod python;
mod restriction;
mod rewrite;
mod scope;
mod site;
mod subject;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod tree;

use std::fmt::Debug;
use std::ops::Range;

use tree_sitter::{Node, Parser, Tree};

use crate::inspect::{Edit, Obstacle, Patch, Strictness, Trace};
#[cfg(feature = "cli")]
pub(crate) use c::{C, CPP};
#[cfg(feature = "cli")]
pub(crate) use java::Java;
pub(crate) use python::Python;
pub(crate) use restriction::{CopyText, Restricted, Restriction};
use rewrite::Rewrite;
use scope::Scope;
use site::Site;
pub(crate) use subject::{CopyBuild, CopyBuilder, Instrumented, ParsedSource, Purpose};

/// Solutions have 2 to 15 KB. The work of an inspection grows with the size.
const LARGEST_SOURCE: usize = 64 * 1024;
/// Trees are walked by recursion, and no solution nests nearly as deep as this.
const DEEPEST_TREE: usize = 200;

/// Its first line has the [`Mode`] and the most steps. The rest says which edits to switch on.
pub(crate) const SETTINGS_FILE: &str = "monodomino.settings";
pub(crate) const TRACE_FILE: &str = "monodomino.trace";

/// How one language is read and rewritten.
pub(crate) trait Dialect: Debug + Sync {
    fn grammar(&self) -> tree_sitter::Language;

    /// The variables and functions that the source declares.
    fn scope<'a>(&self, source: &'a Parsed) -> Scope<'a>;

    /// The places at which edits are made. No two of them overlap.
    fn sites<'a>(&self, source: &'a Parsed) -> Vec<Site<'a>>;

    /// The edits at a site that only this language has, or that it spells in its own way.
    fn propose(&self, site: &Site, scope: &Scope, edits: &mut edits::Proposals);

    /// Copies that leave a [`Trace`], on the same lines as the source. Each asks less than the one
    /// before, in case that does not compile.
    fn probes(&self, source: &Parsed) -> Vec<String>;

    /// A copy with each of `variants` in it, other than those that are `None`.
    fn switchable(
        &self,
        source: &Parsed,
        variants: &[Option<&[&Patch]>],
        restriction: &Restriction,
    ) -> Switchable;

    /// Takes out of any text what a [`Restricted`] one may not have.
    fn restrict(&self, text: &str, companions: &[String], rewrite: &mut Rewrite);

    /// The name and the text of each file of the runtime.
    fn runtime(&self) -> &'static [(&'static str, &'static str)];

    /// The line of `file` that a runtime's message blames for a crash.
    fn crash_line(&self, _stderr: &str, _file: &str) -> Option<usize> {
        None
    }

    fn trace(&self, records: &str, _stderr: &str) -> Trace {
        Trace::parse(records)
    }

    fn has_undefined_behaviour(&self) -> bool {
        false
    }
}

pub(crate) struct Parsed {
    pub(crate) text: String,
    pub(crate) dialect: &'static dyn Dialect,
    tree: Tree,
}

/// A copy that plays as one of many variants, which is chosen when it runs.
pub(crate) struct Switchable {
    pub(crate) text: Restricted,
    /// For each variant, the settings that switch it on. One that was left out has none.
    pub(crate) switches: Vec<Option<String>>,
    /// The lines of the copy that exist only for these variants.
    owners: Vec<(Range<usize>, Vec<usize>)>,
}

/// What a copy is run for. The runtimes know these by their numbers.
#[derive(Clone, Copy)]
pub(crate) enum Mode {
    Probe,
    Variant(Strictness),
}

impl Parsed {
    pub(crate) fn new(dialect: &'static dyn Dialect, text: &str) -> Result<Self, Obstacle> {
        if text.len() > LARGEST_SOURCE {
            return Err(Obstacle::TooLarge(LARGEST_SOURCE));
        }
        let mut parser = Parser::new();
        parser.set_language(&dialect.grammar()).expect("the grammars suit this tree-sitter");
        let tree = parser.parse(text, None).ok_or(Obstacle::CannotParse)?;
        let parsed = Self { text: text.into(), dialect, tree };
        // Errors here and there are usual, since macros are not expanded.
        if tree::depth(parsed.root()) > DEEPEST_TREE || dialect.sites(&parsed).is_empty() {
            return Err(Obstacle::CannotParse);
        }
        Ok(parsed)
    }

    pub(crate) fn edits(&self) -> Vec<Edit> {
        edits::all(self)
    }

    fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    fn text_of(&self, node: Node) -> &str {
        &self.text[node.byte_range()]
    }

    /// The text of a child, or nothing if there is no such child.
    fn field(&self, node: Node, name: &str) -> &str {
        node.child_by_field_name(name).map_or("", |child| self.text_of(child))
    }
}

impl Switchable {
    /// The variants that an error on this line of the copy is due to.
    pub(crate) fn blamed_for(&self, line: usize) -> &[usize] {
        let owner = self.owners.iter().find(|(lines, _)| lines.contains(&line));
        owner.map_or(&[], |(_, variants)| variants)
    }
}

impl Mode {
    pub(crate) fn settings(self, most_steps: u64, switches: &str) -> String {
        let mode = match self {
            Self::Probe => 0,
            Self::Variant(Strictness::Strict) => 1,
            Self::Variant(Strictness::Lenient) => 2,
        };
        format!("{mode} {most_steps}\n{switches}")
    }
}

//! The names that a source declares, and where each can be used.
//!
//! This is less than a compiler knows. It only has to make most edits compile, since the compiler
//! has the last word on each.

use std::ops::Range;

use tree_sitter::Node;

#[derive(Default)]
pub(crate) struct Scope<'a> {
    pub variables: Vec<Variable<'a>>,
    pub functions: Vec<Function<'a>>,
}

#[derive(Clone)]
pub(crate) struct Variable<'a> {
    pub name: &'a str,
    /// This is its name in its declaration.
    pub node: Node<'a>,
    /// The type without its dimensions, as it is written.
    pub base_type: &'a str,
    pub dimensions: usize,
    pub storage: Storage,
    /// The bytes of the source in which it can be named.
    pub visible: Range<usize>,
    pub is_constant: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    Global,
    Field,
    Parameter,
    Local,
    /// A local that is declared with no value.
    Unset,
}

pub(crate) struct Function<'a> {
    pub name: &'a str,
    /// Functions with the same signature can stand in for each other.
    pub signature: String,
    pub visible: Range<usize>,
}

impl<'a> Scope<'a> {
    /// The variables that can be named at this byte, the latest to be declared first.
    pub fn visible_at(&self, at: usize) -> Vec<&Variable<'a>> {
        let mut visible: Vec<_> =
            self.variables.iter().filter(|variable| variable.visible.contains(&at)).collect();
        visible.sort_by_key(|variable| {
            (variable.visible.len(), std::cmp::Reverse(variable.node.start_byte()))
        });
        let mut names = rustc_hash::FxHashSet::default();
        visible.retain(|variable| names.insert(variable.name));
        visible
    }

    pub fn resolve(&self, name: &str, at: usize) -> Option<&Variable<'a>> {
        let named = self
            .variables
            .iter()
            .filter(|variable| variable.name == name && variable.visible.contains(&at));
        named.min_by_key(|variable| variable.visible.len())
    }

    /// The fields that are declared in these bytes, and not in a class inside them.
    pub fn fields_of(&self, body: Range<usize>) -> impl Iterator<Item = &Variable<'a>> {
        self.variables
            .iter()
            .filter(move |variable| variable.storage == Storage::Field && variable.visible == body)
    }
}

impl Variable<'_> {
    pub fn is_integer(&self) -> bool {
        let words = ["int", "long", "short", "unsigned", "size_t", "ll"];
        self.dimensions == 0 && self.base_type.split(' ').all(|word| words.contains(&word))
    }

    pub fn has_the_type_of(&self, other: &Self) -> bool {
        let letters = |variable: &Self| variable.base_type.replace(' ', "");
        let is_known = !["auto", "var"].contains(&self.base_type);
        is_known && self.dimensions == other.dimensions && letters(self) == letters(other)
    }

    pub fn is_local(&self) -> bool {
        !matches!(self.storage, Storage::Global | Storage::Field)
    }
}

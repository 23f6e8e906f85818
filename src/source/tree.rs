//! A source with its syntax tree, and ways to walk that.

use tree_sitter::{Node, Parser, Tree};

/// A grammar, and its names for the kinds of node that edits look for in every language.
pub(crate) struct Grammar {
    pub language: fn() -> tree_sitter::Language,
    /// These are strings and characters, which are never edited.
    pub texts: &'static [&'static str],
    /// These may be a whole number, with or without a sign.
    pub integers: &'static [&'static str],
    /// This is the kind of `a[i]`.
    pub subscript: &'static str,
    /// If not, a block is indented, and a statement has no semicolon.
    pub has_braces: bool,
    /// Whether a node defines a function that has a name.
    pub is_a_function: fn(Node) -> bool,
}

/// Errors here and there in the tree are usual, since macros are not expanded.
pub(crate) struct Parsed {
    pub text: String,
    pub grammar: &'static Grammar,
    tree: Tree,
}

impl Parsed {
    pub fn new(grammar: &'static Grammar, text: &str) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&(grammar.language)()).expect("the grammars suit this tree-sitter");
        let tree = parser.parse(text, None).expect("the parser has a language");
        Self { text: text.into(), grammar, tree }
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    /// Every node, in the order of the text.
    pub fn nodes(&self) -> std::vec::IntoIter<Node<'_>> {
        self.root().descendants().into_iter()
    }

    pub fn nodes_of(&self, kinds: &[&str]) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|node| node.is(kinds))
    }

    pub fn text_of(&self, node: Node) -> &str {
        &self.text[node.byte_range()]
    }

    /// The text of a child, or nothing if there is no such child.
    pub fn field(&self, node: Node, name: &str) -> &str {
        node.get(name).map_or("", |child| self.text_of(child))
    }

    /// The tokens of a node, without the comments.
    pub fn tokens<'a>(&self, node: Node<'a>) -> impl Iterator<Item = Node<'a>> + use<'a> {
        node.descendants().into_iter().filter(|token| token.child_count() == 0)
    }

    /// The container and the index of `a[i]`.
    pub fn as_subscript<'a>(&self, node: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
        if node.kind() != self.grammar.subscript {
            return None;
        }
        match node.operands()[..] {
            [container, list] if list.kind().ends_with("argument_list") => {
                Some((container, *list.operands().first()?))
            }
            [container, index] => Some((container, index)),
            _ => None,
        }
    }

    pub fn depth(&self) -> usize {
        let deeper = |level: &Vec<_>| {
            let children: Vec<_> = level.iter().copied().flat_map(NodeExt::parts).collect();
            (!children.is_empty()).then_some(children)
        };
        std::iter::successors(Some(vec![self.root()]), deeper).count()
    }
}

pub(crate) trait NodeExt<'a>: Sized {
    /// Lines are counted from 1.
    fn line(self) -> usize;
    fn is(self, kinds: &[&str]) -> bool;
    fn get(self, field: &str) -> Option<Node<'a>>;
    fn get_all(self, field: &str) -> Vec<Node<'a>>;
    /// Whether this is the child of its parent that has this name.
    fn is_field(&self, field: &str) -> bool;
    /// Whether its parent is of one of these kinds.
    fn has_parent(self, kinds: &[&str]) -> bool;

    /// Whether it, or anything inside it, is of one of these kinds.
    fn holds(self, kinds: &[&str]) -> bool;

    /// The nearest node around it that is of one of these kinds.
    fn enclosing(self, kinds: &[&str]) -> Option<Node<'a>>;

    /// The children, with punctuation and without comments.
    fn parts(self) -> Vec<Node<'a>>;
    /// The children, without punctuation or comments.
    fn operands(self) -> Vec<Node<'a>>;
    /// These start with the parent.
    fn ancestors(self) -> impl Iterator<Item = Node<'a>>;
    /// These start with the node itself, and are in the order of the text.
    fn descendants(self) -> Vec<Node<'a>>;
}

impl<'a> NodeExt<'a> for Node<'a> {
    fn line(self) -> usize {
        self.start_position().row + 1
    }

    fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    fn get(self, field: &str) -> Option<Node<'a>> {
        self.child_by_field_name(field)
    }

    fn get_all(self, field: &str) -> Vec<Node<'a>> {
        self.children_by_field_name(field, &mut self.walk()).collect()
    }

    fn is_field(&self, field: &str) -> bool {
        self.parent().is_some_and(|parent| parent.get_all(field).contains(self))
    }

    fn has_parent(self, kinds: &[&str]) -> bool {
        self.parent().is_some_and(|parent| parent.is(kinds))
    }

    fn holds(self, kinds: &[&str]) -> bool {
        self.descendants().iter().any(|node| node.is(kinds))
    }

    fn enclosing(self, kinds: &[&str]) -> Option<Node<'a>> {
        self.ancestors().find(|outer| outer.is(kinds))
    }

    fn parts(self) -> Vec<Node<'a>> {
        self.children(&mut self.walk()).filter(|child| !child.kind().ends_with("comment")).collect()
    }

    fn operands(self) -> Vec<Node<'a>> {
        self.parts().into_iter().filter(Node::is_named).collect()
    }

    fn ancestors(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(self.parent(), Node::parent)
    }

    fn descendants(self) -> Vec<Node<'a>> {
        let (mut found, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            found.push(node);
            waiting.extend(node.parts().into_iter().rev());
        }
        found
    }
}

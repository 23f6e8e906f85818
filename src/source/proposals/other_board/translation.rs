//! The code for one board, in the names of the code for the other.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use similar::{Algorithm, DiffOp, capture_diff_slices};
use tree_sitter::Node;

use crate::source::{NodeExt, Parsed, Rewrite, Scope};

#[derive(Clone)]
pub(super) struct Translation<'a> {
    pub(super) source: &'a Parsed,
    names: BTreeMap<&'a str, &'a str>,
    /// Whether `a[i][j]` becomes `a[j][i]`.
    transposes: bool,
    /// Whether a test for type 2 becomes one for type 3, and the other way round.
    turns_dominoes: bool,
}

impl<'a> Translation<'a> {
    /// The likely ways to put `from` in the terms of `to`, each with how well it fits, from 0 to 1.
    pub(super) fn all(source: &'a Parsed, scope: &Scope, from: Node, to: Node) -> Vec<(Self, f32)> {
        let wanted: Vec<_> = source.tokens(to).collect();
        let [plain, transposed] = [false, true].map(|transposes| {
            let mut own =
                Self { source, names: BTreeMap::new(), transposes, turns_dominoes: false };
            own.learn_names(scope, &own.tokens(from), &wanted);
            own
        });
        let words: Vec<_> = wanted.iter().map(|&token| source.text_of(token)).collect();
        let with_its_fit = |own: Self| {
            let translated = own.words(from);
            let kept = matches(&translated, &words).count();
            (own, (2 * kept) as f32 / (translated.len() + words.len()) as f32)
        };
        let [plain, transposed] = [plain, transposed].map(with_its_fit);
        let (best, fit) = if plain.1 > transposed.1 { plain } else { transposed };
        let turned = with_its_fit(Self { turns_dominoes: true, ..best.clone() });
        // Where the code says nothing either way, dominoes do lie the other way on the other board.
        if turned.1 >= fit { vec![turned, (best, fit * 0.9)] } else { vec![(best, fit), turned] }
    }

    /// The translated tokens of a node.
    pub(super) fn words(&self, node: Node) -> Vec<&'a str> {
        self.tokens(node).into_iter().map(|token| self.word(token)).collect()
    }

    /// The translated text of a node, with the learner's own spacing and without their comments.
    pub(super) fn text(&self, node: Node) -> String {
        let mut rewrite = Rewrite::default();
        if node.child_count() == 0 {
            return self.word(node).into();
        }
        match self.transposed_indices(node) {
            Some([table, line, lane]) => {
                rewrite.replace(table.byte_range(), self.text(table));
                rewrite.replace(line.byte_range(), self.text(lane));
                rewrite.replace(lane.byte_range(), self.text(line));
            }
            None => {
                let mut end = node.start_byte();
                for child in node.children(&mut node.walk()) {
                    match child.is_extra() {
                        true => rewrite.replace(end..child.end_byte(), String::new()),
                        false => rewrite.replace(child.byte_range(), self.text(child)),
                    }
                    end = child.end_byte();
                }
            }
        }
        rewrite.apply_within(&self.source.text, node.byte_range())
    }

    pub(super) fn word(&self, token: Node) -> &'a str {
        let text = self.source.text_of(token);
        let is_a_type = || {
            let before = token.prev_sibling().map(|token| token.kind());
            self.turns_dominoes && matches!(before, Some("==" | "!=" | "case"))
        };
        match text {
            "2" if is_a_type() => "3",
            "3" if is_a_type() => "2",
            _ if is_a_name(token) => self.names.get(text).unwrap_or(&text),
            _ => text,
        }
    }

    /// These are in the order that they will have.
    fn tokens<'n>(&self, node: Node<'n>) -> Vec<Node<'n>> {
        let mut tokens: Vec<_> = self.source.tokens(node).collect();
        for cell in node.descendants().into_iter().rev() {
            if let Some([_, line, lane]) = self.transposed_indices(cell) {
                let within = |index: Node| {
                    let is_inside = |token: &Node| index.byte_range().contains(&token.start_byte());
                    let start = tokens.iter().position(is_inside).unwrap_or(0);
                    start..start + tokens.iter().filter(|token| is_inside(token)).count()
                };
                let (first, second) = (within(line), within(lane));
                let swapped = [
                    &tokens[second.clone()],
                    &tokens[first.end..second.start],
                    &tokens[first.clone()],
                ];
                tokens.splice(first.start..second.end, swapped.concat());
            }
        }
        tokens
    }

    /// The table and the last two indices of a cell.
    fn transposed_indices<'n>(&self, cell: Node<'n>) -> Option<[Node<'n>; 3]> {
        let (row, lane) = self.source.as_subscript(cell).filter(|_| self.transposes)?;
        let (table, line) = self.source.as_subscript(row)?;
        let is_a_row = cell.parent().and_then(|outer| self.source.as_subscript(outer));
        is_a_row.is_none_or(|(container, _)| container != cell).then_some([table, line, lane])
    }

    /// Each name becomes the one that most often stands in its place.
    fn learn_names(&mut self, scope: &Scope, own: &[Node], wanted: &[Node]) {
        let source = self.source;
        let [own_shape, wanted_shape] = [own, wanted].map(|tokens| {
            let shape = |&token: &Node| if is_a_name(token) { "" } else { source.text_of(token) };
            tokens.iter().map(shape).collect::<Vec<_>>()
        });
        let mut votes = BTreeMap::<_, usize>::new();
        for (from, to) in matches(&own_shape, &wanted_shape).map(|(a, b)| (own[a], wanted[b])) {
            if is_a_name(from) && are_alike(source, scope, [from, to]) {
                *votes.entry((source.text_of(from), source.text_of(to))).or_default() += 1;
            }
        }
        let mut votes = Vec::from_iter(votes);
        votes.sort_by_key(|&(_, count)| Reverse(count));
        for ((from, to), _) in votes {
            if !self.names.contains_key(from) && !self.names.values().any(|&taken| taken == to) {
                self.names.insert(from, to);
            }
        }
        // If `x` has become `y`, then a `y` that nothing is known of was probably an `x`.
        for (from, to) in self.names.clone() {
            if !self.names.values().any(|&taken| taken == from) {
                self.names.entry(to).or_insert(from);
            }
        }
    }
}

/// Whether one name can stand for the other: two variables of a type, or two functions of a signature.
fn are_alike(source: &Parsed, scope: &Scope, names: [Node; 2]) -> bool {
    // A name in its own declaration is not in scope yet.
    let variable = |name: Node| {
        let declared = scope.variables.iter().find(|variable| variable.node == name);
        declared.or_else(|| scope.resolve(source.text_of(name), name.start_byte()))
    };
    let signature = |name: Node| {
        let function = scope.functions.iter().find(|it| it.name == source.text_of(name))?;
        Some(&function.signature)
    };
    match (names.map(variable), names.map(signature)) {
        ([Some(one), Some(other)], _) => !source.grammar.has_braces || one.has_the_type_of(other),
        (_, [Some(one), Some(other)]) => one == other,
        _ => false,
    }
}

fn is_a_name(token: Node) -> bool {
    token.is(&["identifier", "field_identifier"])
}

/// The indices of the words that two lists have in common, in order.
fn matches(own: &[&str], other: &[&str]) -> impl Iterator<Item = (usize, usize)> + use<> {
    let runs = capture_diff_slices(Algorithm::Myers, own, other).into_iter();
    let equal = runs.filter(|run| matches!(run, DiffOp::Equal { .. }));
    equal.flat_map(|run| run.old_range().zip(run.new_range()))
}

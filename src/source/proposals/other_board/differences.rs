//! The statements in which some code differs from the other board's, once that is translated.

use similar::{Algorithm, DiffOp, capture_diff_slices};
use tree_sitter::Node;

use super::translation::Translation;
use crate::source::{DECLARATIONS, Edit, EditKind, LOOPS, NodeExt, Scope, StatementExt};

pub(super) struct Difference<'a> {
    /// There is none if the other's code cannot be laid out here.
    pub(super) edit: Option<Edit>,
    /// The learner's statements that it replaces, or is beside.
    pub(super) statements: Vec<Node<'a>>,
    /// The variables that it needs some difference to declare.
    needs: Vec<&'a str>,
    declares: Vec<&'a str>,
    /// The variables whose declarations it takes away.
    removes: Vec<&'a str>,
}

/// Whether these differences are likely to compile without the others.
pub(super) fn compile(found: &[Difference]) -> bool {
    let is_declared = |name| found.iter().any(|other| other.declares.contains(name));
    found.iter().all(|own| own.needs.iter().chain(&own.removes).all(is_declared))
}

pub(super) fn differences<'a>(
    translation: &Translation<'a>,
    scope: &Scope<'a>,
    own: Node<'a>,
    other: Node<'a>,
) -> Vec<Difference<'a>> {
    let mut comparison = Comparison { translation, scope, found: Vec::new() };
    comparison.of_bodies(own, other);
    comparison.found
}

struct Comparison<'c, 'a> {
    translation: &'c Translation<'a>,
    scope: &'c Scope<'a>,
    found: Vec<Difference<'a>>,
}

impl<'a> Comparison<'_, 'a> {
    fn of_bodies(&mut self, own: Node<'a>, other: Node<'a>) {
        let (source, own, other) =
            (self.translation.source, own.body_statements(), other.body_statements());
        let words =
            |&statement: &Node| source.tokens(statement).map(|it| source.text_of(it)).collect();
        let own_words: Vec<Vec<_>> = own.iter().map(words).collect();
        let other_words: Vec<_> = other.iter().map(|&it| self.translation.words(it)).collect();
        for run in capture_diff_slices(Algorithm::Myers, &own_words, &other_words) {
            let (mut at, mut new) = (run.old_range(), &other[run.new_range()]);
            if matches!(run, DiffOp::Equal { .. }) {
                continue;
            }
            // Statements of one kind at the start of both runs are taken for each other.
            while let ([first, ..], [twin, rest @ ..]) = (&own[at.clone()], new)
                && first.kind() == twin.kind()
            {
                self.of_statements(*first, *twin);
                (at.start, new) = (at.start + 1, rest);
            }
            if !at.is_empty() || !new.is_empty() {
                let beside = at.start.checked_sub(1).map(|before| own[before]);
                self.add(&own[at], new, beside, own.first().copied());
            }
        }
    }

    fn of_statements(&mut self, own: Node<'a>, other: Node<'a>) {
        let (source, bodies) = (self.translation.source, [own.bodies(), other.bodies()]);
        if bodies[0].is_empty() || bodies[0].len() != bodies[1].len() {
            return self.add(&[own], &[other], None, None);
        }
        let head = |statement: Node<'a>| {
            let inner = |part: &Node| {
                part.is_named() && part.end_byte() <= statement.bodies()[0].start_byte()
            };
            statement.parts().into_iter().filter(inner).collect::<Vec<_>>()
        };
        let heads = [head(own), head(other)];
        if heads[0].len() != heads[1].len() {
            return self.add(&[own], &[other], None, None);
        }
        let [own_head, other_head] = heads;
        for (part, twin) in own_head.into_iter().zip(other_head) {
            let words = source.tokens(part).map(|token| source.text_of(token));
            if !words.eq(self.translation.words(twin)) {
                self.add(&[part], &[twin], None, None);
            }
        }
        let [own_bodies, other_bodies] = bodies;
        own_bodies
            .into_iter()
            .zip(other_bodies)
            .for_each(|(own, other)| self.of_bodies(own, other));
    }

    /// Puts `new` in the place of `old`, or else after `before`, or else before `first`.
    fn add(
        &mut self,
        old: &[Node<'a>],
        new: &[Node<'a>],
        before: Option<Node<'a>>,
        first: Option<Node<'a>>,
    ) {
        let (source, translation) = (self.translation.source, self.translation);
        let snippets = new.iter().map(|&it| source.as_a_snippet(it, &translation.text(it)));
        let snippet = snippets.collect::<Vec<_>>().join("\n");
        let declares = self.declared_by(new).map(|name| translation.word(name)).collect::<Vec<_>>();
        let kind = match (old, &declares[..]) {
            (_, [_, ..]) if old.len() != 1 || !old[0].is(&DECLARATIONS) => {
                EditKind::InsertDeclaration
            }
            ([], _) => EditKind::InsertStatement,
            _ => EditKind::OtherBoard,
        };
        let (edit, statements) = match (old, before, first) {
            ([], Some(before), _) => (source.inserting_after(kind, before, &snippet), vec![before]),
            ([], None, Some(first)) => {
                (source.inserting_before(kind, first, &snippet), vec![first])
            }
            ([], None, None) => return,
            _ if new.is_empty() => {
                (Some(source.deleting(EditKind::DeleteStatement, old)), old.into())
            }
            _ => {
                let has_room = new.len() == 1 || old[0].is_in_a_block();
                (has_room.then(|| source.replacing(kind, old, &snippet)), old.into())
            }
        };
        let at = edit.as_ref().map_or(0, |edit| edit.span.start);
        let needs = self.missing_at(at, new, old);
        let removes = self.declared_by(old).map(|name| source.text_of(name)).collect();
        let edit = edit.filter(|_| {
            needs.is_some() && new.iter().all(|&it| self.has_legal_jumps(it, statements[0]))
        });
        self.found.push(Difference {
            edit,
            statements,
            needs: needs.unwrap_or_default(),
            declares,
            removes,
        });
    }

    /// Whether each jump in a statement would have somewhere to go from beside another.
    fn has_legal_jumps(&self, statement: Node, beside: Node) -> bool {
        let source = self.translation.source;
        let result = |node| source.function_around(node).map(|it| source.field(it, "type"));
        let has_a_loop = statement.is(&LOOPS) || beside.enclosing(&LOOPS).is_some();
        statement.descendants().into_iter().all(|jump| match jump.kind() {
            "break_statement" | "continue_statement" => has_a_loop && jump.operands().is_empty(),
            "return_statement" => result(statement) == result(beside),
            _ => true,
        })
    }

    /// The names that some statements declare for those after them.
    fn declared_by(&self, run: &[Node<'a>]) -> impl Iterator<Item = Node<'a>> {
        let declarations = run.iter().filter(|statement| statement.is(&DECLARATIONS));
        declarations.flat_map(|declaration| {
            let names = self.scope.variables.iter().map(|variable| variable.node);
            names.filter(|name| declaration.byte_range().contains(&name.start_byte()))
        })
    }

    /// The variables of `new` that are not declared at a byte. It is `None` if one that is has
    /// another type, or would be declared twice. Python has no compiler to please.
    fn missing_at(&self, at: usize, new: &[Node<'a>], old: &[Node<'a>]) -> Option<Vec<&'a str>> {
        let (source, mut missing) = (self.translation.source, Vec::new());
        let lies_in = |run: &[Node], name: Node| {
            run.iter().any(|statement| statement.byte_range().contains(&name.start_byte()))
        };
        let tokens = new.iter().flat_map(|&statement| source.tokens(statement));
        for token in tokens.filter(|token| source.grammar.has_braces && token.is(&["identifier"])) {
            let name = self.translation.word(token);
            let Some(own) = self.scope.resolve(source.text_of(token), token.start_byte()) else {
                continue;
            };
            match self.scope.resolve(name, at).filter(|there| !lies_in(old, there.node)) {
                Some(there) if lies_in(new, own.node) && there.is_local() => return None,
                _ if lies_in(new, own.node) => {}
                Some(there) if !there.has_the_type_of(own) => return None,
                Some(_) => {}
                None => missing.push(name),
            }
        }
        Some(missing)
    }
}

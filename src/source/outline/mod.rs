//! The statements of a source by their lines: what each lies in, and which names it uses.
//!
//! The statements that start on one line count as one, since a probe cannot tell them apart.

mod uses;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use tree_sitter::Node;

use super::{CALLS, NodeExt, Parsed, Scope, StatementExt, Storage, Variable};
use uses::Use;

/// These are statements too, besides the nodes that are called so.
const OTHER_STATEMENTS: [&str; 7] = [
    "declaration",
    "local_variable_declaration",
    "field_declaration",
    "for_range_loop",
    "elif_clause",
    "switch_expression",
    "function_definition",
];

#[derive(Debug, Default)]
pub(crate) struct Outline(BTreeMap<usize, Statement>);

#[derive(Debug, Default)]
pub(crate) struct Statement {
    pub line: usize,
    /// This is the last line of all that lies in it.
    pub end: usize,
    /// The line of the statement or the function that it lies in.
    pub parent: Option<usize>,
    pub kind: StatementKind,
    /// These names leave out those of the statements inside it.
    pub reads: BTreeSet<String>,
    /// These get a value that does not depend on their last one.
    pub sets: BTreeSet<String>,
    /// These are updated, or have a part of them set.
    pub changes: BTreeSet<String>,
    pub calls: BTreeSet<String>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) enum StatementKind {
    Function(Signature),
    Loop,
    /// A `break`, a `continue` or a `return`, or a test on the same line as one.
    Jump {
        leaves_the_function: bool,
    },
    /// A call whose result is not used.
    Call,
    #[default]
    Other,
}

/// The name of a function, and of its variables.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Signature {
    pub name: String,
    /// These include all the rest.
    pub locals: BTreeSet<String>,
    pub parameters: BTreeSet<String>,
    /// These are arrays and containers.
    pub tables: BTreeSet<String>,
    /// To set one of these is to set what it refers to.
    pub references: BTreeSet<String>,
}

impl Outline {
    pub fn new(source: &Parsed, scope: &Scope) -> Self {
        let is_a_statement = |node: &Node| {
            node.kind().ends_with("_statement") && !node.is(&["compound_statement"])
                || node.is(&OTHER_STATEMENTS)
                || (source.grammar.is_a_function)(*node)
        };
        let mut statements = BTreeMap::<usize, Statement>::new();
        for node in source.nodes().filter(is_a_statement) {
            let line = node.line();
            let mut outer = node.ancestors().filter(is_a_statement).map(NodeExt::line);
            let parent = outer.find(|&start| start < line);
            let own =
                statements.entry(line).or_insert(Statement { line, parent, ..Default::default() });
            own.end = own.end.max(node.last_token().end_position().row + 1);
            if own.kind == StatementKind::Other {
                own.kind = kind_of(source, scope, node);
            }
        }
        for (name, how) in uses::all(source, scope) {
            let owner = name.ancestors().find(is_a_statement);
            let Some(owner) = owner.and_then(|node| statements.get_mut(&node.line())) else {
                continue;
            };
            let name = source.text_of(name).to_owned();
            if how == Use::Change {
                owner.reads.insert(name.clone());
            }
            match how {
                Use::Read => owner.reads.insert(name),
                Use::Set => owner.sets.insert(name),
                Use::Change => owner.changes.insert(name),
                Use::Call => owner.calls.insert(name),
            };
        }
        Self(statements)
    }

    /// The innermost statement that has this line in it.
    pub fn at(&self, line: usize) -> Option<&Statement> {
        let (_, latest) = self.0.range(..=line).next_back()?;
        self.around(latest).find(|statement| line <= statement.end)
    }

    /// The statement and those that it lies in, as far as its function.
    pub fn around<'a>(&'a self, inner: &'a Statement) -> impl Iterator<Item = &'a Statement> {
        std::iter::successors(Some(inner), |statement| {
            self.0.get(&statement.parent.filter(|_| statement.function_name().is_none())?)
        })
    }

    /// The statement and all that lie in it, in order.
    pub fn within(&self, outer: &Statement) -> impl Iterator<Item = &Statement> + Clone {
        self.0.range(outer.lines()).map(|(_, statement)| statement)
    }

    /// The statements beside this one in its block or its branches, and itself, in order.
    pub fn siblings(&self, of: &Statement) -> impl DoubleEndedIterator<Item = &Statement> {
        let parent = of.parent;
        self.0.values().filter(move |statement| statement.parent == parent)
    }

    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.0.values()
    }

    pub fn function_of(&self, line: usize) -> Option<&Statement> {
        self.around(self.at(line)?).find(|statement| statement.function_name().is_some())
    }

    /// The functions of the source that a statement calls by itself.
    pub fn callees<'a>(&'a self, caller: &'a Statement) -> impl Iterator<Item = &'a Statement> {
        let is_called = |name: &str| caller.calls.contains(name);
        self.statements().filter(move |function| function.function_name().is_some_and(is_called))
    }

    /// Those and the ones that they call, for a statement and all that lies in it.
    pub fn reachable<'a>(&'a self, outer: &'a Statement) -> Vec<&'a Statement> {
        let (mut found, mut waiting) = (Vec::<&Statement>::new(), vec![outer]);
        while let Some(caller) = waiting.pop() {
            for callee in self.within(caller).flat_map(|inner| self.callees(inner)) {
                if found.iter().all(|known| known.line != callee.line) {
                    found.push(callee);
                    waiting.push(callee);
                }
            }
        }
        found
    }
}

impl Statement {
    pub fn lines(&self) -> RangeInclusive<usize> {
        self.line..=self.end
    }

    pub fn signature(&self) -> Option<&Signature> {
        if let StatementKind::Function(signature) = &self.kind { Some(signature) } else { None }
    }

    pub fn function_name(&self) -> Option<&str> {
        Some(&self.signature()?.name)
    }

    /// Whether it is a function with a parameter of this name, which is a table.
    pub fn is_given_a_table(&self, name: &str) -> bool {
        self.signature()
            .is_some_and(|own| own.parameters.contains(name) && own.tables.contains(name))
    }

    /// Whether it is a function with a variable of this name.
    pub fn has_a_local(&self, name: &str) -> bool {
        self.signature().is_some_and(|own| own.locals.contains(name))
    }
}

fn kind_of(source: &Parsed, scope: &Scope, node: Node) -> StatementKind {
    let is_a_call = |inner: &Node| inner.is(&CALLS);
    match node.kind() {
        _ if (source.grammar.is_a_function)(node) => function(source, scope, node),
        "return_statement" => StatementKind::Jump { leaves_the_function: true },
        "break_statement" | "continue_statement" => {
            StatementKind::Jump { leaves_the_function: false }
        }
        "expression_statement" if node.operands().first().is_some_and(is_a_call) => {
            StatementKind::Call
        }
        kind if kind.split('_').any(|word| ["for", "while", "do"].contains(&word)) => {
            StatementKind::Loop
        }
        _ => StatementKind::Other,
    }
}

fn function(source: &Parsed, scope: &Scope, node: Node) -> StatementKind {
    let own = scope.variables.iter().filter(|variable| {
        variable.is_local() && node.byte_range().contains(&variable.node.start_byte())
    });
    let those = |holds: fn(&Variable) -> bool| {
        own.clone()
            .filter(|variable| holds(variable))
            .map(|variable| variable.name.into())
            .collect()
    };
    StatementKind::Function(Signature {
        name: source.function_name(node).into(),
        locals: those(|_| true),
        parameters: those(|variable| variable.storage == Storage::Parameter),
        tables: those(|variable| variable.dimensions > 0 || variable.base_type.contains('<')),
        references: those(|variable| variable.node.has_parent(&["reference_declarator"])),
    })
}

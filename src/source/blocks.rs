//! Statements, and the blocks that they lie in, under the names that the grammars give them.

use tree_sitter::Node;

use super::{NodeExt, Parsed};

pub(crate) const LOOPS: [&str; 5] = [
    "for_statement",
    "while_statement",
    "do_statement",
    "for_range_loop",
    "enhanced_for_statement",
];
pub(crate) const SWITCHES: [&str; 2] = ["switch_statement", "switch_expression"];
pub(crate) const JUMPS: [&str; 5] = [
    "return_statement",
    "break_statement",
    "continue_statement",
    "throw_statement",
    "goto_statement",
];
pub(crate) const DECLARATIONS: [&str; 2] = ["declaration", "local_variable_declaration"];
pub(crate) const CALLS: [&str; 3] = ["call", "call_expression", "method_invocation"];
/// The statements in one of these run in turn.
const SEQUENCES: [&str; 5] =
    ["compound_statement", "block", "module", "case_statement", "switch_block_statement_group"];

impl Parsed {
    /// The statements that the parser has understood, the outer ones first.
    pub fn statements(&self) -> Vec<Node<'_>> {
        let is_whole = |node: &Node| {
            is_a_statement(*node)
                && !node.has_error()
                && (node.has_parent(&SEQUENCES) || node.owner().is_some())
        };
        self.nodes().filter(is_whole).collect()
    }

    /// The function that a node is in, if that has a name.
    pub fn function_around<'a>(&self, node: Node<'a>) -> Option<Node<'a>> {
        node.ancestors().find(|&outer| (self.grammar.is_a_function)(outer))
    }

    pub fn function_name<'a>(&self, function: Node<'a>) -> &str {
        let inner = |outer: &Node<'a>| outer.get("declarator").or(outer.get("name"));
        self.text_of(std::iter::successors(Some(function), inner).last().unwrap_or(function))
    }

    /// The name of the function or the method that a call is of.
    pub fn callee<'a>(&self, call: Node<'a>) -> Option<Node<'a>> {
        let callee = call.get("function").or(call.get("name")).filter(|_| call.is(&CALLS))?;
        callee.get("attribute").or(callee.get("field")).or(Some(callee))
    }
}

pub(crate) trait StatementExt<'a>: Sized {
    /// The statements of a block, or the one that stands for a block without braces.
    fn body_statements(self) -> Vec<Node<'a>>;
    /// The body of a loop, or each branch of an `if`.
    fn bodies(self) -> Vec<Node<'a>>;
    /// The loop or the `if` in whose body it lies.
    fn owner(self) -> Option<Node<'a>>;
    /// Whether others can stand beside it with no new braces.
    fn is_in_a_block(&self) -> bool;
    /// The statements of its block before it, and those after it.
    fn neighbours(self) -> (Vec<Node<'a>>, Vec<Node<'a>>);
    /// A block in Python takes in the comments after it, and this leaves them out.
    fn last_token(self) -> Node<'a>;
}

impl<'a> StatementExt<'a> for Node<'a> {
    fn body_statements(self) -> Vec<Node<'a>> {
        let inside = if self.is(&SEQUENCES) { self.operands() } else { vec![self] };
        inside.into_iter().filter(|&node| is_a_statement(node)).collect()
    }

    fn bodies(self) -> Vec<Node<'a>> {
        if !self.is(&LOOPS) && !self.is(&["if_statement"]) {
            return Vec::new();
        }
        let fields = ["body", "consequence", "alternative"].map(|name| self.get_all(name));
        let body =
            |part: Node<'a>| if is_a_clause(part) { part.operands().pop() } else { Some(part) };
        fields.into_iter().flatten().filter_map(body).collect()
    }

    fn owner(self) -> Option<Node<'a>> {
        let body = self.parent().filter(|parent| parent.is(&SEQUENCES)).unwrap_or(self);
        body.ancestors().find(|&outer| !is_a_clause(outer)).filter(|it| it.bodies().contains(&body))
    }

    fn is_in_a_block(&self) -> bool {
        self.has_parent(&SEQUENCES)
    }

    fn neighbours(self) -> (Vec<Node<'a>>, Vec<Node<'a>>) {
        let block = self.parent().filter(|parent| parent.is(&SEQUENCES)).unwrap_or(self);
        let others = block.body_statements().into_iter().filter(|&other| other != self);
        others.partition(|other| other.start_byte() < self.start_byte())
    }

    fn last_token(self) -> Node<'a> {
        std::iter::successors(Some(self), |outer| outer.parts().pop()).last().unwrap_or(self)
    }
}

pub(crate) fn is_a_statement(node: Node) -> bool {
    node.kind().ends_with("_statement") && !node.is(&SEQUENCES)
        || node.is(&DECLARATIONS)
        || node.is(&["for_range_loop", "switch_expression"])
}

fn is_a_clause(node: Node) -> bool {
    node.is(&["else_clause", "elif_clause"])
}

/// An `if` with no `else` can be a `while`, and the other way round, unless that would change what
/// a `break` leaves.
pub(crate) fn can_change_its_keyword(statement: Node) -> bool {
    let escapes = |jump: Node| {
        let left = jump.ancestors().find(|outer| outer.is(&LOOPS) || outer.is(&SWITCHES));
        jump.is(&["break_statement", "continue_statement"])
            && left.is_none_or(|left| left.start_byte() <= statement.start_byte())
    };
    let [body] = statement.bodies()[..] else { return false };
    statement.is(&["if_statement", "while_statement"])
        && !body.is(&JUMPS)
        && !body.descendants().into_iter().any(escapes)
        && !statement.has_parent(&["labeled_statement"])
}

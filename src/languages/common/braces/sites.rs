//! The sites of a source in C, C++ or Java.

use tree_sitter::Node;

use super::{BLOCKS, CASES, FUNCTIONS, function_of};
use crate::source::{Form, NodeExt, Parsed, Site, can_change_its_keyword};

/// The value of a variable that is named in one of these has to be known to the compiler.
const CONSTANT_PLACES: [&str; 4] =
    ["array_declarator", "template_argument_list", "switch_label", "preproc_def"];

struct Finder<'a> {
    source: &'a Parsed,
    /// In C, the value of a variable outside a function cannot be computed as the program runs.
    are_globals_fixed: bool,
    sites: Vec<Site<'a>>,
}

pub(crate) fn find(source: &Parsed, are_globals_fixed: bool) -> Vec<Site<'_>> {
    let mut finder = Finder { source, are_globals_fixed, sites: Vec::new() };
    finder.visit(source.root());
    finder.sites
}

impl<'a> Finder<'a> {
    fn visit(&mut self, node: Node<'a>) {
        let line = Some(node.line());
        match node.kind() {
            "function_definition" if self.source.text_of(node).starts_with("constexpr") => {}
            "expression_statement"
            | "return_statement"
            | "break_statement"
            | "continue_statement" => {
                // The arm of a Java `switch` with arrows may be a value.
                let is_an_arm = node.has_parent(&["switch_rule"]);
                if function_of(node).is_some() && !is_an_arm && !declares_rows(node) {
                    self.add(node, Form::Statement, line);
                }
            }
            "declaration" | "local_variable_declaration" | "field_declaration" => {
                let is_a_statement = node.has_parent(&BLOCKS) || node.has_parent(&CASES);
                self.visit_declaration(node, if is_a_statement { line } else { None });
            }
            "preproc_def" => self.add_all(node.get("value"), Form::Fixed, None),
            "if_statement" | "while_statement" | "do_statement" | "for_statement" => {
                self.visit_control(node)
            }
            _ => node.operands().into_iter().for_each(|child| self.visit(child)),
        }
    }

    fn visit_control(&mut self, node: Node<'a>) {
        let brackets = node.get("condition");
        let condition = match brackets {
            Some(brackets) if !node.is(&["for_statement"]) => match brackets.operands()[..] {
                [only] => Some(only),
                _ => None,
            },
            bare => bare,
        };
        // Java takes a loop on `true` for endless, and would miss a `return` if it were not.
        // Nor would it see that a pattern's variable has a value after the test.
        let binds_a_name = |test: &Node| {
            test.is(&["instanceof_expression"])
                && test.get("name").or(test.get("pattern")).is_some()
        };
        let is_open = |condition: &Node| {
            !condition.is(&["true", "false", "number_literal", "declaration"])
                && !condition.has_error()
                && !condition.descendants().iter().any(binds_a_name)
        };
        let condition = condition.filter(is_open);
        let line = condition.map(NodeExt::line);
        self.add_all(condition, Form::Condition, line);
        if condition.is_some() && can_change_its_keyword(node) {
            self.add_all(node.child(0), Form::Keyword, line);
        }

        for part in
            ["initializer", "init", "update"].into_iter().flat_map(|name| node.get_all(name))
        {
            if part.kind().ends_with("declaration") {
                self.visit_declaration(part, line);
            } else {
                let is_a_step =
                    |step: &Node| step.is(&["update_expression", "assignment_expression"]);
                let is_whole =
                    |step: &Node| *step == part || step.has_parent(&["comma_expression"]);
                self.add_all(
                    part.descendants().into_iter().filter(is_a_step).filter(is_whole),
                    Form::Effect,
                    line,
                );
            }
        }
        let branches =
            ["consequence", "alternative", "body"].into_iter().filter_map(|name| node.get(name));
        branches.for_each(|branch| self.visit(branch));
        // Every other site of `else if` is inside one of its two words.
        if let Some(word) =
            node.prev_sibling().filter(|word| word.is(&["else"]) && node.is(&["if_statement"]))
        {
            self.add(word, Form::Fixed, line);
        }
    }

    fn visit_declaration(&mut self, node: Node<'a>, line: Option<usize>) {
        node.get("type").into_iter().for_each(|class| self.visit(class));
        let is_static =
            function_of(node).is_none() || self.source.text_of(node).starts_with("static");
        for declarator in node.get_all("declarator") {
            let name =
                declarator.get("declarator").or(declarator.get("name")).unwrap_or(declarator);
            let is_fixed = is_static && self.are_globals_fixed
                || self.source.text_of(node).contains("constexpr")
                || self.must_be_constant(node, name);
            match declarator.get("value").or(node.get("default_value")) {
                Some(_) if name.is(&["reference_declarator"]) && is_static => {}
                Some(value) => {
                    self.add_values(value, if is_fixed { Form::Fixed } else { Form::Value }, line);
                    self.add_all(name.is(&["array_declarator"]).then_some(name), Form::Fixed, line);
                }
                None if declarator.is(&["identifier", "array_declarator"]) => {
                    self.add(declarator, Form::Fixed, line)
                }
                None => {}
            }
        }
    }

    /// A list in braces is no expression, but each thing in it is.
    fn add_values(&mut self, value: Node<'a>, form: Form, line: Option<usize>) {
        if value.is(&["initializer_list", "array_initializer", "argument_list"]) {
            value.operands().into_iter().for_each(|item| self.add_values(item, form, line));
        } else if !value.is(&["string_literal", "initializer_pair"]) {
            self.add(value, form, line);
        }
    }

    fn must_be_constant(&self, declaration: Node, name: Node) -> bool {
        let words = &self.source.text[declaration.start_byte()..name.start_byte()];
        let needs_its_value = |node: Node| {
            self.source.text_of(node) == self.source.text_of(name)
                && node != name
                && (node.ancestors().take(3).any(|outer| outer.is(&CONSTANT_PLACES))
                    || node.has_parent(&["case_statement"])
                    || function_of(node).is_none() && words.contains("const"))
        };
        (words.contains("const") || words.contains("final"))
            && name.is(&["identifier", "field_identifier"])
            && self.source.nodes().any(needs_its_value)
    }

    fn add_all(
        &mut self,
        nodes: impl IntoIterator<Item = Node<'a>>,
        form: Form,
        line: Option<usize>,
    ) {
        nodes.into_iter().for_each(|node| self.add(node, form, line));
    }

    /// Code that holds a function is no site, but there are sites in that function.
    fn add(&mut self, node: Node<'a>, form: Form, counted_on: Option<usize>) {
        let inside = node.descendants();
        if inside
            .iter()
            .any(|node| node.is(&FUNCTIONS) || node.is(&BLOCKS) || node.is(&["switch_block"]))
        {
            node.operands().into_iter().for_each(|child| self.visit(child));
        } else if !node.has_error()
            && !inside[1..].iter().any(|node| node.kind().starts_with("preproc"))
        {
            self.sites.push(Site { node, form, counted_on });
        }
    }
}

/// The parser takes `int (*rows)[4] = board;` for an expression. In braces, it would declare nothing.
pub(super) fn declares_rows(statement: Node) -> bool {
    let mut leftmost = std::iter::successors(Some(statement), |node| node.child(0));
    let call = leftmost.find(|node| node.is(&["call_expression"]));
    let indexed = call.filter(|parent| parent.has_parent(&["subscript_expression"]));
    let argument = indexed.and_then(|subscript| subscript.get("arguments")?.named_child(0));
    argument.is_some_and(|argument| argument.is(&["pointer_expression"]))
}

//! The code by which a probe in C or C++ writes out its variables.
//!
//! Arrays and the fields of structures are spelled out here, since C cannot find them by itself. The
//! containers of C++ are left to the templates in `monodomino.h`.

use tree_sitter::Node;

use super::declarations::{declared_name, is_a_class};
use crate::languages::common::braces::counters::Point;
use crate::source::{NodeExt, Parsed, Scope, Storage, Variable};

/// A structure is not followed deeper than this, in arrays and fields together.
const DEEPEST: usize = 5;

struct Writer<'a> {
    source: &'a Parsed,
    scope: &'a Scope<'a>,
    is_cpp: bool,
}

pub(super) fn code(source: &Parsed, scope: &Scope, point: Point, is_cpp: bool) -> String {
    let writer = Writer { source, scope, is_cpp };
    let is_main = source.field(point.function, "declarator").starts_with("main");
    let is_at_the_answer = point.is_after_a_print || is_main;
    let may_be_a_board = |variable: &&Variable| {
        // A lambda has only what it captures, and a function need not belong to an object.
        let is_at_hand = match variable.storage {
            Storage::Global => is_at_the_answer,
            Storage::Field => !source.text_of(point.function).starts_with("static"),
            Storage::Parameter if variable.dimensions > 0 => false,
            _ => point.function.byte_range().contains(&variable.node.start_byte()),
        };
        is_at_hand && !variable.is_constant && (is_at_the_answer || !variable.is_integer())
    };
    let write = |variable: &Variable| {
        let value = writer.variable(variable.name, variable, 0)?;
        Some(format!(
            r#"monodomino_text("var {} "); {value} monodomino_text("\n"); "#,
            variable.name
        ))
    };
    let code: String =
        scope.visible_at(point.at).into_iter().filter(may_be_a_board).filter_map(write).collect();
    if code.is_empty() {
        code
    } else {
        format!("if (monodomino_point({})) {{ {code}}} ", point.arguments(source))
    }
}

impl Writer<'_> {
    /// It is `None` for a pointer, since nothing tells how much it points at.
    fn variable(&self, expression: &str, variable: &Variable, depth: usize) -> Option<String> {
        let mut declarators = variable
            .node
            .ancestors()
            .take_while(|declarator| declarator.kind().ends_with("declarator"));
        if declarators.any(|declarator| declarator.is(&["pointer_declarator"])) {
            return None;
        }
        self.value(expression, variable.base_type, variable.dimensions, depth)
    }

    fn value(
        &self,
        expression: &str,
        base_type: &str,
        dimensions: usize,
        depth: usize,
    ) -> Option<String> {
        if depth > DEEPEST {
            return None;
        } else if dimensions > 0 {
            let item = self.value(
                &format!("{expression}[monodomino_{depth}]"),
                base_type,
                dimensions - 1,
                depth + 1,
            )?;
            return Some(format!(
                "MONODOMINO_EACH(monodomino_{depth}, {expression}) {{ {item} }} monodomino_text(\"]\");"
            ));
        }
        match self.definition(base_type) {
            Some(Definition::Class(body)) => {
                let field = |variable: &Variable| {
                    let value = self.variable(
                        &format!("{expression}.{}", variable.name),
                        variable,
                        depth + 1,
                    )?;
                    Some(format!(r#"monodomino_text(",\"{}\":"); {value} "#, variable.name))
                };
                let fields: String =
                    self.scope.fields_of(body.byte_range()).filter_map(field).collect();
                Some(format!(r#"monodomino_text("{{\"\":0"); {fields}monodomino_text("}}");"#))
            }
            Some(Definition::Alias(other, dimensions)) => {
                self.value(expression, other, dimensions, depth + 1)
            }
            None if self.is_cpp => Some(format!("monodomino_value({expression});")),
            None if is_a_number(base_type) => Some(format!("monodomino_number({expression});")),
            None => None,
        }
    }

    fn definition(&self, name: &str) -> Option<Definition<'_>> {
        let source = self.source;
        source.nodes().find_map(|node| {
            let is_wanted = source.field(node, "name") == name || source.text_of(node) == name;
            if is_a_class(node) && is_wanted {
                return Some(Definition::Class(node.get("body")?));
            }
            let declarator = node.get("declarator").filter(|_| node.is(&["type_definition"]))?;
            let (alias, dimensions) = declared_name(node, declarator)?;
            let meaning = node.get("type").filter(|_| source.text_of(alias) == name)?;
            let class = meaning.get("name").filter(|_| is_a_class(meaning));
            let is_plain = !source.text_of(declarator).contains('*');
            match meaning.get("body") {
                Some(body) if is_a_class(meaning) && dimensions == 0 => {
                    Some(Definition::Class(body))
                }
                _ if is_plain && class.is_none_or(|tag| source.text_of(tag) != name) => {
                    Some(Definition::Alias(source.text_of(class.unwrap_or(meaning)), dimensions))
                }
                _ => None,
            }
        })
    }
}

enum Definition<'a> {
    /// This holds the list of its fields.
    Class(Node<'a>),
    /// This holds the type that it stands for, and the dimensions that it adds.
    Alias(&'a str, usize),
}

pub(super) fn is_a_number(base_type: &str) -> bool {
    let words =
        ["int", "long", "short", "char", "signed", "unsigned", "bool", "_Bool", "size_t", "ll"];
    base_type
        .split(' ')
        .all(|word| words.contains(&word) || word.contains("int") && word.ends_with("_t"))
}

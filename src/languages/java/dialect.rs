//! Copies in Java. One is compiled with `Probe.java`, which finds fields by reflection.

use tree_sitter::Node;

use super::vocabulary::VOCABULARY;
use super::{declarations, restriction};
use crate::languages::common::braces::counters::{Point, count_lines, count_loops};
use crate::languages::common::braces::{self, Runtime, function_of};
use crate::languages::common::{Dialect, Restriction, Switchable};
use crate::source::{
    Edit, Grammar, NodeExt, Parsed, Proposals, Rewrite, Scope, Site, Storage, Variable,
};

const RUNTIME: Runtime = Runtime {
    prefix: "monodomino.Probe.",
    discard: "monodomino.Probe.discard",
    vocabulary: &VOCABULARY,
};

pub(super) const GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_java::LANGUAGE.into(),
    texts: &["string_literal", "character_literal"],
    integers: &["decimal_integer_literal", "unary_expression"],
    subscript: "array_access",
};

pub(crate) struct Java;

impl Dialect for Java {
    fn grammar(&self) -> &'static Grammar {
        &GRAMMAR
    }

    fn scope<'a>(&self, source: &'a Parsed) -> Scope<'a> {
        declarations::scope(source)
    }

    fn sites<'a>(&self, source: &'a Parsed) -> Vec<Site<'a>> {
        braces::sites::find(source, false)
    }

    fn propose(&self, site: &Site, _: &Scope, edits: &mut Proposals) {
        braces::statements::propose(site, edits);
    }

    fn probes(&self, source: &Parsed) -> Vec<String> {
        let (scope, sites) = (self.scope(source), self.sites(source));
        let probe = |takes_snapshots| {
            let mut rewrite = with_every_local_set(source, &scope);
            finish_on_leaving(source, &mut rewrite);
            count_loops(source, &RUNTIME, &mut rewrite);
            let snapshot = |point| {
                if takes_snapshots { snapshot(source, &scope, point) } else { String::new() }
            };
            count_lines(source, &sites, &RUNTIME, &snapshot, &mut rewrite);
            rewrite.apply(&source.text)
        };
        [true, false].map(probe).into()
    }

    fn switchable(
        &self,
        source: &Parsed,
        variants: &[Option<&[&Edit]>],
        restriction: &Restriction,
    ) -> Switchable {
        let mut rewrite = with_every_local_set(source, &self.scope(source));
        // An edit may open a way out of a method that has no `return`.
        for method in methods(source).filter(|&method| source.field(method, "type") != "void") {
            if let Some(body) = method.get("body") {
                rewrite.wrap(
                    body.byte_range(),
                    "{ if (true) ".into(),
                    " throw new Error(); }".into(),
                );
            }
        }
        braces::switch::switchable(
            source,
            &self.sites(source),
            variants,
            restriction,
            &RUNTIME,
            rewrite,
        )
    }

    fn restriction(&self, companions: Vec<String>) -> Restriction {
        Restriction {
            restrict: |text, _, rewrite| restriction::restrict(text, rewrite),
            companions,
        }
    }

    fn runtime(&self) -> &'static [(&'static str, &'static str)] {
        &[("monodomino/Probe.java", include_str!("Probe.java"))]
    }

    /// The innermost frame comes first, and the first cause last.
    fn crash_line(&self, stderr: &str, file: &str) -> Option<usize> {
        let (_, frame) = stderr.rsplit("\nCaused by: ").next()?.split_once(&format!("({file}:"))?;
        frame.split_once(')')?.0.parse().ok()
    }
}

fn methods(source: &Parsed) -> impl Iterator<Item = Node<'_>> {
    source.nodes_of(&["method_declaration"])
}

/// The compiler has proved that no local is read before it is set, so a value changes nothing. In
/// a copy, with its further branches and reads, it could not prove that again.
fn with_every_local_set(source: &Parsed, scope: &Scope) -> Rewrite {
    let mut rewrite = Rewrite::default();
    for variable in scope
        .variables
        .iter()
        .filter(|variable| variable.storage == Storage::Unset && can_be_set(source, variable))
    {
        let value = match variable.base_type {
            "boolean" if variable.dimensions == 0 => "false",
            "int" | "long" | "short" | "byte" | "char" | "double" | "float"
                if variable.dimensions == 0 =>
            {
                "0"
            }
            _ => "null",
        };
        rewrite.insert(
            variable.node.parent().unwrap_or(variable.node).end_byte(),
            format!(" = {value}"),
        );
    }
    rewrite
}

/// A local that is final, or that a lambda uses, may be given only one value.
fn can_be_set(source: &Parsed, variable: &Variable) -> bool {
    let function = function_of(variable.node);
    let captures =
        |node: Node| source.text_of(node) == variable.name && function_of(node) != function;
    !variable.is_constant && !function.into_iter().flat_map(NodeExt::descendants).any(captures)
}

/// The trace is written when `main` ends, or just before the program exits.
fn finish_on_leaving(source: &Parsed, rewrite: &mut Rewrite) {
    for body in methods(source)
        .filter(|&method| source.field(method, "name") == "main")
        .filter_map(|method| method.get("body"))
    {
        rewrite.wrap(
            body.byte_range(),
            "{ try ".into(),
            " finally { monodomino.Probe.finish(); } }".into(),
        );
    }
    let statements = source.nodes_of(&["expression_statement"]);
    for exit in
        statements.filter(|&statement| source.text_of(statement).starts_with("System.exit("))
    {
        rewrite.wrap(exit.byte_range(), "{ monodomino.Probe.finish(); ".into(), " }".into());
    }
}

pub(crate) fn snapshot(source: &Parsed, scope: &Scope, point: Point) -> String {
    let is_at_the_answer = point.is_after_a_print || source.field(point.function, "name") == "main";
    let may_be_a_board = |variable: &&Variable| {
        point.function.byte_range().contains(&variable.node.start_byte())
            && variable.is_local()
            && (variable.storage != Storage::Unset || can_be_set(source, variable))
            && (is_at_the_answer || !variable.is_integer())
    };
    let mut names: Vec<_> = scope
        .visible_at(point.at)
        .into_iter()
        .filter(may_be_a_board)
        .map(|variable| variable.name)
        .collect();
    if point.function.is(&["method_declaration"])
        && !declarations::has_modifier(point.function, "static")
    {
        names.push("this");
    }
    let mut code: String =
        names.iter().map(|name| format!(r#"monodomino.Probe.write("{name}", {name}); "#)).collect();
    if is_at_the_answer {
        let classes =
            source.root().operands().into_iter().filter(|node| node.is(&["class_declaration"]));
        code.extend(classes.map(|class| {
            format!("monodomino.Probe.writeStatics({}.class); ", source.field(class, "name"))
        }));
    }
    if code.is_empty() {
        code
    } else {
        format!("if (monodomino.Probe.point({})) {{ {code}}} ", point.arguments(source))
    }
}

//! The variables and functions of a source in C or C++.

use tree_sitter::Node;

use crate::languages::common::braces::{BLOCKS, CASES, FUNCTIONS, function_of};
use crate::source::{Function, NodeExt, Parsed, Scope, Storage, Variable};

pub(super) fn scope(source: &Parsed) -> Scope<'_> {
    let mut scope = Scope::default();
    for node in source.nodes() {
        // It is not known whether code under an `#if` is compiled.
        if node.ancestors().any(|node| node.kind().starts_with("preproc_if"))
            && function_of(node).is_none()
        {
            continue;
        }
        match node.kind() {
            "declaration" | "field_declaration" | "parameter_declaration" | "for_range_loop" => {
                let declarators = node.get_all("declarator").into_iter();
                scope.variables.extend(
                    declarators.filter_map(|declarator| variable(source, node, declarator)),
                );
            }
            "function_definition" => scope.functions.extend(function(source, node)),
            "preproc_def" if source.field(node, "value").trim().parse::<i64>().is_ok() => {
                scope.variables.extend(node.get("name").map(|name| Variable {
                    name: source.text_of(name),
                    node: name,
                    base_type: "int",
                    dimensions: 0,
                    storage: Storage::Global,
                    visible: node.end_byte()..source.text.len(),
                    is_constant: true,
                }));
            }
            _ => {}
        }
    }
    scope
}

fn variable<'a>(
    source: &'a Parsed,
    declaration: Node<'a>,
    declarator: Node<'a>,
) -> Option<Variable<'a>> {
    let (name, dimensions) = declared_name(declaration, declarator)?;
    let parent = declaration.parent().filter(|parent| !parent.kind().starts_with("preproc"))?;
    let words = &source.text[declaration.start_byte()..declaration.get("type")?.start_byte()];
    let until = |owner: Node| declarator.end_byte()..owner.end_byte();
    let (storage, visible) = match declaration.kind() {
        "field_declaration" => (Storage::Field, parent.byte_range()),
        "parameter_declaration" => {
            let function = parent.ancestors().take(3).find(|node| node.is(&FUNCTIONS))?;
            (Storage::Parameter, function.get("body")?.byte_range())
        }
        "for_range_loop" => (Storage::Local, declaration.get("body")?.byte_range()),
        _ if function_of(declaration).is_none() => (Storage::Global, until(parent)),
        _ if parent.is(&CASES) => (Storage::Local, until(parent)),
        _ if parent.is(&BLOCKS)
            && words.is_empty()
            && declarator.is(&["identifier", "array_declarator"]) =>
        {
            (Storage::Unset, until(parent))
        }
        _ => (Storage::Local, until(parent)),
    };
    let of_a_class = declaration
        .get("type")?
        .get("name")
        .filter(|_| declaration.get("type").is_some_and(is_a_class));
    let base_type = source.text_of(of_a_class.or(declaration.get("type"))?);
    let is_constant = words.contains("const");
    Some(Variable {
        name: source.text_of(name),
        node: name,
        base_type,
        dimensions,
        storage,
        visible,
        is_constant,
    })
}

pub(super) fn is_a_class(node: Node) -> bool {
    node.is(&["struct_specifier", "class_specifier"])
}

/// The name in a declarator, and how many stars and sizes are around it.
pub(super) fn declared_name<'a>(
    declaration: Node,
    mut declarator: Node<'a>,
) -> Option<(Node<'a>, usize)> {
    let mut dimensions = 0;
    while !declarator.kind().ends_with("identifier") {
        match declarator.kind() {
            "array_declarator" | "pointer_declarator" => dimensions += 1,
            "init_declarator" | "reference_declarator" => {}
            "function_declarator" if is_a_container_with_a_size(declaration, declarator) => {}
            _ => return None,
        }
        declarator = declarator.get("declarator").or(declarator.named_child(0))?;
    }
    (!declarator.is(&["qualified_identifier"])).then_some((declarator, dimensions))
}

/// The parser takes `vector<Row> board(N, row)` for a function, since `N` could be a type.
fn is_a_container_with_a_size(declaration: Node, declarator: Node) -> bool {
    let first = declarator.get("parameters").and_then(|list| list.named_child(0));
    let is_a_bare_name = |parameter: Node| matches!(parameter.operands()[..], [only] if only.is(&["type_identifier"]));
    let is_a_template = |written: Node| written.holds(&["template_type"]);
    declaration.is(&["declaration"])
        && declaration.get("type").is_some_and(is_a_template)
        && first.is_some_and(is_a_bare_name)
}

fn function<'a>(source: &'a Parsed, definition: Node<'a>) -> Option<Function<'a>> {
    let declarator = definition.get("declarator")?;
    let name = source.field(declarator, "declarator");
    let parameters = declarator.get("parameters")?.operands().into_iter().map(|parameter| {
        let sizes = source.field(parameter, "declarator").matches(['[', '*']).count();
        format!("{} {sizes}", source.field(parameter, "type"))
    });
    let signature =
        format!("{}{:?}", source.field(definition, "type"), parameters.collect::<Vec<_>>());
    let visible = definition.end_byte()..definition.parent()?.end_byte();
    (name != "main").then_some(Function { name, signature, visible })
}

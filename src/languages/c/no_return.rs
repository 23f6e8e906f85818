//! Functions that promise a value, and end without returning one.
//!
//! In C++ that is undefined even if the value is never used, and an optimiser makes a crash or an
//! endless loop of it. The probe records it, and returns as the author meant it to.

use tree_sitter::Node;

use crate::languages::common::braces::counters::is_instrumented;
use crate::languages::common::braces::function_of;
use crate::source::{NodeExt, Parsed, Rewrite};

pub(super) fn watch(source: &Parsed, rewrite: &mut Rewrite) {
    for function in source.nodes() {
        if let Some(body) = body_that_owes_a_value(source, function) {
            let code = format!(" monodomino_no_return({}); return {{}}; ", function.line());
            rewrite.insert(body.end_byte() - 1, code);
        }
    }
}

fn body_that_owes_a_value<'a>(source: &Parsed, function: Node<'a>) -> Option<Node<'a>> {
    let (body, declarator) = (function.get("body")?, function.get("declarator")?);
    let owes_a_value =
        function.get("type").is_some_and(|written| !written.is(&["placeholder_type_specifier"]))
            && source.field(function, "type") != "void"
            && declarator.is(&["function_declarator"])
            && source.field(declarator, "declarator") != "main";
    let may_reach_its_end = body.is(&["compound_statement"])
        && !body.has_error()
        && !body.operands().last().is_some_and(|last| last.is(&["return_statement"]));
    let is_a_function = function_of(body) == Some(function) && is_instrumented(source, body);
    (is_a_function && owes_a_value && may_reach_its_end).then_some(body)
}

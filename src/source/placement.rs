//! Edits that put statements in or take them out, laid out as the code around them is.
//!
//! Code that is on its way is a *snippet*: its first line has no indentation, and the others have
//! only what they add to that of the first.

use std::ops::Range;

use tree_sitter::Node;

use super::{Edit, EditKind, Parsed, StatementExt};

impl Parsed {
    /// The bytes from the first of some statements to the last.
    pub fn span_of(&self, run: &[Node]) -> Range<usize> {
        run[0].start_byte()..run[run.len() - 1].last_token().end_byte()
    }

    pub fn snippet(&self, run: &[Node]) -> String {
        self.as_a_snippet(run[0], &self.text[self.span_of(run)])
    }

    /// `text` is that of statements from `first` on.
    pub fn as_a_snippet(&self, first: Node, text: &str) -> String {
        text.replace(&format!("\n{}", self.indentation(first)), "\n")
    }

    /// A snippet of these words as a simple statement.
    pub fn statement(&self, words: &str) -> String {
        format!("{words}{}", if self.grammar.has_braces { ";" } else { "" })
    }

    /// The text of an expression with 1 added or taken away, as simply as it can be written.
    pub fn plus(&self, expression: Node, step: i64) -> String {
        let (text, [sign, opposite]) =
            (self.text_of(expression), if step > 0 { ["+", "-"] } else { ["-", "+"] });
        match (text.parse::<i64>(), ["operator", "right"].map(|it| self.field(expression, it))) {
            (Ok(number), _) => number.saturating_add(step).to_string(),
            (_, [operator, "1"]) if operator == opposite => self.field(expression, "left").into(),
            _ => format!("{text} {sign} 1"),
        }
    }

    pub fn replacing(&self, kind: EditKind, run: &[Node], snippet: &str) -> Edit {
        Edit { kind, span: self.span_of(run), text: self.indented(run[0], snippet) }
    }

    pub fn deleting(&self, kind: EditKind, run: &[Node]) -> Edit {
        let (earlier, later) = run[0].neighbours();
        let leaves_none = earlier.is_empty() && later.len() < run.len();
        let filler = match self.grammar.has_braces {
            true if !run[0].is_in_a_block() => ";",
            false if leaves_none || !self.has_its_lines(run[0]) => "pass",
            _ => "",
        };
        self.replacing(kind, run, filler)
    }

    /// It is `None` if the snippet cannot be laid out there.
    pub fn inserting_after(&self, kind: EditKind, statement: Node, snippet: &str) -> Option<Edit> {
        let Range { start, end } = self.span_of(&[statement]);
        let (indentation, is_one_line) = (self.indentation(statement), !snippet.contains('\n'));
        let new_line = format!("\n{indentation}{}", self.indented(statement, snippet));
        let line_end = end + self.rest_of_the_line(end).len();
        let (span, text) = match (statement.is_in_a_block(), self.has_its_lines(statement)) {
            (true, true) => (line_end..line_end, new_line),
            (true, false) if is_one_line && self.grammar.has_braces => {
                (end..end, format!(" {snippet}"))
            }
            (true, false) if is_one_line && !snippet.contains(':') => {
                (end..end, format!("; {snippet}"))
            }
            (false, true) => {
                let head_end = statement.prev_sibling().filter(|it| !it.is_extra())?.end_byte();
                let outer = self.indentation(statement.parent()?);
                (head_end..end, format!(" {{{}{new_line}\n{outer}}}", &self.text[head_end..end]))
            }
            (false, false) if is_one_line && statement.bodies().is_empty() => {
                (start..end, format!("{{ {} {snippet} }}", &self.text[start..end]))
            }
            _ => return None,
        };
        Some(Edit { kind, span, text })
    }

    pub fn inserting_before(&self, kind: EditKind, statement: Node, snippet: &str) -> Option<Edit> {
        let (start, indentation) = (statement.start_byte(), self.indentation(statement));
        let text = format!("{}\n{indentation}", self.indented(statement, snippet));
        let can_be_done = statement.is_in_a_block() && self.has_its_lines(statement);
        can_be_done.then_some(Edit { kind, span: start..start, text })
    }

    /// Whether no other code is on the first line of a statement, or on its last.
    fn has_its_lines(&self, statement: Node) -> bool {
        let Range { start, end } = self.span_of(&[statement]);
        let rest = self.rest_of_the_line(end).trim_start();
        self.line_up_to(start).trim().is_empty()
            && (rest.is_empty() || rest.starts_with("//") || rest.starts_with('#'))
    }

    fn indented(&self, place: Node, snippet: &str) -> String {
        snippet.replace('\n', &format!("\n{}", self.indentation(place)))
    }

    /// That of the line on which a node starts.
    fn indentation(&self, node: Node) -> &str {
        let line = self.line_up_to(node.start_byte());
        &line[..line.len() - line.trim_start().len()]
    }

    fn line_up_to(&self, at: usize) -> &str {
        self.text[..at].rsplit('\n').next().unwrap_or_default()
    }

    fn rest_of_the_line(&self, at: usize) -> &str {
        self.text[at..].split('\n').next().unwrap_or_default()
    }
}

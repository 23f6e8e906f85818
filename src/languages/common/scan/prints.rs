//! Finds the lines of a source file that print, so that unwanted output can be traced to one.

use crate::languages::common::vocabulary::Vocabulary;
use crate::source::{Code, SourceLine, final_word, is_one_of, placed_words, words};

/// Learners give these names to helpers of their own, in any language.
const HELPERS: &str = "print log";
const MOST_PRINTS: usize = 200;

/// A line that seems to print.
#[derive(Clone, Debug)]
pub(crate) struct Print {
    pub line: SourceLine,
    /// The pieces of text that it prints just as they are.
    pub texts: Vec<String>,
    pub is_on_stderr: bool,
}

pub(super) fn find(code: &Code, vocabulary: &Vocabulary) -> Vec<Print> {
    let Vocabulary { printers, prompts, declarers, stderr, .. } = vocabulary;
    let print = |(number, place): (usize, std::ops::Range<usize>)| {
        let line = &code.masked[place.clone()];
        let (name, at) = calls(line).find(|&(name, _)| {
            [HELPERS, printers, prompts].iter().any(|names| is_one_of(names, name))
        })?;
        let literals = code.texts_in(place.start + at..place.end);
        let texts: Vec<String> = match name {
            "system" => literals.filter_map(printed_by_the_shell).map(Into::into).collect(),
            _ => literals.flat_map(plain_parts).map(Into::into).collect(),
        };
        let is_silent = texts.is_empty() && is_one_of(prompts, name);
        let is_defined = is_one_of(declarers, final_word(line[..at - name.len()].trim_end()));
        let is_on_stderr = name == "error" || words(line).any(|word| is_one_of(stderr, word));
        let line = code.source_line((number, place));
        (!is_silent && !is_defined).then_some(Print { line, texts, is_on_stderr })
    };
    code.lines().filter_map(print).take(MOST_PRINTS).collect()
}

/// The line that makes a buffered writer, if nothing in the source flushes or closes one.
pub(super) fn unflushed_writer(code: &Code, vocabulary: &Vocabulary) -> Option<SourceLine> {
    let is_flushed =
        words(&code.masked).any(|word| matches!(word, "flush" | "Flush" | "close" | "use"));
    let found = code.lines().find(|(_, place)| {
        let line = &code.masked[place.clone()];
        // A writer in `try (…)` is closed, and `true` makes a `PrintWriter` flush by itself.
        calls(line).any(|(name, _)| is_one_of(vocabulary.buffered_writers, name))
            && !words(line).any(|word| word == "try" || word == "true")
    });
    if is_flushed { None } else { found.map(|line| code.source_line(line)) }
}

/// Each name on a line that is followed by a call or by `<<`, and where the name ends.
fn calls(line: &str) -> impl Iterator<Item = (&str, usize)> {
    placed_words(line).map(|(word, place)| (word, place.end)).filter(move |&(_, end)| {
        ["(", "!(", "<<"].iter().any(|opener| line[end..].trim_start().starts_with(opener))
    })
}

fn printed_by_the_shell(command: &str) -> Option<&'static str> {
    match command.trim().to_lowercase().as_str() {
        "clear" => Some("\x1b["),
        "cls" => Some("\x0c"),
        "pause" => Some(". . ."),
        _ => None,
    }
}

/// The parts of a literal that come out as they are written, and say enough to be recognised.
fn plain_parts(literal: &str) -> impl Iterator<Item = &str> {
    let outside_braces = literal.split('{').enumerate().flat_map(|(index, part)| {
        let (field, after) = part.split_once('}').unwrap_or_default();
        // Python prints the name in `{name=}`.
        [if field.ends_with('=') { field } else { "" }, if index == 0 { part } else { after }]
    });
    // The letter after one of these belongs to it, as in `%d` and `\n`.
    let parts = outside_braces.flat_map(|part| part.split(['%', '\\', '$']).enumerate());
    let plain = parts.map(|(index, part)| match index {
        0 => part,
        _ => part.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric()),
    });
    plain.map(str::trim).filter(|part| {
        part.contains(char::is_alphabetic) || part.len() > 1 && part.parse::<i64>().is_err()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::vocabulary;

    fn found(name: &str, text: &str) -> Vec<String> {
        let show = |print: Print| {
            format!("{} {:?} {}", print.line.number, print.texts, print.is_on_stderr)
        };
        find(&vocabulary(name).code(text), vocabulary(name)).into_iter().map(show).collect()
    }

    #[test]
    fn prints_are_found_with_the_text_that_they_are_sure_to_print() {
        let python = "n = int(input('N?'))\nt = input()\n# print(1)\nprint(f'left {n} of {t=}', file=sys.stderr)";
        assert_eq!(found("a.py", python), [r#"1 ["N?"] false"#, r#"4 ["left", "of", "t="] true"#]);
        let cpp =
            "void print() {\nsystem(\"clear\");\nprintf(\"점수: %d\\n\", n);\ncout << n << ' ';";
        assert_eq!(
            found("a.cpp", cpp),
            [r#"2 ["\u{1b}["] false"#, r#"3 ["점수:"] false"#, "4 [] false"]
        );
    }

    #[test]
    fn a_helper_prints_where_it_is_called_and_a_variable_does_not_choose_the_stream() {
        let python = "def log(*words):\n  pass\nlog('move', error)";
        assert_eq!(found("a.py", python), [r#"3 ["move"] false"#]);
        assert_eq!(found("a.kt", "val s = f(); System.err.println(s)"), ["1 [] true"]);
    }

    #[test]
    fn a_writer_is_blamed_only_if_nothing_could_flush_it() {
        let line = |text| {
            unflushed_writer(&vocabulary("a.java").code(text), vocabulary("a.java"))
                .map(|line| line.number)
        };
        assert_eq!(
            line("import java.io.PrintWriter;\nout = new PrintWriter(System.out); // out.flush();"),
            Some(2)
        );
        assert_eq!(line("out = new PrintWriter(System.out);\nout.close();"), None);
        assert_eq!(line("try (PrintWriter out = new PrintWriter(System.out)) {}"), None);
    }
}

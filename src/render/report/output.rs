//! The few lines of a solution's output, or of a compiler's, that are worth quoting.

use super::document::Block;

/// At most this many lines are shown.
const SHOWN: usize = 8;
const GAP: &str = "...";

/// Both ends of some output.
pub(super) fn quoted(output: &str) -> Vec<&str> {
    both_ends(lines(output).collect())
}

/// The start of the compiler's message, since later errors tend to follow from the first.
pub(super) fn compiler_message(message: &str) -> Block<'_> {
    const SHOWN: usize = 60;
    let mut all = message.trim_end().lines();
    let lines = all.by_ref().take(SHOWN).collect();
    Block::CompilerMessage { lines, is_cut: all.next().is_some() }
}

/// The message of a crash, with the lines around it. Node puts the place before the message, Java
/// after it, and Python before it but at the very end.
pub(super) fn quoted_crash(stderr: &str) -> Vec<&str> {
    let mut lines: Vec<_> = lines(stderr).filter(|line| !is_of_the_runtime(line)).collect();
    let Some(message) = lines.iter().rposition(|line| is_a_message(line)) else {
        return both_ends(lines);
    };
    if lines.len() > SHOWN {
        let start = message.saturating_sub(3).min(lines.len() + 1 - SHOWN);
        if start + SHOWN - 1 < lines.len() {
            lines.splice(start + SHOWN - 1.., [GAP]);
        }
        if start > 0 {
            lines.splice(..start, [GAP]);
        }
    }
    lines
}

fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.lines().filter(|line| !line.trim().is_empty())
}

fn both_ends(mut lines: Vec<&str>) -> Vec<&str> {
    if lines.len() > SHOWN {
        lines.splice(2..lines.len() + 3 - SHOWN, [GAP]);
    }
    lines
}

fn is_of_the_runtime(line: &str) -> bool {
    let frame = line.trim_start().strip_prefix("at ");
    frame.is_some_and(|place| place.contains("node:") || place.starts_with("java.base/"))
        || line.starts_with("Node.js v")
}

/// Messages start at the margin, unlike the frames and the source around them.
fn is_a_message(line: &str) -> bool {
    let first_word = line.split([' ', ':']).next().unwrap_or_default();
    ["Error", "Exception"].iter().any(|ending| first_word.ends_with(ending))
        || ["Caused by:", "panic:", "thread '"].iter().any(|start| line.starts_with(start))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_keeps_its_message_and_its_line_among_any_amount_of_other_text() {
        let crashes = [
            ("a.js:7\n  row[x] = 1;\n  ^\n\nTypeError: no row\n", "    at drop (a.js:3:1)\n"),
            (
                "Exception in thread \"main\" TypeError: no row\n\tat A.drop(A.java:7)\n",
                "\tat A.main\n",
            ),
            ("  File \"a.py\", line:7\n    row[x] = 1\n    ~~~^^^\nTypeError: no row\n", ""),
        ];
        for ((crash, frame), count) in
            crashes.into_iter().flat_map(|crash| (0..12).map(move |n| (crash, n)))
        {
            let runtime = "    at Module._load (node:internal/loader:1:1)\n".repeat(7);
            let stderr =
                ["debug\n".repeat(count), crash.into(), frame.repeat(count), runtime].concat();
            let shown = quoted_crash(&stderr).join("\n");
            assert!(shown.contains("TypeError: no row") && shown.contains(":7"), "{shown}");
            assert!(shown.lines().count() <= SHOWN + 1 && !shown.contains("node:"), "{shown}");
        }
    }
}

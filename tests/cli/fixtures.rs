//! The solutions in `tests/fixtures`, and variations on them.

use crate::test_dir::{GAME, ROOT, TestDir};

pub fn wrong(extension: &str) -> String {
    std::fs::read_to_string(format!("{ROOT}/tests/fixtures/wrong.{extension}")).unwrap()
}

pub fn right(extension: &str) -> String {
    fixed(&wrong(extension))
}

pub fn fixed(source: &str) -> String {
    replaced(source, "OVERFLOW_POINTS = 1", "OVERFLOW_POINTS = 0")
}

/// A replacement that found nothing would leave a test with nothing to show.
#[track_caller]
pub fn replaced(source: &str, before: &str, after: &str) -> String {
    assert!(source.contains(before), "no {before:?} in:\n{source}");
    source.replace(before, after)
}

/// The wrong solution, with a statement at the start of its work.
pub fn wrong_after(extension: &str, statement: &str) -> String {
    replaced(&wrong(extension), if extension == "py" { "# SETUP" } else { "// SETUP" }, statement)
}

/// A folder with a game, and the right solution with such a statement as `a.EXTENSION`.
pub fn right_after(extension: &str, statement: &str) -> TestDir {
    let source = fixed(&wrong_after(extension, statement));
    TestDir::new().with("game", GAME).with(&format!("a.{extension}"), source)
}

/// Slips that can be made in `examples/solution.rs`. Each shows in a game that the other does not.
pub const SCORES_OVERFLOW: (&str, &str) =
    ("self.remove(FLOOR);", "self.remove(FLOOR); points += 1;");
pub const CLEARS_ONCE: (&str, &str) = ("while let Some(full)", "if let Some(full)");

/// A solution that needs only Rust, with these slips in it.
pub fn in_rust(slips: &[(&str, &str)]) -> String {
    let right = std::fs::read_to_string(format!("{ROOT}/examples/solution.rs")).unwrap();
    slips.iter().fold(right, |source, (old, new)| replaced(&source, old, new))
}

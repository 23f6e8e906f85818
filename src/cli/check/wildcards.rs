//! Patterns such as `*.py`, which the shells of Windows leave to the program.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};

/// The files that a path stands for. One that matches none stays, to be reported as missing.
pub(super) fn expand(path: &Path) -> Vec<PathBuf> {
    let matches = path.to_str().filter(|_| cfg!(windows)).map(matches).unwrap_or_default();
    if matches.is_empty() { vec![path.into()] } else { matches }
}

/// No name on Windows can hold `*` or `?`, but many hold brackets, as `[Gold II] 20061` does.
fn matches(path: &str) -> Vec<PathBuf> {
    if !path.contains(['*', '?']) {
        return Vec::new();
    }
    let pattern = Pattern::escape(path).replace("[*]", "*").replace("[?]", "?");
    let options = MatchOptions {
        case_sensitive: false,
        require_literal_leading_dot: true,
        ..MatchOptions::new()
    };
    glob::glob_with(&pattern, options).into_iter().flatten().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_stars_and_question_marks_are_special() {
        let folder = tempfile::tempdir().unwrap();
        let names =
            ["[1] a.py", "[1] b.PY", "1 c.py", "[1] d.cpp"].map(|name| folder.path().join(name));
        names.iter().for_each(|name| std::fs::write(name, "").unwrap());
        assert_eq!(matches(folder.path().join("[1] *.py").to_str().unwrap()), names[..2]);
    }
}

//! Python, which the site runs too.

mod check;
mod dialect;
mod edits;
mod names;
mod restriction;
mod vocabulary;

use super::common::{BySystem, Quirks, without_dev_stdin};
use super::{Host, Instrumentation, Language, Lookup, Run, Step, Tool};
use crate::run::Limits;
use vocabulary::VOCABULARY;

pub(crate) const LANGUAGE: Language = Language {
    name: "Python",
    extensions: &["py"],
    limits: Limits::new(5, 1056),
    vocabulary: &VOCABULARY,
    empty_program: |_| "print('ready')",
    // The scripts of this folder look for the source under this name.
    layout: |sources| sources.named("submitted.py"),
    compile: Step { tool: &PYTHON, args: &[&["-W", "ignore", check::SCRIPT.0]] },
    run: Run::Script { args: FLAGS, is_named_by_its_check: true },
    missing: &[("No module named '", "'")],
    lookup: Lookup::Name,
    // It forks for each game.
    host: Some(Host {
        files: &[
            ("host.py", include_str!("host.py")),
            ("monodomino_game.py", include_str!("monodomino_game.py")),
        ],
        build: None,
        args: &[FLAGS, &["{host}/host.py"]],
        with_each_game: &[],
    }),
    instrumentation: Some(Instrumentation::of(&dialect::Python)),
    quirks: Quirks {
        beside: &[check::SCRIPT],
        normalise,
        findings: check::findings,
        ..Quirks::NONE
    },
};

const FLAGS: &[&str] = &["-W", "ignore", "-X", "utf8"];

pub(crate) const PYTHON: Tool = Tool {
    // On Windows `python3`, and often `python`, is a stub that opens the Store.
    names: BySystem::unix_or_windows(
        &["python3", "python", "pypy3"],
        &["py", "python", "python3", "pypy3"],
    ),
    places: BySystem::unix_or_windows(
        &["~/*conda3/bin"],
        &[
            "$LOCALAPPDATA/Programs/Python/Python3*",
            "$ProgramFiles/Python3*",
            "$SystemDrive/Python3*",
            "~/*conda3",
            "$ProgramData/*conda3",
        ],
    ),
    variables: "PYTHONHOME PY_PYTHON* VIRTUAL_ENV PYENV*",
    version: "--version",
    installers: BySystem {
        linux: Some("sudo apt install python3"),
        macos: Some("xcode-select --install"),
        windows: Some("winget install Python.Python.3.13"),
    },
    site: "https://www.python.org/downloads/",
};

/// The copy is always UTF-8, so Python must not obey a `# coding: cp949` line in it.
fn normalise(text: String) -> String {
    let declares = |at, line: &str| at < 2 && line.starts_with('#') && line.contains("coding");
    let lines = text.split_inclusive('\n').enumerate();
    let text = lines.map(|(at, line)| if declares(at, line) { "\n" } else { line }).collect();
    if cfg!(windows) { without_dev_stdin(text, "open") } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_encoding_declaration_is_dropped() {
        assert_eq!(LANGUAGE.read(b"# -*- coding: cp949 -*-\r\nx\n"), "\nx\n");
    }
}

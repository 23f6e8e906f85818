//! Go.

use super::common::{Access, BySystem, Call, Opening, Quirks, Vocabulary};
use super::{Language, Lookup, Run, Step, Tool};
use crate::run::Limits;

pub(super) const LANGUAGE: Language = Language {
    name: "Go",
    extensions: &["go"],
    limits: Limits::new(3, 1024),
    vocabulary: &Vocabulary {
        line_comment: "//",
        declarers: "func type var const",
        starts_at_main: true,
        readers: "input Scan Scanf Scanner Stdin",
        printers: "Print Println Printf Fprint Fprintln Fprintf print println",
        prompts: "",
        stderr: "Stderr",
        buffered_writers: "NewWriter",
        platform_tests: "GOOS",
        file_tests: "",
        opening,
    },
    empty_program: |_| "package main\nimport \"fmt\"\nfunc main() { fmt.Print(\"ready\") }",
    layout: |sources| sources.named("submitted.go"),
    compile: Step { tool: &GO, args: &[&["build", "-o", "{exe}", "{source}"]] },
    run: Run::Native,
    missing: &[("undefined: ", "")],
    lookup: Lookup::Declaration,
    host: None,
    instrumentation: None,
    quirks: Quirks::NONE,
};

const GO: Tool = Tool {
    names: BySystem::same(&["go"]),
    places: BySystem::unix_or_windows(&["/usr/local/go/bin"], &["$ProgramFiles/Go/bin"]),
    variables: "GOROOT GOPATH GOCACHE GOTOOLCHAIN GOENV_*",
    version: "version",
    installers: BySystem {
        linux: Some("sudo apt install golang-go"),
        macos: Some("brew install go"),
        windows: Some("winget install GoLang.Go"),
    },
    site: "https://go.dev/dl/",
};

fn opening(call: &Call) -> Option<Opening> {
    let opening = match (call.owner?, call.name) {
        ("os" | "ioutil", "Open" | "ReadFile") => call.with_path(Access::Read)?,
        ("os", "Create") => call.with_path(Access::Write)?,
        _ => return None,
    };
    // Go refuses a variable or an import that is no longer used.
    Some(Opening { redirect: |file, old| format!("{} + ({old})[:0]", file.trim_end()), ..opening })
}

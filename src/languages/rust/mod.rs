//! Rust.

use super::common::{Access, BySystem, Call, Opening, Quirks, Vocabulary};
use super::{Language, Lookup, Run, Step, Tool};
use crate::run::Limits;

pub(super) const LANGUAGE: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    limits: Limits::new(1, 528),
    vocabulary: &Vocabulary {
        line_comment: "//",
        declarers: "fn",
        starts_at_main: true,
        readers: "input stdin Stdin read",
        printers: "print println eprint eprintln write writeln",
        prompts: "",
        stderr: "stderr eprint eprintln",
        buffered_writers: "",
        platform_tests: "target_os",
        file_tests: "exists",
        opening,
    },
    empty_program: |_| "fn main() { println!(\"ready\") }",
    layout: |sources| sources.named("submitted.rs"),
    compile: Step {
        tool: &RUSTC,
        args: &[&["--edition", "2021", "-O", "-o", "{exe}", "{source}"], RUST_STACK],
    },
    run: Run::Native,
    missing: &[("file not found for module `", "`")],
    lookup: Lookup::Name,
    host: None,
    instrumentation: None,
    quirks: Quirks::NONE,
};

const RUST_STACK: &[&str] = match (cfg!(windows), cfg!(target_env = "msvc")) {
    (true, true) => &["-Clink-arg=/STACK:268435456"],
    (true, false) => &["-Clink-arg=-Wl,--stack,268435456"],
    (false, _) => &[],
};

const RUSTC: Tool = Tool {
    names: BySystem::same(&["rustc"]),
    places: BySystem::same(&["~/.cargo/bin"]),
    variables: "CARGO_HOME RUSTUP_*",
    version: "--version",
    installers: BySystem {
        linux: Some("sudo apt install rustc"),
        macos: Some("brew install rust"),
        windows: Some("winget install Rustlang.Rustup"),
    },
    site: "https://rustup.rs",
};

fn opening(call: &Call) -> Option<Opening> {
    match (call.owner, call.name) {
        (Some("fs"), "read_to_string") => call.with_path(Access::Read),
        (Some("File"), "create") => call.with_path(Access::Write),
        (_, "open") if !call.is_of_the_source() => call.with_path(Access::Read),
        _ => None,
    }
}

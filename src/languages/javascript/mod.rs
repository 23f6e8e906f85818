//! JavaScript, under Node.

use super::common::{Access, BySystem, Call, Opening, Quirks, Vocabulary, without_dev_stdin};
use super::{Language, Layout, Lookup, Run, Sources, Step, Tool};
use crate::run::Limits;
use crate::source::words;

pub(super) const LANGUAGE: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    limits: Limits::new(5, 1024),
    vocabulary: &Vocabulary {
        line_comment: "//",
        declarers: "async class function import export module exports",
        starts_at_main: false,
        readers: "input stdin read readline readFileSync createInterface",
        printers: "log error table write",
        prompts: "question",
        stderr: "stderr",
        buffered_writers: "",
        platform_tests: "platform",
        file_tests: "access exists existsSync",
        opening,
    },
    empty_program: |_| "console.log('ready')",
    layout,
    compile: Step { tool: &NODE, args: &[&["--check", "{source}"]] },
    run: Run::Script { args: NODE_STACK, is_named_by_its_check: false },
    missing: &[("Cannot find module '", "'")],
    lookup: Lookup::Name,
    host: None,
    instrumentation: None,
    quirks: Quirks {
        normalise: |text| {
            if cfg!(windows) { without_dev_stdin(text, "readFileSync") } else { text }
        },
        ..Quirks::NONE
    },
};

/// Node dies without a word if it is promised more stack than it has, and only Linux gives this
/// much.
const NODE_STACK: &[&str] = if cfg!(target_os = "linux") { &["--stack-size=65536"] } else { &[] };

const NODE: Tool = Tool {
    names: BySystem::same(&["node", "nodejs"]),
    places: BySystem::unix_or_windows(&["~/.nvm/versions/node/*/bin"], &["$ProgramFiles/nodejs"]),
    variables: "FNM_* NODENV_* NVM_* VOLTA_*",
    version: "--version",
    installers: BySystem {
        linux: Some("sudo apt install nodejs"),
        macos: Some("brew install node"),
        windows: Some("winget install OpenJS.NodeJS.LTS"),
    },
    site: "https://nodejs.org",
};

fn opening(call: &Call) -> Option<Opening> {
    match call.name {
        "open" | "readFile" if call.is_of_the_source() => None,
        "open" | "openSync" => call.with_path_and_mode(0),
        "createReadStream" | "readFile" | "readFileSync" => call.with_path(Access::Read),
        "writeFileSync" => call.with_path(Access::Write),
        _ => None,
    }
}

/// Node runs a file as an ES module only if its name or a `package.json` says that it is one.
fn layout(sources: &Sources) -> Layout {
    let mut layout = sources.named(if is_a_module(sources.name, sources.text) {
        "submitted.mjs"
    } else {
        "submitted.cjs"
    });
    if layout.files.iter().any(|(name, text)| name.ends_with(".js") && is_a_module(name, text)) {
        layout.files.push(("package.json".into(), r#"{"type": "module"}"#.into()));
    }
    layout
}

fn is_a_module(name: &str, text: &str) -> bool {
    let code = LANGUAGE.vocabulary.code(text);
    let statements = code.masked.split([';', '\n']).map(str::trim_start);
    let mut keywords = statements
        .filter(|statement| {
            !statement.trim_start_matches(char::is_alphabetic).trim_start().starts_with(['(', ':'])
        })
        .filter_map(|statement| words(statement).next().filter(|word| statement.starts_with(word)));
    let imports_otherwise =
        code.masked.contains("import.meta") || code.masked.contains("await import(");
    name.to_lowercase().ends_with(".mjs")
        || keywords.any(|keyword| keyword == "import" || keyword == "export")
        || imports_otherwise && !words(&code.masked).any(|word| word == "require")
}

//! The variables that a program sees. Those of the caller must not change its verdict.

use std::env;
use std::ffi::OsStr;
use std::process::Command;

use crate::languages::LANGUAGES;

#[derive(Clone, Copy)]
pub(crate) enum Environment {
    /// Only what tools need to find themselves. Others, such as `PYTHONOPTIMIZE`, `NODE_OPTIONS`
    /// or `JAVA_TOOL_OPTIONS`, would make a source file behave as it does on no online judge.
    Minimal,
    /// A command that the user typed may depend on any variable, so it loses only [`INTERACTIVE`].
    Inherited,
}

/// Any tool may need these. They are written as a tool's own are, and in upper case.
const NEEDED: [&str; 3] = [
    "PATH HOME XDG_* LD_LIBRARY_PATH DYLD_* SDKROOT DEVELOPER_DIR",
    "SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE HOMEDRIVE HOMEPATH APPDATA \
     LOCALAPPDATA PROGRAM* COMMONPROGRAM* PROCESSOR_* NUMBER_OF_PROCESSORS OS",
    "ASDF_* CONDA_* MISE_* NIX_*",
];

/// These make a runtime colour what it prints, or wait for more input when it is done.
const INTERACTIVE: [&str; 4] = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS", "PYTHONINSPECT"];

/// The JVM can name a Korean class file only under a UTF-8 locale.
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

impl Environment {
    pub(super) fn apply(self, command: &mut Command) {
        match self {
            Self::Minimal => {
                command.env_clear().envs(env::vars_os().filter(|(name, _)| is_needed(name)));
                // With a terminal type, `system("clear")` prints the same on every machine.
                command.env("LC_ALL", LOCALE).env("TERM", "xterm");
            }
            Self::Inherited => {
                for name in INTERACTIVE {
                    command.env_remove(name);
                }
            }
        }
    }
}

fn is_needed(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_uppercase();
    // One language may use the tools of another, as Rust does the linker of C.
    let of_tools = LANGUAGES.iter().map(|language| language.compile.tool.variables);
    let mut patterns = NEEDED.into_iter().chain(of_tools).flat_map(str::split_whitespace);
    patterns.any(|pattern| {
        pattern.strip_suffix('*').map_or(name == pattern, |start| name.starts_with(start))
    })
}

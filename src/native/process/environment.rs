//! The variables that a program sees. Those of the caller must not change its verdict.

use std::env;
use std::ffi::OsStr;
use std::process::Command;

#[derive(Clone, Copy)]
pub(crate) enum Environment {
    /// Only what tools need to find themselves. Others, such as `PYTHONOPTIMIZE`, `NODE_OPTIONS`
    /// or `JAVA_TOOL_OPTIONS`, would make a source file behave as it does on no online judge.
    Minimal,
    /// A command that the user typed may depend on any variable, so it loses only [`INTERACTIVE`].
    Inherited,
}

/// These names are in upper case. One that ends in `*` stands for all that start with the rest.
const NEEDED: [&str; 4] = [
    // Unix and its compilers.
    "PATH HOME XDG_* LD_LIBRARY_PATH DYLD_* LIBRARY_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH \
     SDKROOT DEVELOPER_DIR",
    // Windows and its compilers.
    "SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE HOMEDRIVE HOMEPATH APPDATA \
     LOCALAPPDATA PROGRAM* COMMONPROGRAM* PROCESSOR_* NUMBER_OF_PROCESSORS OS INCLUDE LIB LIBPATH VC* VS*",
    // Where each language is installed.
    "JAVA_HOME KOTLIN_HOME PYTHONHOME PY_PYTHON* VIRTUAL_ENV CARGO_HOME RUSTUP_* GOROOT GOPATH \
     GOCACHE GOTOOLCHAIN",
    // Version managers.
    "ASDF_* CONDA_* FNM_* GOENV_* JENV_* MISE_* NIX_* NODENV_* NVM_* PYENV* SDKMAN_* VOLTA_*",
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
    let mut patterns = NEEDED.iter().flat_map(|group| group.split_whitespace());
    patterns.any(|pattern| {
        pattern.strip_suffix('*').map_or(name == pattern, |start| name.starts_with(start))
    })
}

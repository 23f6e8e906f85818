//! What the runtime of a copy is told before a game. It answers with a [`trace`](super::trace).

/// Its first line has the [`Mode`] and the most steps. The rest says which edits to switch on.
pub(crate) const SETTINGS_FILE: &str = "monodomino.settings";

/// What a copy is run for. The runtimes know these by their numbers.
#[derive(Clone, Copy)]
pub(crate) enum Mode {
    Probe,
    Variant(Strictness),
}

/// Whether a copy stops at a bad index. A probe can go on after one in an array, and so always does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strictness {
    Strict,
    Lenient,
}

impl Mode {
    pub fn settings(self, most_steps: u64, switches: &str) -> String {
        let mode = match self {
            Self::Probe => 0,
            Self::Variant(Strictness::Strict) => 1,
            Self::Variant(Strictness::Lenient) => 2,
        };
        format!("{mode} {most_steps}\n{switches}")
    }
}

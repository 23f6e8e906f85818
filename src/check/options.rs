//! What the user asks of a check.

use std::time::Duration;

use super::history::History;
use crate::engine::Rules;
use crate::judge::Games;
use crate::run::Limits;

/// The default is the whole suite under the rules of 20061, with the language's own limits.
#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    pub rules: Rules,
    pub games: Games,
    pub time_limit: Option<Duration>,
    /// This is in bytes.
    pub memory_limit: Option<u64>,
    pub skips_inspection: bool,
    pub history: History,
}

impl Options {
    pub(super) fn limits(&self, default: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(default.time),
            memory: self.memory_limit.unwrap_or(default.memory),
        }
    }
}

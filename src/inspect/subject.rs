//! What an inspection needs of a source file: copies of it, built in three ways.

use super::{Edit, Patch, Trace};
use crate::error::RunError;
use crate::solution::{CancelToken, Outcome, Request, Solution};

/// A source file that has been parsed. A copy that does not compile is `None`, and not an error.
pub(crate) trait Subject: Sync {
    /// The source as UTF-8, with `\n` between its lines.
    fn text(&self) -> &str;

    /// Whether its language lets a bad index or an unset variable pass unnoticed.
    fn has_undefined_behaviour(&self) -> bool;

    /// The line of the source that a runtime's message blames for a crash.
    fn crash_line(&self, stderr: &str) -> Option<usize>;

    /// Every small edit that is worth trying.
    fn edits(&self) -> Vec<Edit>;

    /// An edited copy has nothing in it that could change a file, start a process or use the network.
    /// This tells whether the source has anything that has to be taken out for that.
    fn loses_code_when_edited(&self) -> bool;

    /// `text` is the source itself, or an edited one.
    fn probe(
        &self,
        text: &str,
        strictness: Strictness,
        cancel: &CancelToken,
    ) -> Result<Option<Box<dyn Probe + '_>>, RunError>;

    /// One copy that can play as any of these sets of patches would make it.
    fn variants(
        &self,
        variants: &[Vec<&Patch>],
        strictness: Strictness,
        cancel: &CancelToken,
    ) -> Result<Option<Box<dyn Variants + '_>>, RunError>;

    /// Builds an edited `text` just as the source itself was built.
    fn build(
        &self,
        text: &str,
        cancel: &CancelToken,
    ) -> Result<Option<Box<dyn Solution + '_>>, RunError>;
}

/// A copy that reports on itself.
pub(crate) trait Probe: Sync {
    fn run(&self, trial: Trial<'_>) -> Result<(Outcome, Trace), RunError>;
}

pub(crate) trait Variants: Sync {
    /// Whether the variant at this index is in the copy. The compiler may have refused it.
    fn has(&self, index: usize) -> bool;

    fn run(&self, index: usize, trial: Trial<'_>) -> Result<Outcome, RunError>;
}

/// A game for a copy, which counts its steps so that an endless loop ends quickly.
#[derive(Clone, Copy)]
pub(crate) struct Trial<'a> {
    pub(crate) request: Request<'a>,
    pub(crate) most_steps: u64,
}

/// Whether a copy stops at a bad index. A probe can go on after one in an array, and so always does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strictness {
    Strict,
    Lenient,
}

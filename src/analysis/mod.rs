//! From a failing game to findings: where the program goes wrong, why, and how to fix it.
//!
//! There are three sources of evidence, and each adds its findings to the report:
//!
//! - [`answers`] needs only what the program prints, and so works on any program. It compares that
//!   with models of the known [`mistakes`].
//! - [`notes`] keeps those guesses from the text of the source that the runs bear out.
//! - [`inspection`] runs copies of the source, which an [`instrumenter`] builds, to find the
//!   program's own boards, the line at fault and a fix.

mod answers;
#[cfg(feature = "web")]
pub(crate) mod by_hand;
mod inspection;
mod instrumenter;
mod mistakes;
mod notes;
mod situations;

pub(crate) use answers::{Diagnosis, diagnose};
#[cfg(test)]
pub(crate) use inspection::fake::FakeSource;
pub(crate) use inspection::{
    Earlier, HeadStart, Watcher, inspect, is_worth_inspecting, place_extra_output,
};
pub(crate) use instrumenter::{
    CopyBuild, CopyBuilder, Instrumented, Instrumenter, ParsedSource, Purpose,
};
#[cfg(test)]
pub(crate) use mistakes::Model;
pub(crate) use notes::{advise, note_the_runs, note_the_source};
#[cfg(test)]
pub(crate) use situations::situations_in;

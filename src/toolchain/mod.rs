//! From what the user names, a source file or a command, to a program that can be given games.
//!
//! [`Source`] and [`Command`] are the two kinds of [`Submission`](crate::check::Submission) on a
//! real machine. Building either gives a [`program::Program`]. All that differs between languages
//! is in the table in [`language`].

mod cache;
mod code;
mod command;
mod companions;
mod compile;
mod copy;
mod facts;
mod file_uses;
mod helpers;
mod hosts;
mod instrumented;
mod java;
mod language;
mod prints;
mod program;
mod source;
mod subject;
#[cfg(all(test, unix))]
mod tests;

pub(crate) use cache::ToolCache;
pub(crate) use command::Command;
pub(crate) use helpers::is_a_helper;
pub(crate) use language::Language;
pub(crate) use source::Source;

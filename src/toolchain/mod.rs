//! From what the user names, a source file or a command, to a program that can be given games.
//!
//! [`Source`] and [`Command`] are the two kinds of [`Submission`](crate::check::Submission) on a
//! real machine. Building either gives a [`program::Program`]. All that differs between languages
//! is in the table in [`language`]. Its [`tools`] are looked for on the [`machine`], and the first
//! [`installation`] that works is used.

mod ascii_names;
mod built;
mod cache;
mod choice;
mod command;
mod companions;
mod compile;
mod copy;
mod doctor;
mod facts;
mod file_kind;
mod hosts;
mod installation;
mod instrumented;
mod java;
mod language;
mod machine;
mod program;
mod source;
mod standard;
mod subject;
#[cfg(all(test, unix))]
mod tests;
mod tools;

pub(crate) use cache::ToolCache;
pub(crate) use command::{Command, is_a_program};
pub(crate) use doctor::survey;
pub(crate) use file_kind::{FileKind, problem_of};
pub(crate) use language::Language;
pub(crate) use source::Source;

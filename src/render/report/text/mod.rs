//! A report for a terminal: 80 columns, with colour.

mod blocks;
mod boards;
mod source;
mod table;
mod transcript;

pub(crate) use blocks::verdict_text;
pub(crate) use table::Table;
pub(crate) use transcript::Transcript;

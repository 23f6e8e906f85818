//! The site's own HTML and sentences. Its script and its style are in the folder `web`.

mod body;
mod refusal;
mod words;

pub(crate) use super::page::Replay;
pub(crate) use super::report::{report_card, typed_card};
pub(crate) use body::{Download, body};
pub(crate) use refusal::{Refusal, skipped_text};
pub(crate) use words::words;

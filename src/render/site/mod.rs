//! The site's own HTML and sentences. Its script and its style are in the folder `web`.

mod body;
mod card;
mod refusal;
mod typed;
mod words;

pub(crate) use body::{Download, body};
pub(crate) use card::{replay_of, report_card, typed_card};
pub(crate) use refusal::{Refusal, skipped_text};
pub(crate) use words::words;

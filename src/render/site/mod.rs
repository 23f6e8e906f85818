//! The site's own HTML and sentences. Its script and its style are in the folder `web`.

mod body;
mod card;
mod doubt;
mod lack;
mod refusal;
mod typed;
mod words;

pub(crate) use body::{Download, body};
pub(crate) use card::{
    Card, Certainty, Runtime, confirming_text, not_judged_card, replay_of, report_card, typed_card,
};
pub(crate) use doubt::Doubt;
pub(crate) use lack::Lack;
pub(crate) use refusal::{Refusal, skipped_text};
pub(crate) use typed::purpose_text;
pub(crate) use words::words;

//! A replay as a stream: each format turns one frame at a time into text.

mod bare;
mod json;
mod text;

pub(crate) use bare::bare_frame;
pub(crate) use json::json_frame;
pub(crate) use text::{text_frame, text_heading};

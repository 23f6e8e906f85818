//! Text, HTML and JSON from data. Every sentence that a learner reads is here, in each language.

mod caption;
mod lang;
mod layout;
mod notice;
mod page;
mod picture;
mod problem;
mod report;
mod trace;

pub(crate) use lang::Lang;
pub(crate) use notice::{Notice, Stage};
pub(crate) use page::{Opening, PAGE_LIMIT, Recording, page};
pub(crate) use problem::Problem;
pub(crate) use report::{Conclusion, FollowUp, Remark, Report, Subject};
pub(crate) use trace::{bare_frame, json_frame, text_frame, text_heading};

/// The `format` field of all JSON. It changes only if a field changes its meaning.
const JSON_FORMAT: u32 = 1;

fn json_line(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the formats have only string keys") + "\n"
}

//! The library, through its public interface alone.

mod oracle;
mod reading;
mod released;
mod rules;
mod searching;
mod spellings;

//! The library, through its public interface alone.

mod oracle;
mod reading;
mod rules;
mod spellings;

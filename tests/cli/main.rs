//! The command, run as a user runs it.
//!
//! Tests that need a compiler other than Rust's are ignored by default: `cargo test -- --ignored`.

mod as_written;
mod check;
mod control;
mod edited_copies;
mod files;
mod fixtures;
mod generate;
mod group;
mod inspect;
mod languages;
mod manual;
mod outputs;
mod processes;
mod released;
mod solve;
mod submitting;
mod test_dir;
mod tools;
mod trace;
mod usage;
mod warm;
mod watch;
mod wine;

//! The command, run as a user runs it.
//!
//! Tests that need a compiler other than Rust's are ignored by default: `cargo test -- --ignored`.

mod check;
mod control;
mod files;
mod generate;
mod languages;
mod manual;
mod released;
mod solve;
mod test_dir;
mod trace;

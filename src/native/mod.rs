//! Finding a language's tools, building with them, and running processes within limits.
//!
//! This is all that the command line needs of an operating system. Its `unsafe` is in `process/os`.

pub(crate) mod process;
pub(crate) mod toolchain;

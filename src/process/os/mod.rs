//! Process trees, which the standard library does not know about. All `unsafe` is in this folder.
//!
//! Each system provides:
//! - `Tree`, with `spawn`, `try_wait` and `memory`, which kills its own processes when dropped;
//! - `least_peak()`, the memory that may be reported for a process that used none;
//! - `kill_orphans()`, for the processes that left the trees of one program;
//! - `kill_all_children()`, for a front end that is about to exit.

#![allow(unsafe_code)]

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub(crate) use system::kill_all_children;
pub(super) use system::{Tree, kill_orphans, least_peak};

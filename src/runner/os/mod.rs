//! Process trees, which the standard library does not know about. All `unsafe` is in this folder.
//!
//! Each system provides:
//! - `prepare()`, once before any process is started;
//! - `Tree`, with `spawn`, `try_wait` and `memory`, which kills all of its processes when dropped;
//! - `least_peak()`, the memory that may be reported for a process that used none;
//! - `kill_strays()`, at the end, for processes that left their tree.

#![allow(unsafe_code)]

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(super) use unix::{Tree, kill_strays, least_peak, prepare};
#[cfg(windows)]
pub(super) use windows::{Tree, kill_strays, least_peak, prepare};

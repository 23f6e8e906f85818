//! Starts process trees, watches them against their limits, and leaves none of them alive.
//!
//! An [`Invocation`] is run cold, once for each game, or is started as a [`Host`] that plays many.
//! Either way a game has a [`RunFolder`] inside the program's [`Scratch`], and is measured by the
//! one loop in [`watch`].
//!
//! Each run owns its processes and touches no others, so any number can be under way at once.

mod environment;
mod host;
mod invocation;
mod os;
mod run_folder;
mod sandbox;
mod scratch;
mod streams;
mod threads;
mod watch;

pub(super) use host::Host;
pub(super) use invocation::{Invocation, Rights};
pub(super) use os::path_for_tools;
pub(crate) use os::{has_its_own_window, kill_all_children};
pub(super) use run_folder::RunFolder;
pub(super) use scratch::Scratch;
pub(crate) use threads::Threads;

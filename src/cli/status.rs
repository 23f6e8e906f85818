//! The exit statuses other than success.

/// The verdict of `check` is anything but a pass.
pub(super) const SOLUTION_FAILED: u8 = 1;
/// The command could not do its job. The argument parser uses the same status.
pub(super) const ERROR: u8 = 2;
/// What shells report for Ctrl-C.
pub(super) const INTERRUPTED: u8 = 130;

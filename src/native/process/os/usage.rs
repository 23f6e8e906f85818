//! What each system measures of a tree of processes.

/// What some processes have used.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    /// This is processor time, in the program and in the system on its behalf.
    pub time: std::time::Duration,
    /// This is in resident bytes.
    pub memory: u64,
}

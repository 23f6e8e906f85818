//! How the user can start this program again. One that was only unpacked is not on the PATH.

use std::env;
use std::path::{Path, PathBuf};

/// The path for a suggested command, if `monodomino` alone would not start this program.
pub(super) fn own_path() -> Option<PathBuf> {
    let own = env::current_exe().ok()?;
    let is_own = |found: PathBuf| same_file::is_same_file(found, &own).unwrap_or(false);
    if which::which("monodomino").is_ok_and(is_own) {
        None
    } else if cfg!(windows) {
        // PowerShell and Explorer do not pass on what was typed.
        let within = env::current_dir().ok().and_then(|here| own.strip_prefix(here).ok());
        Some(within.map_or_else(|| own.clone(), |relative| Path::new(".").join(relative)))
    } else {
        // A whole path comes from a script or an alias, and is not what its reader would type.
        let typed = PathBuf::from(env::args_os().next()?);
        (typed.is_relative() && typed.components().count() > 1).then_some(typed)
    }
}

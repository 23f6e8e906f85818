//! What Windows knows about paths and consoles.

use std::ffi::OsString;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use windows_sys::Win32::Foundation::MAX_PATH;
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;
use windows_sys::Win32::System::Console::GetConsoleProcessList;

/// Java and GCC get their arguments, and their own place, in the system's code page. That may have
/// no Korean, so only ASCII is safe. A folder's short name is in ASCII, if the drive keeps them.
pub(crate) fn path_for_tools(folder: &Path) -> Option<PathBuf> {
    if folder.as_os_str().is_ascii() {
        return Some(folder.into());
    }
    let long: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut short = [0; MAX_PATH as usize];
    // SAFETY: `long` ends in a zero, and `short` has room for the length given.
    let length = unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), MAX_PATH) };
    let short = OsString::from_wide(short.get(..length as usize)?);
    (length > 0 && short.is_ascii()).then(|| short.into())
}

/// A shell would be attached to the console too. Explorer makes a new one for the program alone.
pub(crate) fn has_its_own_window() -> bool {
    let mut first = 0;
    // SAFETY: there is room for the one id that is asked for.
    unsafe { GetConsoleProcessList(&mut first, 1) == 1 }
}

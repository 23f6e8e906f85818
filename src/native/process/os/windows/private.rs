//! Folders that other users cannot read, wherever they are made.

use std::os::windows::ffi::OsStrExt;
use std::path::Path;
use std::{io, ptr};

use windows_sys::Win32::Foundation::LocalFree;
use windows_sys::Win32::Security::Authorization::{
    ConvertStringSecurityDescriptorToSecurityDescriptorW, SDDL_REVISION_1,
};
use windows_sys::Win32::Security::SECURITY_ATTRIBUTES;
use windows_sys::Win32::Storage::FileSystem::CreateDirectoryW;
use windows_sys::core::PCWSTR;
use windows_sys::w;

/// Nothing is inherited from the parent. The system, administrators and the owner have every right,
/// here and below, as they have in a user's own temporary folder.
const RIGHTS: PCWSTR = w!("D:P(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)(A;OICI;FA;;;OW)");

/// The rights are given with the folder's making, so that nobody can open it in between.
pub(crate) fn create_private_folder(path: &Path) -> io::Result<()> {
    let path: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
    let length = size_of::<SECURITY_ATTRIBUTES>() as u32;
    let mut attributes = SECURITY_ATTRIBUTES { nLength: length, ..Default::default() };
    let succeeded = |status| if status == 0 { Err(io::Error::last_os_error()) } else { Ok(()) };
    // SAFETY: both strings end in a zero. The first call allocates the descriptor, which is used
    // only if that succeeds, and is freed once.
    unsafe {
        succeeded(ConvertStringSecurityDescriptorToSecurityDescriptorW(
            RIGHTS,
            SDDL_REVISION_1,
            &mut attributes.lpSecurityDescriptor,
            ptr::null_mut(),
        ))?;
        let created = succeeded(CreateDirectoryW(path.as_ptr(), &attributes));
        LocalFree(attributes.lpSecurityDescriptor);
        created
    }
}

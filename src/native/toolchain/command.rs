//! A command that the user typed after `--`, as a submission.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

use super::program::{Origin, Program};
use crate::check::{Build, Submission};
use crate::languages::{SourceInfo, limits_for_command};
use crate::native::process::{Invocation, Scratch};
use crate::run::{CancelToken, Limits, Result, RunError};

pub(crate) struct Command {
    pub program: OsString,
    pub args: Vec<OsString>,
}

impl Submission for Command {
    fn limits(&self) -> Limits {
        limits_for_command(&self.program)
    }

    fn build(&self, _: &CancelToken) -> Result<Build<'_>> {
        let program = find(Path::new(&self.program))?;
        // Runs get folders of their own, where a relative path would mean something else.
        let args = self.args.iter().map(|arg| with_absolute_path(arg)).collect();
        let invocation = Invocation::of_user(program, args);
        let as_typed = Invocation {
            args: self.args.clone(),
            current_dir: Some(".".into()),
            ..invocation.clone()
        };
        let origin = Origin::Command(as_typed);
        let program = Program { invocation, origin, hosts: None, scratch: Scratch::new()?.into() };
        let info = SourceInfo { may_need_current_folder: true, ..SourceInfo::default() };
        Ok(Build::Ready(Box::new(program), info))
    }
}

/// Whether a file is machine code. Its permissions would not tell: under WSL, every file may be run.
pub(crate) fn is_a_program(path: &Path) -> bool {
    /// These start the programs of Windows, Linux and macOS.
    const SIGNATURES: [&[u8]; 3] = [b"MZ", b"\x7FELF", b"\xCF\xFA\xED\xFE"];
    let mut start = [0; 4];
    // Only ordinary files are opened: opening a named pipe would wait for its other end.
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && SIGNATURES.iter().any(|signature| start.starts_with(signature))
}

/// A plain name may be of a program in the current folder, where Windows' `cmd` looks first.
fn find(program: &Path) -> Result<PathBuf> {
    let cannot_start = |cause| RunError::CannotStart { program: program.into(), cause };
    let mut spellings = [program.to_owned(), path::absolute(program).map_err(cannot_start)?];
    if cfg!(windows) {
        spellings.reverse();
    }
    let Some(found) = spellings.iter().find_map(|spelling| which::which(spelling).ok()) else {
        // A file that is there and was passed over lacks the permission to run.
        let exists = program.is_file() || program.components().count() > 1 && program.exists();
        let kind = if exists { io::ErrorKind::PermissionDenied } else { io::ErrorKind::NotFound };
        return Err(cannot_start(kind.into()));
    };
    path::absolute(found).map_err(cannot_start)
}

/// Makes an argument that names an existing file, alone or after `=`, mean it from any folder.
fn with_absolute_path(arg: &OsStr) -> OsString {
    let absolute = |path: &Path| if path.exists() { path::absolute(path).ok() } else { None };
    let after_option = || {
        let (option, value) = arg.to_str()?.split_once('=')?;
        let mut whole = OsString::from(format!("{option}="));
        whole.push(absolute(Path::new(value))?);
        Some(whole)
    };
    absolute(Path::new(arg)).map(OsString::from).or_else(after_option).unwrap_or_else(|| arg.into())
}

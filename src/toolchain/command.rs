//! A command that the user typed after `--`, as a submission.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{self, Path, PathBuf};

use super::Language;
use super::program::{Origin, Program};
use crate::check::{Build, Facts, Submission};
use crate::error::RunError;
use crate::process::{Invocation, Scratch};
use crate::solution::{CancelToken, Limits};

pub(crate) struct Command {
    pub(crate) program: OsString,
    pub(crate) args: Vec<OsString>,
}

impl Submission for Command {
    fn limits(&self) -> Limits {
        Language::limits_for_command(&self.program)
    }

    fn build(&self, _: &CancelToken) -> Result<Build<'_>, RunError> {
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
        let program = Program { invocation, origin, hosts: None, scratch: Scratch::new()? };
        let facts = Facts { may_need_current_folder: true, ..Facts::default() };
        Ok(Build::Ready(Box::new(program), facts))
    }
}

fn find(program: &Path) -> Result<PathBuf, RunError> {
    let Ok(found) = which::which(program) else {
        // A path that is there and was passed over lacks the permission to run.
        let exists = program.components().count() > 1 && program.exists();
        let kind = if exists { io::ErrorKind::PermissionDenied } else { io::ErrorKind::NotFound };
        return Err(RunError::CannotStart { program: program.into(), cause: kind.into() });
    };
    path::absolute(found).map_err(|cause| RunError::CannotStart { program: program.into(), cause })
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

//! From a command, as typed in the current folder, to a program.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path};
use std::{env, io};

use super::process::Invocation;
use super::{Ending, Error, InputFile, Limits, Program, Scratch};

/// Runs get folders of their own, so arguments that name existing files are made absolute. But a
/// command can depend on its folder unseen (`java Main`, `sh -c ./a.out`): if it works on `trial`
/// only as typed, it is run that way, in the current folder.
pub(crate) fn command(
    program: &OsStr,
    args: &[OsString],
    limits: Limits,
    trial: &str,
) -> Result<Program, Error> {
    let found = which::which(program).map_err(|_| {
        let exists = Path::new(program).components().count() > 1 && Path::new(program).exists();
        let kind = if exists { io::ErrorKind::PermissionDenied } else { io::ErrorKind::NotFound };
        Error::CannotStart { program: program.into(), cause: kind.into() }
    })?;
    let anchored: Vec<OsString> = args.iter().map(|arg| anchor(arg)).collect();
    let invocation =
        Invocation { program: path::absolute(found)?, args: anchored.clone(), utf8_locale: false };
    let mut command = Program::new(Scratch::new()?, invocation, None, limits);
    if !works(&command, trial)? {
        (command.invocation.args, command.shared_folder) =
            (args.to_vec(), Some(env::current_dir()?));
        if !works(&command, trial)? {
            (command.invocation.args, command.shared_folder) = (anchored, None);
        }
    }
    Ok(command)
}

fn works(command: &Program, trial: &str) -> Result<bool, Error> {
    let outcome = command.run(trial, InputFile::Given, None)?;
    Ok(match outcome.ending {
        Ending::Crashed(_) => false,
        Ending::Finished => !outcome.stdout.as_str().is_empty(),
        Ending::TimeLimit | Ending::MemoryLimit | Ending::OutputLimit => true,
    })
}

/// Makes an argument that names an existing file, alone or after `=`, mean it from any folder.
fn anchor(arg: &OsStr) -> OsString {
    let absolute = |path: &Path| path::absolute(path).ok().filter(|_| path.exists());
    let after_option = || {
        let (option, value) = arg.to_str()?.split_once('=')?;
        let mut anchored = OsString::from(format!("{option}="));
        anchored.push(absolute(Path::new(value))?);
        Some(anchored)
    };
    absolute(Path::new(arg)).map(OsString::from).or_else(after_option).unwrap_or_else(|| arg.into())
}

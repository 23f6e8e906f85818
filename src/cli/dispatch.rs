//! From parsed arguments to their subcommand, and from its result to an exit status.

use std::io;
use std::process::ExitCode;

use super::args::{Args, Command};
use super::console::Console;
use super::status::{ERROR, INTERRUPTED};
use super::{doctor, help, solve};
use crate::report::Error;
use crate::run::RunError;

pub(super) fn run_and_report(args: Args) -> ExitCode {
    let console = Console::new(args.lang, args.color);
    match run(args, &console) {
        Ok(code) => code,
        // Whoever was reading has seen enough.
        Err(Error::Unwritable(_, cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(Error::Run(RunError::Cancelled)) => INTERRUPTED.into(),
        Err(error) => {
            console.report_error(&error);
            ERROR.into()
        }
    }
}

fn run(args: Args, console: &Console) -> Result<ExitCode, Error> {
    let rules = args.rules.unwrap_or_default();
    match args.command {
        None => solve::run(args.file.as_deref(), rules, console)?,
        Some(Command::Trace(trace)) => trace.run(rules, console)?,
        Some(Command::Check(check)) => return check.run(args.rules, console),
        Some(Command::Gen(generate)) => generate.run(rules, console)?,
        Some(Command::Doctor) => doctor::run(console)?,
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(
                shell,
                &mut help::parser(console.lang()),
                "monodomino",
                &mut script,
            );
            console.print(&String::from_utf8_lossy(&script))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

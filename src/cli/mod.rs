//! The command line: arguments in, and text, files and an exit status out.
//!
//! Each subcommand has a module, which parses its arguments, calls the layers below, and hands the
//! result to `render`. No decision about a game or a solution is made here.

mod args;
mod check;
mod console;
mod doctor;
mod game_file;
mod generate;
mod help;
mod interrupt;
mod output;
mod own_name;
mod solve;
mod spinner;
mod trace;
mod usage;
mod window;

use std::process::ExitCode;
use std::{env, io};

use crate::error::{Error, RunError};
use args::{Args, Command};
use console::Console;

/// The verdict of `check` is anything but a pass.
const SOLUTION_FAILED: u8 = 1;
/// The command could not do its job. The argument parser uses the same status.
const ERROR: u8 = 2;
/// What shells report for Ctrl-C.
const INTERRUPTED: u8 = 130;

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    match window::dropped_files() {
        Some(files) => window::run(&files),
        None => run_and_report(usage::parse(env::args_os().collect())),
    }
}

fn run_and_report(args: Args) -> ExitCode {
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

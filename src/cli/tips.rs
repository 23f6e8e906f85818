//! Better usage errors for slips that the parser can only call an unexpected argument.

use std::ffi::OsStr;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Error, Subcommand};

use super::args::{Args, Command};

const COMMAND_TIP: &str = "\
check takes one source file; a command goes after '--', as in 'check -- python3 solution.py'";

/// The error for the command line of this process, with a tip if there is one.
pub(super) fn improve(mut error: Error) -> Error {
    let is_a_spare_word = error.kind() == ErrorKind::UnknownArgument
        && error.get(ContextKind::InvalidArg).is_some_and(|it| !it.to_string().starts_with('-'));
    if !is_a_spare_word {
        return error;
    }
    let Ok(understood) = Args::command().ignore_errors(true).try_get_matches() else {
        return error;
    };

    if understood.subcommand_name() == Some("check") {
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![COMMAND_TIP.into()]));
    }
    understood.get_raw("file").and_then(|mut it| misspelt_subcommand(it.next()?)).unwrap_or(error)
}

/// Any word can be a file, so only a parser that takes no file looks for a similar subcommand.
fn misspelt_subcommand(word: &OsStr) -> Option<Error> {
    let parser = Command::augment_subcommands(clap::Command::new("monodomino"));
    let error = parser.no_binary_name(true).try_get_matches_from([word]).err()?;
    error.get(ContextKind::SuggestedSubcommand).is_some().then_some(error)
}

//! The command line above the subcommands.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ColorChoice, Parser, Subcommand};
use clap_complete::Shell;

use super::check::Check;
use super::generate::Generate;
use super::trace::Trace;
use crate::render::Lang;
use crate::rules::Rules;

const EXAMPLES: &str = "\
Examples:
  monodomino game.txt               the score and the number of tiles
  monodomino check Main.java        the shortest game that it gets wrong
  monodomino trace game.txt         the game, move by move
  monodomino --lang ko check a.py   the report in Korean (한국어)

Exit status: 0 done or passed, 1 the solution failed, 2 bad usage or input.";

/// Solve and replay Monominodomino, and find where a solution goes wrong
#[derive(Default, Parser)]
#[command(version, after_help = EXAMPLES)]
#[command(override_usage = "monodomino [OPTIONS] [FILE]\n       monodomino [OPTIONS] <COMMAND>")]
pub(super) struct Args {
    /// The game to solve; without it, or with "-", standard input
    pub(super) file: Option<PathBuf>,

    /// The problem whose rules apply
    #[arg(long, global = true, display_order = 100, default_value_t, value_parser = rules())]
    pub(super) rules: Rules,

    /// The language of messages [default: the system's]
    #[arg(long, global = true, display_order = 100, value_parser = lang())]
    pub(super) lang: Option<Lang>,

    /// When to use colour; auto honours NO_COLOR
    #[arg(long, global = true, display_order = 100, default_value_t, value_name = "WHEN")]
    pub(super) color: ColorChoice,

    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

impl Args {
    /// Reads the commonest command lines, nothing or one file, without the parser. Building that
    /// takes about as long as solving the longest game that the problems allow.
    pub(super) fn if_plain(mut words: impl Iterator<Item = OsString>) -> Option<Self> {
        let file = words.next();
        let may_be_more = |word: &OsString| {
            let word = word.as_encoded_bytes();
            word.starts_with(b"-") || word.iter().all(u8::is_ascii_lowercase)
        };
        (!file.as_ref().is_some_and(may_be_more) && words.next().is_none())
            .then(|| Self { file: file.map(PathBuf::from), ..Self::default() })
    }
}

#[derive(Subcommand)]
pub(super) enum Command {
    Check(Check),
    Trace(Trace),
    Gen(Generate),
    /// Print a completion script for a shell
    #[command(after_help = "\
Examples:
  source <(monodomino completions bash)
  monodomino completions powershell | Out-String | Invoke-Expression")]
    Completions {
        shell: Shell,
    },
}

fn rules() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(Rules::ALL.map(Rules::problem))
        .try_map(|problem| problem.parse::<Rules>())
}

fn lang() -> impl TypedValueParser<Value = Lang> {
    PossibleValuesParser::new(["en", "ko"]).map(|code| Lang::of_locale(&code))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn the_short_cut_takes_no_subcommand_or_flag_for_a_file() {
        let plain = |words: &[&str]| Args::if_plain(words.iter().map(OsString::from));
        for command in Args::command().get_subcommands() {
            assert!(plain(&[command.get_name()]).is_none());
        }
        assert!(
            [&["help"][..], &["-V"], &[""], &["a.txt", "b.txt"]]
                .map(plain)
                .iter()
                .all(Option::is_none)
        );

        let (short, parsed) =
            (plain(&["a.txt"]).unwrap(), Args::parse_from(["monodomino", "a.txt"]));
        assert_eq!(
            (short.file, short.rules, short.lang, short.color),
            (parsed.file, parsed.rules, parsed.lang, parsed.color)
        );
    }
}

//! Being started from Explorer, by a double click or by a drop of files.
//!
//! The program then has a window of its own, which would close before anything in it was read. And
//! there is no way to give it a subcommand or a flag, so the files have to say what is wanted.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

use super::console::Console;
use super::dispatch::run_and_report;
use super::status::INTERRUPTED;
use super::usage;
use crate::languages::language_of;
use crate::native::process;
use crate::native::toolchain::{is_a_program, problem_of};
use crate::render::Notice;

/// The files that were dropped on the program, if it was started from Explorer.
pub(super) fn dropped_files() -> Option<Vec<PathBuf>> {
    // An IDE may give it a console too, but reads it through pipes.
    if !(process::has_its_own_window() && io::stdin().is_terminal() && io::stdout().is_terminal()) {
        return None;
    }
    // A shortcut can hold a whole command line, and a subcommand can be the name of a folder.
    let file = |word: PathBuf| {
        let is_a_file = word.exists() && (word.is_absolute() || word.extension().is_some());
        path::absolute(is_a_file.then_some(word)?).ok()
    };
    env::args_os().skip(1).map(|word| file(word.into())).collect()
}

pub(super) fn run(files: &[PathBuf]) -> ExitCode {
    let console = Console::new(None, clap::ColorChoice::Auto);
    let status = match arguments_for(files) {
        Some(words) => run_and_report(usage::parse(words)),
        None => {
            console.notify(&Notice::HowToStart);
            ExitCode::SUCCESS
        }
    };
    if status != INTERRUPTED.into() {
        console.notify(&Notice::PressEnter);
        // However the wait ends, the window is then to close.
        let _ = io::stdin().read_line(&mut String::new());
    }
    status
}

/// Solutions are checked, and one game is solved. Other files, such as a project's, are passed over.
fn arguments_for(files: &[PathBuf]) -> Option<Vec<OsString>> {
    let is_a_solution =
        |path: &&PathBuf| path.is_dir() || language_of(path).is_some() || is_a_program(path);
    let is_a_game = |path: &Path| path.extension().is_some_and(|end| end == "txt" || end == "in");
    let solutions: Vec<_> = files.iter().filter(is_a_solution).collect();
    let words: Vec<OsString> = match (&solutions[..], files) {
        (&[first, ..], _) => {
            // The current folder may be one of Windows' own.
            let save = first.with_file_name("counterexamples");
            let check = ["check".into(), "--save".into(), save.into()];
            check.into_iter().chain(solutions.iter().map(Into::into)).collect()
        }
        ([], [game]) if is_a_game(game) => {
            vec!["--rules".into(), problem_of(game, None).rules.problem().into(), game.into()]
        }
        _ => return None,
    };
    Some(["monodomino".into()].into_iter().chain(words).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropped_files_choose_the_command_and_the_rules() {
        let command = |files: &[&str]| {
            let words = arguments_for(&Vec::from_iter(files.iter().map(PathBuf::from)))?;
            Some(words[1..].join(" ".as_ref()).into_string().unwrap().replace('\\', "/"))
        };
        assert_eq!(
            command(&["/a/19235.sln", "/a/Main.java", "/a/b.py"]).unwrap(),
            "check --save /a/counterexamples /a/Main.java /a/b.py"
        );
        assert_eq!(command(&["/19235/game.txt"]).unwrap(), "--rules 19235 /19235/game.txt");
        assert_eq!([&[][..], &["/a.sln"], &["/1.in", "/2.in"]].map(command), [None, None, None]);
    }
}

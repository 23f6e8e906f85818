//! The user's own games, from `--game` or `--cases`.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::Check;
use crate::cli::console::Console;
use crate::cli::game_file::GameFile;
use crate::engine::{Answer, Move, Rules};
use crate::judge::Games;
use crate::render::CaseNote;
use crate::report::Error;
use crate::run::{LONGEST_GAME, decode_text};

/// No more than this is read of a `.out` file. Two numbers fit many times over.
const ANSWER_LIMIT: u64 = 64 * 1024;

#[derive(Default)]
pub(super) struct Cases {
    pub(super) games: Games,
    pub(super) notes: Vec<CaseNote>,
}

impl Check {
    pub(super) fn read_cases(&self, console: &Console) -> Result<Cases, Error> {
        match (&self.game, &self.cases) {
            (Some(path), _) => {
                Ok(Cases { games: Games::Only(read_game(path, console)?), notes: Vec::new() })
            }
            (None, Some(folder)) => read_folder(folder, console),
            (None, None) => Ok(Cases::default()),
        }
    }
}

fn read_folder(folder: &Path, console: &Console) -> Result<Cases, Error> {
    let (mut first, mut notes) = (Vec::new(), Vec::new());
    for path in inputs_in(folder)? {
        match read_game(&path, console) {
            Ok(game) => {
                for answer in answers_of(&path) {
                    notes.extend(check_answer(answer, &game)?);
                }
                first.push(game);
            }
            Err(error @ Error::LengthOutOfRange(..)) => notes.push(CaseNote::Skipped(error)),
            Err(error) => return Err(error),
        }
    }
    Ok(Cases { games: Games::Suite { first }, notes })
}

fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        entries.map_err(|cause| Error::Unreadable(folder.into(), cause))?;
    let is_input = |path: &Path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
    };
    paths.retain(|path| is_input(path) && !is_litter(path));
    paths.sort();
    if paths.is_empty() { Err(Error::NoCases(folder.into())) } else { Ok(paths) }
}

/// Whether a system or an editor left the file, as macOS leaves `._1.in`, Emacs `.#1.in` and Office
/// `~$1.in`.
pub(super) fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    name.starts_with(b".") || name.starts_with(b"~$")
}

/// The `.out` files beside a game, in whichever case their extension is written.
fn answers_of(game: &Path) -> Vec<PathBuf> {
    let extensions = ["out", "OUT", "Out", "ouT", "oUt", "oUT", "OuT", "OUt"];
    let mut paths: Vec<_> = extensions.map(|extension| game.with_extension(extension)).into();
    paths.retain(|path| path.is_file());
    // Where names ignore case, these are all one file.
    paths.dedup_by(|a, b| same_file::is_same_file(a, b).unwrap_or(false));
    paths
}

fn read_game(path: &Path, console: &Console) -> Result<Vec<Move>, Error> {
    let mut file = GameFile::open(Some(path), console)?;
    if !(1..=LONGEST_GAME as u64).contains(&file.announced()) {
        return Err(Error::LengthOutOfRange(path.into(), file.announced()));
    }
    let game = file.moves().collect::<Result<_, _>>()?;
    file.finish()?;
    Ok(game)
}

/// A note for each problem whose answer to `game` the file does not hold.
fn check_answer(path: PathBuf, game: &[Move]) -> Result<Vec<CaseNote>, Error> {
    let mut given = Vec::new();
    File::open(&path)
        .and_then(|file| file.take(ANSWER_LIMIT).read_to_end(&mut given))
        .map_err(|cause| Error::Unreadable(path.clone(), cause))?;
    let given = decode_text(&given);
    let note = |rules| {
        let right = Answer::of(rules, game);
        let is_right = given.split_whitespace().eq(right.to_string().lines());
        (!is_right).then(|| CaseNote::GivenAnswerIsWrong(path.clone(), right, rules))
    };
    Ok(Rules::ALL.into_iter().filter_map(note).collect())
}

//! The user's own games.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Check;
use crate::cli::console::Console;
use crate::cli::game_file::GameFile;
use crate::judge::{Case, LONGEST_GAME, answer_to};
use crate::render::{Problem, Remark};
use crate::rules::{Answer, Rules};
use crate::text;

/// Two numbers fit many times over.
const ANSWER_LIMIT: u64 = 64 * 1024;

impl Check {
    pub(super) fn read_cases(
        &self,
        rules: Rules,
        console: &Console,
        remarks: &mut Vec<Remark>,
    ) -> Result<Vec<Case>, Problem> {
        let Some(folder) = &self.cases else {
            return self.game.iter().map(|path| read_case(path, console)).collect();
        };
        let mut cases = Vec::new();
        for path in inputs_in(folder)? {
            match read_case(&path, console) {
                Err(unfair @ Problem::UnfairGame(..)) => remarks.push(Remark::CaseSkipped(unfair)),
                Err(problem) => return Err(problem),
                Ok(case) => {
                    let (given, right) = (path.with_extension("out"), answer_to(rules, &case.game));
                    match holds(&given, right) {
                        Ok(false) => remarks.push(Remark::GivenAnswerIsWrong(given, right)),
                        Err(cause) if given.exists() => {
                            return Err(Problem::Unreadable(given, cause));
                        }
                        Ok(true) | Err(_) => {}
                    }
                    cases.push(case);
                }
            }
        }
        Ok(cases)
    }
}

fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|it| Ok(it?.path())).collect());
    let mut paths: Vec<PathBuf> =
        entries.map_err(|cause| Problem::Unreadable(folder.into(), cause))?;
    paths.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("in")));
    paths.sort();
    if paths.is_empty() { Err(Problem::NoCases(folder.into())) } else { Ok(paths) }
}

fn read_case(path: &Path, console: &Console) -> Result<Case, Problem> {
    let mut file = GameFile::open(Some(path), console)?;
    if !(1..=LONGEST_GAME as u64).contains(&file.announced()) {
        return Err(Problem::UnfairGame(path.into(), file.announced()));
    }
    let game = file.moves().collect::<Result<_, _>>()?;
    file.finish()?;
    Ok(Case { name: path.to_string_lossy().into_owned(), game })
}

fn holds(path: &Path, answer: Answer) -> io::Result<bool> {
    let mut given = Vec::new();
    File::open(path)?.take(ANSWER_LIMIT).read_to_end(&mut given)?;
    Ok(text::decode(&given).split_whitespace().eq(answer.to_string().lines()))
}

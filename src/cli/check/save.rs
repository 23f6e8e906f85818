//! Saving a failing game as a case: `NAME-N.in` and `NAME-N.out`.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use super::job::Job;
use crate::cli::output;
use crate::engine::{Move, Rules, case_files};
use crate::render::shared_folder;
use crate::report::{Error, Report};

/// The most characters of a name. With a number, even four bytes for each fit any file system.
const LONGEST_NAME: usize = 40;

impl Job<'_> {
    /// The path of the `.in` file, if there is a game to save.
    pub(super) fn save(&self, name: &str, report: &Report) -> Option<Result<PathBuf, Error>> {
        let game = &report.failing_run().filter(|_| !self.args.no_save)?.game;
        Some(save_in(&self.args.save, name, report.rules, game))
    }
}

/// It takes the first N that is free or holds just this game, so no earlier game is lost.
fn save_in(folder: &Path, name: &str, rules: Rules, game: &[Move]) -> Result<PathBuf, Error> {
    output::create_folder(folder)?;
    let (texts, mut number) = (case_files(rules, game), 0);
    loop {
        number += 1;
        let files =
            texts.clone().map(|(end, text)| (folder.join(format!("{name}-{number}.{end}")), text));
        if files.iter().all(|(path, _)| path.symlink_metadata().is_err()) {
            files.iter().try_for_each(|(path, text)| output::create(path, text))?;
        }
        if files.iter().all(holds) {
            let [(input, _), _] = files;
            return Ok(input);
        }
    }
}

pub(super) fn name_of(source: &Path) -> String {
    plain(&source.file_stem().unwrap_or_default().to_string_lossy())
}

fn holds((path, text): &(PathBuf, String)) -> bool {
    path.is_file() && fs::read(path).is_ok_and(|held| held == text.as_bytes())
}

fn plain(name: &str) -> String {
    let letters = name.chars().filter(|&letter| letter.is_alphanumeric() || letter == '_');
    let name: String = letters.take(LONGEST_NAME).collect();
    if name.is_empty() { "game".into() } else { name }
}

/// A different name for each source, from the part of its path that the others do not share:
/// `study/a/Main.java` is `a_Main`.
pub(super) fn distinct_names(sources: &[PathBuf]) -> Vec<String> {
    let shared = shared_folder(sources.iter());
    let join = |source: &PathBuf| {
        let own = source.strip_prefix(shared).unwrap_or(source).with_extension("");
        let parts = own.components().filter(|part| matches!(part, Component::Normal(_)));
        plain(&parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("_"))
    };
    // Windows and macOS take names that differ only in case for the same.
    let mut taken = HashSet::new();
    let make_distinct = |name: String| {
        let (mut distinct, mut count) = (name.clone(), 1);
        while !taken.insert(distinct.to_lowercase()) {
            count += 1;
            distinct = format!("{name}_{count}");
        }
        distinct
    };
    sources.iter().map(join).map(make_distinct).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_sources_get_the_same_name() {
        let names = |paths: &[&str]| distinct_names(&Vec::from_iter(paths.iter().map(Into::into)));
        assert_eq!(
            names(&["스터디/가/Main.java", "스터디/나/src/Main.java"]),
            ["가_Main", "나_src_Main"]
        );
        assert_eq!(names(&["a.py", "A.cpp", "a_2.c", "../a.c"]), ["a", "A_2", "a_2_2", "a_3"]);
        assert_eq!(names(&["/x/+.py", "y/-.py", "y/+.py"]), ["x_", "y_", "y__2"]);
    }
}

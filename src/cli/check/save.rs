//! Saving a failing game: as a case, and as a page.

use std::fs;
use std::path::{Path, PathBuf};

use super::Check;
use crate::check::Report;
use crate::cli::console::write_text;
use crate::cli::output;
use crate::error::Error;
use crate::input::case_files;
use crate::render::{self, Lang, Opening, Recording, Target};
use crate::replay::Replay;
use crate::rules::{Move, Rules};

impl Check {
    /// Saves `NAME-N.in` and `NAME-N.out` under the first N that is free or holds just these.
    pub(super) fn save_game(
        &self,
        target: &Target,
        rules: Rules,
        game: &[Move],
    ) -> Result<Option<PathBuf>, Error> {
        if self.no_save {
            return Ok(None);
        }
        output::create_folder(&self.save)?;
        let plain = |letter: &char| letter.is_alphanumeric() || *letter == '_';
        let name: String = title(target, Path::file_stem).chars().filter(plain).take(40).collect();
        let name = if name.is_empty() { "game" } else { &name };
        let texts = case_files(rules, game);

        for number in 1.. {
            let files = texts
                .each_ref()
                .map(|(end, text)| (self.save.join(format!("{name}-{number}.{end}")), text));
            let holds = |(path, text): &(PathBuf, &String)| {
                path.is_file() && fs::read(path).is_ok_and(|held| held == text.as_bytes())
            };
            if files.iter().all(|(path, _)| path.symlink_metadata().is_err()) {
                for (path, text) in &files {
                    output::create(path, text)?;
                }
            }
            if files.iter().all(holds) {
                return Ok(files.into_iter().next().map(|(path, _)| path));
            }
        }
        Ok(None)
    }

    /// Fails if the page would land on a file that was not known when the check began.
    pub(super) fn spare_from_page(
        &self,
        report: &Report,
        saved_game: Option<&Path>,
    ) -> Result<(), Error> {
        let Some(page) = &self.html else { return Ok(()) };
        let source = self.solution_files().next().unwrap_or(Path::new(""));
        let companions = report.companions().map(|name| source.with_file_name(name));
        let saved = saved_game.into_iter().flat_map(|it| [it.into(), it.with_extension("out")]);
        companions.chain(saved).try_for_each(|file| output::ensure_distinct(page, Some(&file)))
    }

    /// Writes the page of `--html`, if that was asked for, and returns its path.
    pub(super) fn save_page(
        &self,
        target: &Target,
        rules: Rules,
        lang: Lang,
        game: &[Move],
    ) -> Result<Option<PathBuf>, Error> {
        let Some(path) = &self.html else { return Ok(None) };
        let mut replay = Replay::new(rules);
        let mut recording = Recording::new(lang, rules, &replay);
        game.iter().for_each(|&block| recording.push(&replay.record(block)));
        let title = title(target, Path::file_name);
        output::replace(path, |out| {
            write_text(out, &render::page(&title, &recording, Opening::LastMove))
        })?;
        Ok(Some(path.clone()))
    }
}

/// Part of the name of the source file. In a command, that is the last word that names a file.
fn title(target: &Target, part: fn(&Path) -> Option<&std::ffi::OsStr>) -> String {
    let file = match target {
        Target::Source(path) => path,
        Target::Command(program, args) => {
            args.iter().map(Path::new).rfind(|arg| arg.is_file()).unwrap_or(Path::new(program))
        }
    };
    part(file).unwrap_or_default().to_string_lossy().into_owned()
}

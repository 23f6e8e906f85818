//! A game in a file or on standard input, with errors that say which.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Take};
use std::path::Path;

use super::console::Console;
use crate::engine::{Answer, InputError, Move, MoveReader, Rules, play_out};
use crate::languages::language_of;
use crate::render::Notice;
use crate::report::Error;

pub(super) struct GameFile<'a> {
    /// `None` is standard input.
    pub(super) path: Option<&'a Path>,
    reader: MoveReader<Take<Box<dyn Read>>>,
    /// Whether a person is typing the game at a terminal.
    is_typed: bool,
    console: &'a Console,
}

impl<'a> GameFile<'a> {
    pub(super) fn open(path: Option<&'a Path>, console: &'a Console) -> Result<Self, Error> {
        let path = path.filter(|&path| path != Path::new("-"));
        let is_typed = path.is_none() && io::stdin().is_terminal();
        if is_typed {
            console.notify(&Notice::TypeAGame);
        }
        let input: Box<dyn Read> = match path {
            Some(path) => {
                Box::new(File::open(path).map_err(|cause| Error::Unreadable(path.into(), cause))?)
            }
            None => Box::new(io::stdin().lock()),
        };
        let reader = MoveReader::new(input.take(u64::MAX)).map_err(in_file(path))?;
        Ok(Self { path, reader, is_typed, console })
    }

    pub(super) fn announced(&self) -> u64 {
        self.reader.announced()
    }

    pub(super) fn moves(&mut self) -> impl Iterator<Item = Result<Move, Error>> {
        let path = self.path;
        self.reader.by_ref().map(move |block| block.map_err(in_file(path)))
    }

    pub(super) fn play_out(&mut self, rules: Rules) -> Result<Answer, Error> {
        play_out(&mut self.reader, rules).map_err(in_file(self.path))
    }

    /// Checks the rest of the moves, and warns of any text around them.
    pub(super) fn finish(mut self) -> Result<(), Error> {
        self.moves().try_for_each(|block| block.map(drop))?;
        if self.is_typed {
            // Someone who has typed their last move should not have to type an end of file.
            self.reader.get_mut().set_limit(0);
        }
        for warning in self.reader.finish().map_err(in_file(self.path))? {
            self.console.notify(&Notice::Skipped(self.path, warning));
        }
        Ok(())
    }
}

/// Adds the name of the file to an error in its text.
fn in_file(path: Option<&Path>) -> impl Fn(InputError) -> Error {
    move |cause| Error::BadInput {
        file: path.map(Into::into),
        cause,
        is_source: path.and_then(language_of).is_some(),
    }
}

//! A game in a file or on standard input, with errors that say which.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Take};
use std::path::Path;

use super::Console;
use crate::fast;
use crate::input::{InputError, MoveReader};
use crate::render::{Notice, Problem};
use crate::rules::{Answer, Move, Rules};

pub(super) struct GameFile<'a> {
    /// `None` is standard input.
    pub(super) path: Option<&'a Path>,
    reader: MoveReader<Take<Box<dyn Read>>>,
    is_typed: bool,
    console: &'a Console,
}

impl<'a> GameFile<'a> {
    pub(super) fn open(path: Option<&'a Path>, console: &'a Console) -> Result<Self, Problem> {
        let path = path.filter(|&path| path != Path::new("-"));
        let is_typed = path.is_none() && io::stdin().is_terminal();
        if is_typed {
            console.tell(&Notice::TypeAGame);
        }
        let input: Box<dyn Read> = match path {
            Some(path) => {
                Box::new(File::open(path).map_err(|it| Problem::Unreadable(path.into(), it))?)
            }
            None => Box::new(io::stdin().lock()),
        };
        let reader = MoveReader::new(input.take(u64::MAX)).map_err(blame(path))?;
        Ok(Self { path, reader, is_typed, console })
    }

    pub(super) fn announced(&self) -> u64 {
        self.reader.announced()
    }

    pub(super) fn moves(&mut self) -> impl Iterator<Item = Result<Move, Problem>> {
        let path = self.path;
        self.reader.by_ref().map(move |block| block.map_err(blame(path)))
    }

    pub(super) fn play_out(&mut self, rules: Rules) -> Result<Answer, Problem> {
        fast::play_out(&mut self.reader, rules).map_err(blame(self.path))
    }

    /// Checks the rest of the moves, and warns of any text around them.
    pub(super) fn finish(mut self) -> Result<(), Problem> {
        self.moves().try_for_each(|block| block.map(drop))?;
        if self.is_typed {
            // Someone who has typed their last move should not have to type an end of file.
            self.reader.get_mut().set_limit(0);
        }
        for warning in self.reader.finish().map_err(blame(self.path))? {
            self.console.tell(&Notice::Odd(self.path, warning));
        }
        Ok(())
    }
}

fn blame(path: Option<&Path>) -> impl Fn(InputError) -> Problem {
    move |error| Problem::Input(path.map(Into::into), error)
}

//! `monodomino trace`: a game, move by move.

use std::path::{Path, PathBuf};

use anstream::ColorChoice;
use anstream::adapter::strip_str;
use clap::{ValueEnum, value_parser};

use super::console::{Console, unwritable, write_text};
use super::game_file::GameFile;
use super::output;
use crate::error::Error;
use crate::render::{self, Lang, Opening, PAGE_LIMIT, Recording};
use crate::replay::{Frame, Replay};
use crate::rules::{Move, Rules};

/// This many moves are checked before anything is printed, so that bad input gives an error and
/// nothing else. They take 3 MB.
const READ_AHEAD: usize = 1_000_000;

const EXAMPLES: &str = "\
Examples:
  monodomino trace game.txt --from 7 --to 9
  monodomino trace game.txt -o replay.html
  monodomino trace game.txt --format bare | diff - my-boards.txt";

/// Show a game move by move, in the terminal or as a web page
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Trace {
    /// The game; without it, or with "-", standard input
    file: Option<PathBuf>,

    /// [default: by the extension of --output, or else text]
    #[arg(long)]
    format: Option<Format>,

    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    /// The first move to show, counted from 1
    #[arg(long, value_name = "K", value_parser = value_parser!(u64).range(1..))]
    from: Option<u64>,

    /// The last move to show
    #[arg(long, value_name = "K", value_parser = value_parser!(u64).range(1..))]
    to: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// Pictures and captions
    Text,
    /// Only the two boards after each move, as rows of 0 and 1
    Bare,
    /// An object a line
    Json,
    /// One page that needs no network
    Html,
}

impl Format {
    fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "html" | "htm" => Some(Self::Html),
            "json" | "jsonl" => Some(Self::Json),
            _ => None,
        }
    }
}

impl Trace {
    pub(super) fn run(&self, rules: Rules, console: &Console) -> Result<(), Error> {
        let destination = self.output.as_deref().filter(|&path| path != Path::new("-"));
        let format = self.format.or(destination.and_then(Format::of_file)).unwrap_or(Format::Text);
        let game = GameFile::open(self.file.as_deref(), console)?;
        let Some(path) = destination else {
            let mut out = if format == Format::Text { console.painted() } else { console.plain() };
            self.write(game, format, rules, console.lang(), |text| write_text(&mut out, text))?;
            return out.flush().map_err(unwritable);
        };
        output::ensure_distinct(path, game.path)?;
        let unpainted = format == Format::Text && console.colour != ColorChoice::Always;
        output::replace(path, |out| {
            self.write(game, format, rules, console.lang(), |text| {
                if unpainted {
                    strip_str(text).try_for_each(|part| write_text(out, part))
                } else {
                    write_text(out, text)
                }
            })
        })
    }

    fn write(
        &self,
        mut game: GameFile,
        format: Format,
        rules: Rules,
        lang: Lang,
        mut emit: impl FnMut(&str) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let title = game.path.and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        let ahead: Vec<Move> = game.moves().take(READ_AHEAD).collect::<Result<_, _>>()?;
        let (skipped, shown) = self.range(game.announced(), format)?;
        let mut moves = ahead.into_iter().map(Ok).chain(game.moves());
        let mut replay = Replay::new(rules);
        for (_, block) in (0..skipped).zip(&mut moves) {
            replay.skip(block?);
        }

        let mut recording = Recording::new(lang, rules, &replay);
        let mut show = |frame: Frame| match format {
            Format::Text if frame.number == skipped + 1 => emit(
                &(render::text_heading(lang, rules) + &render::text_frame(lang, rules, &frame)),
            ),
            Format::Text => emit(&render::text_frame(lang, rules, &frame)),
            Format::Bare => emit(&render::bare_frame(&frame)),
            Format::Json => emit(&render::json_frame(&frame)),
            Format::Html => {
                recording.push(&frame);
                Ok(())
            }
        };
        (0..shown).zip(moves).try_for_each(|(_, block)| show(replay.record(block?)))?;
        game.finish()?;
        match format {
            Format::Html => emit(&render::page(&title, &recording, Opening::Start)),
            _ => Ok(()),
        }
    }

    /// How many moves to skip, and how many to show.
    fn range(&self, moves: u64, format: Format) -> Result<(u64, u64), Error> {
        let skipped = match (self.from, self.to) {
            (Some(from), Some(to)) if from > to => return Err(Error::FromAfterTo { from, to }),
            (Some(from), _) if from > moves => return Err(Error::FromPastTheEnd { from, moves }),
            (from, _) => from.map_or(0, |from| from - 1),
        };
        let shown = self.to.map_or(moves, |to| to.min(moves)) - skipped;
        if format == Format::Html && shown > PAGE_LIMIT {
            return Err(Error::TooLongForAPage { moves: shown });
        }
        Ok((skipped, shown))
    }
}

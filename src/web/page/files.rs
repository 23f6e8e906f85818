//! A game or a source that was pasted, opened or dropped.

use super::recognition::language_of;
use crate::engine::{Move, MoveReader, Warning};
use crate::languages::python;
use crate::render::PAGE_LIMIT;
use crate::render::site::Refusal;
use crate::report::Error;
use crate::run::MIB;
use crate::source::source_text;
use crate::web::values::SourceLanguage;

/// The script reads only a little more than this of any file.
const LARGEST_GAME: u64 = 16 * MIB;
/// Online judges take half of this.
const LARGEST_SOURCE: u64 = MIB;

pub(super) fn game(name: Option<&str>, bytes: &[u8]) -> Result<(Vec<Move>, Vec<Warning>), Refusal> {
    let bad = |cause| Refusal::BadGame(name.map(Into::into), cause);
    let mut reader = MoveReader::new(bytes).map_err(bad)?;
    let moves = reader.by_ref().take(PAGE_LIMIT as usize + 1);
    let game = moves.collect::<Result<Vec<_>, _>>();
    if game.as_ref().is_ok_and(|game| game.len() as u64 > PAGE_LIMIT) {
        return Err(Refusal::TooManyMoves);
    }
    // Any other trouble may only be due to where the file was cut.
    ensure_size(name, bytes, LARGEST_GAME)?;
    Ok((game.map_err(bad)?, reader.finish().map_err(bad)?.into_iter().collect()))
}

/// The text of a source, and its language.
pub(super) fn source(
    name: Option<&str>,
    bytes: &[u8],
) -> Result<(String, SourceLanguage), Refusal> {
    ensure_size(name, bytes, LARGEST_SOURCE)?;
    let text = source_text(bytes);
    if text.trim().is_empty() {
        return Err(
            name.map_or(Refusal::NoSource, |file| Refusal::Shared(Error::EmptySource(file.into())))
        );
    }
    Ok(match language_of(name, &text) {
        SourceLanguage::Python => {
            (const { python::LANGUAGE.quirks.normalise }(text), SourceLanguage::Python)
        }
        language => (text, language),
    })
}

fn ensure_size(name: Option<&str>, bytes: &[u8], largest: u64) -> Result<(), Refusal> {
    if bytes.len() as u64 > largest {
        return Err(Refusal::TooLarge { name: name.map(Into::into), mebibytes: largest / MIB });
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_too_long_only_if_its_moves_are_there() {
        let read = |announced: usize, moves| {
            game(None, format!("{announced}\n{}", "1 0 0\n".repeat(moves)).as_bytes())
        };
        assert!(read(100_000, 100_000).is_ok_and(|(game, _)| game.len() == 100_000));
        assert!(matches!(read(100_001, 100_001), Err(Refusal::TooManyMoves)));
        assert!(matches!(read(100_001, 3), Err(Refusal::BadGame(..))));
    }
}

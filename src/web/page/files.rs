//! A game or a source that was pasted, opened or dropped.

use std::path::Path;

use crate::engine::{Move, MoveReader, Warning};
use crate::languages::{LISTED, python};
use crate::render::PAGE_LIMIT;
use crate::render::site::Refusal;
use crate::report::Error;
use crate::run::MIB;
use crate::source::{Code, is_in_a_word, is_one_of, source_text};

/// The script reads only a little more than this of any file.
const LARGEST_GAME: u64 = 16 * MIB;
/// Online judges take half of this, and a text box is slow with more.
const LARGEST_SOURCE: u64 = MIB;
const NOT_SUPPORTED: [&str; 2] = ["cs", "swift"];
/// None of these can stand before `main` in Python.
const BEFORE_MAIN: &str = "int signed void fun func fn";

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

/// The text of a source, unless it is plainly in another language.
pub(super) fn python(name: Option<&str>, bytes: &[u8]) -> Result<Option<String>, Refusal> {
    ensure_size(name, bytes, LARGEST_SOURCE)?;
    let text = const { python::LANGUAGE.quirks.normalise }(source_text(bytes));
    if text.trim().is_empty() {
        return Err(
            name.map_or(Refusal::NoSource, |file| Refusal::Shared(Error::EmptySource(file.into())))
        );
    }
    let extension = name.and_then(|name| Path::new(name).extension()?.to_str());
    let others = LISTED.iter().filter(|language| language.name != const { python::LANGUAGE.name });
    let mut of_others = others.flat_map(|language| language.extensions).chain(&NOT_SUPPORTED);
    let is_named_otherwise =
        extension.is_some_and(|own| of_others.any(|other| other.eq_ignore_ascii_case(own)));
    Ok((!is_named_otherwise && !declares_main(&text)).then_some(text))
}

fn declares_main(text: &str) -> bool {
    let is_main = |word: &str| word.split(|letter| !is_in_a_word(letter)).next() == Some("main");
    Code::new(text, "#").masked.lines().any(|line| {
        let mut pairs = line.split_whitespace().zip(line.split_whitespace().skip(1));
        pairs.any(|(before, word)| is_one_of(BEFORE_MAIN, before) && is_main(word))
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
    fn only_what_cannot_be_python_is_taken_for_another_language() {
        let is_python =
            |(name, text): (_, &str)| python(name, text.as_bytes()).ok().map(|read| read.is_some());
        let others = [
            (None, "#include <cstdio>\nint main() {}"),
            (None, "class Main { public static void main (String[] a) {} }"),
            (Some("A.JAVA"), "class A {}"),
        ];
        let pythons = [
            (None, "n: int\nmain()"),
            (None, "'''\nint main() {}\n'''\n# void main()\nprint(1)"),
            (Some("code.txt"), "def main() -> int: return int (main)"),
        ];
        assert_eq!(others.map(is_python), [Some(false); 3]);
        assert_eq!(pythons.map(is_python), [Some(true); 3]);
    }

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

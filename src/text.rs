//! Text as learners' files and programs hold it.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding};

use crate::rules::Move;

/// Decodes by the byte order mark, or as UTF-8, or else as CP949, which Korean Windows still uses.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding.decode(bytes).0;
    }
    // Text that was cut short may start or end inside a character, and is UTF-8 all the same.
    let whole_characters = bytes.utf8_chunks().any(|chunk| chunk.valid().chars().any(is_hangul));
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => match EUC_KR.decode_without_bom_handling(bytes) {
            (_, true) if whole_characters => String::from_utf8_lossy(bytes),
            (text, _) => text,
        },
    }
}

fn is_hangul(character: char) -> bool {
    ('가'..='힣').contains(&character)
}

/// A game in the problem's input format.
pub(crate) fn spell(game: &[Move]) -> String {
    let lines: Vec<[u8; 6]> = game.iter().map(|&block| line_of(block)).collect();
    format!("{}\n{}", game.len(), String::from_utf8_lossy(lines.as_flattened()))
}

pub(crate) fn line_of(block: Move) -> [u8; 6] {
    let [t, x, y] = block.numbers().map(|digit| b'0' + digit);
    [t, b' ', x, b' ', y, b'\n']
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn korean_is_read_in_each_encoding_that_windows_saves() {
        assert_eq!(decode("예제".as_bytes()), "예제");
        assert_eq!(decode("\u{FEFF}예제".as_bytes()), "예제");
        assert_eq!(decode(b"\xBF\xB9\xC1\xA6"), "예제");
        assert_eq!(decode(b"\xFF\xFE\x08\xC6\x1C\xC8"), "예제");
        assert_eq!(decode(&"예제 입력".as_bytes()[..11]), "예제 입\u{FFFD}");
    }
}

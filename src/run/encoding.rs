//! Bytes as learners' editors and programs write them, which is mostly in UTF-8, in UTF-16, or in
//! Korean Windows' CP949.

/// Decodes a file or a program's output, which may have been cut short in the middle of a
/// character.
pub(crate) fn decode_text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    // The domain is how the detector is told to expect Korean. A byte order mark overrides it.
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0
}

#[cfg(test)]
mod tests {
    use encoding_rs::EUC_KR;

    use super::*;
    use crate::engine::tail;

    #[test]
    fn korean_is_read_in_each_encoding_that_windows_saves() {
        assert_eq!(decode_text("예제".as_bytes()), "예제");
        assert_eq!(decode_text("\u{FEFF}예제".as_bytes()), "예제");
        assert_eq!(decode_text(b"\xBF\xB9\xC1\xA6"), "예제");
        assert_eq!(decode_text(b"\xFF\xFE\x08\xC6\x1C\xC8"), "예제");
    }

    #[test]
    fn one_syllable_is_enough_to_tell_cp949() {
        let mut misread = String::new();
        for syllable in '가'..='힣' {
            let source = format!("class Main {{ int {syllable} = 0; }}\n");
            let bytes = EUC_KR.encode(&source).0;
            // A few syllables are also well-formed UTF-8, which nothing could tell apart.
            if str::from_utf8(&bytes).is_err() && decode_text(&bytes) != source {
                misread.push(syllable);
            }
        }
        assert_eq!(misread, "");
    }

    #[test]
    fn text_that_is_cut_anywhere_loses_only_characters_at_the_cut() {
        let spaced = "초록색 보드의 타일은 3개\n".repeat(3);
        let unbroken = "가나다라마바사".repeat(3);
        let cp949 = EUC_KR.encode(&spaced).0;
        for (text, bytes) in
            [(&spaced, spaced.as_bytes()), (&unbroken, unbroken.as_bytes()), (&spaced, &cp949)]
        {
            for length in 8..=bytes.len() {
                let (start, end) =
                    (decode_text(&bytes[..length]), decode_text(tail(bytes, length)));
                assert!(text.starts_with(start.trim_end_matches('\u{FFFD}')), "{start}");
                assert!(text.ends_with(&*end) && !end.is_empty(), "{end}");
            }
        }
    }
}

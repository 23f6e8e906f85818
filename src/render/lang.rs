//! The languages of messages.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lang {
    En,
    Ko,
}

impl Lang {
    /// Chooses by a locale such as `ko_KR.UTF-8` or `ko-KR`.
    pub fn of_locale(locale: &str) -> Self {
        let language = locale.split(['_', '-', '.', '@']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("ko") { Self::Ko } else { Self::En }
    }

    /// Joins items as the language does: "a, b and c".
    pub(super) fn list(self, items: impl IntoIterator<Item = String>) -> String {
        self.join(items.into_iter().collect(), "and")
    }

    /// The same for a choice: "a, b or c".
    pub fn alternatives(self, items: impl IntoIterator<Item = String>) -> String {
        self.join(items.into_iter().collect(), "or")
    }

    fn join(self, items: Vec<String>, in_english: &str) -> String {
        match (self, items.split_last()) {
            (Self::En, Some((last, rest @ [_, ..]))) => {
                format!("{} {in_english} {last}", rest.join(", "))
            }
            _ => items.join(", "),
        }
    }
}

/// A sentence in every language, side by side, so that a missing translation does not compile.
///
/// As in `format!`, the literals can name variables and arguments:
/// `say!(lang, "Move {n}", "{n}번째 블록")`.
macro_rules! say {
    ($lang:expr, $en:literal, $ko:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match $lang {
            $crate::render::Lang::En => format!($en $(, $name = $value)*),
            $crate::render::Lang::Ko => format!($ko $(, $name = $value)*),
        }
    };
}
pub(crate) use say;

/// An English noun with its number: "1 move", "10,000 moves".
pub(super) fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// A Korean ordinal. It is written in digits, but nobody says "1번째".
pub(super) fn nth(number: u64) -> String {
    if number == 1 { "첫 번째".into() } else { format!("{number}번째") }
}

/// A number with commas between thousands.
pub(super) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_korean_locales_choose_korean() {
        let chosen = ["ko", "ko_KR.UTF-8", "ko-KR", "kok_IN", "C", ""].map(Lang::of_locale);
        assert_eq!(chosen, [Lang::Ko, Lang::Ko, Lang::Ko, Lang::En, Lang::En, Lang::En]);
    }

    #[test]
    fn numbers_are_grouped_and_nouns_agree() {
        assert_eq!(counted(1, "move"), "1 move");
        assert_eq!(counted(1_002_030, "move"), "1,002,030 moves");
    }
}

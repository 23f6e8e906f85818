//! Changes to a text that give its numbers the sizes that they have on 64-bit Linux. Every line keeps
//! its number. The types that start with `monodomino_` are in `web/sysroot/include`.

use std::ops::Range;

use crate::source::{Code, Rewrite, is_one_of, placed_words, words};

/// Each of these is of `long`, and the name beside it is of `long long`.
const WIDER: [(&str, &str); 13] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_ffsl", "__builtin_ffsll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("to_ulong", "to_ullong"),
];

/// `long` gets eight bytes. So does the place of each number that is printed, as it has in a
/// register, where `%d` does no harm to a `long long`.
pub(super) fn with_the_sizes_of_linux(text: &str) -> String {
    let (code, mut rewrite) = (&Code::new(text, "//"), Rewrite::default());
    for (word, place) in placed_words(&code.masked) {
        let is_a_number = word.starts_with(|first: char| first.is_ascii_digit());
        if let Some((_, wider)) = WIDER.iter().find(|(name, _)| *name == word) {
            rewrite.replace(place, (*wider).into());
        } else if word == "long" && is_the_only_long(code, &place) {
            rewrite.insert(place.end, " long".into());
        } else if is_a_number && word.matches(['l', 'L']).count() == 1 {
            let is_whole = !code.masked[..place.start].ends_with('.');
            if let Some(at) = word.find(['l', 'L']).filter(|_| is_whole) {
                rewrite.insert(place.start + at, word[at..=at].into());
            }
        } else if word.ends_with("printf") || word.ends_with("scanf") || word == "scanf_s" {
            adapt_the_format(code, word.ends_with("printf"), &place, &mut rewrite);
        }
    }
    rewrite.apply(text)
}

fn is_the_only_long(code: &Code, place: &Range<usize>) -> bool {
    let is_in_a_type = |word: &&str| is_one_of("long int unsigned signed const double", word);
    let is_a_sign = |letter: char| !letter.is_alphabetic() && letter != ' ';
    let before = code.before(place).rsplit(is_a_sign).next().unwrap_or_default();
    let after = code.after(place).split(is_a_sign).next().unwrap_or_default();
    let others = words(before).rev().take_while(is_in_a_type);
    !others.chain(words(after).take_while(is_in_a_type)).any(|word| is_one_of("long double", word))
}

fn adapt_the_format(code: &Code, prints: bool, callee: &Range<usize>, rewrite: &mut Rewrite) {
    let arguments = code.arguments(callee).unwrap_or_default();
    let literal = |(index, place): (usize, &Range<usize>)| {
        Some((index, code.literal_at(place.clone()).filter(|text| text.contains('%'))?))
    };
    let Some((index, format)) = arguments.iter().enumerate().find_map(literal) else { return };
    let start = format.as_ptr().addr() - code.text.as_ptr().addr();
    let (conversions, values) = (Vec::from_iter(conversions(format)), &arguments[index + 1..]);
    for (nth, conversion) in conversions.iter().enumerate() {
        let (size, kind) = format[conversion.clone()].split_at(conversion.len() - 1);
        if !"diuoxX".contains(kind) {
            continue;
        } else if size == "l" {
            rewrite.insert(start + conversion.start, "l".into());
        }
        // The commas of a template's arguments would put the values out of step.
        if prints && values.len() == conversions.len() {
            let bits = if size.starts_with('l') { 64 } else { 32 };
            rewrite.wrap(values[nth].clone(), format!("(monodomino_i{bits})("), ")".into());
        }
    }
}

/// The place of each conversion's size and kind, such as the `ld` of `%5ld`.
fn conversions(format: &str) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + format[at..].find('%')? + 1;
            let size =
                start + format[start..].find(|letter| !"-+ #.0123456789".contains(letter))?;
            let kind = size + format[size..].find(|letter| !"hlzL".contains(letter))?;
            at = kind + usize::from(format.as_bytes()[kind].is_ascii());
            if format.as_bytes()[kind].is_ascii_alphabetic() {
                return Some(size..at);
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_that_stands_alone_is_widened() {
        let same = "long long a = 1LL; long double b = 1.0L; long int long c; // long 1L";
        assert_eq!(with_the_sizes_of_linux(same), same);
        assert_eq!(
            with_the_sizes_of_linux(
                "unsigned long f(long a, long) { return 1ul << 0x2L < LONG_MAX; }"
            ),
            "unsigned long long f(long long a, long long) { return 1ull << 0x2LL < LLONG_MAX; }"
        );
    }

    #[test]
    fn a_printed_number_gets_the_size_that_its_format_reads() {
        let adapted =
            with_the_sizes_of_linux(r#"scanf("%ld", &a); printf("%d%% %s %3ld%점", a, s, b);"#);
        let printed = r#"printf("%d%% %s %3lld%점",(monodomino_i32)( a), s,(monodomino_i64)( b));"#;
        assert_eq!(adapted, format!(r#"scanf("%lld", &a); {printed}"#));
    }
}

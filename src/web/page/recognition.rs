//! Which language a source is in, by its name or else by its text.

use std::path::Path;

use crate::languages::LISTED;
use crate::source::{Code, is_one_of, word_pairs, words};
use crate::web::values::SourceLanguage::{self, C, Cpp, Java, Other, Python};

const NOT_SUPPORTED: [&str; 2] = ["cs", "swift"];

pub(super) fn language_of(name: Option<&str>, text: &str) -> SourceLanguage {
    name.and_then(by_extension).unwrap_or_else(|| by_text(text))
}

fn by_extension(name: &str) -> Option<SourceLanguage> {
    let extension = &*Path::new(name).extension()?.to_str()?.to_ascii_lowercase();
    let listed = LISTED.iter().find(|language| language.extensions.contains(&extension));
    match listed.map(|language| language.name) {
        Some("Python") => Some(Python),
        Some("C") => Some(C),
        Some("C++") => Some(Cpp),
        Some("Java") => Some(Java),
        other => (other.is_some() || NOT_SUPPORTED.contains(&extension)).then_some(Other),
    }
}

/// Python has no word that every solution needs, so it is what remains. C is also whatever C++ has
/// none of that language's signs, which only a compiler can tell.
fn by_text(text: &str) -> SourceLanguage {
    let with_directives = Code::new(text, "//").masked;
    // A comment in Python may start with the same word.
    let headers = with_directives.lines().filter_map(|line| {
        let rest = line.trim().strip_prefix('#')?.trim().strip_prefix("include")?.trim();
        rest.starts_with(['<', '"']).then_some(rest)
    });
    // This has the comments of neither kind.
    let code = &Code::new(&with_directives, "#").masked;
    let has = |signs: &[&str]| signs.iter().any(|sign| code.contains(sign));
    let declares = |kinds, name| {
        let lines = code.lines().map(|line| line.split('(').next().unwrap_or_default());
        let mut pairs = lines.filter(|line| !line.contains([':', '='])).flat_map(word_pairs);
        pairs.any(|(kind, word)| word == name && is_one_of(kinds, kind))
    };
    let has_a_header = headers.clone().next().is_some();
    if !has_a_header && (declares("fun func fn", "main") || declares("void", "Main")) {
        Other
    } else if !has_a_header && has(&["import java.", "static void main", "System.out."]) {
        Java
    } else if has_a_header || declares("int signed void int32_t", "main") {
        let is_of_cpp = |header: &str| header.contains("++") || !header.contains(['.', '"']);
        let has_a_sign = words(code).any(|word| is_one_of("namespace template nullptr std", word));
        if has_a_sign || { headers }.any(is_of_cpp) { Cpp } else { C }
    } else if has(&["console.log(", "= require("]) {
        Other
    } else {
        Python
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_known_by_its_code_and_not_by_its_comments() {
        let texts = [
            (Cpp, "// import java.io\n#include<cstdio>\nint main() {}"),
            (Cpp, "# include <bits/stdc++.h>\nmain() {}"),
            (Cpp, "#include <stdio.h>\nusing namespace std;"),
            (C, "/* std::vector */\n#include <stdio.h>\nmain() {}"),
            (C, "int main(void) { puts(\"std\"); }"),
            (Java, "class Main { public static void main (String[] a) {} }"),
            (Other, "import java.io.*\nfun main() {}"),
            (Other, "const fs = require('fs');"),
            (Python, "n: int\nmain()"),
            (Python, "'''\n#include <a>\nint main() {}\n'''\n# void main()\n# include the floor"),
            (Python, "def main() -> int: return int (main // 2)"),
        ];
        assert_eq!(texts.map(|(_, text)| by_text(text)), texts.map(|(language, _)| language));
    }

    #[test]
    fn a_known_extension_decides() {
        let names = ["A.JAVA", "a.c", "a.cc", "a.kt", "a.cs", "code.txt"];
        let languages = names.map(|name| language_of(Some(name), "print(1)"));
        assert_eq!(languages, [Java, C, Cpp, Other, Other, Python]);
    }
}

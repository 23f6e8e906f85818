//! Finds what `javac` and `java` need to be told about a source file of any name.
//!
//! Learners' files seldom are a plain `Main.java`: most have a package, and many a Korean class
//! name. Following the braces is enough to find the public class, and the class that holds `main`.

use crate::check::Advice;
use crate::scan::{Code, words};

pub(super) struct Layout {
    /// `javac` insists that a public class is in a file of its name.
    pub(super) file: String,
    /// The binary name of the class with `main`, such as `pkg.Outer$Inner`.
    pub(super) main_class: String,
    /// Whether another class has a `main` too.
    pub(super) has_other_mains: bool,
    /// Whether there is a class `Main` with a `main`, which may be inherited.
    has_a_runnable_main: bool,
}

pub(super) fn layout(code: &Code) -> Layout {
    let code = code.masked.replace(['"', '\''], " ");
    let spaced =
        ["{", "}", "(", ";"].iter().fold(code, |code, it| code.replace(it, &format!(" {it} ")));
    let tokens: Vec<&str> = spaced.split_whitespace().collect();

    let mut package = String::new();
    let (mut public, mut public_class) = (false, None);
    // For each open brace, `braces` holds the class that it began, if it began one.
    let (mut declared, mut braces) = (None, Vec::new());
    let mut with_main: Vec<Vec<&str>> = Vec::new();
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["package", ref name @ ..] => {
                package =
                    name.iter().take_while(|&&it| it != ";").copied().collect::<String>() + ".";
            }
            ["public", ..] if braces.is_empty() => public = true,
            ["class" | "interface" | "enum", name, ..] | ["record", name, "(", ..] => {
                declared = name.split('<').next();
                if std::mem::take(&mut public) {
                    public_class = declared;
                }
            }
            ["{", ..] => braces.push(declared.take()),
            ["}", ..] => drop(braces.pop()),
            ["void", "main", "(", ..] => with_main.push(braces.iter().flatten().copied().collect()),
            _ => {}
        }
    }

    let file = public_class.unwrap_or("Main");
    // The public class is preferred, and then the last: helpers and drafts tend to come first.
    let main = with_main.iter().find(|path| path[..] == [file]).or(with_main.last());
    let class = main.filter(|path| !path.is_empty()).map_or(file.to_owned(), |path| path.join("$"));
    // The name comes from the user's text, so only an identifier may become a path.
    let file = file.replace(|it| !is_in_an_identifier(it), "");
    let has_other_mains = with_main.iter().any(|path| Some(path) != main);
    let inherits = |it: &[&str]| it[..3] == ["class", "Main", "extends"] && it[3] == class;
    let has_a_runnable_main =
        class == "Main" || with_main.contains(&vec!["Main"]) || tokens.windows(4).any(inherits);
    let (file, main_class) = (format!("{file}.java"), package + &class);
    Layout { file, main_class, has_other_mains, has_a_runnable_main }
}

/// An online judge compiles the source as `Main.java`, and runs the class `Main`.
pub(super) fn advice(code: &Code) -> impl Iterator<Item = Advice> {
    let Layout { file, main_class, has_a_runnable_main, .. } = layout(code);
    let package =
        code.lines().find(|(_, it)| words(&code.masked[it.clone()]).any(|it| it == "package"));
    let class = main_class.rsplit('.').next().unwrap_or_default();
    let public = file.trim_end_matches(".java");
    let advice = [
        package.map(|line| Advice::RemovePackage(code.source_line(line))),
        (!has_a_runnable_main).then(|| Advice::RenameToMain(class.replace('$', "."))),
        (public != "Main" && (has_a_runnable_main || public != class))
            .then(|| Advice::RemovePublic(public.into())),
    ];
    advice.into_iter().flatten()
}

pub(super) fn is_in_an_identifier(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$' || !letter.is_ascii()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolchain::source::tests::source;

    #[track_caller]
    fn check(text: &str, file: &str, main_class: &str) {
        let found = layout(&source("any.java", text).code());
        assert_eq!((&*found.file, &*found.main_class), (file, main_class));
    }

    #[test]
    fn the_class_with_main_is_found_wherever_it_is() {
        let main = "public static void main(String[] a) { char c = '}'; }";
        check(
            &format!("package 백준 . g2;public final class 모노{{{main}}}"),
            "모노.java",
            "백준.g2.모노",
        );
        check(&format!("class Pair<A> {{}} class Solver {{ {main} }}"), "Main.java", "Solver");
        check(&format!("class Old {{ {main} }} public class New {{ {main} }}"), "New.java", "New");
        check(&format!("public class A {{ static class B {{ {main} }} }}"), "A.java", "A$B");
        check("void main() {}", "Main.java", "Main");
    }

    #[test]
    fn only_a_main_in_another_class_counts_as_another() {
        let has_other_mains = |text| layout(&source("a.java", text).code()).has_other_mains;
        assert!(has_other_mains("class A { void main() {} } class B { void main() {} }"));
        assert!(!has_other_mains("class A { void main() {} void main(int n) {} } class B {}"));
    }

    #[test]
    fn only_a_plain_main_needs_no_change() {
        let advice = |text| advice(&source("a.java", text).code()).collect::<Vec<_>>();
        assert_eq!(advice("// package a;\nclass Pair {} class Main { void main() {} }"), []);
        assert_eq!(advice("public class A { void main() {} }"), [Advice::RenameToMain("A".into())]);
        assert_eq!(
            advice("public class A {} class Main { void main() {} }"),
            [Advice::RemovePublic("A".into())]
        );
        assert_eq!(
            advice("public class A { void main() {} } class Main { void main() {} }"),
            [Advice::RemovePublic("A".into())]
        );
        assert_eq!(advice("class A { void main() {} } public class Main extends A {}"), []);
        let in_a_package = advice("\npackage a.b;\npublic class Main { void main() {} }");
        assert!(matches!(&in_a_package[..], [Advice::RemovePackage(line)] if line.number == 2));
    }

    #[test]
    fn comments_and_strings_are_not_code() {
        let text = r#"// package old; public class Old {
            /* class Older { void main( */ class A { String s = "\\" + "\" } class B {"; void main() {} }"#;
        check(text, "Main.java", "A");
    }

    #[test]
    fn a_class_name_cannot_lead_out_of_the_folder() {
        assert_eq!(layout(&source("a.java", "public class ../../x {}").code()).file, "x.java");
    }
}

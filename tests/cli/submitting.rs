//! What a learner is told to change so that an online judge takes their source.

use crate::fixtures::{right, right_after};
use crate::test_dir::{GAME, Run, TestDir};

fn check(name: &str, source: String) -> Run {
    let dir = TestDir::new().with("game", GAME).with(name, source);
    dir.run(&["check", "--no-inspect", "--game", "game", name])
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_told_of_its_package_and_its_class_alone_and_in_a_table() {
    let dir = right_after("java", "");
    for target in ["a.java", "."] {
        let run = dir.run(&["check", "--game", "game", target]);
        assert_eq!(run.code, 0, "{run:?}");
        run.assert_says("Remove the package line");
        run.assert_says("your main method is in 모노미노도미노");
    }
    let plain =
        right("java").replace("package 구현.모노미노;", "").replace("모노미노도미노", "Main");
    let run = check("a.java", plain);
    assert!(run.code == 0 && !run.stdout.contains("Note"), "{run:?}");
}

#[test]
#[ignore = "needs Python"]
fn an_answer_on_one_line_is_told_of() {
    let run = check("a.py", right("py").replace("print(score)", "print(score, end=' ')"));
    assert_eq!(run.code, 0);
    run.assert_says("the problem asks for two lines");
}

#[test]
#[ignore = "needs g++ 10 or later"]
fn newer_cpp_passes_with_its_standard_and_shows_only_its_own_slip() {
    let setup = "int two[2] = {};\nif (std::ranges::count(two, 1)) return 1;";
    let source = format!("#include <algorithm>\n{}", right("cpp").replace("// SETUP", setup));
    let run = check("a.cpp", source.clone());
    assert_eq!(run.code, 0, "{run:?}");
    run.assert_says("Choose C++20");

    let run = check("a.cpp", source.replace("score, tiles)", "score, tlies)"));
    assert!(run.stdout.contains("tlies") && !run.stdout.contains("ranges"), "{run:?}");
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn an_invisible_character_is_shown_with_its_line() {
    for extension in ["cpp", "java", "py"] {
        let word = if extension == "py" { "print(score)" } else { "int score;" };
        let run = check(
            &format!("a.{extension}"),
            right(extension).replace(word, &format!("\u{A0}{word}")),
        );
        run.assert_says("This line has an invisible character");
        let line = right(extension).lines().position(|it| it.contains(word)).unwrap() + 1;
        run.assert_says(&format!("{line} | <U+00A0>{word}"));
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_compile_error_in_c_says_nothing_of_our_own_options() {
    let run = check("a.c", "int main() { return 0 }".into());
    assert!(run.stdout.starts_with("Compile error") && !run.stdout.contains("-Wno-"), "{run:?}");
}

//! Right programs as learners really write them, none of which may be called wrong.

use serde_json::Value;

use crate::fixtures::{replaced, right, right_after, wrong_after};
use crate::test_dir::{GAME, NOT_OURS, TestDir};

/// The notes of a check of one game, which must end in `verdict`.
#[track_caller]
fn notes(dir: &TestDir, source: &str, verdict: &str) -> String {
    let report = dir.check(&["--no-save", "--no-inspect", "--game", "game", source]);
    assert_eq!(report["verdict"], verdict, "{report}");
    report["notes"].as_array().unwrap().iter().filter_map(Value::as_str).collect()
}

fn dir_with(name: &str, source: String) -> TestDir {
    TestDir::new().with("game", GAME).with(name, source)
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_cannot_be_supplied_is_no_verdict() {
    let dir = right_after("py", "import io; io.FileIO('data/1.in')");
    let run = dir.run(&["check", "a.py"]);
    run.assert_refused("not judged");
    run.assert_refused("'data/1.in'");
}

#[test]
#[ignore = "needs Python"]
fn a_string_that_is_never_opened_keeps_its_value() {
    let dir = right_after("py", "name = 'data/sample.txt'; assert len(name) == 15");
    assert_eq!(notes(&dir, "a.py", "passed"), "");
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_is_used_only_if_it_exists_is_left_out() {
    let at_home = "import os\nif os.path.exists('a.in'): sys.stdin = open('a.in')";
    for then in ["sys.stdout = open('a.out', 'w')", "print('at home')"] {
        assert_eq!(notes(&right_after("py", &format!("{at_home}; {then}")), "a.py", "passed"), "");
    }
    let to_a_file = format!("{at_home}; sys.stdout = open('a.out', 'w')");
    let never_right = wrong_after("py", &to_a_file).replace("print(score)", "print(9)");
    assert_eq!(notes(&dir_with("a.py", never_right), "a.py", "wrong-answer"), "");
}

#[test]
#[ignore = "needs g++ and Python"]
fn a_file_beside_the_source_is_left_out_unless_it_is_needed_and_is_never_written() {
    let dir = right_after("py", "import queue").with("queue.py", "print('another solution')");
    assert_eq!(notes(&dir, "a.py", "passed"), "");
    let dir =
        right_after("cpp", "\n#ifdef LOCAL\n#include \"debug.h\"\n#endif").with("debug.h", "");
    assert_eq!(notes(&dir, "a.cpp", "passed"), "");

    let dir = dir_with("a.py", wrong_after("py", "import util")).with("util.py", "# mine");
    for page in ["util.py", "counterexamples/a-1.in"] {
        let run = dir.run(&["check", "--no-inspect", "--html", page, "a.py"]);
        assert!(run.code == 2 && run.stderr.contains(NOT_OURS), "{run:?}");
        assert!(!dir.read(page).contains("html"));
    }
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn prompts_and_debug_prints_are_extra_output_and_their_line_is_named() {
    let cases = [
        ("py", "int(sys.stdin.readline())", "int(input('N?'))"),
        ("py", "print(score)", "print(score); print('left', 3)"),
        ("py", "print(score)", "print(f'{green=}'); print(score)"),
        ("cpp", "// SETUP", if cfg!(unix) { r#"system("clear");"# } else { r#"system("cls");"# }),
        ("java", "// SETUP", r#"System.out.printf("블록 %d개: ", 7);"#),
    ];
    for (extension, in_place_of, prints) in cases {
        let name = format!("a.{extension}");
        let source = right(extension)
            .replace(in_place_of, prints)
            .replace("<cstdio>", "<cstdio>\n#include <cstdlib>");
        let notes = notes(&dir_with(&name, source), &name, "extra-output");
        assert!(notes.contains(prints), "{notes}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn input_from_the_class_path_is_no_verdict() {
    let source = r#"class Main { public static void main(String[] a) {
        new java.util.Scanner(Main.class.getResourceAsStream("in.txt")); } }"#;
    dir_with("a.java", source.into()).run(&["check", "a.java"]).assert_refused("not judged");
}

mod full {
    use super::*;

    #[test]
    #[ignore = "needs every language's tools"]
    fn input_may_be_read_from_any_path() {
        let elsewhere = tempfile::tempdir().unwrap();
        let absolute = format!("{:?}", elsewhere.path().join("day 3/in"));
        let cases = [
            (
                "c",
                format!("int main(void) {{ freopen({absolute}, \"r\", stdin);"),
                "int main(void) {",
            ),
            ("cpp", r#"freopen("C:\\Users\\홍길동\\예제.txt", "r", stdin);"#.into(), "// SETUP"),
            ("java", r#"System.setIn(new FileInputStream("src/day3/in.txt"));"#.into(), "// SETUP"),
            ("kt", r#"java.io.File("../res/1.in")"#.into(), "System.`in`"),
            (
                "go",
                r#"file, _ := os.Open("data/1"); in := bufio.NewReader(file)"#.into(),
                "in := bufio.NewReader(os.Stdin)",
            ),
            ("py", format!("sys.stdin = open({absolute})"), "# SETUP"),
            (
                "py",
                "import os; sys.stdin = open(os.path.dirname(__file__) + '/input.txt')".into(),
                "# SETUP",
            ),
            ("py", r#"n = 3; sys.stdin = open("../in" + str(n) + ".txt")"#.into(), "# SETUP"),
            (
                "py",
                "import pathlib; sys.stdin = (pathlib.Path(__file__).parent.parent / 'a').open()"
                    .into(),
                "# SETUP",
            ),
            (
                "cpp",
                r#"char path[9]; sprintf(path, "%d.in", 3); freopen(path, "r", stdin);"#.into(),
                "// SETUP",
            ),
            ("js", r#"__dirname + "/input.txt""#.into(), r#""/dev/stdin""#),
            ("js", r#"require("path").join(__dirname, "io", "a.txt")"#.into(), r#""/dev/stdin""#),
        ];
        for (extension, reads, in_place_of) in cases {
            let name = format!("a.{extension}");
            let notes = notes(
                &dir_with(&name, right(extension).replace(in_place_of, &reads)),
                &name,
                "passed",
            );
            assert!(notes.contains("has only standard input") && notes.contains(&reads), "{notes}");
        }
        assert_eq!(elsewhere.path().read_dir().unwrap().count(), 0);
    }

    #[test]
    #[ignore = "needs Node and Python"]
    fn a_file_that_is_only_mentioned_gets_no_note() {
        let mentions = [
            "'''\nsys.stdin = open('input.txt')\n'''",
            "if sys.platform == 'plan9': sys.stdin = open('input.txt')",
        ];
        for mention in mentions {
            assert_eq!(notes(&right_after("py", mention), "a.py", "passed"), "");
            let crashes = right_after("py", &format!("{mention}\n[][0]"));
            assert_eq!(notes(&crashes, "a.py", "runtime-error"), "");
        }
        let branches = r#"process.platform === "linux" ? "/dev/stdin" : "./input.txt""#;
        let dir = dir_with("a.js", replaced(&right("js"), r#""/dev/stdin""#, branches));
        assert_eq!(notes(&dir, "a.js", "passed"), "");
    }

    #[test]
    #[ignore = "needs Node"]
    fn javascript_may_be_an_es_module() {
        let module =
            format!("import fs from \"fs\";\n{}", replaced(&right("js"), r#"require("fs")"#, "fs"));
        for name in ["a.js", "a.mjs"] {
            assert_eq!(notes(&dir_with(name, module.clone()), name, "passed"), "");
        }
        let lookalike = dir_with("a.js", right("js") + "const help = {\nexport: `\nimport it`};");
        assert_eq!(notes(&lookalike, "a.js", "passed"), "");
    }

    #[test]
    #[ignore = "needs every language's tools"]
    fn the_files_beside_a_source_are_taken_in_with_a_note() {
        let before = |extension: &str, line: &str| format!("{line}\n{}", right(extension));
        let cases: [(_, _, &[(&str, &str)]); 11] = [
            (
                "a.c",
                before("c", "#include \"lib/zero.h\"\nint (*used)(void) = zero;"),
                &[
                    ("lib/zero.h", "int zero(void);"),
                    ("lib/zero.c", "#include \"zero.h\"\nint zero(void) { return 0; }"),
                ],
            ),
            (
                "a.cpp",
                before("cpp", "#include \"stdafx.h\""),
                &[
                    ("stdafx.h", "#include \"targetver.h\"\n#include <tchar.h>"),
                    ("targetver.h", "#include <SDKDDKVer.h>"),
                ],
            ),
            (
                "a.java",
                right("java").replace("// SETUP", "Util.run();"),
                &[
                    (
                        "Util.java",
                        "package 구현.모노미노; class Util { static void run() { new Pair(); } }",
                    ),
                    ("Types.java", "package 구현.모노미노; class Pair {}"),
                ],
            ),
            (
                "b.java",
                right("java").replace("// SETUP", "new util.Pair();"),
                &[("util/Pair.java", "package util; public class Pair {}")],
            ),
            ("b.js", before("js", "require('./a.json');"), &[("a.json", "0")]),
            (
                "a.kt",
                right("kt") + "val used = zero()",
                &[("util.kt", "package study.monomino\nfun zero() = 0")],
            ),
            (
                "a.go",
                right("go") + "var used = zero()",
                &[("util.go", "package main\nfunc zero() int { return 0 }")],
            ),
            (
                "a.py",
                before("py", "import solution"),
                &[("solution.py", "from lib.a import b"), ("lib/a.py", "b = 0")],
            ),
            ("a.js", before("js", "require('./util');"), &[("util.js", "exports.a = 0;")]),
            (
                "a.mjs",
                before("js", "import { require } from './util.js';"),
                &[("util.js", "import fs from 'fs'; export const require = () => fs;")],
            ),
            (
                "a.rs",
                format!(
                    "mod util;\n{}",
                    include_str!("../../examples/solution.rs").replace("//!", "//")
                ),
                &[("util.rs", "")],
            ),
        ];
        for (name, source, companions) in cases {
            let dir = dir_with(&format!("day 3/{name}"), source);
            let dir = companions
                .iter()
                .fold(dir, |dir, (name, text)| dir.with(&format!("day 3/{name}"), text));
            let notes = notes(&dir, &format!("day 3/{name}"), "passed");
            assert!(
                notes.contains("takes one file") && !notes.contains("tchar"),
                "{name}: {notes}"
            );
            assert!(companions.iter().all(|(name, _)| notes.contains(name)), "{notes}");
        }
    }

    #[test]
    #[ignore = "needs a JDK, Node and Python"]
    fn the_callers_variables_change_no_verdict() {
        let variables = [
            ("FORCE_COLOR", "1"),
            ("NODE_OPTIONS", "--require=nowhere"),
            ("JAVA_TOOL_OPTIONS", "-Xlog:gc"),
            ("CLASSPATH", "nowhere"),
            ("PYTHONINSPECT", "1"),
            ("PYTHONIOENCODING", "utf-16"),
        ];
        for extension in ["js", "java", "py"] {
            let name = format!("a.{extension}");
            let dir = dir_with(&name, right(extension));
            let mut check = dir.command(&["check", "--game", "game", &name]);
            dir.finish(check.envs(variables).output().unwrap()).assert_says("Right in one game");
        }
        let dir = dir_with("a.js", right("js"));
        let mut check = dir.command(&["check", "--game", "game", "--", "node", "a.js"]);
        dir.finish(check.env("FORCE_COLOR", "1").output().unwrap())
            .assert_says("Right in one game");
    }
}

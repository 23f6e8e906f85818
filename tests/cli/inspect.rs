//! Looking inside real programs, in each language that can be inspected.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::fixtures::{right, wrong};
use crate::test_dir::{FAULTY, TestDir};

/// The number of the first line that holds these words.
pub fn line_of(source: &str, words: &str) -> usize {
    source.lines().position(|line| line.contains(words)).expect(words) + 1
}

fn with(source: &str, before: &str, after: &str) -> String {
    assert!(source.contains(before), "{before}");
    source.replacen(before, after, 1)
}

fn check(extension: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> Value {
    let name = format!("a.{extension}");
    let dir = TestDir::new().with(&name, &source);
    let report = dir.check(&[flags, &["--no-save", &name]].concat());
    assert_eq!(std::fs::read(dir.path(&name)).unwrap(), source.as_ref());
    report
}

#[track_caller]
fn assert_finds(report: &Value, line: usize, finding: &str) {
    let is_it = |it: &Value| {
        it["line"] == line && it["findings"].as_array().unwrap().contains(&json!(finding))
    };
    let lines = report["inside"]["lines"].as_array().unwrap_or_else(|| panic!("{report}"));
    assert!(lines.iter().any(is_it), "no {finding} on line {line} in {report}");
}

/// Blocks stop a line short of the floor. So after one move each board is the right one, moved back.
fn finds_the_boards_and_the_fix(extension: &str, variables: [&str; 2]) {
    let source = with(&right(extension), "front < 5", "front < 4");
    let report = check(extension, &source, &[]);
    let (inside, line) = (&report["inside"], line_of(&source, "front < 4"));

    let first = &report["counterexample"]["moves"][0];
    let dir = TestDir::new().with("game", format!("1\n{} {} {}\n", first[0], first[1], first[2]));
    let right: Value =
        serde_json::from_str(&dir.run(&["trace", "game", "--format", "json"]).stdout).unwrap();
    let rows =
        |side: &str| serde_json::from_value::<Vec<String>>(right[side]["rows"].clone()).unwrap();
    let green = [&rows("green")[1..], &["....".into()]].concat();
    let blue: Vec<_> = rows("blue").iter().map(|row| format!("{}.", &row[1..])).collect();
    let [green, blue] = [(variables[0], green), (variables[1], blue)]
        .map(|(variable, rows)| json!({"variable": variable, "rows": rows}));
    assert_eq!(inside["boards"], json!({"move": 1, "green": green, "blue": blue}), "{report}");

    assert_eq!(
        (&inside["lines"][0]["line"], &inside["lines"][0]["evidence"]),
        (&json!(line), &json!("fix"))
    );
    let before = source.lines().nth(line - 1).unwrap();
    let fixes = ["front < 5", "front <= 4"].map(
        |it| json!([{"line": line, "before": before, "after": before.replace("front < 4", it)}]),
    );
    assert!(fixes.contains(&inside["fix"]), "{report}");
}

macro_rules! languages {
    ($($test:ident: $extension:literal, $variables:expr;)*) => {$(
        #[test]
        #[ignore = "needs that language's tools"]
        fn $test() {
            finds_the_boards_and_the_fix($extension, $variables);
        }
    )*};
}
languages! {
    c: "c", ["boards[0]", "boards[1]"];
    cpp: "cpp", ["green.lines", "blue.lines"];
}

#[test]
#[ignore = "needs gcc and g++"]
fn undefined_behaviour_is_told_even_if_every_answer_is_right() {
    assert_eq!(check("c", right("c"), &[])["inside"]["lines"], json!([]));

    let source = with(
        &right("c"),
        "at < 12; at++) tiles +=",
        "at < 12; at++) tiles += (volatile int){boards[0][at]} * 0 +",
    );
    let report = check("c", &source, &[]);
    assert_eq!(report["verdict"], "passed");
    assert_finds(&report, line_of(&source, "at < 12"), "bad-index");

    let setup = "int a, b[2], c; scanf(\" \"); b[0] = c = 1;\nvolatile int d = b[0] + c;\nd = b[1];\na++;\nd = std::deque<int>(2)[2];";
    let source = with(&right("cpp"), "// SETUP", setup);
    let report = check("cpp", &source, &[]);
    let lines =
        [("d = b[1]", "unset-variable"), ("a++", "unset-variable"), ("(2)[2]", "bad-index")];
    let lines = lines.map(|(words, it)| json!({"line": line_of(&source, words), "evidence": "bounds", "findings": [it]}));
    // Only GCC's library is made to test the index of a container.
    let lines = &lines[..if cfg!(target_os = "macos") { 2 } else { 3 }];
    assert_eq!((&report["verdict"], &report["inside"]["lines"]), (&json!("passed"), &json!(lines)));
}

#[test]
#[ignore = "needs gcc"]
fn a_missing_first_value_is_supplied() {
    let source = with(&right("c"), "tiles = 0;", "tiles[4999];");
    let source = with(&source, "tiles +=", "tiles[n + 50] +=");
    let source = with(&source, "score, tiles)", "score, tiles[n + 50])");
    // The stack is dirtied first, so that the answer is wrong on every machine.
    let dirty = "__attribute__((constructor)) void dirty() { volatile int a[9999]; for (int i = 0; i < 9999; i++) a[i] = 7; }\n";
    let report = check("c", source.clone() + dirty, &[]);
    assert!(
        report["inside"]["fix"][0]["after"]
            .as_str()
            .is_some_and(|it| it.ends_with("tiles[4999] = {0};")),
        "{report}"
    );
    assert_finds(&report, line_of(&source, "tiles[n + 50] +="), "unset-variable");
}

#[test]
#[ignore = "needs gcc"]
fn an_index_that_runs_through_memory_gives_its_own_line_alone() {
    let source = "int board[11][11], other[2];\nint main() {\n for (volatile int i = 0;; i--) {\n  \
        board[i][0] = 2;\n  if (i < -9) other[i] = 2;\n }\n}";
    let report = check("c", source, &[]);
    assert_finds(&report, 4, "bad-index");
    assert_eq!(report["inside"].to_string().matches("bad-index").count(), 1, "{report}");
}

#[test]
#[ignore = "needs g++"]
fn a_pointer_to_rows_is_still_declared_in_the_copy() {
    let rows = "int grid[2][4] = {};\nint (*rows)[4] = grid;\nvolatile int cell = rows[0][0];";
    let report = check("cpp", with(&right("cpp"), "// SETUP", rows), &[]);
    assert_eq!((&report["inside"]["lines"], &report["obstacle"]), (&json!([]), &Value::Null));
}

#[test]
#[ignore = "needs Python"]
fn what_cannot_be_inspected_is_judged_by_its_answers() {
    let notices_the_probe =
        with(&wrong("py"), "print(score)", "print(score + bool(sys.gettrace()))");
    let too_large = wrong("py") + &"# 주석\n".repeat(10_000);
    let cases = [
        (notices_the_probe, &[][..], "answers-differ"),
        (too_large, &[], "too-large"),
        (wrong("py"), &["--no-inspect"], "turned-off"),
    ];
    for (source, flags, obstacle) in cases {
        let report = check("py", source, flags);
        assert_eq!((&report["inside"], &report["obstacle"]), (&Value::Null, &json!(obstacle)));
        assert_eq!(report["diagnosis"]["mistakes"], json!(["overflow-scores"]));
    }
}

#[test]
fn a_command_is_not_inspected_and_the_report_says_so() {
    let run = TestDir::new().run(&["check", "--", &FAULTY, "scans-once"]);
    run.assert_says("Not inspected: that needs a source file in C, C++, Java or Python.");
    let report = TestDir::new().check(&["--", &FAULTY, "scans-once"]);
    assert_eq!((&report["source"], &report["inside"]), (&Value::Null, &Value::Null));
}

/// The probe waits for a file that the test makes only once it has read the verdict.
#[test]
#[ignore = "needs Python"]
fn the_game_and_then_the_boards_are_shown_before_the_inspection_ends() {
    let dir = TestDir::new();
    // A probe waits until the game has been seen. An edited copy, in which a function of this name
    // is given another, waits for the boards.
    let waits = format!(
        "import os, time\ndef vars(): pass\n\
         while sys.gettrace() and not os.access({:?}, 0): time.sleep(0.05)\n\
         while vars.__name__ != 'vars' and not os.access({:?}, 0): time.sleep(0.05)",
        dir.path("game seen"),
        dir.path("boards seen"),
    );
    let dir = dir.with("a.py", with(&wrong("py"), "# SETUP", &waits));
    let mut check =
        dir.command(&["check", "--no-save", "--time-limit", "300", "--html", "a.html", "a.py"]);
    let mut child = check.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let on_the_page = |dir: &TestDir| {
        ["Wrong answer", "Found 1 fault", "change this", "still running"]
            .map(|words| dir.read("a.html").contains(words))
    };

    assert!(lines.any(|line| line.starts_with("Got ")));
    assert_eq!(on_the_page(&dir), [true, false, false, true]);
    let dir = dir.with("game seen", "");
    assert!(lines.any(|line| line.starts_with("Found 1 fault")));
    assert_eq!(on_the_page(&dir), [true, true, false, true]);
    let dir = dir.with("boards seen", "");
    let rest = lines.collect::<String>();
    assert!(
        rest.contains("change this")
            && !rest.contains("Wrong answer")
            && !rest.contains("Found 1 fault"),
        "{rest}"
    );
    assert_eq!(
        (child.wait().unwrap().code(), on_the_page(&dir)),
        (Some(1), [true, true, true, false])
    );
}

mod full {
    use super::*;

    languages! {
        java: "java", ["green.lines", "blue.lines"];
        python: "py", ["green", "blue"];
    }

    #[test]
    #[ignore = "needs gcc, a JDK and Python"]
    fn a_crash_gives_its_line_and_a_hang_its_loop() {
        // These play no game, so they have no boards and no fix.
        let programs = [
            (
                "c",
                "int f(int n) { return n; }\nint main() {\n int n = 1, *p = 0;\n @\n}",
                "*(volatile int *)p = f(n);",
                "while (f(*(volatile int *)&n))\n for (int i = 0; i < 3; i++) f(i);",
            ),
            (
                "java",
                "class A { static int f(int n) { return n; }\npublic static void main(String[] a) {\n int n = 1;\n @\n} }",
                "a[f(n)] = null;",
                "while (f(n) > 0)\n for (int i = 0; i < 3; i++) f(i);",
            ),
            (
                "py",
                "def f(n):\n return n\nn = 1\n@\n",
                "[][f(n)]",
                "while True:\n for i in range(3): f(i)",
            ),
        ];
        for (extension, around, crash, hang) in programs {
            // A short limit makes a hang cheap, but could stop a runtime before it had crashed.
            for (statement, finding, limit) in [(crash, "crash", "5"), (hang, "hang", "0.5")] {
                let report =
                    check(extension, around.replace('@', statement), &["--time-limit", limit]);
                assert_finds(&report, 4, finding);
                assert_eq!(
                    (&report["inside"]["boards"], &report["inside"]["fix"]),
                    (&Value::Null, &Value::Null)
                );
            }
        }
    }

    #[test]
    #[ignore = "needs gcc, a JDK and Python"]
    fn a_loop_inside_the_one_that_is_stuck_is_not_blamed_however_seldom_it_goes_round() {
        let stuck = "outer: for (int k = 0; k < 1; k++) {\nwhile (n++ != -1)\n\
                 if (n % 9 == 0) for (int i = 0; i < 1; i++) n %= 90; }";
        let programs = [
            ("c", format!("int main() {{ volatile int n = 1;\n{stuck} }}")),
            (
                "java",
                format!(
                    "class A {{ public static void main(String[] a) {{ int n = 1;\n{stuck} }} }}"
                ),
            ),
            (
                "py",
                "def f():\n for i in range(0, 0, -1): pass\nwhile not f():\n for i in []: 0".into(),
            ),
        ];
        for (extension, source) in programs {
            let report = check(extension, source, &["--time-limit", "0.5"]);
            assert_finds(&report, 3, "hang");
            assert_eq!(report["inside"]["lines"].as_array().unwrap().len(), 1, "{report}");
        }
    }

    #[test]
    #[ignore = "needs g++"]
    #[cfg(target_os = "linux")]
    fn undefined_behaviour_that_only_the_optimiser_minds_is_given_as_the_cause() {
        // The bound is dropped, since the last round would read past the array.
        let reads_on = "int score, g[6][4];\nint floor_of(int c) { int r = 5;\n\
                    for (int i = 1; i < 6; i++) if (g[i + 1][c] == 1) { r = i; break; }\nreturn r; }";
        let source = with(&right("cpp"), "int score;", reads_on);
        let source = with(&source, "front < 5", "front < floor_of(cells & 1)");
        assert_finds(&check("cpp", &source, &[]), line_of(&source, "g[i + 1]"), "bad-index");

        let source = with(&right("cpp"), "void drop(", "int drop(");
        let dir = TestDir::new().with("a.cpp", &source);
        let line = line_of(&source, "int drop(");
        let report = dir.check(&["--time-limit", "0.2", "a.cpp"]);
        assert_eq!(report["inside"]["lines"].as_array().unwrap().len(), 1, "{report}");
        assert_finds(&report, line, "no-return");
        let run = dir.run(&["check", "--time-limit", "0.2", "a.cpp"]);
        run.assert_says("this function ends without a return A function that is not void has to");
    }

    #[test]
    #[ignore = "needs Python"]
    fn a_board_is_called_by_the_name_that_it_was_declared_with() {
        let count = "tiles = 0\nfor e in [blue, green]: tiles += sum(bin(it).count('1') for it in e)\nprint(tiles)";
        let source = wrong("py").split_once("print(sum").unwrap().0.to_owned() + count;
        // The boards are then captured by the inner function, and so come last among the locals.
        let (head, body) = source.split_once("# SETUP").unwrap();
        let in_main = format!(
            "{head}def main():{}\n  lambda: (green, blue)\nmain()",
            body.replace('\n', "\n  ")
        );
        for source in [&source, &in_main] {
            let boards = &check("py", source, &[])["inside"]["boards"];
            assert_eq!(
                [&boards["green"]["variable"], &boards["blue"]["variable"]],
                ["green", "blue"]
            );
        }
    }

    #[test]
    #[ignore = "needs Python"]
    fn python_that_gives_its_output_another_encoding_is_inspected() {
        let wrap = "import io; sys.stdout = io.TextIOWrapper(sys.stdout.detach(), 'utf-8')";
        let source = with(&wrong("py"), "# SETUP", wrap);
        assert_finds(
            &check("py", &source, &[]),
            line_of(&source, "OVERFLOW_POINTS = 1"),
            "proved-fix",
        );
    }

    #[test]
    #[ignore = "needs Python"]
    fn a_copy_may_take_longer_than_a_strict_time_limit() {
        let source = "import sys, time\nif sys.gettrace(): time.sleep(0.5)\nwhile True:\n pass\n";
        assert_finds(&check("py", source, &["--time-limit", "0.2"]), 3, "hang");
    }

    #[test]
    #[ignore = "needs g++"]
    fn lines_are_right_in_a_file_as_a_learner_saves_it() {
        let macros = "#define FOR(i, a, b) \\\n\tfor (int i = a; i < b; i++)\n/* 두 줄짜리\n주석 */\nint score;";
        let source =
            with(&right("cpp"), "int score;", macros).replace("    ", "\t").replace("cells", "칸");
        let source = with(&source, "for (int line = 2; line < 6; line++)", "FOR(line, 2, 6)");
        let source = with(&source, "lines[front - tall] |= 칸", "lines[front + tall] |= 칸");
        let report = check("cpp", encoding_rs::EUC_KR.encode(&source.replace('\n', "\r\n")).0, &[]);
        let (before, after) = ("\t\tlines[front + tall] |= 칸;", "\t\tlines[front - tall] |= 칸;");
        let fix = json!([{"line": line_of(&source, before), "before": before, "after": after}]);
        assert_eq!(report["inside"]["fix"], fix, "{report}");
    }
}

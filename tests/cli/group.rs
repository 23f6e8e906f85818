//! Several solutions in one command.

use serde_json::Value;

use crate::fixtures::{CLEARS_ONCE, SCORES_OVERFLOW, in_rust};
use crate::test_dir::{GAME, Run, TestDir};

fn study() -> TestDir {
    let never_run = "fn main() { panic!() }";
    TestDir::new()
        .with("스터디/가/main.rs", in_rust(&[SCORES_OVERFLOW]))
        .with("스터디/나/main.rs", in_rust(&[SCORES_OVERFLOW]))
        .with("스터디/나/util.rs", "pub fn helper() {}")
        .with("스터디/다 반/src/bin/풀이.rs", in_rust(&[]))
        .with("스터디/라.rs", "fn main() { oops")
        .with("스터디/.git/a.rs", never_run)
        .with("스터디/._라.rs", never_run)
        .with("스터디/가/target/a.rs", never_run)
        .with("스터디/가/env/pyvenv.cfg", "")
        .with("스터디/가/env/a.py", "print(1)")
        .with("스터디/가/board.h", "int main();")
        .with("스터디/README.md", "")
}

fn objects(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_folder_gives_a_table_and_a_game_for_each_failure() {
    let dir = study();
    let run = dir.run(&["check", "스터디", "--html", "all.html"]);
    let table = run.stdout.replace('\\', "/");
    let cells = |line: &str| {
        let cells = line.split("  ").map(str::trim).filter(|cell| !cell.is_empty());
        // The times vary.
        cells
            .map(|it| if it.ends_with(" s") || it.ends_with(" ms") { "T" } else { it })
            .collect::<Vec<_>>()
            .join("|")
    };
    let rows = [
        "File|Verdict|Moves|Line|Run time|Took",
        "스터디/가/main.rs|Wrong answer|3|T",
        "스터디/나/main.rs|Wrong answer|3|T",
        "스터디/다 반/src/bin/풀이.rs|Passed|T|T",
        "스터디/라.rs|Compile error|T",
        "",
        "Problem 20061: 1 of 4 passed.",
        "",
        "Skipped as no program: 스터디/나/util.rs",
        "Skipped as build output: 스터디/가/env, 스터디/가/target",
    ];
    assert_eq!(table.lines().take(rows.len()).map(cells).collect::<Vec<_>>(), rows);
    assert_eq!(run.code, 1);
    let saved = ["가_main-1.in", "가_main-1.out", "나_main-1.in", "나_main-1.out"];
    assert_eq!(dir.list("counterexamples"), saved);
    let page = dir.read("all.html");
    assert!(page.find("<table>").unwrap() < page.find("<article").unwrap());
    assert_eq!(page.matches("<article").count(), 4);
}

#[test]
fn one_file_that_cannot_be_judged_stops_no_other_and_sets_the_status() {
    let dir = TestDir::new().with("a.rs", in_rust(&[CLEARS_ONCE])).with("b.hs", "");
    let dir = dir.with("c.rs", in_rust(&[]));
    let run = dir.run(&["check", "--json", "a.rs", "absent.py", "b.hs", "c.rs", "./a.rs"]);
    let reports = objects(&run);
    let told = reports.iter().map(|it| (it["source"].as_str().unwrap(), it["verdict"].as_str()));
    assert_eq!(
        told.collect::<Vec<_>>(),
        [
            ("a.rs", Some("wrong-answer")),
            ("absent.py", None),
            ("b.hs", None),
            ("c.rs", Some("passed"))
        ]
    );
    assert!(reports[1]["error"].as_str().unwrap().starts_with("cannot read absent.py"));
    assert_eq!(run.code, 2);
    assert_eq!(reports[0], dir.check(&["a.rs"]), "a file is judged as it is alone");
}

#[test]
fn one_game_is_not_shown_as_a_pass_and_the_table_can_go_to_a_file() {
    let dir = TestDir::new().with("game", GAME).with("a/x.rs", in_rust(&[]));
    let run = dir.run(&["check", "a", "--game", "game", "-o", "table.txt", "--lang", "ko"]);
    let table = dir.read("table.txt");
    assert_eq!((run.code, &*run.stdout), (0, ""));
    assert!(table.starts_with("파일") && table.contains("이 케이스는 통과"), "{table}");
    assert!(!table.contains("맞았습니다") && !table.contains('\x1b'), "{table}");
}

#[test]
fn with_json_what_was_skipped_is_named_on_standard_error() {
    let dir = TestDir::new().with("a.rs", "fn main() {").with("Pair.java", "class Pair {}");
    let run = dir.run(&["check", "--json", "."]);
    assert_eq!((objects(&run).len(), &*run.stderr), (1, "Skipped as no program: Pair.java\n"));
}

#[test]
fn a_folder_with_too_many_solutions_or_none_is_refused() {
    let add = |dir: TestDir, number| dir.with(&format!("many/{number}/a.rs"), "fn main() {}");
    let dir = (0..201).fold(TestDir::new(), add).with("none/Pair.java", "class Pair {}");
    dir.run(&["check", "many"]).assert_refused("more than 200 solutions");
    dir.run(&["check", "none"]).assert_refused("none holds no solutions");
}

#[test]
#[cfg(unix)]
fn links_and_odd_names_in_a_folder_do_no_harm() {
    let dir = TestDir::new().with("a/\x1b[2J<b>.rs", "fn main() {");
    std::os::unix::fs::symlink("..", dir.path("a/loop")).unwrap();
    std::os::unix::fs::symlink("absent", dir.path("a/gone.rs")).unwrap();
    let run = dir.run(&["check", "a", "--color", "always", "--html", "a.html"]);
    run.assert_says(r"a/\x1b[2J<b>.rs");
    run.assert_says("0 of 1 passed");
    assert!(!run.stdout.contains("\x1b[2J") && !dir.read("a.html").contains("<b>."));
}

#[test]
#[ignore = "needs Python"]
fn the_table_gives_the_line() {
    let dir = TestDir::new().with("study/a.py", crate::fixtures::right("py") + "[][0]\n");
    let dir = dir.with("study/board.py", "SIZE = 4\ndef drop():\n    pass\n");
    let run = dir.run(&["check", "study"]);
    run.assert_says("a.py Runtime error 1 31 ");
    run.assert_says("0 of 1 passed");
}

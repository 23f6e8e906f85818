//! The files that `check` writes a report to.

use crate::test_dir::{FAULTY, GAME, NOT_OURS, TestDir};

#[test]
fn the_report_goes_to_a_file_as_it_would_be_printed() {
    let dir = TestDir::new();
    let check = |args: &[&str]| {
        dir.run(&[&["check", "--lang", "ko"], args, &["--", &FAULTY, "scans-once"]].concat())
    };
    for (name, flags) in [("결과.txt", &[][..]), ("report.json", &["--json"])] {
        let run = check(&["-o", name]);
        assert_eq!((run.code, &*run.stdout), (1, ""));
        assert!(run.stderr.starts_with("틀렸습니다\n") && run.stderr.contains(name));
        assert_eq!(dir.read(name), check(&[flags, &["-o", "-"]].concat()).stdout);
    }
    check(&["-o", "one.html", "--html", "other.html"]);
    assert_eq!(dir.read("one.html"), dir.read("other.html"));
}

#[test]
fn a_report_that_cannot_be_written_is_printed() {
    for flag in ["-o", "--html"] {
        let run =
            TestDir::new().run(&["check", flag, "no/where.html", "--", &FAULTY, "wrong-size"]);
        run.assert_says("Runtime error");
        assert!(run.code == 2 && run.stderr.contains("cannot write no/where.html"), "{run:?}");
    }
}

#[test]
fn no_output_replaces_a_solution_a_game_or_the_other_output() {
    let dir = TestDir::new().with("a.rs", "mine").with("b.rs", "mine").with("game", GAME);
    let dir = dir.with("board.hpp", "mine").with("1.in", "mine");
    let check = |args: &[&str]| dir.run(&[&["check", "--game", "game"], args].concat());
    check(&["-o", "a.rs", "a.rs"]).assert_refused(NOT_OURS);
    check(&["-o", "game", "a.rs"]).assert_refused(NOT_OURS);
    check(&["-o", "a.rs", "b.rs"]).assert_refused(NOT_OURS);
    check(&["--html", "b.rs", "."]).assert_refused(NOT_OURS);
    check(&["-o", "board.hpp", "a.rs"]).assert_refused(NOT_OURS);
    check(&["--html", "1.in", "a.rs"]).assert_refused(NOT_OURS);
    check(&["-o", "r", "--html", "./r", "a.rs"]).assert_refused("both name r");
    assert_eq!(["a.rs", "b.rs", "game"].map(|name| dir.read(name)), ["mine", "mine", GAME]);
}

#[test]
fn a_file_is_replaced_for_what_it_holds_and_not_for_its_name() {
    let names =
        ["A.cs", "a.ts", "a.ipynb", "b.c", "notes.txt", "index.html", "data.json", "Makefile"];
    let dir = names.iter().fold(TestDir::new(), |dir, name| dir.with(name, "mine"));
    let dir = dir.with("game", GAME).with("a/20061.rs", "fn main() {").with("out", "");
    for name in names {
        dir.run(&["check", "-o", name, "--", &FAULTY]).assert_refused(NOT_OURS);
        dir.run(&["check", "--html", name, "--", &FAULTY]).assert_refused(NOT_OURS);
        dir.run(&["trace", "game", "-o", name]).assert_refused(NOT_OURS);
        assert_eq!(dir.read(name), "mine");
    }

    let traces = ["text", "bare", "json", "html"].map(|it| format!("trace game --format {it}"));
    let others = ["trace game --rules 19235 --color always", "check a", "check a --json"];
    for command in traces.iter().map(String::as_str).chain(others) {
        for lang in ["en", "ko"] {
            let words: Vec<_> = command.split(' ').chain(["--lang", lang, "-o", "out"]).collect();
            for _ in ["over another kind of output", "over its own"] {
                let run = dir.run(&words);
                assert!(run.code < 2, "{command}: {run:?}");
            }
        }
    }
}

#[test]
fn a_page_names_no_more_of_a_path_than_tells_the_files_apart() {
    let dir = TestDir::new().with("hong/study/가/20061.rs", "fn main() {");
    let dir = dir.with("hong/study/나/20061.rs", "fn main() {").with("hong/study/x.py", "f()");
    let dir = dir.with("hong/cases/1.in", GAME).with("hong/cases/1.out", "9\n9\n");
    let path = |name| dir.path("hong").join(name).to_str().unwrap().to_owned();
    let [study, one, absent, cases] = ["study", "study/가/20061.rs", "no.py", "cases"].map(path);
    for (sources, kept) in [(&[&*study, &absent][..], "나/20061.rs"), (&[&one], "1.out")] {
        let flags = ["check", "--cases", &cases, "--html", "a.html", "-o", "b.html"];
        dir.run(&[&flags, sources].concat());
        for page in ["a.html", "b.html"].map(|name| dir.read(name).replace('\\', "/")) {
            assert!(page.contains(kept) && !page.contains("hong"), "{page}");
        }
    }
}

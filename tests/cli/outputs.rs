//! The files that `check` writes a report to.

use crate::test_dir::{FAULTY, GAME, TestDir};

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
    check(&["-o", "a.rs", "a.rs"]).assert_refused("is an input");
    check(&["-o", "game", "a.rs"]).assert_refused("is an input");
    check(&["-o", "a.rs", "b.rs"]).assert_refused("is source code");
    check(&["--html", "b.rs", "."]).assert_refused("is source code");
    check(&["-o", "board.hpp", "a.rs"]).assert_refused("is source code");
    check(&["--html", "1.in", "a.rs"]).assert_refused("or a case");
    check(&["-o", "r", "--html", "./r", "a.rs"]).assert_refused("both name r");
    assert_eq!(["a.rs", "b.rs", "game"].map(|name| dir.read(name)), ["mine", "mine", GAME]);
}

//! Verdicts and reports.

use serde_json::json;
use snapbox::{assert_data_eq, file};

use crate::test_dir::{FAULTY, GAME, NOT_OURS, ROOT, TestDir, moves_in};

#[test]
fn the_solution_to_hand_in_passes() {
    let dir = TestDir::new();
    let report = dir.check(&[&format!("{ROOT}/examples/solution.rs")]);
    assert_eq!((&report["verdict"], &report["runs"]), (&json!("passed"), &json!(148)));
    assert!(report["counterexample"].is_null() && report["diagnosis"].is_null());
    assert_eq!(
        report["summary"]["transitions"],
        json!({"green": 98461, "blue": 98461, "per_board": 98461})
    );
    assert_eq!(dir.list(""), [""; 0]);
}

#[test]
fn a_pass_says_exercised() {
    let run = TestDir::new().run(&["check", "--", &FAULTY, "needs-own-folder"]);
    for words in ["Passed", "Slowest run", "Peak memory", "exercised 98,461 on green"] {
        run.assert_says(words);
    }
}

#[test]
fn failures_seen_in_real_programs_are_shrunk_and_named() {
    let cases = [
        ("scans-once", "wrong-answer", 4, json!(["misses-second-line"])),
        ("searches-from-floor", "wrong-answer", 3, json!(["lands-in-hole"])),
        ("wipes-pale-early", "wrong-answer", 4, json!(["overflow-once"])),
        ("never-empties-pale", "time-limit", 3, json!([])),
        ("wrong-size", "runtime-error", 1, json!([])),
    ];
    for (behaviour, verdict, shortest, mistakes) in cases {
        let report = TestDir::new().check(&["--", &FAULTY, behaviour]);
        assert_eq!(
            (&report["verdict"], &report["diagnosis"]["mistakes"]),
            (&json!(verdict), &mistakes)
        );
        assert_eq!(moves_in(&report), shortest, "{report}");
    }
}

#[test]
fn reports_look_as_they_did_whatever_the_jobs() {
    let dir = TestDir::new();
    let report = |args: &[&str]| {
        dir.run(&[&["check", "--no-save"], args, &["--", &FAULTY, "scans-once"]].concat())
    };
    assert_data_eq!(report(&["--jobs", "1"]).stdout, file!["snapshots/report.txt"].raw());
    assert_data_eq!(report(&["--lang", "ko"]).stdout, file!["snapshots/report-ko.txt"].raw());
    for args in [["--jobs", "1"], ["--jobs", "5"], ["--lang", "ko"]] {
        assert_data_eq!(
            report(&[&args[..], &["--json"]].concat()).stdout,
            file!["snapshots/report-json.txt"].raw()
        );
    }
}

#[test]
fn the_other_problems_rules_are_recognised() {
    let run = TestDir::new().run(&["check", "--rules", "19235", "--", &FAULTY, "right"]);
    assert!(run.stdout.starts_with("This solution follows the rules of problem 20061, not 19235."));
    run.assert_says("add --rules 20061");
    run.assert_says("monodomino trace --rules 19235");
}

#[test]
fn the_game_is_saved_beside_the_users_files_and_can_be_retried() {
    let dir = TestDir::new().with("counterexamples/faulty-1.out", "mine");
    for _ in 0..2 {
        let report = dir.check(&["--html", "replay.html", "--", &FAULTY, "scans-once"]);
        let expected = &report["counterexample"]["expected"];
        let answer = format!("{}\n{}\n", expected["score"], expected["tiles"]);
        assert_eq!(dir.list("counterexamples"), ["faulty-1.out", "faulty-2.in", "faulty-2.out"]);
        assert_eq!(dir.read("counterexamples/faulty-2.out"), answer);
        assert_eq!(dir.run(&["counterexamples/faulty-2.in"]).stdout, answer);
    }
    assert_eq!(dir.read("counterexamples/faulty-1.out"), "mine");
    assert!(dir.read("replay.html").contains(r#""opening":4"#));

    let retry =
        |behaviour| dir.check(&["--game", "counterexamples/faulty-2.in", "--", &FAULTY, behaviour]);
    assert_eq!(retry("scans-once")["verdict"], "wrong-answer");
    assert_eq!(retry("right")["summary"]["games"], 1);
}

#[test]
fn a_report_survives_having_nowhere_to_save() {
    let dir = TestDir::new().with("counterexamples", "a file");
    let run = dir.run(&["check", "--", &FAULTY, "scans-once"]);
    run.assert_says("The game was not saved");
    assert_eq!(run.code, 1);
}

#[test]
fn the_users_cases_come_first_and_their_answers_are_checked() {
    let dir = TestDir::new()
        .with("cases/a.in", GAME)
        .with("cases/a.out", "2\n4\n")
        .with("cases/empty.in", "0");
    let dir =
        dir.with("cases/b.in", "3\n2 0 0\n2 0 1\n2 0 2").with("cases/b.out", "\u{FEFF}0\r\n10");
    let report = dir.check(&["--cases", "cases", "--", &FAULTY, "searches-from-floor"]);
    assert_eq!(moves_in(&report), 3);
    let notes = report["notes"].to_string();
    assert!(
        notes.contains("a.out is itself wrong")
            && notes.contains("0 moves")
            && !notes.contains("b.out")
    );
    for input in ["cases/a.in", "cases/a.out"] {
        dir.run(&["check", "--cases", "cases", "--html", input, "--", &FAULTY])
            .assert_refused(NOT_OURS);
    }
    dir.run(&["check", "--cases", ".", "--", &FAULTY]).assert_refused("no .in files");
}

#[test]
fn odd_output_is_explained() {
    let says = |behaviour, words| {
        TestDir::new().run(&["check", "--", &FAULTY, behaviour]).assert_says(words)
    };
    says("ignores-input", "printed the same for every game");
    says("varies", "The answers vary");
    says("garbles", r"\x1b[2J");
    says("wrong-size", "index out of bounds");
    says("chatters", "The first extra line: | board 1 0 1");
    if cfg!(unix) {
        says("aborts", "killed by SIGABRT");
    }
    assert_eq!(TestDir::new().check(&["--", &FAULTY, "chatters"])["verdict"], "extra-output");
}

#[test]
fn a_long_game_is_not_printed() {
    let run = TestDir::new().run(&["check", "--", &FAULTY, "small-array"]);
    run.assert_says("on a game of 101 moves: The failure depends on the length");
    assert!(run.stdout.lines().count() < 30);
}

#[test]
fn relative_paths_in_a_command_mean_what_they_meant() {
    let dir = TestDir::new().with("game", GAME).with("data/named.txt", "").with("unnamed.txt", "");
    std::fs::copy(&*FAULTY, dir.path("local.exe")).unwrap();
    for behaviour in [&["needs-file", "data/named.txt"][..], &["needs-users-folder"]] {
        let report = dir.check(&[&["--game", "game", "--", "./local.exe"], behaviour].concat());
        assert_eq!(report["verdict"], "passed");
    }
}

#[test]
fn a_command_that_needs_input_txt_is_warned() {
    let dir = TestDir::new().with("game", GAME);
    let notes = |behaviour: &[&str]| {
        dir.check(&[&["--game", "game", "--", &FAULTY], behaviour].concat())["notes"].to_string()
    };
    assert!(notes(&["needs-file", "input.txt"]).contains("reads input.txt"));
    assert_eq!(notes(&["right"]), "[]");
}

#[test]
#[cfg(unix)]
fn a_command_that_works_only_in_the_users_folder_runs_one_game_at_a_time() {
    let dir = TestDir::new().with("unnamed.txt", "");
    let script = r#"cat > shared.txt; "$0" needs-users-folder < shared.txt"#;
    assert_eq!(dir.check(&["--jobs", "4", "--", "sh", "-c", script, &FAULTY])["verdict"], "passed");
}

#[test]
fn what_cannot_be_run_is_named() {
    let dir = TestDir::new().with("a.rs", "fn main() { oops }").with("a.hs", "");
    let report = dir.check(&["a.rs"]);
    assert_eq!((&report["verdict"], &report["runs"]), (&json!("compile-error"), &json!(0)));
    dir.run(&["check", "a.rs"]).assert_says("--> a.rs:1:13");

    dir.run(&["check", "a.hs"]).assert_refused("check -- COMMAND");
    dir.run(&["check", "absent.py"]).assert_refused("cannot read absent.py");
    dir.run(&["check", "--", "./absent"]).assert_refused("cannot start ./absent");
    dir.run(&["check", "a.rs", "--html", "a.rs"]).assert_refused(NOT_OURS);
    dir.run(&["check"]).assert_refused("SOURCE");
}

#[test]
fn a_time_limit_must_be_a_sensible_number_of_seconds() {
    let dir = TestDir::new().with("game", GAME);
    // With `=`, a value that starts with a hyphen reaches our parser, and is not taken for a flag.
    let check = |limit| {
        let flag = format!("--time-limit={limit}");
        dir.run(&["check", &flag, "--game", "game", "--", &FAULTY, "right"])
    };
    for limit in ["-0", "0", "-1", "0.0009", "86401", "1e99", "inf", "nan", "soon", ""] {
        check(limit).assert_refused("give a number of seconds, from 0.001 to 86400");
    }
    check("86400").assert_says("of 86400 s");
    check("2.5s").assert_says("of 2.5 s");
}

//! Verdicts and reports.

use serde_json::json;
use snapbox::{assert_data_eq, file};

use crate::desk::{ACTOR, Desk, GAME, ROOT, moves_in};

#[test]
fn the_solution_to_hand_in_passes() {
    let desk = Desk::new();
    let report = desk.check(&[&format!("{ROOT}/examples/solution.rs")]);
    assert_eq!((&report["verdict"], &report["runs"]), (&json!("passed"), &json!(148)));
    assert!(report["counterexample"].is_null() && report["diagnosis"].is_null());
    assert_eq!(
        report["summary"]["transitions"],
        json!({"green": 98461, "blue": 98461, "per_board": 98461})
    );
    assert_eq!(desk.list(""), [""; 0]);
}

#[test]
fn a_pass_says_exercised() {
    let ran = Desk::new().run(&["check", "--", &ACTOR, "needs-own-folder"]);
    for words in ["Passed", "Slowest run", "Peak memory", "exercised 98,461 on green"] {
        ran.assert_says(words);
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
    for (role, verdict, shortest, mistakes) in cases {
        let report = Desk::new().check(&["--", &ACTOR, role]);
        assert_eq!(
            (&report["verdict"], &report["diagnosis"]["mistakes"]),
            (&json!(verdict), &mistakes)
        );
        assert!((shortest..=shortest + 1).contains(&moves_in(&report)), "{report}");
    }
}

#[test]
fn reports_look_as_they_did_whatever_the_jobs() {
    let desk = Desk::new();
    let report = |args: &[&str]| {
        desk.run(&[&["check", "--no-save"], args, &["--", &ACTOR, "scans-once"]].concat())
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
    let ran = Desk::new().run(&["check", "--rules", "19235", "--", &ACTOR, "right"]);
    ran.assert_says("lines-shift, on green and blue");
    ran.assert_says("add --rules 20061");
    ran.assert_says("monodomino trace --rules 19235");
}

#[test]
fn the_game_is_saved_beside_the_users_files_and_can_be_retried() {
    let desk = Desk::new().with("counterexamples/actor-1.out", "mine");
    for _ in 0..2 {
        let report = desk.check(&["--html", "replay.html", "--", &ACTOR, "scans-once"]);
        let expected = &report["counterexample"]["expected"];
        let answer = format!("{}\n{}\n", expected["score"], expected["tiles"]);
        assert_eq!(desk.list("counterexamples"), ["actor-1.out", "actor-2.in", "actor-2.out"]);
        assert_eq!(desk.read("counterexamples/actor-2.out"), answer);
        assert_eq!(desk.run(&["counterexamples/actor-2.in"]).stdout, answer);
    }
    assert_eq!(desk.read("counterexamples/actor-1.out"), "mine");
    assert!(desk.read("replay.html").contains(r#""openAtEnd":true"#));

    let retry = |role| desk.check(&["--game", "counterexamples/actor-2.in", "--", &ACTOR, role]);
    assert_eq!(retry("scans-once")["verdict"], "wrong-answer");
    assert_eq!(retry("right")["summary"]["games"], 1);
}

#[test]
fn a_report_survives_having_nowhere_to_save() {
    let desk = Desk::new().with("counterexamples", "a file");
    let ran = desk.run(&["check", "--", &ACTOR, "scans-once"]);
    ran.assert_says("The game was not saved");
    assert_eq!(ran.code, 1);
}

#[test]
fn the_users_cases_come_first_and_their_answers_are_checked() {
    let desk = Desk::new()
        .with("cases/a.in", GAME)
        .with("cases/a.out", "2\n4\n")
        .with("cases/empty.in", "0");
    let desk =
        desk.with("cases/b.in", "3\n2 0 0\n2 0 1\n2 0 2").with("cases/b.out", "\u{FEFF}0\r\n10");
    let report = desk.check(&["--cases", "cases", "--", &ACTOR, "searches-from-floor"]);
    assert_eq!(moves_in(&report), 3);
    let notes = report["notes"].to_string();
    assert!(
        notes.contains("a.out is itself wrong")
            && notes.contains("0 moves")
            && !notes.contains("b.out")
    );
    for input in ["cases/a.in", "cases/a.out"] {
        desk.run(&["check", "--cases", "cases", "--html", input, "--", &ACTOR])
            .assert_refused("is an input");
    }
    desk.run(&["check", "--cases", ".", "--", &ACTOR]).assert_refused("no .in files");
}

#[test]
fn odd_output_is_explained() {
    let says = |role, words| Desk::new().run(&["check", "--", &ACTOR, role]).assert_says(words);
    says("ignores-input", "printed the same for every game");
    says("varies", "The answers vary");
    says("garbles", r"\x1b[2J");
    says("wrong-size", "index out of bounds");
    says("chatters", "The first extra line: | board 1 0 1");
    if cfg!(unix) {
        says("aborts", "killed by SIGABRT");
    }
    assert_eq!(Desk::new().check(&["--", &ACTOR, "chatters"])["verdict"], "extra-output");
}

#[test]
fn a_long_game_is_not_printed() {
    let ran = Desk::new().run(&["check", "--", &ACTOR, "small-array"]);
    ran.assert_says("on a game of 101 moves: The failure depends on the length");
    assert!(ran.stdout.lines().count() < 30);
}

#[test]
fn relative_paths_in_a_command_mean_what_they_meant() {
    let desk = Desk::new().with("game", GAME).with("data/named.txt", "").with("unnamed.txt", "");
    std::fs::copy(&*ACTOR, desk.path("local.exe")).unwrap();
    for role in [&["needs-file", "data/named.txt"][..], &["needs-users-folder"]] {
        let report = desk.check(&[&["--game", "game", "--", "./local.exe"], role].concat());
        assert_eq!(report["verdict"], "passed");
    }
}

#[test]
fn a_command_that_needs_input_txt_is_warned() {
    let desk = Desk::new().with("game", GAME);
    let notes = |role: &[&str]| {
        desk.check(&[&["--game", "game", "--", &ACTOR], role].concat())["notes"].to_string()
    };
    assert!(notes(&["needs-file", "input.txt"]).contains("reads input.txt"));
    assert_eq!(notes(&["right"]), "[]");
}

#[test]
#[cfg(unix)]
fn a_command_that_works_only_in_the_users_folder_runs_one_game_at_a_time() {
    let desk = Desk::new().with("unnamed.txt", "");
    let script = r#"cat > shared.txt; "$0" needs-users-folder < shared.txt"#;
    assert_eq!(desk.check(&["--jobs", "4", "--", "sh", "-c", script, &ACTOR])["verdict"], "passed");
}

#[test]
fn what_cannot_be_run_is_named() {
    let desk = Desk::new().with("a.rs", "fn main() { oops }").with("a.hs", "").with("a.kt", "");
    let report = desk.check(&["a.rs"]);
    assert_eq!((&report["verdict"], &report["runs"]), (&json!("compile-error"), &json!(0)));
    desk.run(&["check", "a.rs"]).assert_says("--> a.rs:1:13");

    desk.run(&["check", "a.hs"]).assert_refused("check -- COMMAND");
    desk.run(&["check", "absent.py"]).assert_refused("cannot read absent.py");
    desk.run(&["check", "--", "./absent"]).assert_refused("cannot start ./absent");
    desk.run(&["check", "a.rs", "--html", "a.rs"]).assert_refused("is an input");
    desk.run(&["check", "a.rs", "--time-limit", "-0"]).assert_refused("error");
    desk.run(&["check"]).assert_refused("SOURCE");
    let without_tools = desk.command(&["check", "a.kt"]).env("PATH", "").output().unwrap();
    desk.finish(without_tools).assert_refused("needs kotlinc, which is not on the PATH\nInstall");
}

#[test]
#[cfg(unix)]
fn a_broken_compiler_is_not_the_solutions_fault() {
    let desk = Desk::new().with("a.kt", "").with("bin/script", "#!/bin/sh\nexec /absent/kotlinc\n");
    // A file that this process wrote could be busy in a sibling test's fork, so another one copies it.
    let mut install = std::process::Command::new("install");
    assert!(
        install
            .args([desk.path("bin/script"), desk.path("bin/kotlinc")])
            .status()
            .unwrap()
            .success()
    );
    let output = desk.command(&["check", "a.kt"]).env("PATH", desk.path("bin")).output().unwrap();
    desk.finish(output).assert_refused("kotlinc does not work");
}

//! Limits, and the faults that other judges are known to have had.

use crate::test_dir::{FAULTY, GAME, TestDir};

/// The verdict on one game.
pub fn verdict(dir: &TestDir, options: &[&str], behaviour: &[&str]) -> String {
    let report = dir.check(&[&["--game", "game"], options, &["--", &FAULTY], behaviour].concat());
    report["verdict"].as_str().unwrap().to_owned()
}

pub fn dir_with_game() -> TestDir {
    TestDir::new().with("game", GAME)
}

#[test]
fn padding_logs_and_deep_recursion_pass() {
    for behaviour in ["pads", "logs"] {
        assert_eq!(verdict(&dir_with_game(), &[], &[behaviour]), "passed", "{behaviour}");
    }
    // Elsewhere the stack of a ready-made program is out of the judge's hands, or has a low
    // ceiling.
    if cfg!(target_os = "linux") {
        assert_eq!(verdict(&dir_with_game(), &[], &["recurses"]), "passed");
    }
}

#[test]
fn a_slow_first_start_is_forgiven() {
    let dir = dir_with_game();
    let marker = dir.path("started");
    assert_eq!(verdict(&dir, &[], &["starts-slowly", marker.to_str().unwrap()]), "passed");
    assert!(marker.exists());
}

#[test]
fn time_is_that_of_the_processor_in_every_thread() {
    let limited = |behaviour| verdict(&dir_with_game(), &["--time-limit", "0.2"], &[behaviour]);
    assert_eq!(["naps", "spins-in-a-thread"].map(limited), ["passed", "time-limit"]);
}

#[test]
#[cfg(unix)]
fn an_unusable_temporary_folder_is_named_and_an_empty_name_is_no_name() {
    let dir = dir_with_game();
    let check = |folder: &str| {
        let mut check = dir.command(&["check", "--game", "game", "--", &FAULTY, "right"]);
        dir.finish(check.env("TMPDIR", folder).output().unwrap())
    };
    check("no/where").assert_refused("temporary folder no/where: no such file");
    check("game").assert_refused("temporary folder game: not a folder");
    check("").assert_says("Right in one game");
}

#[test]
fn a_long_game_that_is_never_read_is_only_a_wrong_answer() {
    let dir = TestDir::new().with("game", format!("10000\n{}", "3 0 0\n".repeat(10_000)));
    assert_eq!(verdict(&dir, &[], &["ignores-input"]), "wrong-answer");
}

#[test]
#[cfg(target_os = "linux")]
fn the_judges_own_memory_is_not_held_against_a_solution() {
    assert_eq!(
        TestDir::new().check(&["--memory-limit", "8", "--", &FAULTY, "right"])["verdict"],
        "passed"
    );
}

#[test]
fn limits_are_enforced() {
    assert_eq!(verdict(&dir_with_game(), &["--time-limit", "600"], &["floods"]), "output-limit");
    assert_eq!(
        verdict(&dir_with_game(), &["--time-limit", "600", "--memory-limit", "100"], &["hogs"]),
        "memory-limit"
    );
}

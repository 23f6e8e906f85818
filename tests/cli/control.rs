//! Limits, signals, and the faults that other judges are known to have had.

use crate::test_dir::{FAULTY, GAME, TestDir};

/// The verdict on one game.
fn verdict(dir: &TestDir, options: &[&str], behaviour: &[&str]) -> String {
    let report = dir.check(&[&["--game", "game"], options, &["--", &FAULTY], behaviour].concat());
    report["verdict"].as_str().unwrap().to_owned()
}

fn dir_with_game() -> TestDir {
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
}

#[test]
fn a_long_game_that_is_never_read_is_only_a_wrong_answer() {
    let dir = TestDir::new().with("game", format!("10000\n{}", "3 0 0\n".repeat(10_000)));
    assert_eq!(verdict(&dir, &[], &["ignores-input"]), "wrong-answer");
}

#[test]
fn the_judges_own_memory_is_not_held_against_a_solution() {
    assert_eq!(
        TestDir::new().check(&["--memory-limit", "8", "--", &FAULTY, "right"])["verdict"],
        "passed"
    );
}

#[test]
fn limits_are_enforced() {
    assert_eq!(verdict(&dir_with_game(), &["--time-limit", "20"], &["floods"]), "output-limit");
    assert_eq!(
        verdict(&dir_with_game(), &["--time-limit", "20", "--memory-limit", "100"], &["hogs"]),
        "memory-limit"
    );
}

#[cfg(target_os = "linux")]
mod processes {
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use super::*;

    fn assert_all_dead(dir: &TestDir) {
        let pids = dir.read("pids");
        assert!(!pids.is_empty());
        for pid in pids.lines() {
            assert!(!std::fs::exists(format!("/proc/{pid}")).unwrap(), "{pid} lives");
        }
    }

    #[test]
    fn a_timeout_kills_the_children_too() {
        let dir = dir_with_game().with("pids", "");
        assert_eq!(
            verdict(&dir, &["--time-limit", "0.3"], &["waits-for-child", "pids"]),
            "time-limit"
        );
        assert_all_dead(&dir);
    }

    #[test]
    fn a_child_that_leaves_the_group_neither_blocks_nor_survives() {
        let dir = dir_with_game().with("pids", "");
        assert_eq!(verdict(&dir, &[], &["abandons-child", "pids"]), "passed");
        assert_all_dead(&dir);
    }

    #[test]
    fn a_child_that_also_drops_its_environment_does_not_survive() {
        let dir = dir_with_game().with("pids", "");
        let script = r#"env -i setsid "$0" sleeps "$1" & sleep 0.2; exec "$0" right"#;
        let report = dir.check(&["--game", "game", "--", "sh", "-c", script, &FAULTY, "pids"]);
        assert_eq!(report["verdict"], "passed");
        assert_all_dead(&dir);
    }

    #[test]
    fn a_signal_leaves_no_process_and_no_file() {
        for signal in ["INT", "TERM", "HUP"] {
            let dir = dir_with_game().with("pids", "");
            let mut check = dir.command(&[
                "check",
                "--time-limit",
                "50",
                "--",
                &FAULTY,
                "waits-for-child",
                "pids",
            ]);
            let judge = check.stdout(Stdio::piped()).spawn().unwrap();
            while dir.read("pids").is_empty() {
                std::thread::sleep(Duration::from_millis(10));
            }
            Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", judge.id())])
                .status()
                .unwrap();
            let run = dir.finish(judge.wait_with_output().unwrap());
            assert_eq!((run.code, &*run.stdout), (130, ""));
            assert_all_dead(&dir);
        }
    }
}

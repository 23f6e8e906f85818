//! Limits, signals, and the faults that other judges are known to have had.

use crate::desk::{ACTOR, Desk, GAME};

/// The verdict on one game.
fn verdict(desk: &Desk, options: &[&str], role: &[&str]) -> String {
    let report = desk.check(&[&["--game", "game"], options, &["--", &ACTOR], role].concat());
    report["verdict"].as_str().unwrap().to_owned()
}

fn desk() -> Desk {
    Desk::new().with("game", GAME)
}

#[test]
fn harmless_habits_pass() {
    for role in ["pads", "logs"] {
        assert_eq!(verdict(&desk(), &[], &[role]), "passed", "{role}");
    }
    // Elsewhere the stack of a ready-made program is out of the judge's hands, or has a low ceiling.
    if cfg!(target_os = "linux") {
        assert_eq!(verdict(&desk(), &[], &["recurses"]), "passed");
    }
}

#[test]
fn a_slow_first_start_is_forgiven() {
    let desk = desk();
    let marker = desk.path("started");
    assert_eq!(verdict(&desk, &[], &["starts-slowly", marker.to_str().unwrap()]), "passed");
}

#[test]
fn a_long_game_that_is_never_read_is_only_a_wrong_answer() {
    let desk = Desk::new().with("game", format!("10000\n{}", "3 0 0\n".repeat(10_000)));
    assert_eq!(verdict(&desk, &[], &["ignores-input"]), "wrong-answer");
}

#[test]
fn the_judges_own_memory_is_not_held_against_a_solution() {
    assert_eq!(
        Desk::new().check(&["--memory-limit", "8", "--", &ACTOR, "right"])["verdict"],
        "passed"
    );
}

#[test]
fn limits_are_enforced() {
    assert_eq!(verdict(&desk(), &["--time-limit", "20"], &["floods"]), "output-limit");
    assert_eq!(
        verdict(&desk(), &["--time-limit", "20", "--memory-limit", "100"], &["hogs"]),
        "memory-limit"
    );
}

#[cfg(target_os = "linux")]
mod processes {
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use super::*;

    fn assert_all_dead(desk: &Desk) {
        let pids = desk.read("pids");
        assert!(!pids.is_empty());
        for pid in pids.lines() {
            assert!(!std::fs::exists(format!("/proc/{pid}")).unwrap(), "{pid} lives");
        }
    }

    #[test]
    fn a_timeout_kills_the_children_too() {
        let desk = desk().with("pids", "");
        assert_eq!(
            verdict(&desk, &["--time-limit", "0.3"], &["waits-for-child", "pids"]),
            "time-limit"
        );
        assert_all_dead(&desk);
    }

    #[test]
    fn a_child_that_leaves_the_group_neither_blocks_nor_survives() {
        let desk = desk().with("pids", "");
        assert_eq!(verdict(&desk, &[], &["abandons-child", "pids"]), "passed");
        assert_all_dead(&desk);
    }

    #[test]
    fn a_signal_leaves_no_process_and_no_file() {
        for signal in ["INT", "TERM", "HUP"] {
            let desk = desk().with("pids", "");
            let mut check = desk.command(&[
                "check",
                "--time-limit",
                "50",
                "--",
                &ACTOR,
                "waits-for-child",
                "pids",
            ]);
            let judge = check.stdout(Stdio::piped()).spawn().unwrap();
            while desk.read("pids").is_empty() {
                std::thread::sleep(Duration::from_millis(10));
            }
            Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", judge.id())])
                .status()
                .unwrap();
            let ran = desk.finish(judge.wait_with_output().unwrap());
            assert_eq!((ran.code, &*ran.stdout), (130, ""));
            assert_all_dead(&desk);
        }
    }
}

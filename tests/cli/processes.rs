//! What is left running after a check, and checks on a machine that is busy or full.

#![cfg(target_os = "linux")]

use std::process::{Child, Command, Stdio};

use crate::control::{dir_with_game, verdict};
use crate::test_dir::{FAULTY, TestDir};
use crate::waiting::wait_until;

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
    assert_eq!(verdict(&dir, &["--time-limit", "0.3"], &["waits-for-child", "pids"]), "time-limit");
    assert_all_dead(&dir);
}

#[test]
fn a_child_that_leaves_the_group_neither_blocks_nor_survives() {
    let dir = dir_with_game().with("pids", "");
    assert_eq!(verdict(&dir, &["--time-limit", "300"], &["abandons-child", "pids"]), "passed");
    assert_all_dead(&dir);
}

#[test]
fn a_child_that_also_drops_its_environment_does_not_survive() {
    let dir = dir_with_game().with("pids", "");
    let script = r#"env -i setsid "$0" sleeps "$1" &
        until grep -qx $! "$1"; do sleep 0.01; done; exec "$0" right"#;
    let flags = ["--game", "game", "--time-limit", "300"];
    let report = dir.check(&[&flags[..], &["--", "sh", "-c", script, &FAULTY, "pids"]].concat());
    assert_eq!(report["verdict"], "passed");
    assert_all_dead(&dir);
}

/// The limit is far under the time by the clock, which it spends waiting for one processor.
#[test]
fn waiting_for_a_processor_is_not_held_against_a_solution() {
    let on_one_processor = |words: &[&str]| {
        let mut command = Command::new("sh");
        let pin = r#"exec taskset -c "$(taskset -cp $$ | grep -o '[0-9]*$')" "$@""#;
        command.args(["-c", pin, "sh"]).args(words);
        command
    };
    let busy = || on_one_processor(&[&FAULTY, "spins-in-a-thread"]).spawn().unwrap();
    let others = [(); 8].map(|()| busy());
    let dir = dir_with_game();
    let words = ["check", "--game", "game", "--time-limit", "0.2", "--", &FAULTY, "works"];
    let mut check = on_one_processor(&[&[env!("CARGO_BIN_EXE_monodomino")], &words[..]].concat());
    let output = check.current_dir(dir.path("")).output();
    for mut other in others {
        other.kill().and_then(|()| other.wait()).unwrap();
    }
    assert_eq!(dir.finish(output.unwrap()).code, 0);
}

/// A solution shows that it has started by writing to `pids`.
fn signal_once_started(dir: &TestDir, judge: &mut Child, signal: &str) {
    wait_until("the solution has started", || {
        assert_eq!(judge.try_wait().unwrap(), None, "the check ended first");
        dir.read("pids").ends_with('\n')
    });
    Command::new("sh").args(["-c", &format!("kill -{signal} {}", judge.id())]).status().unwrap();
}

/// Kills a check, and waits for the processes in `pids` to end.
fn assert_nothing_outlives(dir: &TestDir, signal: &str, target: &[&str]) {
    let mut judge =
        dir.command(&[&["check", "--time-limit", "900"], target].concat()).spawn().unwrap();
    signal_once_started(dir, &mut judge, signal);
    assert!(!judge.wait().unwrap().success());
    // An orphan stays listed until something reaps it, but has no command line once it is dead.
    let lives =
        |pid: &str| std::fs::read(format!("/proc/{pid}/cmdline")).is_ok_and(|it| !it.is_empty());
    let is_clean = || !dir.read("pids").lines().any(lives) && dir.is_tidy();
    wait_until(&format!("SIG{signal} has left nothing"), is_clean);
}

#[test]
fn a_signal_that_cannot_be_handled_leaves_nothing_either() {
    let scripts = [r#"env -i "$0" sleeps "$1""#, r#"setsid "$0" sleeps "$1" & wait"#];
    // SIGQUIT has no handler either, but a test that was started with `&` inherits it ignored.
    for (signal, script) in ["USR1", "KILL"].into_iter().zip(scripts) {
        let dir = dir_with_game().with("pids", "");
        assert_nothing_outlives(&dir, signal, &["--", "sh", "-c", script, &FAULTY, "pids"]);
    }
}

#[test]
#[ignore = "needs a JDK and Python"]
fn no_warm_runtime_outlives_a_check() {
    // Only the first game is run cold, and it has no overflow.
    let spins = [
        (
            "py",
            "points += OVERFLOW_POINTS",
            "import os; print(os.getpid(), os.getppid(), sep='\\n', file=open(PIDS, 'w'), flush=True); sum(iter(int, 1))",
        ),
        (
            "java",
            "take(5, OVERFLOW_POINTS);",
            r#"try (Writer pids = new FileWriter(PIDS)) { pids.write(new File("/pro" + new String("c/self")).getCanonicalFile().getName() + "\n"); } catch (IOException e) {} finally { for (;;) {} }"#,
        ),
    ];
    for ((extension, in_place_of, spin), signal) in
        spins.into_iter().flat_map(|it| [(it, "KILL"), (it, "INT")])
    {
        let (dir, name) = (TestDir::new().with("pids", ""), format!("a.{extension}"));
        let spin = spin.replace("PIDS", &format!("{:?}", dir.path("pids")));
        let dir = dir.with(&name, crate::fixtures::wrong(extension).replace(in_place_of, &spin));
        assert_nothing_outlives(&dir, signal, &[&name]);
    }
}

#[test]
fn a_signal_leaves_no_process_and_no_file() {
    for signal in ["INT", "TERM", "HUP"] {
        let dir = dir_with_game().with("pids", "");
        let mut check = dir.command(&[
            "check",
            "--time-limit",
            "900",
            "--",
            &FAULTY,
            "waits-for-child",
            "pids",
        ]);
        let mut judge = check.stdout(Stdio::piped()).spawn().unwrap();
        signal_once_started(&dir, &mut judge, signal);
        let run = dir.finish(judge.wait_with_output().unwrap());
        assert_eq!((run.code, &*run.stdout), (130, ""));
        assert_all_dead(&dir);
    }
}

#[test]
#[cfg(unix)]
fn other_users_cannot_read_the_copy_of_a_source() {
    let source = r#"use std::os::unix::fs::PermissionsExt;
        fn main() {
            let here = std::env::current_dir().unwrap();
            let is_ours = |it: &&std::path::Path| it.to_str().unwrap().contains("monodomino-");
            let scratch = here.ancestors().filter(is_ours).last().unwrap();
            println!("{:o}", scratch.metadata().unwrap().permissions().mode() & 0o777);
        }"#;
    let dir = TestDir::new().with("a.rs", source).with("game", "1\n1 0 0");
    assert_eq!(dir.check(&["--game", "game", "a.rs"])["counterexample"]["stdout"], "700\n");
}

mod full {
    use super::*;

    #[test]
    #[ignore = "needs the right to mount a disk in a namespace of its own"]
    fn a_full_temporary_folder_is_not_blamed_on_the_solution_or_its_compiler() {
        let dir = dir_with_game().with("a.rs", "fn main() {}").with("small/.keep", "");
        // With 8 KiB, the game fits on the disk, and the answer does not.
        for (size, target) in
            [("4k", "a.rs"), ("100k", "a.rs"), ("8k", &format!("-- {} right", *FAULTY))]
        {
            let script = format!(
                r#"mount -t tmpfs -o size={size} none small &&
                   TMPDIR=small LC_ALL=C exec "$0" check --game game {target}"#
            );
            let mut check = Command::new("unshare");
            check.args(["-rm", "sh", "-c", &script, env!("CARGO_BIN_EXE_monodomino")]);
            let run = dir.finish(check.current_dir(dir.path("")).output().unwrap());
            run.assert_refused("temporary folder small: the disk is full");
        }
    }
}

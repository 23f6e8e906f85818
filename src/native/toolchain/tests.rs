//! Checks of real processes that share this one, as they do when many files are checked.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use super::Command;
use crate::check::{self, Options};
use crate::judge::{Context, Games};
use crate::report::Verdict;
use crate::run::{CancelToken, Result, RunError};
use crate::testing::{context, game};

/// Checks a shell script on one game, whose answer is 0 and 2. The script's `$0` is `folder`.
fn check_script(script: &str, folder: &Path, cancel: CancelToken) -> Result<Verdict> {
    let args = vec!["-c".into(), script.into(), folder.into()];
    let options = Options {
        games: Games::Only(game("100")),
        time_limit: Some(Duration::from_secs(6000)),
        ..Options::default()
    };
    let command = Command { program: "sh".into(), args };
    Ok(check::run(&command, &options, &Context { cancel, ..context() })?.verdict())
}

fn wait_for(path: &Path) {
    for _ in 0..60_000 {
        if path.exists() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("{} never appeared", path.display());
}

/// Runs `meanwhile` while another check's solution is running, and holds that check to a pass.
fn beside_a_running_check(meanwhile: impl FnOnce(&Path)) {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    // Killing the first run would lead to a second, which gives no answer.
    let script = r#"[ -e "$0/answered" ] && echo 0 2 && exit
        mkdir "$0/started" || exit
        until [ -e "$0/go" ]; do sleep 0.01; done
        : >"$0/answered"; echo 0 2"#;
    thread::scope(|scope| {
        let running = scope.spawn(|| check_script(script, folder, CancelToken::default()));
        wait_for(&folder.join("started"));
        meanwhile(folder);
        fs::write(folder.join("go"), "").unwrap();
        assert_eq!(running.join().unwrap().unwrap(), Verdict::Passed);
    });
}

#[test]
fn a_check_that_ends_leaves_another_running() {
    beside_a_running_check(|folder| {
        let verdict = check_script("echo 0 2", folder, CancelToken::default());
        assert_eq!(verdict.unwrap(), Verdict::Passed);
    });
}

#[test]
fn cancelling_stops_one_check_and_no_other() {
    beside_a_running_check(|folder| {
        let (cancel, script) =
            (CancelToken::default(), r#": >"$0/asleep"; sleep 5000; : >"$0/woke""#);
        thread::scope(|scope| {
            let sleeping = scope.spawn(|| check_script(script, folder, cancel.clone()));
            wait_for(&folder.join("asleep"));
            cancel.cancel();
            assert!(matches!(sleeping.join().unwrap(), Err(RunError::Cancelled)));
            assert!(!folder.join("woke").exists(), "the run was left to finish");
        });
    });
}

#[test]
#[cfg(target_os = "linux")]
fn a_check_reaps_its_own_orphans_and_spares_its_callers_children() {
    let folder = tempfile::tempdir().unwrap();
    let mut ours = std::process::Command::new("sleep").arg("5000").spawn().unwrap();
    // One orphan stays in the process group with no environment, and the other leaves the group.
    let script = r#"env -i sleep 5000 & echo $! >>"$0/pids"
        setsid sh -c 'echo $$ >>"$0/pids"; : >ready; sleep 5000; :' "$0" &
        until [ -e ready ]; do sleep 0.01; done; echo 0 2"#;
    let verdict = check_script(script, folder.path(), CancelToken::default());

    let was_spared = matches!(ours.try_wait(), Ok(None));
    ours.kill().and_then(|()| ours.wait()).unwrap();
    assert_eq!((verdict.unwrap(), was_spared), (Verdict::Passed, true));
    let pids = fs::read_to_string(folder.path().join("pids")).unwrap();
    let alive: Vec<_> = pids.lines().map(|pid| Path::new("/proc").join(pid).exists()).collect();
    assert_eq!(alive, [false; 6], "two orphans from each of three runs");
}

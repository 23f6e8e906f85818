//! Starts from Explorer, and what a user who has only unpacked the program is told to type.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use super::{PROGRAM, Windows, on_windows};
use crate::test_dir::ROOT;
use crate::waiting::PATIENCE;

/// What the program shows in a console of its own, and its status once Enter has been pressed.
/// Wine gives it one whenever it is started on a terminal.
fn in_its_own_window(windows: &Windows, dropped: &str) -> (String, i32) {
    let mut terminal = Command::new("timeout");
    terminal.args([
        &PATIENCE.as_secs().to_string(),
        "script",
        "-qec",
        r#"stty cols 200 rows 99; "$WINE" ${FILE:+"$FILE"}"#,
        "/dev/null",
    ]);
    terminal.env("WINE", format!("{ROOT}/.ci/wine")).env("FILE", dropped).env("LC_ALL", "C");
    terminal
        .env("WINE_PROGRAM", &*PROGRAM)
        .env("SHELL", "/bin/sh")
        .current_dir(windows.dir.path(""));
    let mut window = terminal.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();

    let (mut screen, mut shown) = (window.stdout.take().unwrap(), Vec::new());
    while !String::from_utf8_lossy(&shown).contains("window.") {
        let mut more = [0; 4096];
        let length = screen.read(&mut more).unwrap();
        assert!(length > 0, "the window closed on: {}", String::from_utf8_lossy(&shown));
        shown.extend(&more[..length]);
    }
    // A program that did not wait would be gone by then. One that does cannot fail by being slow.
    thread::sleep(Duration::from_secs(1));
    assert!(window.try_wait().unwrap().is_none(), "it did not wait");
    window.stdin.as_ref().unwrap().write_all(b"\r").unwrap();
    (String::from_utf8_lossy(&shown).into(), window.wait().unwrap().code().unwrap())
}

#[test]
#[ignore = "needs Wine"]
fn a_double_click_explains_and_waits() {
    let (shown, status) = in_its_own_window(&Windows::new(), "");
    assert!(status == 0 && shown.contains("drag") && shown.contains("doctor"), "{shown}");
}

#[test]
#[ignore = "needs Wine"]
fn a_dropped_source_is_checked_and_its_game_is_saved_beside_it() {
    let windows = Windows::new().with("바탕 화면/19235.py", "");
    let (shown, status) =
        in_its_own_window(&windows, &on_windows(windows.dir.path("바탕 화면/19235.py")));
    assert!(status == 1 && shown.contains("--rules"), "{shown}");
    assert_eq!(windows.dir.list("바탕 화면/counterexamples"), ["19235-1.in", "19235-1.out"]);
}

#[test]
#[ignore = "needs Wine"]
fn a_program_off_the_path_suggests_commands_that_start_it() {
    let windows =
        Windows::new().with("monodomino.exe", std::fs::read(&*PROGRAM).unwrap()).with_path(&[]);
    let windows = windows.map(|dir| dir.with_variable("WINE_PROGRAM", "./monodomino.exe"));
    let check = [
        "check",
        "--game",
        "game",
        "-o",
        "결과.txt",
        "--lang",
        "ko",
        "--",
        "cmd",
        "/c",
        "rem",
        "-Da.b",
    ];
    assert_eq!(windows.dir.run(&check).code, 1);
    let report = windows.dir.read("결과.txt");
    let retry = r#"다시 채점  .\monodomino.exe check --lang ko --game counterexamples\cmd-1.in -- cmd /c rem "-Da.b""#;
    assert!(report.contains(retry), "{report}");
}

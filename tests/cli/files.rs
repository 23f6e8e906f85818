//! The user's own files around a check: none is harmed, and litter among them is passed over.

use crate::test_dir::{FAULTY, GAME, NOT_OURS, TestDir};

#[test]
#[cfg(target_os = "linux")]
fn no_output_lands_on_an_input_whatever_its_name() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let dir = TestDir::new().with("cases/1.in", GAME);
    let in_cp949 = |end: &str| [b"\xBF\xB9\xC1\xA6", end.as_bytes()].concat();
    let [game, answer, source] =
        [".in", ".OUT", ".rs"].map(|end| dir.path("cases").join(OsStr::from_bytes(&in_cp949(end))));
    for input in [&game, &answer, &source] {
        std::fs::write(input, GAME).unwrap();
    }
    for input in [&game, &answer, &source] {
        let mut check = dir.command(&["check", "--cases", "cases", "--html"]);
        dir.finish(check.arg(input).arg(&source).output().unwrap()).assert_refused(NOT_OURS);
        let mut trace = dir.command(&["trace", "-o"]);
        dir.finish(trace.arg(input).arg(input).output().unwrap()).assert_refused(NOT_OURS);
        assert_eq!(std::fs::read_to_string(input).unwrap(), GAME);
    }
}

#[test]
fn litter_among_the_cases_is_skipped_and_answers_are_checked_in_any_case() {
    let dir = TestDir::new().with("cases/1.in", GAME).with("cases/1.OUT", "9\n9\n");
    let dir = dir.with("cases/._1.in", b"\0\x05\x16\x07").with("cases/~$1.in", b"\0");
    #[cfg(unix)]
    std::os::unix::fs::symlink("nowhere", dir.path("cases/.#1.in")).unwrap();
    let report = dir.check(&["--cases", "cases", "--", &FAULTY, "right"]);
    assert_eq!(report["summary"]["games"], 148);
    let [note] = &report["notes"].as_array().unwrap()[..] else { panic!("{report}") };
    assert!(note.to_string().to_lowercase().contains("1.out is itself wrong"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_trace_into_a_file_takes_few_writes() {
    let dir = TestDir::new().with("game", format!("1000\n{}", "3 0 0\n".repeat(1000)));
    // A process's count of writes takes in those of the children that it has waited for.
    let script = r#""$0" trace game >trace.txt; grep syscw /proc/$$/io"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_monodomino")]).current_dir(dir.path(""));
    let counted = dir.finish(shell.output().unwrap()).stdout;
    let writes: usize = counted.trim_start_matches("syscw:").trim().parse().unwrap();
    assert!(writes < 100 && dir.read("trace.txt").lines().count() > 10_000, "{writes}");
}

#[test]
#[cfg(unix)]
fn a_pipe_is_refused_as_a_source() {
    let dir = TestDir::new();
    assert!(std::process::Command::new("mkfifo").arg(dir.path("a.py")).status().unwrap().success());
    dir.run(&["check", "a.py"]).assert_refused("a.py: it is a pipe");
    dir.run(&["check", "--watch", "a.py"]).assert_refused("a.py: it is a pipe");
}

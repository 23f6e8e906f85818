//! Warm runs cannot be seen: whatever a program does, it gets the report that it gets cold.

use serde_json::Value;

use crate::fixtures::{fixed, wrong, wrong_after};
use crate::test_dir::TestDir;

/// All of a report but its figures. A hang is diagnosed for a fixed time, so cold runs learn less.
fn findings(report: &Value) -> [&Value; 5] {
    let diagnosis =
        if report["verdict"] == "time-limit" { &Value::Null } else { &report["diagnosis"] };
    [
        &report["verdict"],
        &report["counterexample"],
        &report["notes"],
        &diagnosis["board"],
        &diagnosis["mistakes"],
    ]
}

/// The sources must act alike when each run is a new process, as only the first is checked cold.
#[track_caller]
fn assert_alike(extension: &str, sources: &[String], verdict: &str) {
    let name = format!("a.{extension}");
    let check = |source: &str, flags: &[&str]| {
        let dir = TestDir::new().with(&name, source);
        dir.check(&[&["--no-save", "--no-inspect", &name], flags].concat())
    };
    let cold = check(&sources[0], &["--cold"]);
    for source in sources {
        let warm = check(source, &[]);
        assert_eq!(warm["verdict"], verdict, "{source}\n{warm}");
        assert_eq!(findings(&warm), findings(&cold), "{source}");
    }
}

/// Each of these fails or misleads if it is run twice in one interpreter, or ends it.
const PYTHON_LEAKS: [&str; 5] = [
    "import math; assert not hasattr(math, 'seen') and math.pi > 3; math.seen = math.pi = 0",
    "assert sys.getrecursionlimit() == 1000; sys.setrecursionlimit(60)",
    "sys.stdin = open(0); sys.stdout = open(1, 'w'); sys.stderr.close()",
    "import collections as c; assert not hasattr(c.Counter, 'seen'); c.Counter.seen = 1",
    "open('mine', 'x'); import atexit, os; atexit.register(os._exit, 0); atexit.register(sys.stdout.flush)",
];

mod full {
    use super::*;

    #[test]
    #[ignore = "needs Python"]
    fn python_that_leaks_state() {
        assert_alike("py", &[fixed(&wrong_after("py", PYTHON_LEAKS[4]))], "passed");
        let late = "import threading; threading.Timer(0.005, print, [sum";
        let late = wrong("py").replace("print(sum", late).replace("+ blue))", "+ blue)]).start()");
        assert_alike(
            "py",
            &[wrong_after("py", &PYTHON_LEAKS[..4].join("\n")), late],
            "wrong-answer",
        );
    }

    #[test]
    #[ignore = "needs Python"]
    fn python_that_exits_or_hangs() {
        let ending = |statement| wrong("py").replace("points += OVERFLOW_POINTS", statement);
        assert_alike("py", &[ending("sys.exit(3)")], "runtime-error");
        assert_alike("py", &[ending("import os; os.kill(os.getpid(), 9)")], "runtime-error");
        assert_alike("py", &[ending("lines[1] = 1")], "time-limit");
    }

    /// This is how Windows plays them.
    #[test]
    #[cfg(unix)]
    #[ignore = "needs Python"]
    fn python_without_fork() {
        use std::process::Command;

        let tools = TestDir::new();
        assert!(
            Command::new("python3")
                .args(["-m", "venv", "--without-pip"])
                .arg(tools.path("venv"))
                .status()
                .unwrap()
                .success()
        );
        let version = tools.list("venv/lib").remove(0);
        let log = tools.path("starts");
        let hook = format!("import os; del os.fork; open({log:?}, 'a').write('.')");
        let tools = tools.with(&format!("venv/lib/{version}/site-packages/no_fork.pth"), hook);

        let check_with = |source: String, flag| {
            let dir = TestDir::new().with("a.py", source);
            let mut check =
                dir.command(&["check", "--json", "--no-save", flag, "--jobs", "1", "a.py"]);
            std::fs::write(&log, "").unwrap();
            let run = dir.finish(check.env("PATH", tools.path("venv/bin")).output().unwrap());
            (serde_json::from_str::<Value>(&run.stdout).unwrap(), tools.read("starts").len())
        };
        let check = |source| check_with(source, "--no-inspect");
        let (plain, _) = check(wrong("py"));
        for (index, leak) in PYTHON_LEAKS.into_iter().enumerate() {
            let (report, starts) = check(wrong_after("py", leak));
            assert_eq!(findings(&report), findings(&plain), "{leak}");
            // The host undoes the first three. The others are found out, or are never let in.
            assert_eq!(starts < 30, index < 3, "{leak}: {starts} starts");
        }

        // The copies of an inspection share the interpreter too, even when they have to be stopped.
        let hangs = fixed(&wrong("py")).replace("front += 1", "front += 0");
        let (report, starts) = check_with(hangs, "--time-limit=0.5");
        let fix = &report["inside"]["fix"][0]["after"];
        assert!(fix == "        front += 1" && starts < 60, "{starts} starts: {report}");
    }

    #[test]
    #[ignore = "needs a JDK"]
    fn java_that_leaks_state() {
        let exits = "System.out.println(tiles); System.in.close();\n\
        try { System.exit(0); } finally { System.out.println(1); }";
        let property = r#"if (System.setProperty("seen", "") != null) return;"#;
        let late = "int all = tiles; new Thread(() -> System.out.println(all)).start();";
        let ending = |statements| wrong("java").replace("System.out.println(tiles);", statements);
        let sources = [ending(exits), wrong_after("java", property), ending(late)];
        assert_alike("java", &sources, "wrong-answer");
    }

    #[test]
    #[ignore = "needs a JDK"]
    fn java_that_crashes_or_hangs() {
        let ending = |statement| wrong("java").replace("take(5, OVERFLOW_POINTS);", statement);
        assert_alike("java", &[ending("lines[6] = 0;")], "runtime-error");
        assert_alike("java", &[ending("score++;")], "time-limit");
    }

    /// Counts the starts of a runtime, through a launcher that is first on the PATH.
    #[test]
    #[cfg(unix)]
    #[ignore = "needs a JDK and Kotlin"]
    fn the_jvm_is_started_seldom_unless_the_check_is_cold() {
        use std::os::unix::fs::PermissionsExt;

        for (extension, flags, is_warm) in
            [("java", &[][..], true), ("kt", &[], true), ("java", &["--cold"], false)]
        {
            let name = format!("a.{extension}");
            let mut dir = TestDir::new().with(
                &name,
                wrong(extension).replace("println(tiles);", "println(tiles); System.exit(0);"),
            );
            for (tool, before) in [("java", r#"printf . >>"$0.starts""#), ("javac", "")] {
                let launcher = format!("#!/bin/sh\n{before}\nPATH=${{PATH#*:}} exec {tool} \"$@\"");
                dir = dir.with(&format!("bin/{tool}"), launcher);
                std::fs::set_permissions(
                    dir.path("bin").join(tool),
                    PermissionsExt::from_mode(0o755),
                )
                .unwrap();
            }
            let path = format!("{}:{}", dir.path("bin").display(), std::env::var("PATH").unwrap());
            let mut check =
                dir.command(&[&["check", "--no-inspect", "--jobs", "2", &name], flags].concat());
            dir.finish(check.env("PATH", path).output().unwrap())
                .assert_says("on a game of 3 moves");
            let starts = dir.read("bin/java.starts").len();
            assert!(if is_warm { starts < 12 } else { starts > 80 }, "{name} {flags:?}: {starts}");
        }
    }
}

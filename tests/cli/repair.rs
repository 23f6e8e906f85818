//! What the search for a fix promises besides a fix: one report on any machine, and a lasting one.

use std::process::Stdio;

use crate::fixtures::{replaced, wrong};
use crate::test_dir::{ROOT, TestDir};

/// A right program of the corpus, with these faults in it.
fn broken(program: &str, faults: &[(&str, &str)]) -> TestDir {
    let right = std::fs::read_to_string(format!("{ROOT}/tests/corpus/programs/20061/{program}"));
    let spoil = |text: String, (before, after): &(&str, &str)| replaced(&text, before, after);
    TestDir::new().with(program, faults.iter().fold(right.unwrap(), spoil))
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn ctrl_c_keeps_the_faults_and_saves_the_game() {
    // Only an edited copy, in which a function of this name is given another, waits here.
    let waits = "import time\ndef vars(): pass\nwhile vars.__name__ != 'vars': time.sleep(0.05)";
    let dir = TestDir::new().with("a.py", replaced(&wrong("py"), "# SETUP", waits));
    let mut check =
        dir.command(&["check", "--time-limit", "300", "--json", "--html", "a.html", "a.py"]);
    let child = check.stdout(Stdio::piped()).spawn().unwrap();
    crate::waiting::wait_until("the faults are on the page", || {
        dir.path("a.html").exists() && dir.read("a.html").contains("Found 1 fault")
    });
    let id = child.id().to_string();
    assert!(std::process::Command::new("kill").args(["-INT", &id]).status().unwrap().success());

    let output = child.wait_with_output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!((&report["obstacle"], &report["complete"]), (&"interrupted".into(), &false.into()));
    assert_eq!(report["inside"]["faults"].as_array().unwrap().len(), 1);
    assert!(dir.path(report["counterexample"]["saved_as"].as_str().unwrap()).is_file());
    assert!(dir.read("a.html").contains("was interrupted") && dir.is_tidy());
}

mod full {
    use super::*;

    /// The checks with many jobs run side by side, and so overload the machine for each other.
    #[test]
    #[ignore = "needs g++, a JDK and Python"]
    fn the_report_is_the_same_whatever_the_jobs_and_the_load() {
        let cases: [(&str, &[_]); 3] = [
            (
                "twins.cpp",
                &[
                    ("    for (int c = 0; c < 4; c++) green[0][c] = 0;\n", ""),
                    ("k < rows; k++", "inRow(1);"),
                ],
            ),
            ("Inline.java", &[("                    r++;\n", ""), ("right++;", "right = 1;")]),
            ("rebind.py", &[("[c, c + 1])", "[c])"), ("count += 1", "count = 1")]),
        ];
        for (program, faults) in cases {
            let report = |jobs: &str| {
                let args = ["check", "--no-save", "--json", "--jobs", jobs, program];
                String::from_utf8(broken(program, faults).command(&args).output().unwrap().stdout)
                    .unwrap()
            };
            let alone = report("1");
            assert!(alone.contains("\"has_fix\":true"), "{alone}");
            std::thread::scope(|scope| {
                for other in ["2", "5", "8"].map(|jobs| scope.spawn(move || report(jobs))) {
                    assert_eq!(other.join().unwrap(), alone);
                }
            });
        }
    }

    #[test]
    #[ignore = "needs g++"]
    fn a_source_that_needs_more_of_the_whole_library_than_it_seems_to_is_fixed_too() {
        for more in ["", "std::valarray<int> unusual;"] {
            let header = format!("#include <bits/stdc++.h>\n{more}");
            let dir = broken(
                "twins.cpp",
                &[("#include <iostream>", &header), ("k < columns", "k < rows")],
            );
            let report = dir.check(&["--no-save", "twins.cpp"]);
            let fix = report["inside"]["fix"][0]["after"].as_str().unwrap_or_default();
            assert!(fix.contains("k < columns"), "{report}");
        }
    }
}

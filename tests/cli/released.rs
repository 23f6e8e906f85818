//! Scripts written for a release keep working, and files saved with it keep opening.
//!
//! `tests/released/record` made the files in `tests/released`, and they are never edited. Their
//! extensions say how much of them is promised: every byte of an `.out`, the fields of a `.json`,
//! and the flags in a `.help`. Reports in words, `.txt` and `.html`, may be reworded.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::test_dir::{FAULTY, GAME, ROOT, TestDir};

/// Fields that keep their type, but whose values depend on the machine or on its Rust compiler.
/// Even `runs` does, since a run that times out on a busy machine is repeated.
const MEASURED: [&str; 5] =
    ["runs", "slowest_seconds", "peak_memory_bytes", "stderr", "compiler_message"];

/// Results of the release that were wrong. It said of a program that drops blocks into holes that
/// landing on a tile works.
const CORRECTED: [&str; 1] = ["cases.json.diagnosis.works"];

/// A folder of `tests/released`.
#[derive(Clone, Copy)]
struct Release(&'static str);

const FIRST: Release = Release("format-1");
const DD509C6: Release = Release("format-1-dd509c6");

impl Release {
    fn path(self, name: &str) -> PathBuf {
        Path::new(ROOT).join("tests/released").join(self.0).join(name)
    }

    fn read(self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn copy_of(self, folder: &str) -> TestDir {
        let files = files_under(&self.path(folder));
        files.into_iter().fold(TestDir::new(), |dir, (name, bytes)| dir.with(&name, bytes))
    }

    /// All that it printed, and all that it wrote with `-o` and `--html`.
    fn outputs(self) -> Vec<(String, String)> {
        let files = files_under(&self.path("")).into_iter();
        let outputs =
            files.filter(|(name, _)| name.starts_with("printed/") || name.starts_with("written/"));
        outputs.map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap())).collect()
    }

    /// Runs the commands that inspect a source, or else the others. Returns the folder that they
    /// ran in, and their number.
    #[cfg(unix)]
    fn run_commands(self, inspects: bool) -> (TestDir, usize) {
        let dir = self.copy_of("inputs");
        fs::create_dir(dir.path("written")).unwrap();
        std::os::unix::fs::symlink(&*FAULTY, dir.path("faulty")).unwrap();
        let commands = self.read("commands.txt");
        let chosen: Vec<_> =
            commands.lines().filter(|line| line.starts_with("inspect-") == inspects).collect();
        for line in &chosen {
            let [name, status, arguments @ ..] = &line.split(' ').collect::<Vec<_>>()[..] else {
                panic!("{line}");
            };
            let run = dir.run(arguments);
            assert_eq!(run.code.to_string(), *status, "{name}: {run:?}");

            // A command that printed nothing has no file.
            let printed = format!("printed/{name}");
            if self.path(&printed).exists() {
                assert_promise_kept(name, &self.read(&printed), &run.stdout);
            } else {
                assert_eq!(run.stdout, "", "{name}");
            }
            for file in arguments.iter().filter(|word| word.starts_with("written/")) {
                assert_promise_kept(file, &self.read(file), &dir.read(file));
            }
        }
        (dir, chosen.len())
    }
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Every file under `folder`, with its path from there.
fn files_under(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (path, name) = (entry.path(), entry.file_name().into_string().unwrap());
        if path.is_dir() {
            let inside = files_under(&path).into_iter();
            files.extend(inside.map(|(rest, bytes)| (format!("{name}/{rest}"), bytes)));
        } else {
            files.push((name, fs::read(path).unwrap()));
        }
    }
    files.sort();
    files
}

fn is_json(name: &str) -> bool {
    name.ends_with(".json") || name.ends_with(".jsonl")
}

/// Objects may have gained fields, and nothing else may have changed.
fn assert_compatible(old: &Value, new: &Value, place: &str) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (field, old) in old {
                let place = format!("{place}.{field}");
                let new = new.get(field).unwrap_or_else(|| panic!("{place} is gone"));
                if MEASURED.contains(&field.as_str()) || CORRECTED.contains(&&*place) {
                    let kind = std::mem::discriminant;
                    assert_eq!(kind(old), kind(new), "{place}");
                } else {
                    assert_compatible(old, new, &place);
                }
            }
        }
        (Value::Array(old), Value::Array(new)) => {
            assert_eq!(old.len(), new.len(), "{place}");
            old.iter().zip(new).for_each(|(old, new)| assert_compatible(old, new, place));
        }
        _ => assert_eq!(old, new, "{place}"),
    }
}

#[cfg(unix)]
fn flags(help: &str) -> Vec<&str> {
    let words = help.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
    words.filter(|word| word.starts_with('-')).collect()
}

#[cfg(unix)]
fn assert_promise_kept(name: &str, old: &str, new: &str) {
    match name.rsplit_once('.').unwrap().1 {
        "out" => assert_eq!(new, old, "{name}"),
        "json" | "jsonl" => {
            assert_compatible(&json_lines(old).into(), &json_lines(new).into(), name)
        }
        "help" => {
            let (released, kept) = (flags(old), flags(new));
            assert!(released.contains(&"--help"), "{name}");
            released.iter().for_each(|flag| assert!(kept.contains(flag), "{name}: {flag}"));
        }
        "html" => assert!(new.trim_end().ends_with("</html>"), "{name}"),
        _ => {
            let mut commands = old.lines().filter_map(|line| line.split_once("  monodomino "));
            assert!(!new.is_empty(), "{name}");
            assert!(commands.all(|(_, command)| new.contains(command)), "{name}: {new}");
        }
    }
}

/// The recording names its paths as Unix does.
#[test]
#[cfg(unix)]
fn released_commands_keep_their_exit_status_output_and_files() {
    for (release, commands) in [(FIRST, 28), (DD509C6, 27)] {
        let (dir, count) = release.run_commands(false);
        assert_eq!(count, commands);
        let saved = files_under(&release.path("saved/counterexamples"));
        assert_eq!(files_under(&dir.path("counterexamples")), saved, "{}", release.0);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc and Python"]
fn released_inspections_keep_their_findings() {
    assert_eq!(DD509C6.run_commands(true).1, 5);
}

#[test]
fn a_released_report_trace_or_page_may_be_replaced() {
    // Of what was only printed, these are what a redirection would have left in a file.
    let is_report_or_trace =
        |name: &str| name.starts_with("written/") || is_json(name) || name.ends_with("bare.out");
    let outputs = [FIRST, DD509C6].into_iter().flat_map(Release::outputs);
    let outputs: Vec<_> = outputs.filter(|(name, _)| is_report_or_trace(name)).collect();
    assert_eq!(outputs.len(), 45);
    for (name, old) in outputs {
        for command in [["check", "-o"], ["check", "--html"], ["trace", "-o"]] {
            let dir = TestDir::new().with("game", GAME).with(&name, &old);
            let rest: &[&str] = if command[0] == "check" {
                &["--game", "game", "--", &FAULTY, "right"]
            } else {
                &["game"]
            };
            let run = dir.run(&[&command[..], &[&name], rest].concat());
            assert!(run.code == 0 && dir.read(&name) != old, "{command:?} {name}: {run:?}");
        }
    }
}

#[test]
fn saved_counterexamples_open_whole() {
    for (release, games) in [(FIRST, 4), (DD509C6, 2)] {
        let dir = release.copy_of("saved");
        for (folder, rules, games) in
            [("counterexamples", "20061", games), ("counterexamples/19235", "19235", 1)]
        {
            let names = dir.list(folder);
            let stems: Vec<_> = names.iter().filter_map(|name| name.strip_suffix(".in")).collect();
            assert_eq!(stems.len(), games);
            for stem in stems {
                let run = dir.run(&["--rules", rules, &format!("{folder}/{stem}.in")]);
                assert_eq!(
                    (run.stdout, &*run.stderr),
                    (dir.read(&format!("{folder}/{stem}.out")), "")
                );
            }
        }
        let report = dir.check(&["--cases", "counterexamples", "--", &FAULTY, "right"]);
        assert_eq!(report["summary"]["games"], games + 147);
        assert_eq!(report["notes"].to_string(), "[]");
    }
}

/// A test folder in which `game` holds these moves, each `[t, x, y]`.
fn with_game<'a>(moves: impl ExactSizeIterator<Item = &'a Value>) -> TestDir {
    let count = moves.len();
    let lines: String = moves.map(|it| format!("{} {} {}\n", it[0], it[1], it[2])).collect();
    TestDir::new().with("game", format!("{count}\n{lines}"))
}

#[test]
fn stored_traces_play_again_as_they_were() {
    for release in [FIRST, DD509C6] {
        for (name, rules) in [("trace.json", "20061"), ("trace-19235.json", "19235")] {
            let old = json_lines(&release.read(&format!("printed/{name}")));
            let dir = with_game(old.iter().map(|line| &line["block"]));
            let new = dir.run(&["trace", "game", "--format", "json", "--rules", rules]).stdout;
            assert_compatible(&old.into(), &json_lines(&new).into(), name);
        }
    }
}

#[test]
fn the_games_in_stored_reports_keep_their_answers() {
    let outputs = [FIRST, DD509C6].into_iter().flat_map(Release::outputs);
    let objects = outputs.filter(|(name, _)| is_json(name)).flat_map(|(_, text)| json_lines(&text));
    let reports: Vec<_> = objects.filter(|object| object["counterexample"].is_object()).collect();
    assert_eq!(reports.len(), 9 + 7);
    for report in reports {
        let (found, rules) = (&report["counterexample"], report["rules"].as_str().unwrap());
        let dir = with_game(found["moves"].as_array().unwrap().iter());
        let answer = format!("{}\n{}\n", found["expected"]["score"], found["expected"]["tiles"]);
        assert_eq!(dir.run(&["game", "--rules", rules]).stdout, answer);
    }
}

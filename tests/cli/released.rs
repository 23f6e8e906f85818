//! Scripts written for a release keep working, and files saved with it keep opening.
//!
//! `tests/released/record` made the files in `tests/released`, and they are never edited. Their
//! extensions say how much of them is promised: every byte of an `.out`, the fields of a `.json`,
//! and the flags in a `.help`. Reports in words, `.txt`, may be reworded.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::test_dir::{FAULTY, ROOT, TestDir};

/// Fields that keep their type, but whose values depend on the machine or on its Rust compiler.
/// Even `runs` does, since a run that times out on a busy machine is repeated.
const MEASURED: [&str; 5] =
    ["runs", "slowest_seconds", "peak_memory_bytes", "stderr", "compiler_message"];

/// Results of the release that were wrong. It said of a program that drops blocks into holes that
/// landing on a tile works.
const CORRECTED: [&str; 1] = ["cases.json.diagnosis.works"];

fn release() -> PathBuf {
    Path::new(ROOT).join("tests/released/format-1")
}

fn read(name: &str) -> String {
    fs::read_to_string(release().join(name)).unwrap()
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

fn copy_of(folder: &str) -> TestDir {
    let files = files_under(&release().join(folder));
    files.into_iter().fold(TestDir::new(), |dir, (name, bytes)| dir.with(&name, bytes))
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

/// The recording names its paths as Unix does.
#[test]
#[cfg(unix)]
fn released_commands_keep_their_exit_status_output_and_files() {
    let dir = copy_of("inputs");
    std::os::unix::fs::symlink(&*FAULTY, dir.path("faulty")).unwrap();
    for line in read("commands.txt").lines() {
        let [name, status, arguments @ ..] = &line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let run = dir.run(arguments);
        assert_eq!(run.code.to_string(), *status, "{name}: {run:?}");

        let old = if run.code == 2 { String::new() } else { read(&format!("printed/{name}")) };
        match name.rsplit_once('.').unwrap().1 {
            "out" => assert_eq!(run.stdout, old, "{name}"),
            "json" => {
                assert_compatible(&json_lines(&old).into(), &json_lines(&run.stdout).into(), name);
            }
            "help" => {
                let kept = flags(&run.stdout);
                flags(&old).iter().for_each(|flag| assert!(kept.contains(flag), "{name}: {flag}"));
            }
            _ => {
                let mut commands = old.lines().filter_map(|line| line.split_once("  monodomino "));
                assert!(commands.all(|(_, command)| run.stdout.contains(command)), "{name}");
            }
        }
    }
    let saved = files_under(&release().join("saved/counterexamples"));
    assert_eq!(files_under(&dir.path("counterexamples")), saved);
}

#[test]
fn saved_counterexamples_open_whole() {
    let dir = copy_of("saved");
    for (folder, rules, games) in
        [("counterexamples", "20061", 4), ("counterexamples/19235", "19235", 1)]
    {
        let names = dir.list(folder);
        let stems: Vec<_> = names.iter().filter_map(|name| name.strip_suffix(".in")).collect();
        assert_eq!(stems.len(), games);
        for stem in stems {
            let run = dir.run(&["--rules", rules, &format!("{folder}/{stem}.in")]);
            assert_eq!((run.stdout, &*run.stderr), (dir.read(&format!("{folder}/{stem}.out")), ""));
        }
    }
    let report = dir.check(&["--cases", "counterexamples", "--", &FAULTY, "right"]);
    assert_eq!(report["summary"]["games"], 4 + 147);
    assert_eq!(report["notes"].to_string(), "[]");
}

/// A test folder in which `game` holds these moves, each `[t, x, y]`.
fn with_game<'a>(moves: impl ExactSizeIterator<Item = &'a Value>) -> TestDir {
    let count = moves.len();
    let lines: String = moves.map(|it| format!("{} {} {}\n", it[0], it[1], it[2])).collect();
    TestDir::new().with("game", format!("{count}\n{lines}"))
}

#[test]
fn stored_traces_play_again_as_they_were() {
    for (name, rules) in [("trace.json", "20061"), ("trace-19235.json", "19235")] {
        let old = json_lines(&read(&format!("printed/{name}")));
        let dir = with_game(old.iter().map(|line| &line["block"]));
        let new = dir.run(&["trace", "game", "--format", "json", "--rules", rules]).stdout;
        assert_compatible(&old.into(), &json_lines(&new).into(), name);
    }
}

#[test]
fn the_games_in_stored_reports_keep_their_answers() {
    let files = files_under(&release().join("printed")).into_iter();
    let objects = files
        .filter(|(name, _)| name.ends_with(".json"))
        .flat_map(|(_, bytes)| json_lines(str::from_utf8(&bytes).unwrap()));
    let reports: Vec<_> = objects.filter(|it| it["counterexample"].is_object()).collect();
    assert_eq!(reports.len(), 9);
    for report in reports {
        let (found, rules) = (&report["counterexample"], report["rules"].as_str().unwrap());
        let dir = with_game(found["moves"].as_array().unwrap().iter());
        let answer = format!("{}\n{}\n", found["expected"]["score"], found["expected"]["tiles"]);
        assert_eq!(dir.run(&["game", "--rules", rules]).stdout, answer);
    }
}

//! `check --watch`, driven by real saves.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use serde_json::Value;

use crate::fixtures::{CLEARS_ONCE, SCORES_OVERFLOW, in_rust, right, wrong};
use crate::test_dir::{FAULTY, GAME, TestDir, moves_in};
use crate::waiting::{PATIENCE, wait_until};

pub struct Watch<'a> {
    dir: &'a TestDir,
    child: Child,
    lines: Receiver<String>,
}

impl<'a> Watch<'a> {
    pub fn start(dir: &'a TestDir, args: &[&str]) -> Self {
        let mut command = dir.command(&[&["check", "--watch"], args].concat());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (stdout, (sender, lines)) = (child.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            BufReader::new(stdout).lines().try_for_each(|it| sender.send(it.unwrap()))
        });
        Self { dir, child, lines }
    }

    pub fn save(&self, name: &str, text: &str) {
        fs::write(self.dir.path(name), text).unwrap();
    }

    /// Vim and JetBrains' editors save in this way.
    pub fn save_by_renaming(&self, name: &str, text: &str) {
        self.save("draft", text);
        fs::rename(self.dir.path("draft"), self.dir.path(name)).unwrap();
    }

    fn line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).unwrap()
    }

    #[track_caller]
    pub fn report(&self, verdict: &str, change: Option<&str>, is_complete: bool) -> Value {
        let report: Value = serde_json::from_str(&self.line()).unwrap();
        let told =
            (report["verdict"].as_str(), report["change"].as_str(), report["complete"].as_bool());
        assert_eq!(told, (Some(verdict), change, Some(is_complete)), "{report}");
        report
    }

    /// The text up to the next line that starts with `last`.
    fn text_through(&self, last: &str) -> String {
        let mut text = String::new();
        loop {
            let line = self.line();
            text += &format!("{line}\n");
            if line.starts_with(last) {
                return text;
            }
        }
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn each_save_says_what_changed_and_every_saved_game_is_kept() {
    let dir = TestDir::new().with("풀이.rs", in_rust(&[SCORES_OVERFLOW]));
    let dir = dir.with("counterexamples/풀이-1.in", "mine");
    let watch = Watch::start(&dir, &["--json", "풀이.rs"]);
    let game = |report: Value| report["counterexample"]["moves"].clone();
    let first = game(watch.report("wrong-answer", None, true));

    watch.save_by_renaming("풀이.rs", &in_rust(&[SCORES_OVERFLOW, CLEARS_ONCE]));
    let again = watch.report("wrong-answer", Some("still-failing"), false);
    assert_eq!(again["runs"], 1);
    assert_eq!(game(again), first);
    watch.report("wrong-answer", Some("still-failing"), true);

    watch.save("풀이.rs", &in_rust(&[])[..900]);
    watch.report("compile-error", None, true);
    watch.save("풀이.rs", &in_rust(&[CLEARS_ONCE]));
    let second = watch.report("wrong-answer", Some("new-failure"), true);
    let saved = ["풀이-1.in", "풀이-2.in", "풀이-2.out", "풀이-3.in", "풀이-3.out"];
    assert_eq!(dir.list("counterexamples"), saved);
    let moves = |name| dir.read(&format!("counterexamples/{name}")).lines().count() - 1;
    assert_eq!(
        [moves(saved[1]), moves(saved[3])],
        [first.as_array().unwrap().len(), moves_in(&second)]
    );
    assert_ne!(game(second), first);

    watch.save_by_renaming("풀이.rs", &in_rust(&[]));
    assert_eq!(watch.report("passed", Some("mended"), true)["summary"]["games"], 147);
    watch.save("풀이.rs", &in_rust(&[SCORES_OVERFLOW]));
    assert_eq!(game(watch.report("wrong-answer", Some("new-failure"), false)), first);
    assert_eq!(dir.read("counterexamples/풀이-1.in"), "mine");
}

#[test]
fn the_text_shows_the_game_once_and_the_page_follows_the_saves() {
    let dir = TestDir::new().with("a.rs", in_rust(&[SCORES_OVERFLOW]));
    let watch = Watch::start(&dir, &["a.rs", "--html", "report.html"]);
    assert!(watch.text_through("  Browse").starts_with("Wrong answer"));

    watch.save("a.rs", &(in_rust(&[SCORES_OVERFLOW]) + "\n"));
    let text = watch.text_through("  Browse");
    assert!(text.starts_with("Still failing") && !text.contains("Retry"), "{text}");
    assert_eq!(text.matches("Expected").count(), 1, "{text}");

    watch.save("a.rs", &in_rust(&[]));
    let text = watch.text_through("  Browse");
    assert!(text.starts_with("Fixed") && text.contains("\n\nPassed"), "{text}");
    assert!(dir.read("report.html").contains(">Passed<"));
}

#[test]
fn a_save_cancels_the_check_that_it_outdates() {
    let dir = TestDir::new().with("game", GAME);
    let hang = format!(
        "fn main() {{ std::fs::write({:?}, \"\").unwrap(); loop {{ std::thread::park() }} }}",
        dir.path("started")
    );
    let dir = dir.with("a.rs", hang);
    let watch = Watch::start(&dir, &["--json", "--time-limit", "900", "--game", "game", "a.rs"]);
    wait_until("the solution has started", || dir.path("started").exists());
    watch.save("a.rs", &in_rust(&[]));
    watch.report("passed", None, true);
}

#[test]
fn a_file_that_goes_away_is_waited_for_and_a_companion_is_watched_too() {
    let source = "mod answer; fn main() { println!(\"{}\", answer::TEXT) }";
    let dir = TestDir::new().with("game", "1\n1 0 0").with("a.rs", source);
    let dir = dir.with("answer.rs", "pub const");
    let watch = Watch::start(&dir, &["--json", "--game", "game", "a.rs"]);
    watch.report("compile-error", None, true);
    watch.save("answer.rs", r#"pub const TEXT: &str = "0 2";"#);
    watch.report("passed", None, true);

    fs::rename(dir.path("a.rs"), dir.path("a.rs~")).unwrap();
    assert!(watch.line().contains(r#""verdict":null,"source":"a.rs","error":"cannot read a.rs"#));
    watch.save("a.rs", "");
    assert!(watch.line().contains("a.rs is empty"));
    watch.save("a.rs", source);
    watch.report("passed", None, true);
    watch.save("answer.rs", r#"pub const TEXT: &str = "0 3";"#);
    watch.report("wrong-answer", Some("new-failure"), true);
}

#[test]
#[cfg(unix)]
fn ctrl_c_ends_it_and_leaves_nothing() {
    let dir = TestDir::new().with("a.rs", "fn main() {");
    let mut watch = Watch::start(&dir, &["--json", "a.rs"]);
    watch.report("compile-error", None, true);
    let kill = format!("kill -INT {}", watch.child.id());
    std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
    assert_eq!(watch.child.wait().unwrap().code(), Some(130));
    assert!(dir.is_tidy());
}

#[test]
fn what_cannot_be_watched_is_refused() {
    let dir = TestDir::new().with("a.rs", "").with("b.rs", "");
    for target in [&["a.rs", "b.rs"][..], &["."], &["--", &FAULTY]] {
        dir.run(&[&["check", "--watch"], target].concat()).assert_refused("takes one source file");
    }
    dir.run(&["check", "--watch", "absent.rs"]).assert_refused("cannot read absent.rs");
}

mod full {
    use super::*;

    #[test]
    #[ignore = "needs a JDK and Python"]
    fn later_checks_work_with_the_tools_that_the_first_prepared() {
        for extension in ["java", "py"] {
            let name = format!("a.{extension}");
            let dir = TestDir::new().with(&name, wrong(extension));
            let watch = Watch::start(&dir, &["--json", "--no-inspect", &name]);
            watch.report("wrong-answer", None, true);
            watch.save(&name, &right(extension));
            watch.report("passed", Some("mended"), true);
        }
    }
}

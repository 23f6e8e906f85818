use std::fs::File;

use serde_json::{Value, json};
use snapbox::{assert_data_eq, file};

use crate::test_dir::{GAME, NOT_OURS, TestDir};

fn dir_with_game() -> TestDir {
    TestDir::new().with("game", GAME)
}

#[test]
fn each_format_looks_as_it_did() {
    let snapshots = [
        (&["--from", "4"][..], file!["snapshots/trace-20061.txt"]),
        (&["--from", "5", "--rules", "19235"], file!["snapshots/trace-19235.txt"]),
        (
            &["--from", "5", "--rules", "19235", "--lang", "ko"],
            file!["snapshots/trace-19235-ko.txt"],
        ),
        (&["--to", "2", "--format", "bare"], file!["snapshots/trace-bare.txt"]),
        (&["--rules", "19235", "--format", "json"], file!["snapshots/trace-json.txt"]),
    ];
    for (args, snapshot) in snapshots {
        assert_data_eq!(
            dir_with_game().run(&[&["trace", "game"], args].concat()).stdout,
            snapshot.raw()
        );
    }
}

#[test]
fn json_keeps_its_contract() {
    let run = TestDir::new().with("game", "1\n1 1 1\n").run(&["trace", "game", "--format", "json"]);
    let mut line: Value = serde_json::from_str(&run.stdout).unwrap();
    for side in ["green", "blue"] {
        line[side]["events"].as_array_mut().unwrap().clear();
    }
    let expected = json!({"format": 1, "move": 1, "block": [1, 1, 1], "score": 0, "tiles": 2,
        "green": {"rows": ["....", "....", "....", "....", "....", ".#.."], "events": []},
        "blue": {"rows": ["......", ".....#", "......", "......"], "events": []}});
    assert_eq!(line, expected);
}

#[test]
fn text_fits_80_columns_with_a_line_for_each_caption() {
    let dir = TestDir::new();
    let game = dir.run(&["gen", "--moves", "3000", "--seed", "3"]).stdout;
    let dir = dir.with("game", game);
    for (rules, lang) in [("20061", "en"), ("19235", "en"), ("20061", "ko"), ("19235", "ko")] {
        let text = dir.run(&["trace", "game", "--rules", rules, "--lang", lang]).stdout;
        assert!(text.lines().count() > 3000, "{text}");
        for line in text.lines() {
            let columns: usize = line.chars().map(|it| if it.is_ascii() { 1 } else { 2 }).sum();
            assert!(columns <= 80 && !line.starts_with("     "), "{line}");
        }
    }
}

#[test]
fn colour_is_only_for_those_who_want_it() {
    let dir = dir_with_game();
    let coloured = |flag: &str, variables: &[&str]| {
        let mut command = dir.command(&["trace", "game", "--color", flag]);
        command
            .envs(variables.iter().map(|name| (name, "1")))
            .output()
            .unwrap()
            .stdout
            .contains(&0x1b)
    };
    assert!(coloured("always", &["NO_COLOR"]) && coloured("auto", &["CLICOLOR_FORCE"]));
    assert!(!coloured("auto", &[]) && !coloured("never", &["CLICOLOR_FORCE"]));
    assert!(!coloured("auto", &["NO_COLOR", "CLICOLOR_FORCE"]));
    dir.run(&["trace", "game", "-o", "plain.txt"]);
    assert_eq!(dir.read("plain.txt"), dir.run(&["trace", "game"]).stdout);
}

#[test]
fn a_range_must_lie_in_the_game_and_the_rest_is_still_checked() {
    let dir = dir_with_game().with("bad", "2\n1 0 0\n9 9 9\n");
    let shown = dir.run(&["trace", "game", "--format", "json", "--from", "4", "--to", "99"]).stdout;
    assert_eq!(shown.lines().count(), 2);
    dir.run(&["trace", "game", "--from", "6"]).assert_refused("the game has 5 moves");
    dir.run(&["trace", "game", "--from", "3", "--to", "2"]).assert_refused("comes after");
    dir.run(&["trace", "game", "--from", "0"]).assert_refused("--from");
    dir.run(&["trace", "bad", "--to", "1"]).assert_refused("line 3");
}

#[test]
fn a_page_is_small_and_has_a_limit() {
    // Every move of this game clears or falls, on both boards.
    let round = "2 0 0\n2 1 2\n2 2 0\n2 3 2\n";
    let dir = TestDir::new().with("game", format!("100004\n{}", round.repeat(25_001)));
    dir.run(&["trace", "game", "--format", "html"]).assert_refused("--from and --to");
    assert_eq!(dir.run(&["trace", "game", "--format", "html", "--from", "5"]).code, 0);
    dir.run(&["trace", "game", "-o", "a.html", "--to", "10000", "--rules", "19235"]);
    assert!((100_000..2 << 20).contains(&dir.read("a.html").len()));
}

const OLD_TRACE: &str = r#"{"format":1,"move":1}"#;

#[test]
fn output_never_harms_a_file() {
    let dir = dir_with_game().with("bad", "2\n1 0 0\n").with("old", OLD_TRACE);
    dir.run(&["trace", "bad", "-o", "old"]).assert_refused("2 moves announced");
    dir.run(&["trace", "bad", "-o", "new"]).assert_refused("2 moves announced");
    dir.run(&["trace", "game", "-o", "absent/new"]).assert_refused("cannot write absent/new");

    std::fs::hard_link(dir.path("game"), dir.path("alias")).unwrap();
    dir.run(&["trace", "game", "-o", "./game"]).assert_refused(NOT_OURS);
    dir.run(&["trace", "game", "-o", "alias"]).assert_refused(NOT_OURS);
    let piped =
        dir.command(&["trace", "-o", "game"]).stdin(File::open(dir.path("game")).unwrap()).output();
    dir.finish(piped.unwrap()).assert_refused(NOT_OURS);

    assert_eq!(dir.list(""), ["alias", "bad", "game", "old"]);
    assert_eq!([dir.read("game"), dir.read("old")], [GAME, OLD_TRACE]);
}

#[test]
#[cfg(unix)]
fn output_follows_links_keeps_permissions_and_leaves_devices_alone() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let dir = dir_with_game().with("real", OLD_TRACE);
    std::fs::set_permissions(dir.path("real"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("real", dir.path("link")).unwrap();
    dir.run(&["trace", "game", "-o", "link"]);
    assert!(dir.path("link").is_symlink() && dir.read("real").contains("Move 5"));
    assert_eq!(dir.path("real").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    dir.run(&["trace", "game", "-o", "/dev/stdout"]).assert_says("Move 5");
}

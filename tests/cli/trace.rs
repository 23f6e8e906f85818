use std::fs::File;

use serde_json::{Value, json};
use snapbox::{assert_data_eq, file};

use crate::desk::{Desk, GAME};

fn desk() -> Desk {
    Desk::new().with("game", GAME)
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
        assert_data_eq!(desk().run(&[&["trace", "game"], args].concat()).stdout, snapshot.raw());
    }
}

#[test]
fn json_keeps_its_contract() {
    let ran = Desk::new().with("game", "1\n1 1 1\n").run(&["trace", "game", "--format", "json"]);
    let mut line: Value = serde_json::from_str(&ran.stdout).unwrap();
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
    let desk = Desk::new();
    let game = desk.run(&["gen", "--moves", "3000", "--seed", "3"]).stdout;
    let desk = desk.with("game", game);
    for (rules, lang) in [("20061", "en"), ("19235", "en"), ("20061", "ko"), ("19235", "ko")] {
        for line in desk.run(&["trace", "game", "--rules", rules, "--lang", lang]).stdout.lines() {
            let columns: usize = line.chars().map(|it| if it.is_ascii() { 1 } else { 2 }).sum();
            assert!(columns <= 80 && !line.starts_with("     "), "{line}");
        }
    }
}

#[test]
fn colour_is_only_for_those_who_want_it() {
    let desk = desk();
    let coloured = |flag: &str, variables: &[&str]| {
        let mut command = desk.command(&["trace", "game", "--color", flag]);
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
    desk.run(&["trace", "game", "-o", "plain.txt"]);
    assert_eq!(desk.read("plain.txt"), desk.run(&["trace", "game"]).stdout);
}

#[test]
fn a_range_must_lie_in_the_game_and_the_rest_is_still_checked() {
    let desk = desk().with("bad", "2\n1 0 0\n9 9 9\n");
    let shown =
        desk.run(&["trace", "game", "--format", "json", "--from", "4", "--to", "99"]).stdout;
    assert_eq!(shown.lines().count(), 2);
    desk.run(&["trace", "game", "--from", "6"]).assert_refused("the game has 5 moves");
    desk.run(&["trace", "game", "--from", "3", "--to", "2"]).assert_refused("comes after");
    desk.run(&["trace", "game", "--from", "0"]).assert_refused("--from");
    desk.run(&["trace", "bad", "--to", "1"]).assert_refused("line 3");
}

#[test]
fn a_page_is_small_and_has_a_limit() {
    // Every move of this game clears or falls, on both boards.
    let round = "2 0 0\n2 1 2\n2 2 0\n2 3 2\n";
    let desk = Desk::new().with("game", format!("100004\n{}", round.repeat(25_001)));
    desk.run(&["trace", "game", "--format", "html"]).assert_refused("--from and --to");
    assert_eq!(desk.run(&["trace", "game", "--format", "html", "--from", "5"]).code, 0);
    desk.run(&["trace", "game", "-o", "a.html", "--to", "10000", "--rules", "19235"]);
    assert!((100_000..2 << 20).contains(&desk.read("a.html").len()));
}

#[test]
fn output_never_harms_a_file() {
    let desk = desk().with("bad", "2\n1 0 0\n").with("old", "precious");
    desk.run(&["trace", "bad", "-o", "old"]).assert_refused("2 moves announced");
    desk.run(&["trace", "bad", "-o", "new"]).assert_refused("2 moves announced");
    desk.run(&["trace", "game", "-o", "absent/new"]).assert_refused("cannot write absent/new");

    std::fs::hard_link(desk.path("game"), desk.path("alias")).unwrap();
    desk.run(&["trace", "game", "-o", "./game"]).assert_refused("is an input");
    desk.run(&["trace", "game", "-o", "alias"]).assert_refused("is an input");
    let piped = desk
        .command(&["trace", "-o", "game"])
        .stdin(File::open(desk.path("game")).unwrap())
        .output();
    desk.finish(piped.unwrap()).assert_refused("is an input");

    assert_eq!(desk.list(""), ["alias", "bad", "game", "old"]);
    assert_eq!([desk.read("game"), desk.read("old")], [GAME, "precious"]);
}

#[test]
#[cfg(unix)]
fn output_follows_links_keeps_permissions_and_leaves_devices_alone() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let desk = desk().with("real", "old");
    std::fs::set_permissions(desk.path("real"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("real", desk.path("link")).unwrap();
    desk.run(&["trace", "game", "-o", "link"]);
    assert!(desk.path("link").is_symlink() && desk.read("real").contains("Move 5"));
    assert_eq!(desk.path("real").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    desk.run(&["trace", "game", "-o", "/dev/stdout"]).assert_says("Move 5");
}

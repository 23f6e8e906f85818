use monodomino::{Rules, solve};

use crate::test_dir::TestDir;

#[test]
fn a_seed_gives_the_same_legal_game_everywhere() {
    let dir = TestDir::new();
    assert_eq!(dir.run(&["gen", "--moves", "3", "--seed", "1"]).stdout, "3\n1 2 0\n2 1 0\n3 0 3\n");

    let fresh = dir.run(&["gen", "--moves", "500"]);
    assert_eq!(solve(fresh.stdout.as_bytes(), Rules::default()).unwrap().warnings, []);
    let seed = fresh.stderr.split_whitespace().last().unwrap();
    assert_eq!(dir.run(&["gen", "--moves", "500", "--seed", seed]).stdout, fresh.stdout);
}

#[test]
fn the_suite_is_written_with_its_answers_and_overwrites_nothing() {
    let dir = TestDir::new();
    assert_eq!(dir.run(&["gen", "--suite", "test", "--rules", "19235"]).code, 0);
    let names = dir.list("test");
    assert_eq!(names.len(), 2 * 147);
    for pair in names.chunks(2) {
        let [game, answer] = [0, 1].map(|at| dir.read(&format!("test/{}", pair[at])));
        assert_eq!(
            format!("{}\n", solve(game.as_bytes(), Rules::PiecesFall).unwrap().answer),
            answer
        );
    }
    assert_eq!(dir.run(&["gen", "--suite", "test", "--rules", "19235"]).code, 0);

    let dir = TestDir::new().with("test/002-short.in", "mine");
    dir.run(&["gen", "--suite", "test"]).assert_refused("002-short.in exists");
    assert_eq!((dir.list("test").len(), &*dir.read("test/002-short.in")), (1, "mine"));
}

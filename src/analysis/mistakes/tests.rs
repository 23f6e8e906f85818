use super::phases::Phases;
use super::*;
use crate::engine::{Answer, BySide, Rules, Side};
use crate::judge::Suite;
use crate::report::{Boards, Mistake};
use crate::run::Totals;
use crate::testing::game;

/// The rules, the id, a shortest game that shows the mistake on green, and the answer with it.
pub(crate) const KNOWN: [(&str, &str, &str, [i128; 2]); 20] = [
    ("20061", "lands-in-hole", "200 201 202", [1, 6]),
    ("20061", "domino-splits", "100 200 202", [1, 5]),
    ("20061", "one-support", "101 200", [0, 5]),
    ("20061", "misses-second-line", "200 200 302 303", [1, 10]),
    ("20061", "floor-line-only", "201 200 202", [0, 10]),
    ("20061", "no-shift-after-clear", "200 200 202 202", [1, 8]),
    ("20061", "shifts-whole-board", "201 200 202", [1, 4]),
    ("20061", "pale-left-behind", "100 200 201 202 300 301", [1, 12]),
    ("20061", "one-point-per-move", "200 200 302 303", [1, 6]),
    ("20061", "pieces-fall", "100 200 101 202 202", [2, 4]),
    ("20061", "tiles-fall", "100 200 101 202 202", [2, 4]),
    ("20061", "overflow-before-clear", "100 200 201 202 300 301", [1, 12]),
    ("20061", "overflow-once", "100 200 300 300", [0, 11]),
    ("20061", "overflow-scores", "100 300 300", [1, 9]),
    ("20061", "overflow-wrong-line", "100 200 300 300", [0, 11]),
    ("20061", "outer-pale-left-behind", "300 300 300 101", [0, 10]),
    ("19235", "lines-shift", "100 200 101 202 202", [1, 8]),
    ("19235", "tiles-fall", "100 200 200 202 202", [2, 5]),
    ("19235", "no-chain", "100 200 101 202 202", [1, 8]),
    ("19235", "clears-one-at-a-time", "100 200 100 201 102 200 303 303", [1, 15]),
];

#[test]
fn each_model_gives_the_known_wrong_answer() {
    for (rules, id, moves, [score, tiles]) in KNOWN {
        let on_green =
            |model: &Model| model.mistake.id() == id && model.boards == Boards::Only(Side::Green);
        let models = Model::all(rules.parse().unwrap()).filter(on_green);
        let answers: Vec<_> = models.map(|model| model.play(&game(moves)).totals()).collect();
        assert!(
            !answers.is_empty() && answers.iter().all(|&totals| totals == Totals { score, tiles }),
            "{id}"
        );
    }
}

#[test]
fn the_phases_without_a_mistake_agree_with_the_engine_on_the_whole_suite() {
    for rules in Rules::ALL {
        let model = Model {
            phases: BySide::from_fn(|_| Phases::right(rules)),
            ..Model::all(rules).next().unwrap()
        };
        for case in Suite::of(rules).cases() {
            assert_eq!(model.play(&case.game).totals(), Answer::of(rules, &case.game).into());
        }
    }
}

#[test]
fn the_manual_lists_every_mistake() {
    let manual = include_str!("../../../docs/mistakes.md");
    for id in Rules::ALL.into_iter().flat_map(Mistake::all).map(Mistake::id) {
        assert!(manual.contains(&format!("| `{id}` |")), "{id}");
    }
}

//! What a report says of a case, less all that varies from one check to the next.

use std::path::PathBuf;

use serde_json::Value;
use snapbox::{Data, assert_data_eq};

use crate::case::Case;
use crate::test_dir::{ROOT, moves_in};

pub fn folder() -> PathBuf {
    [ROOT, "tests/corpus/snapshots"].iter().collect()
}

pub fn path(case: &Case) -> PathBuf {
    folder().join(case.name).with_extension("txt")
}

pub fn assert_matches(case: &Case) {
    let report = case.check(&[]);
    // What was found by then would depend on the machine, and must not be written down.
    assert_ne!(report["obstacle"], "out-of-time", "{report}");
    assert_data_eq!(findings(case, &report), Data::read_from(&path(case), None).raw());
}

fn findings(case: &Case, report: &Value) -> String {
    let (inside, faulty_lines) = (&report["inside"], case.broken().faulty_lines);
    let mut facts = vec![
        format!("verdict: {}", text(&report["verdict"])),
        format!("moves: {}", moves_in(report)),
    ];
    // A hang is diagnosed for a fixed time, in which a faster machine learns more.
    if report["verdict"] != "time-limit" {
        let mistakes = items(&report["diagnosis"]["mistakes"]);
        facts.extend(mistakes.map(|mistake| format!("mistake: {}", text(mistake))));
    }
    if let boards @ Value::Object(_) = &inside["boards"] {
        let [green, blue] = ["green", "blue"].map(|side| text(&boards[side]["variable"]));
        facts.push(format!("boards: {green} and {blue}, after move {}", boards["move"]));
    }
    for suspect in items(&inside["lines"]) {
        let line = suspect["line"].as_u64().unwrap() as usize;
        let kind = if faulty_lines.contains(&line) { "faulty" } else { "other" };
        let findings: Vec<_> = items(&suspect["findings"]).map(text).collect();
        facts.push(format!("{kind} line: {line}, {}", findings.join(", ")));
    }
    for (field, label) in [("fix", "fix"), ("partial_fix", "partial fix")] {
        for change in items(&inside[field]) {
            facts.push(format!("{label}: {} | {}", change["line"], text(&change["after"]).trim()));
        }
    }
    facts.extend(report["obstacle"].as_str().map(|obstacle| format!("obstacle: {obstacle}")));
    facts.iter().map(|fact| format!("{}\n", fact.trim_end())).collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// A list is null where it does not apply.
fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

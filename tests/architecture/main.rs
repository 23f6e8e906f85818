//! The folders of `src` are layers, and its modules use one another in one direction only.
//!
//! Test code is left out, since a test of one stage may well run the stages above it.

mod imports;

use std::collections::BTreeSet;

use imports::{Import, Module};

/// Each uses only those before it.
const LAYERS: [&str; 12] = [
    "engine",
    "run",
    "source",
    "report",
    "judge",
    "languages",
    "analysis",
    "check",
    "render",
    "native",
    "cli",
    "web",
];

fn of_this_crate() -> BTreeSet<Import> {
    imports::read(concat!(env!("CARGO_MANIFEST_DIR"), "/src").as_ref())
}

fn upward(imports: &BTreeSet<Import>) -> Vec<&Import> {
    let layer = |module: &Module| {
        let Some(name) = module.first() else { return LAYERS.len() };
        LAYERS
            .iter()
            .position(|layer| layer == name)
            .unwrap_or_else(|| panic!("{name} is no layer"))
    };
    imports.iter().filter(|(from, to)| layer(from) < layer(to)).collect()
}

/// The imports between neighbours in one folder that lie on a cycle. A folder counts as a whole
/// among its neighbours, and its own `mod.rs` as one of those inside it.
fn in_cycles(imports: &BTreeSet<Import>) -> BTreeSet<Import> {
    let between_neighbours = |(from, to): &Import| {
        let depth = from.iter().zip(to).take_while(|(a, b)| a == b).count() + 1;
        let neighbour =
            |module: &Module| module.iter().cloned().chain(["mod".into()]).take(depth).collect();
        (neighbour(from), neighbour(to))
    };
    let mut left: BTreeSet<Import> = imports.iter().map(between_neighbours).collect();
    loop {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = left.iter().cloned().unzip();
        let before = left.len();
        left.retain(|(from, to)| used.contains(from) && users.contains(to));
        if left.len() == before {
            return left;
        }
    }
}

#[test]
fn each_layer_uses_only_those_below_it() {
    assert_eq!(upward(&of_this_crate()), Vec::<&Import>::new());
}

#[test]
fn no_modules_use_each_other_in_a_cycle() {
    let cycles = in_cycles(&of_this_crate());
    let lines =
        cycles.iter().map(|(from, to)| format!("{} uses {}\n", from.join("::"), to.join("::")));
    assert!(cycles.is_empty(), "{}", lines.collect::<String>());
}

/// The site is the exception, since it runs the one language that it has an interpreter for.
#[test]
fn a_language_is_reached_only_through_the_list() {
    let is_a_language = |module: &[String]| matches!(module, [layer, folder, ..] if layer == "languages" && folder != "common");
    let users =
        of_this_crate().into_iter().filter(|(from, to)| is_a_language(to) && !is_a_language(from));
    let users: BTreeSet<_> = users.map(|(from, _)| from).filter(|from| from[0] != "web").collect();
    assert_eq!(users, [vec!["languages".to_owned()]].into());
}

#[test]
fn a_bad_import_is_seen_however_it_is_spelt() {
    let spellings = [
        "use crate::run::Game;",
        "use crate::{run::{self}};",
        "use super::run::*;",
        "fn f() { crate::run::Game::new(); }",
        "fn f() { use crate::run::Game as Other; }",
    ];
    for spelling in spellings {
        let folder = tempfile::tempdir().unwrap();
        let files = [
            ("lib.rs", "mod engine; mod run;"),
            ("engine.rs", spelling),
            ("run.rs", "pub use game::Game; mod game { use crate::engine; pub struct Game; }"),
        ];
        files
            .iter()
            .for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
        let imports = imports::read(folder.path());
        assert_eq!((upward(&imports).len(), in_cycles(&imports).len()), (1, 2), "{spelling}");
    }
}

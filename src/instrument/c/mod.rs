//! C and C++. A copy is compiled with `monodomino.h` before it, and linked with `monodomino.c`.

mod declarations;
mod no_return;
mod restriction;
mod snapshot;
mod unset;

use super::braces::counters::{count_lines, count_loops, is_instrumented};
use super::braces::{self, Runtime, function_of};
use super::edits::Proposals;
use super::rewrite::Rewrite;
use super::scope::Scope;
use super::site::Site;
use super::tree::NodeExt;
use super::{Dialect, Parsed, Restriction, Switchable};
use crate::inspect::{Patch, Trace};

pub(crate) const C: Family = Family { is_cpp: false };
pub(crate) const CPP: Family = Family { is_cpp: true };

const RUNTIME: Runtime = Runtime { prefix: "monodomino_", discard: "(void)" };

#[derive(Debug)]
pub(crate) struct Family {
    is_cpp: bool,
}

impl Dialect for Family {
    fn grammar(&self) -> tree_sitter::Language {
        if self.is_cpp { tree_sitter_cpp::LANGUAGE.into() } else { tree_sitter_c::LANGUAGE.into() }
    }

    fn scope<'a>(&self, source: &'a Parsed) -> Scope<'a> {
        declarations::scope(source)
    }

    fn sites<'a>(&self, source: &'a Parsed) -> Vec<Site<'a>> {
        braces::sites::find(source, !self.is_cpp)
    }

    fn propose(&self, site: &Site, scope: &Scope, edits: &mut Proposals) {
        braces::statements::propose(site, edits);
        unset::propose_a_value(site, scope, edits);
    }

    fn probes(&self, source: &Parsed) -> Vec<String> {
        let (scope, sites) = (self.scope(source), self.sites(source));
        let probe = |(takes_snapshots, watches_undefined)| {
            let mut rewrite = Rewrite::default();
            track_calls(source, &mut rewrite);
            count_loops(source, &RUNTIME, &mut rewrite);
            let snapshot = |point| match takes_snapshots {
                true => snapshot::code(source, &scope, point, self.is_cpp),
                false => String::new(),
            };
            count_lines(source, &sites, &RUNTIME, &snapshot, &mut rewrite);
            if watches_undefined {
                unset::watch(source, &scope, &mut rewrite);
            }
            if watches_undefined && self.is_cpp {
                no_return::watch(source, &mut rewrite);
            }
            rewrite.apply(&source.text)
        };
        [(true, true), (false, true), (true, false), (false, false)].map(probe).into()
    }

    fn switchable(
        &self,
        source: &Parsed,
        variants: &[Option<&[&Patch]>],
        restriction: &Restriction,
    ) -> Switchable {
        braces::switch::switchable(source, variants, restriction, &RUNTIME, Rewrite::default())
    }

    fn restrict(&self, text: &str, companions: &[String], rewrite: &mut Rewrite) {
        restriction::restrict(text, companions, self.is_cpp, rewrite);
    }

    fn runtime(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("monodomino.h", include_str!("monodomino.h")),
            ("monodomino.c", include_str!("monodomino.c")),
        ]
    }

    /// The library's own test of an index aborts, with a message that names no line of the source.
    fn trace(&self, records: &str, stderr: &str) -> Trace {
        if stderr.contains("Assertion '__n < ") {
            let line = records.lines().find_map(|it| it.strip_prefix("crash ")).unwrap_or_default();
            return Trace::parse(&format!("{records}range {line}"));
        }
        Trace::parse(records)
    }

    fn has_undefined_behaviour(&self) -> bool {
        true
    }
}

/// The runtime keeps the current line for a crash. It has to go back when a call returns.
fn track_calls(source: &Parsed, rewrite: &mut Rewrite) {
    for body in source.root().descendants() {
        if body.is(&braces::BLOCKS)
            && is_instrumented(source, body)
            && function_of(body) == body.parent()
        {
            rewrite.insert(body.start_byte() + 1, " MONODOMINO_ENTER; ".into());
        }
    }
}

//! A source file for the unit tests, which needs no compiler.
//!
//! Its text says what it does: a line such as `green: overflow-once` gives that board that mistake.
//! The only edits are those that the test names.

use serde_json::json;

use crate::analysis::instrumenter::{Instrumenter, Probe, Trial, Variants};
use crate::analysis::mistakes::Model;
use crate::check::{Build, Built, Submission};
use crate::engine::{Answer, BySide, Cells, Game, Move, Rules, Side};
use crate::languages::{Detail, SourceInfo, Strictness, Trace};
use crate::report::{Boards, Obstacle};
use crate::run::{CancelToken, Limits, Outcome, Request, Result, Solution, Totals};
use crate::source::{Edit, EditKind, Lines, Outline, Proposal, edited};
use crate::testing::{LIMITS, OneTransition, answering};

/// A source with these words in it does not build once it is restricted.
pub(crate) const NEEDS_A_FILE: &str = "writes a log";

#[derive(Clone)]
pub(crate) struct FakeSource {
    pub text: String,
    /// Each word that may be replaced, and what with.
    pub edits: Vec<(&'static str, &'static str)>,
    /// Each probe adds these records to its trace.
    pub records: &'static str,
    /// The probe counts this many tiles more than the original does.
    pub probe_error: i128,
    /// Whether an edited source plays as it says only when it is switched on, and not when built.
    pub ignores_edits: bool,
    /// With this, it plays so whatever its text says, and has a loop of moves that can be watched.
    pub one_transition: Option<OneTransition>,
}

impl FakeSource {
    pub fn new(text: &str, edits: &[(&'static str, &'static str)]) -> Self {
        Self {
            text: text.into(),
            edits: edits.into(),
            records: "",
            probe_error: 0,
            ignores_edits: false,
            one_transition: None,
        }
    }

    pub fn play(&self, game: &[Move]) -> (Totals, BySide<Cells>) {
        if let Some(fault) = self.one_transition {
            let last = |side| fault.play(side, game).last().unwrap().0;
            return (fault.totals(game), BySide::from_fn(last));
        }
        let rules = Rules::default();
        let (right, mut totals) = (Game::after(rules, game), Totals::from(Answer::of(rules, game)));
        let boards = BySide::from_fn(|side| {
            let line = |model: &Model| format!("{side:?}: {}\n", model.mistake.id()).to_lowercase();
            let is_meant = |model: &Model| {
                model.boards == Boards::Only(side) && self.text.contains(&line(model))
            };
            let Some(model) = Model::all(rules).find(is_meant) else {
                return right.board(side).tiles();
            };
            let (wrong, right) = (model.play(game), Totals::from(right.answer()));
            totals.score += wrong.totals().score - right.score;
            totals.tiles += wrong.totals().tiles - right.tiles;
            wrong.tiles[side]
        });
        (totals, boards)
    }

    fn with_text(&self, text: String) -> Self {
        Self { text, ..self.clone() }
    }
}

impl Submission for FakeSource {
    fn limits(&self) -> Limits {
        LIMITS
    }

    fn build(&self, _: &CancelToken) -> Result<Build<'_>> {
        Ok(Build::Ready(Box::new(self.clone()), SourceInfo::default()))
    }
}

impl Solution for FakeSource {
    fn run(&self, request: Request<'_>) -> Result<Outcome> {
        Ok(answering(self.play(request.game).0))
    }
}

impl Built for FakeSource {
    fn instrumenter(&self) -> Result<Box<dyn Instrumenter + '_>, Obstacle> {
        Ok(Box::new(self.clone()))
    }
}

impl Instrumenter for FakeSource {
    fn text(&self) -> &str {
        &self.text
    }

    fn has_undefined_behaviour(&self) -> bool {
        !self.records.is_empty()
    }

    fn crash_line(&self, _: &str) -> Option<usize> {
        None
    }

    fn proposals(&self, text: &str) -> Vec<Proposal> {
        let proposal = |at: usize, old: &str, new: &str| Proposal {
            edits: vec![Edit { kind: EditKind::Name, span: at..at + old.len(), text: new.into() }],
            likelihood: 1.0,
            has_a_precedent: false,
            lines: vec![Lines::new(text).at(at).0],
            counted_on: None,
            shape: 0,
        };
        let places =
            |&(old, new)| text.match_indices(old).map(move |(at, _)| proposal(at, old, new));
        self.edits.iter().flat_map(places).collect()
    }

    fn outline(&self) -> Outline {
        Outline::default()
    }

    fn loses_code_when_edited(&self) -> bool {
        self.text.contains(NEEDS_A_FILE)
    }

    fn probe(
        &self,
        text: &str,
        _: Strictness,
        _: &CancelToken,
    ) -> Result<Option<Box<dyn Probe + '_>>> {
        Ok(Some(Box::new(self.with_text(text.into()))))
    }

    fn light_probe(&self, _: &CancelToken) -> Result<Option<Box<dyn Probe + '_>>> {
        Ok(Some(Box::new(self.clone())))
    }

    fn variants(
        &self,
        text: &str,
        variants: &[Vec<&Edit>],
        _: Strictness,
        _: &CancelToken,
    ) -> Result<Option<Box<dyn Variants + '_>>> {
        let edited = |edits: &Vec<&Edit>| self.with_text(edited(text, edits.iter().copied()));
        Ok(Some(Box::new(variants.iter().map(edited).collect::<Vec<_>>())))
    }

    fn build(&self, text: &str, _: &CancelToken) -> Result<Option<Box<dyn Solution + '_>>> {
        if text.contains(NEEDS_A_FILE) {
            return Ok(None);
        }
        Ok(Some(Box::new(if self.ignores_edits {
            self.clone()
        } else {
            self.with_text(text.into())
        })))
    }
}

impl Probe for FakeSource {
    fn run(&self, trial: Trial<'_>) -> Result<(Outcome, Trace)> {
        let (totals, boards) = self.play(trial.request.game);
        let [green, blue] = Side::BOTH.map(|side| json!(table(side, boards[side])));
        let point = if self.one_transition.is_some() { "l1" } else { "p0" };
        let records = format!("at {point}\nvar green {green}\nvar blue {blue}\n{}", self.records);
        Ok((
            answering(Totals { tiles: totals.tiles + self.probe_error, ..totals }),
            Trace::parse(&records),
        ))
    }

    fn follow(
        &self,
        trial: Trial<'_>,
        _: &[(usize, &str)],
        detail: Detail,
    ) -> Result<(Outcome, String)> {
        let (fault, game) = (self.one_transition.unwrap(), trial.request.game);
        let mut records = String::from("follow 1\nmove 0\n");
        for (index, (green, blue)) in
            fault.play(Side::Green, game).zip(fault.play(Side::Blue, game)).enumerate()
        {
            let is_the_last = index + 1 == game.len();
            if is_the_last || !matches!(detail, Detail::SomeMoves(wanted) if !wanted[index]) {
                let (green, blue) = (table(Side::Green, green.0), table(Side::Blue, blue.0));
                let record = if is_the_last { "end" } else { "move" };
                records +=
                    &format!("var green {green:?}\nvar blue {blue:?}\n{record} {}\n", index + 1);
            }
        }
        Ok((answering(fault.totals(game)), records))
    }
}

impl Variants for Vec<FakeSource> {
    fn has(&self, _: usize) -> bool {
        true
    }

    fn run(&self, index: usize, trial: Trial<'_>) -> Result<Outcome> {
        Solution::run(&self[index], trial.request)
    }
}

/// A board as it lies in the problem's picture.
pub(super) fn table(side: Side, tiles: Cells) -> Vec<Vec<i64>> {
    side.rows().map(|row| row.map(|cell| tiles.contains(cell).into()).collect()).collect()
}

//! The result of an inspection.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::{LearnersBoards, LineChange, NearMatch, Patch, Undefined};
use crate::check::SourceLine;
use crate::inspect::lines::Lines;
use crate::solution::Observation;

/// More lines than this would be a search for the learner, and not an answer.
const MOST_LINES: usize = 3;

#[derive(Default)]
pub(crate) struct Inspection {
    /// This is `None` if nothing was inspected.
    pub(crate) inside: Option<Box<Inside>>,
    /// What kept the inspection from starting, or from finishing.
    pub(crate) obstacle: Option<Obstacle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    TurnedOff,
    /// It is a command, or a source file in a language that has no parser here.
    OtherLanguage,
    /// The copies cannot be built with Visual Studio's compiler.
    OtherCompiler,
    /// The source has more than this many bytes.
    TooLarge(usize),
    CannotParse,
    /// A copy did not compile, or the system would not start it.
    CannotBuild,
    /// The copy that reports on itself does not answer as the original does.
    AnswersDiffer,
    /// The source does not work without code that no edited copy may have.
    CannotEdit,
    /// It was stopped after this long.
    OutOfTime(Duration),
}

#[derive(Default)]
pub(crate) struct Inside {
    pub(crate) boards: Option<LearnersBoards>,
    /// The boards led to this failing run, of a game shorter than the counterexample.
    pub(crate) shorter: Option<Arc<Observation>>,
    pub(crate) repair: Option<Repair>,
    /// Undefined behaviour that does not go with the failure.
    pub(crate) warnings: Vec<Suspect>,
    pub(super) near_match: Option<NearMatch>,
    /// The lines at which something was seen to go wrong.
    observed: Vec<Suspect>,
    /// This line only goes with the failure, so it is given if there is no other.
    pub(super) by_coverage: Option<Suspect>,
}

/// Edits with which the program did better, or passed the whole suite.
pub(crate) struct Repair {
    pub(crate) changes: Vec<LineChange>,
    pub(crate) evidence: Evidence,
    /// The whole source, edited.
    pub(super) text: String,
    suspects: Vec<Suspect>,
}

/// A line of the source, and what speaks against it.
#[derive(Clone, Debug)]
pub(crate) struct Suspect {
    pub(crate) line: SourceLine,
    /// The bytes of the line to point at.
    pub(crate) span: Range<usize>,
    pub(crate) evidence: Evidence,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Evidence {
    /// It is edited in a program that passed this many games, the whole suite among them.
    Fix {
        games: usize,
    },
    /// An edit passed this many games, and there was no time for the suite.
    UnprovedFix {
        games: usize,
    },
    /// An edit mends some of the failing games, and spoils none of the others.
    PartialFix {
        mended: usize,
        failures: usize,
    },
    Crash,
    /// This loop went on until the program was stopped.
    Hang,
    Undefined(Undefined),
    /// It ran in all of so many wrong moves, and in none of so many right ones.
    Coverage {
        wrong: usize,
        right: usize,
    },
}

impl Inspection {
    pub(super) fn new(inside: Inside, obstacle: Option<Obstacle>) -> Self {
        let has_findings =
            inside.boards.is_some() || !inside.suspects().is_empty() || !inside.warnings.is_empty();
        Self { inside: (obstacle.is_none() || has_findings).then(|| inside.into()), obstacle }
    }

    /// One that is still under way. Its lines are left out, since later steps may overrule them.
    pub(crate) fn of_boards(boards: LearnersBoards) -> Self {
        Self::new(Inside { boards: Some(boards), ..Inside::default() }, None)
    }

    pub(crate) fn prevented(obstacle: Obstacle) -> Self {
        Self { inside: None, obstacle: Some(obstacle) }
    }
}

impl Repair {
    pub(super) fn new(source: &str, mut patches: Vec<&Patch>, evidence: Evidence) -> Self {
        patches.sort_by_key(|patch| patch.span.start);
        let quote = |patch: &&Patch| Suspect::at(source, &patch.span, evidence.clone());
        let suspects = patches.iter().filter_map(quote).collect();
        let (changes, text) =
            (LineChange::of(source, &patches), Patch::apply_all(source, &patches));
        Self { changes, evidence, text, suspects }
    }
}

impl Inside {
    /// The repair, if it was proved.
    pub(crate) fn fix(&self) -> Option<&Repair> {
        self.repair.as_ref().filter(|repair| matches!(repair.evidence, Evidence::Fix { .. }))
    }

    /// A fix says more than a known mistake that explains only some of the answers.
    pub(crate) fn near_match(&self) -> Option<NearMatch> {
        if self.fix().is_some() { None } else { self.near_match }
    }

    pub(crate) fn partial_fix(&self) -> Option<&Repair> {
        self.repair.as_ref().filter(|repair| !matches!(repair.evidence, Evidence::Fix { .. }))
    }

    /// All that speaks against each of a few lines, the likeliest line first.
    pub(crate) fn suspects(&self) -> Vec<Vec<&Suspect>> {
        let edited = self.repair.as_ref().map_or(&[][..], |repair| &repair.suspects);
        let (first, second) = if self.fix().is_some() {
            (edited, &self.observed[..])
        } else {
            (&self.observed[..], edited)
        };
        let mut lines: Vec<Vec<&Suspect>> = Vec::new();
        for suspect in first.iter().chain(second) {
            match lines.iter_mut().find(|same| same[0].line == suspect.line) {
                Some(same) => same.push(suspect),
                None => lines.push(vec![suspect]),
            }
        }
        if lines.is_empty() {
            lines.extend(self.by_coverage.iter().map(|suspect| vec![suspect]));
        }
        lines.truncate(MOST_LINES);
        lines
    }

    /// Whether a function that ends without its value was seen to be behind the failure.
    pub(crate) fn lacks_a_return(&self) -> bool {
        self.observed.iter().any(|it| it.evidence == Evidence::Undefined(Undefined::NoReturn))
    }

    pub(super) fn add(&mut self, suspect: Suspect) {
        self.observed.push(suspect);
    }

    pub(super) fn observed(&self) -> &[Suspect] {
        &self.observed
    }
}

impl Suspect {
    /// Points at all the code of a line. It is `None` if the source has no such line.
    pub(super) fn on_line(source: &str, number: usize, evidence: Evidence) -> Option<Self> {
        let text = &source[Lines::new(source).span(number)?];
        let start = text.len() - text.trim_start().len();
        let span = start..start + text.trim().len();
        Some(Self { line: SourceLine { number, text: text.into() }, span, evidence })
    }

    /// Points at these bytes of the source.
    fn at(source: &str, span: &Range<usize>, evidence: Evidence) -> Option<Self> {
        let lines = Lines::new(source);
        let number = lines.number_at(span.start);
        let start = lines.span(number)?.start;
        let span = span.start - start..span.end - start;
        Some(Self { span, ..Self::on_line(source, number, evidence)? })
    }
}

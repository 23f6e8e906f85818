//! The result of a check. It is built once, holds no words of ours, and is only read after that.

use std::sync::Arc;
use std::time::Duration;

use super::{Change, CompileError, Games, Note};
use crate::diagnose::Diagnosis;
use crate::error::RunError;
use crate::inspect::Inspection;
use crate::rules::Rules;
use crate::shrink::{Counterexample, StopReason};
use crate::solution::{Failure, Limits, Observation, Runner, Start};
use crate::suite::Coverage;

pub(crate) struct Report {
    pub(crate) rules: Rules,
    pub(crate) limits: Limits,
    /// How many games the solution played, other than those for the diagnosis and inspection.
    pub(crate) runs: u32,
    pub(crate) conclusion: Conclusion,
    pub(crate) notes: Vec<Note>,
    pub(crate) inspection: Inspection,
    /// There is none in a first check, after a compile error, or from one pass to the next.
    pub(crate) change: Option<Change>,
}

pub(crate) enum Conclusion {
    CompileError(CompileError),
    /// Every answer was right, though some may have come with other text.
    AllRight(Summary),
    Wrong {
        counterexample: Counterexample,
        diagnosis: Option<Diagnosis>,
    },
}

/// The figures of a set of games that were all answered rightly. Time and memory are those of
/// the cold runs.
pub(crate) struct Summary {
    pub(crate) games: usize,
    pub(crate) slowest: Duration,
    /// This is in bytes.
    pub(crate) peak_memory: u64,
    /// There is none when just one game was asked for.
    pub(crate) coverage: Option<Coverage>,
    /// The shortest game in which the solution printed more than its answer.
    pub(crate) extra_output: Option<Arc<Observation>>,
}

/// The conclusion in a word, as an online judge would give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Passed,
    ExtraOutput,
    CompileError,
    Failed(Failure),
}

impl Report {
    /// A report with nothing beside its conclusion.
    pub(super) fn new(rules: Rules, limits: Limits, runs: u32, conclusion: Conclusion) -> Self {
        let (notes, inspection, change) = Default::default();
        Self { rules, limits, runs, conclusion, notes, inspection, change }
    }

    pub(crate) fn verdict(&self) -> Verdict {
        match &self.conclusion {
            Conclusion::CompileError(_) => Verdict::CompileError,
            Conclusion::AllRight(Summary { extra_output: Some(_), .. }) => Verdict::ExtraOutput,
            Conclusion::AllRight(_) => Verdict::Passed,
            Conclusion::Wrong { counterexample, .. } => Verdict::Failed(counterexample.failure),
        }
    }

    /// Whether its answers were right in the one game that was asked for, and no others were run.
    pub(crate) fn ran_one_game(&self) -> bool {
        matches!(self.conclusion, Conclusion::AllRight(Summary { coverage: None, .. }))
    }

    /// Whether it only says that a game of an earlier check fails again.
    pub(crate) fn is_preliminary(&self) -> bool {
        matches!(&self.conclusion, Conclusion::Wrong { counterexample, .. }
            if counterexample.stop_reason == StopReason::NotTriedYet)
    }

    pub(crate) fn failing_run(&self) -> Option<&Observation> {
        self.conclusion.failing_run()
    }

    /// The files beside the source that went into the check.
    pub(crate) fn companions(&self) -> impl Iterator<Item = &String> {
        self.notes.iter().flat_map(|note| match note {
            Note::NeedsOtherFiles(names) => &names[..],
            _ => &[],
        })
    }
}

impl Conclusion {
    /// The run that shows what is wrong, if one does.
    pub(super) fn failing_run(&self) -> Option<&Observation> {
        match self {
            Self::CompileError(_) => None,
            Self::AllRight(summary) => summary.extra_output.as_deref(),
            Self::Wrong { counterexample, .. } => Some(&counterexample.observation),
        }
    }

    pub(crate) fn diagnosis(&self) -> Option<&Diagnosis> {
        match self {
            Self::Wrong { diagnosis, .. } => diagnosis.as_ref(),
            Self::CompileError(_) | Self::AllRight(_) => None,
        }
    }
}

impl Summary {
    pub(super) fn of(runner: &Runner, games: &Games) -> Result<Self, RunError> {
        let runs = runner.observations();
        let played: Vec<_> = runs.iter().map(|seen| &seen.game[..]).collect();
        let cold = runs.iter().filter(|seen| seen.start == Start::Cold).map(|seen| &seen.outcome);
        let with_extra_output = runs.iter().filter(|seen| seen.extra_line().is_some());
        let extra_output = with_extra_output.min_by_key(|seen| seen.game.len());
        Ok(Self {
            games: runs.len(),
            slowest: cold.clone().map(|outcome| outcome.time).max().unwrap_or_default(),
            peak_memory: cold.map(|outcome| outcome.memory).max().unwrap_or_default(),
            coverage: match games {
                Games::Suite { .. } => Some(Coverage::of(runner.rules(), &played)),
                Games::Only(_) => None,
            },
            extra_output: extra_output.map(|seen| runner.confirm(seen)).transpose()?,
        })
    }
}

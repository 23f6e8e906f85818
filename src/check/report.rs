//! The result of a check. It is built once, holds no words of ours, and is only read after that.

use std::sync::Arc;
use std::time::Duration;

use super::{Games, Note};
use crate::diagnose::Diagnosis;
use crate::rules::Rules;
use crate::shrink::Counterexample;
use crate::solution::{Failure, Limits, Observation};
use crate::suite::Coverage;

pub(crate) struct Report {
    pub(crate) rules: Rules,
    pub(crate) limits: Limits,
    /// How many games the solution played, other than those for the diagnosis.
    pub(crate) runs: u32,
    pub(crate) conclusion: Conclusion,
    pub(crate) notes: Vec<Note>,
}

pub(crate) enum Conclusion {
    /// This holds what the compiler said.
    CompileError(String),
    /// Every answer was right, though some may have come with other text.
    AllRight(Summary),
    Wrong {
        counterexample: Counterexample,
        diagnosis: Option<Diagnosis>,
    },
}

/// The figures of a set of games that were all answered rightly.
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
    pub(crate) fn verdict(&self) -> Verdict {
        match &self.conclusion {
            Conclusion::CompileError(_) => Verdict::CompileError,
            Conclusion::AllRight(Summary { extra_output: Some(_), .. }) => Verdict::ExtraOutput,
            Conclusion::AllRight(_) => Verdict::Passed,
            Conclusion::Wrong { counterexample, .. } => Verdict::Failed(counterexample.failure),
        }
    }

    /// The run that shows what is wrong, if one does.
    pub(crate) fn failing_run(&self) -> Option<&Observation> {
        match &self.conclusion {
            Conclusion::CompileError(_) => None,
            Conclusion::AllRight(summary) => summary.extra_output.as_deref(),
            Conclusion::Wrong { counterexample, .. } => Some(&counterexample.observation),
        }
    }
}

impl Summary {
    pub(super) fn of(rules: Rules, runs: &[Arc<Observation>], games: &Games) -> Self {
        let played: Vec<_> = runs.iter().map(|seen| &seen.game[..]).collect();
        let with_extra_output = runs.iter().filter(|seen| seen.extra_line().is_some());
        Self {
            games: runs.len(),
            slowest: runs.iter().map(|seen| seen.outcome.time).max().unwrap_or_default(),
            peak_memory: runs.iter().map(|seen| seen.outcome.memory).max().unwrap_or_default(),
            coverage: match games {
                Games::Suite { .. } => Some(Coverage::of(rules, &played)),
                Games::Only(_) => None,
            },
            extra_output: with_extra_output.min_by_key(|seen| seen.game.len()).cloned(),
        }
    }
}

//! Two experiments on what a solution needs from the folder that it runs in.

use std::sync::Arc;

use super::Facts;
use crate::error::RunError;
use crate::rules::Move;
use crate::shrink::Counterexample;
use crate::solution::{Ending, Folder, Observation, Outcome, Runner, Start};

/// Each run normally gets a new folder. But a command such as `java Main` or `sh -c ./a.out`
/// depends on the user's folder without saying so. If it works only there, it is run there.
pub(super) fn choose(runner: &Runner, facts: &Facts) -> Result<Folder, RunError> {
    let works_in = |folder| {
        let seen = runner.run_cold(&Move::ALL[..1], runner.limits().time, folder)?;
        Ok::<_, RunError>(match seen.outcome.ending {
            Ending::Crashed(_) => false,
            Ending::Finished => !seen.outcome.stdout.is_empty(),
            // A program that reaches a limit has at least started.
            Ending::TimeLimit | Ending::MemoryLimit | Ending::OutputLimit => true,
        })
    };
    if facts.may_need_current_folder
        && !works_in(Folder::WithInputTxt)?
        && works_in(Folder::Current)?
    {
        Ok(Folder::Current)
    } else {
        Ok(Folder::WithInputTxt)
    }
}

/// Plays a game again as an online judge would, with no `input.txt`, and says whether that changed
/// the answer.
pub(super) fn needs_input_txt(
    runner: &Runner,
    found: Option<&Counterexample>,
) -> Result<bool, RunError> {
    // A change would prove nothing if the file was never there, or if the answers vary anyway.
    if runner.folder() != Folder::WithInputTxt || found.is_some_and(|it| it.other_run.is_some()) {
        return Ok(false);
    }
    let answered = runner.observations().iter().filter(|seen| seen.got.is_some());
    // Only a cold run shows how long another will take.
    let order =
        |seen: &&Arc<Observation>| (seen.start == Start::Warm, !seen.passed(), seen.game.len());
    let Some(with) = answered.min_by_key(order) else {
        return Ok(false);
    };
    let timeout = with.outcome.generous_timeout();
    let (with, without) =
        (&with.outcome, runner.run_cold(&with.game, timeout, Folder::Empty)?.outcome);
    Ok(without.ending != with.ending || last_words(&without).ne(last_words(with)))
}

fn last_words(outcome: &Outcome) -> impl Iterator<Item = &str> {
    outcome.stdout.split_ascii_whitespace().rev().take(2)
}

//! Experiments on what a solution needs from the folder that it runs in.

use std::sync::Arc;

use crate::engine::Move;
use crate::languages::SourceInfo;
use crate::report::Counterexample;
use crate::run::{Ending, Folder, Observation, Outcome, Result, RunError, Runner, Start};

/// What runtimes say when a file is not there.
const NO_SUCH_FILE: [&str; 5] =
    ["No such file", "no such file", "FileNotFound", "NoSuchFile", "NotFound,"];
const ONE_MOVE: &[Move] = Move::ALL.split_at(1).0;

/// Each run normally gets a new folder with the game in `input.txt`.
pub(super) fn choose(runner: &Runner, info: &SourceInfo) -> Result<Folder> {
    Ok(if info.may_need_current_folder && needs_the_current_folder(runner)? {
        Folder::Current
    } else if !info.reads.is_empty() && does_without_its_file(runner)? {
        Folder::Empty
    } else {
        Folder::WithInputTxt
    })
}

/// Some solutions take a file as a sign that they are at home, and then print more, or clean up. So
/// none is supplied until a solution has been seen not to work from standard input.
fn does_without_its_file(runner: &Runner) -> Result<bool> {
    let play = |game| runner.run_cold(game, runner.limits().time, Folder::Empty);
    let first = play(ONE_MOVE)?;
    if first.passed() || first.got.is_none() {
        return Ok(first.passed());
    }
    // A wrong answer that changes with the game, and only with the game, comes from reading it.
    Ok(play(&Move::ALL)?.got != first.got && play(ONE_MOVE)?.got == first.got)
}

/// A command such as `java Main` or `sh -c ./a.out` depends on the user's folder without saying so.
fn needs_the_current_folder(runner: &Runner) -> Result<bool> {
    let works_in = |folder| {
        let seen = runner.run_cold(ONE_MOVE, runner.limits().time, folder)?;
        Ok::<_, RunError>(match seen.outcome.ending {
            Ending::Crashed(_) => false,
            Ending::Finished => !seen.outcome.stdout.is_empty(),
            // A program that reaches a limit has at least started.
            Ending::TimeLimit | Ending::MemoryLimit | Ending::OutputLimit => true,
        })
    };
    Ok(!works_in(Folder::WithInputTxt)? && works_in(Folder::Current)?)
}

/// Fails if the first game of a source went wrong for want of a file. The source may be right, and
/// may work in the learner's own folder.
pub(super) fn ensure_no_file_is_missing(runner: &Runner, info: &SourceInfo) -> Result<()> {
    let [first] = runner.observations() else { return Ok(()) };
    let is_about_a_file = |line: &&str| NO_SUCH_FILE.iter().any(|sign| line.contains(sign));
    let resource = info.resource.as_ref().map(|line| line.text.trim());
    match first.outcome.stderr.lines().rfind(is_about_a_file).or(resource) {
        Some(message) if first.got.is_none() && !info.may_need_current_folder => {
            Err(RunError::MissingFile(message.trim().into()))
        }
        _ => Ok(()),
    }
}

/// Plays a game again as an online judge would, with no `input.txt`, and says whether that changed
/// the answer.
pub(super) fn needs_input_txt(runner: &Runner, found: Option<&Counterexample>) -> Result<bool> {
    // A change would prove nothing if the file was never there, or if the answers vary anyway.
    if runner.folder() != Folder::WithInputTxt
        || found.is_some_and(|found| found.other_run.is_some())
    {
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

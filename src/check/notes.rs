//! Things worth telling a learner that do not change the verdict.
//!
//! What the source seems to say is only a guess, so it becomes a note only where the runs bear it
//! out.

use std::sync::Arc;

use super::{
    Advice, CompileError, Conclusion, Facts, FileUse, Invisible, Options, Print, SourceLine,
    Summary,
};
use crate::diagnose::{Diagnosis, GeneralFault};
use crate::shrink::{Counterexample, LONG};
use crate::solution::{Failure, Folder, Limits, Observation, Runner};

/// A longer list of lines would be no help.
const MOST_LINES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// The solution fails without the `input.txt` that each run is given.
    NeedsInputTxt(Option<SourceLine>),
    WritesAFile(SourceLine),
    NeverFlushes(SourceLine),
    /// This line printed the first of the extra output.
    PrintsExtra(SourceLine),
    /// A solution that is too slow prints as it plays, and does so on one of these lines.
    PrintsAsItPlays(Vec<SourceLine>),
    /// The solution was given to its compiler with these files beside it.
    NeedsOtherFiles(Vec<String>),
    /// This holds a warning of undefined behaviour, in the compiler's words.
    CompilerWarned(String),
    RanInTheCurrentFolder,
    /// This class was run, out of several with a `main`.
    ChoseAClass(String),
    CompiledAsCpp14,
    CallsScanfS(SourceLine),
    HasAnInvisibleCharacter(Invisible),
    BeforeSubmitting(Advice),
}

pub(super) fn collect(
    facts: &Facts,
    runner: &Runner,
    needs_input_txt: bool,
    conclusion: &Conclusion,
) -> Vec<Note> {
    let mut notes = Vec::new();
    if needs_input_txt && !facts.may_differ_on_linux {
        notes.push(Note::NeedsInputTxt(only_read(facts)));
    }
    let extra_line = conclusion.failing_run().and_then(Observation::extra_line);
    let on_stdout = facts.prints.iter().filter(|it| !it.is_on_stderr);
    notes.extend(extra_line.and_then(|text| printer_of(text, on_stdout)).map(Note::PrintsExtra));
    if let Conclusion::Wrong { counterexample, diagnosis } = conclusion {
        let fault = diagnosis.as_ref().and_then(Diagnosis::general_fault);
        notes.extend(fault.and_then(|it| behind(it, &counterexample.observation, facts)));
        notes.extend(slow_prints(counterexample, runner.observations(), facts));
        notes.extend(facts.warnings.iter().cloned().map(Note::CompilerWarned));
        if runner.folder() == Folder::Current {
            notes.push(Note::RanInTheCurrentFolder);
        }
    }
    notes.extend(about_the_build(facts));
    notes.extend(facts.chosen_class.clone().map(Note::ChoseAClass));
    notes
}

/// For a solution whose answers were all right.
pub(super) fn before_submitting(
    facts: &Facts,
    runner: &Runner,
    summary: &Summary,
    options: &Options,
) -> impl Iterator<Item = Note> {
    let is_on_one_line = |seen: &Arc<Observation>| {
        seen.extra_line().is_none() && !seen.outcome.stdout.trim().contains(['\n', '\r'])
    };
    let is_timed_as_usual = options.time_limit.is_none() && !facts.is_slowed_down;
    let seen = [
        runner.observations().iter().any(is_on_one_line).then_some(Advice::UseTwoLines),
        (is_timed_as_usual && summary.slowest > Limits::OF_THE_PROBLEMS.time)
            .then_some(Advice::SpeedUp),
    ];
    let advice = facts.advice.iter().cloned().chain(seen.into_iter().flatten());
    advice
        .map(Note::BeforeSubmitting)
        .chain(facts.invisible.clone().map(Note::HasAnInvisibleCharacter))
}

pub(super) fn about_a_compile_error(
    error: &CompileError,
    facts: &Facts,
) -> impl Iterator<Item = Note> {
    // Some languages allow some of them, so one is blamed only where the compiler stopped.
    let invisible = facts.invisible.clone().filter(|it| Some(it.line.number) == error.line);
    about_the_build(facts).chain(invisible.map(Note::HasAnInvisibleCharacter))
}

/// These hold whether or not the source compiled.
fn about_the_build(facts: &Facts) -> impl Iterator<Item = Note> {
    let has_companions = !facts.companions.is_empty();
    let companions = has_companions.then(|| Note::NeedsOtherFiles(facts.companions.clone()));
    let older = facts.is_compiled_as_cpp14.then_some(Note::CompiledAsCpp14);
    [companions, older, facts.scanf_s.clone().map(Note::CallsScanfS)].into_iter().flatten()
}

/// Of several lines that read a file, it is not known which one runs.
fn only_read(facts: &Facts) -> Option<SourceLine> {
    let mut reads = facts.file_uses.iter().filter_map(|it| match it {
        FileUse::Reads(line) => Some(line),
        FileUse::Writes(_) => None,
    });
    match (reads.next(), reads.next()) {
        (Some(only), None) => Some(only.clone()),
        _ => None,
    }
}

/// The line behind a fault that shows in every game.
fn behind(fault: GeneralFault, seen: &Observation, facts: &Facts) -> Option<Note> {
    let written = facts.file_uses.iter().find_map(|it| match it {
        FileUse::Writes(line) => Some(line.clone()),
        FileUse::Reads(_) => None,
    });
    match fault {
        GeneralFault::PrintsNothing if seen.outcome.left_a_file => written.map(Note::WritesAFile),
        GeneralFault::PrintsNothing => facts.unflushed_writer.clone().map(Note::NeverFlushes),
        _ => None,
    }
}

/// A note if only long games are too slow, and one of them printed at least a byte for each move.
fn slow_prints(found: &Counterexample, runs: &[Arc<Observation>], facts: &Facts) -> Option<Note> {
    if !found.depends_on_length()
        || !matches!(found.failure, Failure::TimeLimit | Failure::OutputLimit)
    {
        return None;
    }
    let long_runs = runs.iter().filter(|seen| seen.game.len() > LONG);
    let outputs = long_runs
        .flat_map(|seen| [&seen.outcome.stdout, &seen.outcome.stderr].map(|it| (seen, it)));
    let (seen, output) =
        outputs.into_iter().find(|(seen, output)| output.len() >= seen.game.len())?;
    // The start of the output may be a prompt, which is printed only once.
    let repeated = output.lines().nth(output.lines().count() / 3).unwrap_or_default();
    Some(Note::PrintsAsItPlays(match printer_of(repeated, &facts.prints) {
        Some(line) => vec![line],
        // On standard output, the lines that print the answer cannot be told from the others.
        None if *output == seen.outcome.stderr => {
            let on_stderr = facts.prints.iter().filter(|it| it.is_on_stderr);
            on_stderr.take(MOST_LINES).map(|it| it.line.clone()).collect()
        }
        None => Vec::new(),
    }))
}

/// The line whose own text makes up more of `output` than any other's does.
fn printer_of<'a>(output: &str, prints: impl IntoIterator<Item = &'a Print>) -> Option<SourceLine> {
    let matched = |print: &'a Print| {
        let texts = print.texts.iter().filter(|text| has_as_whole_words(output, text));
        (texts.map(String::len).sum::<usize>(), &print.line)
    };
    let mut ranked: Vec<_> = prints.into_iter().map(matched).collect();
    ranked.sort_by_key(|&(length, _)| length);
    let (best, line) = ranked.pop()?;
    (best > ranked.pop().map_or(0, |(next, _)| next)).then(|| line.clone())
}

fn has_as_whole_words(output: &str, text: &str) -> bool {
    let is_one_word = |left: &str, right: &str| {
        left.ends_with(char::is_alphabetic) && right.starts_with(char::is_alphabetic)
    };
    output.match_indices(text).any(|(at, _)| {
        !is_one_word(&output[..at], text) && !is_one_word(text, &output[at + text.len()..])
    })
}

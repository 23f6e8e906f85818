//! The stages together, on solutions that are closures.

mod history;
mod warm;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::*;
use crate::engine::Move;
use crate::judge::Games;
use crate::languages::SourceInfo;
use crate::report::{CheckEvent, Finding, Rank, Verdict};
use crate::run::{CancelToken, Failure, Folder, Outcome, Request, RunError};
use crate::source::SourceLine;
use crate::testing::*;

fn only(text: &str) -> Options {
    Options { games: Games::Only(game(text)), ..Options::default() }
}

fn notes_of(submission: &dyn Submission, game: &str) -> Vec<Finding> {
    let findings = checked(submission, &only(game)).findings;
    findings.told().filter(|finding| finding.kind.rank() == Rank::Note).cloned().collect()
}

#[test]
fn every_run_is_counted_once() {
    let is_command = SourceInfo { may_need_current_folder: true, ..SourceInfo::default() };
    for (info, is_right) in
        [(SourceInfo::default(), true), (is_command.clone(), true), (is_command, false)]
    {
        let runs = AtomicU32::new(0);
        let solution = FakeWithInfo(info, |Request { game, .. }: Request| {
            runs.fetch_add(1, Relaxed);
            if is_right || game.len() < 3 { right(game) } else { crashing() }
        });
        let report = checked(&solution, &Options::default());
        let for_diagnosis = report.diagnosis_runs.unwrap_or(0);
        assert_eq!(
            (report.runs + for_diagnosis, for_diagnosis == 0),
            (runs.into_inner(), is_right)
        );
    }
}

#[test]
fn the_users_games_come_before_the_suite() {
    let first = vec![game("323 323"), game("230")];
    let played = Mutex::new(Vec::new());
    let solution = Fake(|game: &[Move]| {
        played.lock().unwrap().push(game.to_vec());
        right(game)
    });
    let options = Options { games: Games::Suite { first: first.clone() }, ..Options::default() };
    let Conclusion::AllRight(summary) = checked(&solution, &options).conclusion else { panic!() };
    assert_eq!((summary.games, &played.into_inner().unwrap()[..2]), (149, &first[..]));
}

#[test]
fn progress_goes_through_the_stages_in_order() {
    let told = Mutex::new(Vec::new());
    let on_event = &|event: CheckEvent| {
        if let CheckEvent::Progress(progress) = event {
            told.lock().unwrap().push(progress);
        }
    };
    let context = Context { on_event, ..context() };
    let solution = Fake(|game: &[Move]| if game.len() < 3 { right(game) } else { crashing() });
    run(&solution, &Options::default(), &context).unwrap();

    let mut told = told.into_inner().unwrap();
    told.dedup_by(|a, b| {
        matches!((a, b), (Progress::Shrinking { .. }, Progress::Shrinking { .. }))
    });
    let judging = [0, 1, 2].map(|started| Progress::Judging { started, games: 147 });
    let rest = [Progress::Shrinking { moves: 2 }, Progress::Diagnosing];
    assert_eq!(told, [&[Progress::Compiling][..], &judging, &rest].concat());
}

#[test]
fn a_check_stops_at_whichever_run_it_is_cancelled_and_the_next_is_unaffected() {
    let check = |last_run| {
        let (cancel, runs) = (CancelToken::default(), AtomicU32::new(0));
        let solution = Fake(|game: &[Move]| {
            if runs.fetch_add(1, Relaxed) + 1 == last_run {
                cancel.cancel();
            }
            if game.len() < 2 { right(game) } else { crashing() }
        });
        let context = Context { cancel: cancel.clone(), ..context() };
        (run(&solution, &Options::default(), &context), runs.into_inner())
    };
    let (_, all_runs) = check(0);
    for last_run in 1..all_runs {
        let (result, runs) = check(last_run);
        // The second game is the first to fail.
        let obstacle = result.map(|report| report.findings.obstacle());
        match last_run {
            ..=2 => assert!(matches!(obstacle, Err(RunError::Cancelled)), "{last_run}"),
            _ => assert_eq!(obstacle.unwrap(), Some(Obstacle::Interrupted)),
        }
        assert_eq!(runs, last_run);
    }
    assert_eq!(check(0).0.unwrap().verdict(), Verdict::Failed(Failure::Crash));
}

#[test]
fn a_timeout_that_does_not_recur_is_not_blamed() {
    for slow_run in [0, 9, 100] {
        let runs = AtomicU32::new(0);
        let solution =
            Fake(
                |game: &[Move]| {
                    if runs.fetch_add(1, Relaxed) == slow_run { hanging() } else { right(game) }
                },
            );
        assert_eq!(checked(&solution, &Options::default()).verdict(), Verdict::Passed);
    }
}

#[test]
fn answers_that_vary_are_noticed_and_not_diagnosed() {
    let runs = AtomicU32::new(0);
    let solution = Fake(|_: &[Move]| printing(&format!("0 {}", 100 + runs.fetch_add(1, Relaxed))));
    let report = checked(&solution, &Options::default());
    let Conclusion::Wrong(counterexample) = report.conclusion else { panic!() };
    assert_ne!(counterexample.other_run.unwrap().got, counterexample.observation.got);
    assert!(report.diagnosis_runs.is_none() && !report.findings.has(Rank::Note));
}

#[test]
fn only_a_command_that_works_nowhere_else_runs_in_the_current_folder() {
    use Folder::*;
    let folders = |may_need_current_folder, works_in: &[Folder]| {
        let used = Mutex::new(Vec::new());
        let info = SourceInfo { may_need_current_folder, ..SourceInfo::default() };
        let solution = FakeWithInfo(info, |request: Request| {
            used.lock().unwrap().push(request.folder);
            if works_in.contains(&request.folder) { right(request.game) } else { crashing() }
        });
        checked(&solution, &only("100"));
        let mut used = used.into_inner().unwrap();
        used.dedup();
        used
    };
    assert_eq!(folders(true, &[WithInputTxt, Current]), [WithInputTxt, Empty]);
    assert_eq!(folders(true, &[Current]), [WithInputTxt, Current]);
    assert_eq!(folders(true, &[]), [WithInputTxt, Current, WithInputTxt]);
    assert_eq!(folders(false, &[Current]), [WithInputTxt]);
}

#[test]
fn a_guess_about_files_is_a_note_only_where_runs_bear_it_out() {
    let line = SourceLine::new(3, "open('input.txt')");
    let info = SourceInfo { reads: vec![line.clone()], ..SourceInfo::default() };
    let notes = |works: fn(Request) -> bool| {
        let stderr = "No such file or directory: 'input.txt'".to_owned();
        let no_file = Outcome { stderr, ..crashing() };
        let run =
            |request: Request| if works(request) { right(request.game) } else { no_file.clone() };
        notes_of(&FakeWithInfo(info.clone(), run), "100 100")
    };
    assert_eq!(notes(|_| true), []);
    assert_eq!(notes(|request| request.folder != Folder::Empty), [Kind::NeedsInputTxt.at([line])]);
    let stderr = "Traceback\nNo such file: 'a.in'\n".to_owned();
    let lacks_it =
        FakeWithInfo(info.clone(), |_: Request| Outcome { stderr: stderr.clone(), ..crashing() });
    let result = run(&lacks_it, &only("100"), &context());
    assert!(matches!(result, Err(RunError::MissingFile(said)) if said == "No such file: 'a.in'"));

    let never_opens_it = FakeWithInfo(info.clone(), |_: Request| crashing());
    assert_eq!(notes_of(&never_opens_it, "100"), []);
    let on_windows = SourceInfo { may_differ_on_linux: true, ..info };
    let run = |request: Request| {
        if request.folder == Folder::Empty { crashing() } else { right(request.game) }
    };
    assert_eq!(notes_of(&FakeWithInfo(on_windows, run), "100"), []);
}

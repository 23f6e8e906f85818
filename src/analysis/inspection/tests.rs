//! Whole inspections, of sources whose faults are known.

use std::sync::Mutex;

use super::fake::FakeSource;
use super::*;
use crate::analysis::answers::Location;
use crate::check::{Options, run};
use crate::engine::{Rules, Side};
use crate::judge::Games;
use crate::report::{CheckEvent, Conclusion, Confidence, Findings, Mistake, Report, StopReason};
use crate::run::{CancelToken, Failure, Start};
use crate::testing::{checked, context, game, runner};

const ONCE: (&str, &str) = ("overflow-once", "right");
const HOLE: (&str, &str) = ("lands-in-hole", "right");

fn inspected(source: &FakeSource) -> Report {
    checked(source, &Options::default())
}

fn findings(source: &FakeSource) -> Findings {
    inspected(source).findings
}

/// The lines that the fix changes, and whether it was proved.
fn fixed_lines(findings: &Findings) -> Option<(Vec<usize>, bool)> {
    findings.fix().map(|fix| (fix.lines(), fix.is_proved()))
}

#[test]
#[cfg_attr(target_family = "wasm", ignore = "slow on one thread")]
fn the_boards_shown_are_those_held_at_the_first_wrong_move() {
    let mistakes = Mistake::all(Rules::default()).filter(|mistake| mistake.right_under().is_none());
    for (mistake, side) in mistakes.zip(["green", "blue"].into_iter().cycle()) {
        let source = FakeSource::new(&format!("{side}: {}\n", mistake.id()), &[]);
        let (report, right) = (inspected(&source), FakeSource::new("", &[]));
        let game = &report.failing_run().unwrap().game;
        let boards = report.findings.boards().unwrap();

        let is_wrong = |&end: &usize| source.play(&game[..end]).1 != right.play(&game[..end]).1;
        assert_eq!(boards.after_move, (1..=game.len()).find(is_wrong).unwrap_or(game.len()));
        let held = source.play(&game[..boards.after_move]).1;
        assert!(
            Side::BOTH.into_iter().all(|side| boards.sides[side].held == held[side]),
            "{mistake:?}"
        );
    }
}

#[test]
fn the_same_slip_on_both_boards_is_fixed_in_both() {
    let found =
        findings(&FakeSource::new("green: overflow-once\n\nblue: overflow-once\n", &[ONCE]));
    assert_eq!(fixed_lines(&found), Some((vec![1, 3], true)));
}

#[test]
fn a_second_fault_is_looked_for_once_the_first_is_fixed() {
    let text = "green: overflow-once\nblue: lands-in-hole\n";
    assert_eq!(
        fixed_lines(&findings(&FakeSource::new(text, &[ONCE, HOLE]))),
        Some((vec![1, 2], true))
    );
}

#[test]
fn an_edit_that_fixes_one_of_two_faults_is_no_fix() {
    let found = findings(&FakeSource::new("green: tiles-fall\nblue: lands-in-hole\n", &[HOLE]));
    assert_eq!(fixed_lines(&found), Some((vec![2], false)));
    assert!(matches!(found.fix().unwrap().confidence, Confidence::Partial { .. }));
}

#[test]
fn a_program_with_no_loop_of_moves_keeps_its_boards_and_is_told_why_it_was_not_followed() {
    let found = findings(&FakeSource::new("green: tiles-fall\n", &[]));
    let told: Vec<_> = found.told().map(|finding| &finding.kind).collect();
    assert!(matches!(
        told[..],
        [
            Kind::Boards(_),
            Kind::KnownMistake { .. },
            Kind::NotFollowed(NotFollowed::NoLoopOfMoves),
            Kind::NoFix
        ]
    ));
}

#[test]
fn an_edit_is_no_fix_unless_the_edited_source_passes() {
    let source =
        FakeSource { ignores_edits: true, ..FakeSource::new("blue: overflow-once\n", &[ONCE]) };
    let found = findings(&source);
    assert!(found.fix().is_none() && found.suspects().is_empty());
}

#[test]
fn a_copy_that_answers_differently_tells_nothing() {
    let source = FakeSource { probe_error: 1, ..FakeSource::new("blue: overflow-once\n", &[ONCE]) };
    let report = inspected(&source);
    assert_eq!(
        (report.is_inspected, report.findings.obstacle()),
        (false, Some(Obstacle::AnswersDiffer))
    );
}

#[test]
fn a_bad_index_in_every_game_is_a_warning_and_not_the_cause() {
    let records = "index 1 6 'int [6]'";
    let found =
        findings(&FakeSource { records, ..FakeSource::new("wall\nblue: overflow-once\n", &[]) });
    let warning = found.told().find(|finding| finding.kind.rank() == Rank::Warning).unwrap();
    assert_eq!((found.suspects().len(), warning.lines[0].number), (0, 1));
}

#[test]
fn a_fix_is_proved_on_the_suite_even_if_one_game_was_asked_for() {
    let options = Options { games: Games::Only(game("200 200 300 300")), ..Options::default() };
    let source = FakeSource::new("green: overflow-once\nblue: lands-in-hole\n", &[ONCE]);
    let report = checked(&source, &options);
    assert!(report.is_inspected && !report.findings.has(Rank::ProvedFix));
}

#[test]
fn the_game_the_boards_and_the_line_are_told_of_in_turn_before_any_edit_is_tried() {
    let source =
        FakeSource { records: "unset 1 sum", ..FakeSource::new("blue: overflow-once\n", &[ONCE]) };
    let told = Mutex::new(Vec::new());
    let on_event = &|event: CheckEvent| match event {
        CheckEvent::Found(milestone, report) => {
            told.lock().unwrap().push((milestone, report.findings.boards().cloned()))
        }
        CheckEvent::Progress(Progress::Repairing { .. }) => {
            assert_eq!(told.lock().unwrap().len(), 3)
        }
        _ => {}
    };
    let found =
        run(&source, &Options::default(), &Context { on_event, ..context() }).unwrap().findings;
    let boards = Some(found.boards().unwrap().clone());
    assert_eq!(
        told.into_inner().unwrap(),
        [(Milestone::Game, None), (Milestone::Boards, boards.clone()), (Milestone::Lines, boards)]
    );
    assert!(found.has(Rank::ProvedFix));
}

#[test]
fn what_was_found_is_kept_when_the_check_is_interrupted() {
    let source = FakeSource::new("blue: overflow-once\n", &[ONCE]);
    let interrupted_at = |is_the_moment: fn(Progress) -> bool| {
        let cancel = CancelToken::default();
        let on_event = &|event: CheckEvent| match event {
            CheckEvent::Progress(progress) if is_the_moment(progress) => cancel.cancel(),
            _ => {}
        };
        let context = Context { on_event, cancel: cancel.clone(), ..context() };
        let report = run(&source, &Options::default(), &context).ok()?;
        assert_eq!(report.findings.obstacle(), Some(Obstacle::Interrupted));
        let (found, fix) = (report.counterexample().unwrap(), report.findings.fix());
        assert!(found.observation.start == Start::Cold && !found.observation.passed());
        let is_unproved = fix.map(|fix| matches!(fix.confidence, Confidence::Unproved { .. }));
        Some((found.stop_reason, report.findings.boards().is_some(), is_unproved))
    };
    assert_eq!(interrupted_at(|now| matches!(now, Progress::Judging { .. })), None);
    assert_eq!(
        interrupted_at(|now| matches!(now, Progress::Shrinking { .. })),
        Some((StopReason::Interrupted, false, None))
    );
    assert_eq!(
        interrupted_at(|now| now == Progress::Diagnosing),
        Some((StopReason::NothingShorter, false, None))
    );
    assert_eq!(
        interrupted_at(|now| matches!(now, Progress::Proving { .. })),
        Some((StopReason::NothingShorter, true, Some(true)))
    );
}

#[test]
fn a_board_that_is_wrong_early_leads_to_a_shorter_game() {
    let source = FakeSource::new("green: no-shift-after-clear\n", &[]);
    let runner = runner(&source, Rules::default());
    let long = game("100 101 102 103 100 101 102 103 200 200 202 202");
    let observation = runner.run(&long, Start::Cold).unwrap().into();
    let (failure, stop_reason) = (Failure::WrongAnswer, StopReason::BudgetSpent);
    let found = Counterexample { failure, observation, stop_reason, other_run: None };
    assert!(!found.observation.passed());

    let mut report = Report::new(&runner, Conclusion::Wrong(found));
    let location = Location { boards: None, in_this_game: None };
    let diagnosis = Diagnosis::InPlay { location, models: Vec::new(), other_rules: None };
    let earlier = Earlier { diagnosis: Some(diagnosis), ..Earlier::default() };
    inspect(&source, &runner, earlier, &context(), &mut report);
    let shorter = report.failing_run().unwrap();
    assert!(
        !shorter.passed() && report.findings.boards().unwrap().after_move <= shorter.game.len()
    );
    assert_eq!(shorter.game.len(), 4);
    let is_of_that_game = |kind: &Kind| matches!(kind, Kind::Pattern(pattern) if pattern.moves.last().unwrap().number == 4);
    assert!(report.findings.kinds().any(is_of_that_game));
}

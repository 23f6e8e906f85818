//! Whole inspections, of sources whose faults are known.

use std::sync::OnceLock;

use super::fake::FakeSource;
use super::*;
use crate::check::{Executor, Games, Options, Report, run};
use crate::mistakes::{Boards, Mistake};
use crate::rules::{Rules, Side};
use crate::shrink::StopReason;
use crate::solution::{Failure, Start};
use crate::testing::{checked, context, game, runner};

const ONCE: (&str, &str) = ("overflow-once", "right");
const HOLE: (&str, &str) = ("lands-in-hole", "right");

fn inspected(source: &FakeSource) -> Report {
    checked(source, &Options::default())
}

fn inside(source: &FakeSource) -> Inside {
    let Inspection { inside, obstacle } = inspected(source).inspection;
    *inside.unwrap_or_else(|| panic!("{obstacle:?}"))
}

fn numbers(repair: Option<&Repair>) -> Vec<usize> {
    repair.iter().flat_map(|it| &it.changes).map(|change| change.number).collect()
}

#[test]
#[cfg_attr(target_family = "wasm", ignore = "slow on one thread")]
fn the_boards_shown_are_those_held_at_the_first_wrong_move() {
    let mistakes = Mistake::all(Rules::default()).filter(|it| it.right_under().is_none());
    for (mistake, side) in mistakes.zip(["green", "blue"].into_iter().cycle()) {
        let source = FakeSource::new(&format!("{side}: {}\n", mistake.id()), &[]);
        let (report, right) = (inspected(&source), FakeSource::new("", &[]));
        let game = &report.failing_run().unwrap().game;
        let boards = report.inspection.inside.as_ref().unwrap().boards.as_ref().unwrap();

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
fn the_same_slip_on_both_boards_is_mended_in_both() {
    let found = inside(&FakeSource::new("green: overflow-once\n\nblue: overflow-once\n", &[ONCE]));
    assert_eq!(numbers(found.fix()), [1, 3]);
}

#[test]
fn a_second_fault_is_looked_for_once_the_first_is_mended() {
    let text = "green: overflow-once\nblue: lands-in-hole\n";
    assert_eq!(numbers(inside(&FakeSource::new(text, &[ONCE, HOLE])).fix()), [1, 2]);
}

#[test]
fn an_edit_that_mends_one_of_two_faults_is_no_fix() {
    let found = inside(&FakeSource::new("green: tiles-fall\nblue: lands-in-hole\n", &[HOLE]));
    assert_eq!((numbers(found.fix()), numbers(found.partial_fix())), (vec![], vec![2]));
    assert!(matches!(found.suspects()[0][0].evidence, Evidence::PartialFix { .. }));
}

#[test]
fn a_known_mistake_is_named_beside_another_fault_if_the_boards_show_it() {
    let found = inside(&FakeSource::new("green: tiles-fall\nblue: overflow-scores\n", &[]));
    let model = found.near_match().unwrap().model;
    assert_eq!((model.mistake, model.boards), (Mistake::TilesFall, Boards::Only(Side::Green)));
}

#[test]
fn an_edit_is_no_fix_unless_the_edited_source_passes() {
    let source =
        FakeSource { ignores_edits: true, ..FakeSource::new("blue: overflow-once\n", &[ONCE]) };
    let found = inside(&source);
    assert!(found.repair.is_none() && found.suspects().is_empty());
}

#[test]
fn a_copy_that_answers_differently_tells_nothing() {
    let source = FakeSource { probe_error: 1, ..FakeSource::new("blue: overflow-once\n", &[ONCE]) };
    let Inspection { inside, obstacle } = inspected(&source).inspection;
    assert_eq!((inside.is_none(), obstacle), (true, Some(Obstacle::AnswersDiffer)));
}

#[test]
fn a_bad_index_in_every_game_is_a_warning_and_not_the_cause() {
    let records = "index 1 6 'int [6]'";
    let found =
        inside(&FakeSource { records, ..FakeSource::new("wall\nblue: overflow-once\n", &[]) });
    assert_eq!((found.suspects().len(), found.warnings[0].line.number), (0, 1));
}

#[test]
fn a_fix_is_proved_on_the_suite_even_if_one_game_was_asked_for() {
    let options = Options { games: Games::Only(game("200 200 300 300")), ..Options::default() };
    let source = FakeSource::new("green: overflow-once\nblue: lands-in-hole\n", &[ONCE]);
    assert!(checked(&source, &options).inspection.inside.unwrap().fix().is_none());
}

#[test]
fn the_boards_are_told_of_before_any_edit_is_tried() {
    let (source, told) = (FakeSource::new("blue: overflow-once\n", &[ONCE]), OnceLock::new());
    let shown = |report: &Report| {
        let boards = report.inspection.inside.as_ref().unwrap().boards.as_ref().unwrap();
        (report.failing_run().unwrap().game.clone(), boards.after_move, boards.sides.blue.held)
    };
    let on_boards = &|report: &Report| told.set(shown(report)).unwrap();
    let on_progress =
        &|it| assert!(told.get().is_some() || !matches!(it, Progress::Repairing { .. }));
    let report =
        run(&source, &Options::default(), &Context { on_boards, on_progress, ..context() });
    assert_eq!(told.into_inner(), Some(shown(&report.unwrap())));
}

/// Its time is up as soon as it starts.
struct Hurried;

impl Executor for Hurried {
    fn run(&self, _: usize, work: &(dyn Fn() + Sync)) {
        work();
    }

    fn run_with_helper(&self, work: &mut dyn FnMut(), _: &(dyn Fn() + Sync)) {
        work();
    }

    fn run_for(&self, _: Duration, work: &mut dyn FnMut(), on_timeout: &(dyn Fn() + Sync)) {
        on_timeout();
        work();
    }
}

/// This source's copies ignore the clock, so it is the proof that is stopped.
#[test]
fn what_was_found_is_kept_when_time_runs_out() {
    let source = FakeSource::new("blue: overflow-once\n", &[ONCE]);
    let report = run(&source, &Options::default(), &Context { executor: &Hurried, ..context() });
    let Inspection { inside, obstacle } = report.unwrap().inspection;
    let inside = inside.unwrap();
    assert_eq!(
        (obstacle, inside.boards.is_some(), inside.fix().is_some()),
        (Some(Obstacle::OutOfTime(TIME_LIMIT)), true, false)
    );
    assert!(matches!(inside.suspects()[0][0].evidence, Evidence::UnprovedFix { .. }));
}

#[test]
fn a_board_that_is_wrong_early_leads_to_a_shorter_game() {
    let source = FakeSource::new("green: no-shift-after-clear\n", &[]);
    let runner = runner(&source, Rules::default());
    let long = game("100 101 102 103 100 101 102 103 200 200 202 202");
    let observation = runner.run(&long, Start::Cold).unwrap().into();
    let (failure, stop_reason) = (Failure::WrongAnswer, StopReason::BudgetSpent);
    let found = &Counterexample { failure, observation, stop_reason, other_run: None };
    assert!(!found.observation.passed());

    let question = Question::WhereIsTheFault { found, is_named: true, on_boards: &|_| {} };
    let inside =
        inspect(&source, &runner, question, TIME_LIMIT, &context()).unwrap().inside.unwrap();
    let shorter = inside.shorter.unwrap();
    assert!(!shorter.passed() && inside.boards.unwrap().after_move <= shorter.game.len());
    assert_eq!(shorter.game.len(), 4);
}

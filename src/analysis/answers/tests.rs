//! Whole diagnoses, of solutions whose faults are known.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::*;
use crate::analysis::mistakes::Model;
use crate::analysis::mistakes::random_faults::Fault;
use crate::analysis::mistakes::tests::KNOWN;
use crate::analysis::situations::situations_in;
use crate::engine::{Answer, Cells, Event, Game, Move, Rules, Shape, Side};
use crate::report::{
    AnswerPattern, Boards, Conclusion, GeneralFault, Kind, Mistake, MoveSummary, Situation,
    Situations, Total,
};
use crate::run::{Crash, Ending, Outcome, Totals};
use crate::testing::{
    Fake, Timed, answering, crashing, find_counterexample, game, hanging, printing, runner,
};
use std::time::Duration;

const GREEN: Boards = Boards::Only(Side::Green);
const BLUE: Boards = Boards::Only(Side::Blue);

/// The findings of a diagnosis, by their kinds.
#[derive(Default)]
struct Found {
    moves: usize,
    general: Option<GeneralFault>,
    pattern: Option<AnswerPattern>,
    mistakes: Vec<Mistake>,
    other_rules: Option<Rules>,
}

impl Found {
    fn of(runner: &mut Runner, counterexample: Counterexample) -> Option<Self> {
        let mut report = Report::new(runner, Conclusion::Wrong(counterexample));
        diagnose(runner, &mut report).unwrap()?;
        let runs = report.diagnosis_runs.unwrap();
        assert!(report.runs + runs == runner.usage().runs && runs <= BUDGET.runs);
        let mut found = Self { moves: report.failing_run()?.game.len(), ..Self::default() };
        for kind in report.findings.kinds().cloned() {
            match kind {
                Kind::InEveryGame(fault) => found.general = Some(fault),
                Kind::Pattern(pattern) => found.pattern = Some(pattern),
                Kind::KnownMistake { mistake, .. } => found.mistakes.push(mistake),
                Kind::OtherProblem { rules, .. } => found.other_rules = Some(rules),
                other => panic!("{other:?}"),
            }
        }
        Some(found)
    }

    fn pattern(&self) -> &AnswerPattern {
        self.pattern.as_ref().unwrap_or_else(|| panic!("{:?}", self.general))
    }
}

fn examine(rules: Rules, solution: impl Fn(&[Move]) -> Outcome + Sync) -> Option<Found> {
    let solution = Fake(solution);
    let mut runner = runner(&solution, rules);
    let counterexample = find_counterexample(&mut runner)?;
    Found::of(&mut runner, counterexample)
}

fn diagnosed(solution: impl Fn(&[Move]) -> Outcome + Sync) -> Found {
    examine(Rules::default(), solution).unwrap()
}

fn model(mistake: Mistake, boards: Boards) -> Model {
    Model::all(Rules::default())
        .find(|model| (model.mistake, model.boards) == (mistake, boards))
        .unwrap()
}

fn right(game: &[Move]) -> Totals {
    Answer::of(Rules::default(), game).into()
}

#[test]
#[cfg_attr(target_family = "wasm", ignore = "slow on one thread")]
fn every_mistake_on_every_side_is_named_alone_and_shrunk() {
    for rules in Rules::ALL {
        for model in Model::all(rules) {
            let label = format!("{rules} {} {:?}", model.mistake.id(), model.boards);
            let found = examine(rules, |game| answering(model.play(game).totals())).expect(&label);
            let (length, named) = (found.moves, found.mistakes.clone());
            assert_eq!(
                (named, found.pattern().boards),
                (vec![model.mistake], Some(model.boards)),
                "{label}"
            );

            assert_eq!(
                found.other_rules,
                if model.boards == Boards::Both { model.mistake.right_under() } else { None },
                "{label}"
            );

            let known =
                KNOWN.iter().find(|row| (row.0, row.1) == (rules.problem(), model.mistake.id()));
            assert!(known.is_none_or(|row| game(row.2).len() == length), "{label}: {length} moves");
        }
    }
}

/// Without the help of a model, as for a fault that has no name.
#[test]
#[cfg_attr(target_family = "wasm", ignore = "slow on one thread")]
fn the_shrinker_alone_finds_the_shortest_game() {
    let mut excesses = Vec::new();
    for (rules, id, moves, _) in KNOWN {
        let rules = rules.parse().unwrap();
        for model in
            Model::all(rules).filter(|model| model.mistake.id() == id).take(Boards::ALL.len())
        {
            let solution = Fake(|game: &[Move]| answering(model.play(game).totals()));
            let found = find_counterexample(&mut runner(&solution, rules)).unwrap();
            excesses.push(found.observation.game.len() - game(moves).len());
        }
    }
    let count = |moves| excesses.iter().filter(|&&excess| excess == moves).count();
    assert_eq!((excesses.len(), [0, 1, 2].map(count)), (60, [60, 0, 0]));
}

#[test]
fn a_fault_that_no_lane_affects_in_a_short_game_still_gets_its_board() {
    for (boards, line) in
        Boards::ALL.into_iter().flat_map(|boards| [2, 3, 4, 5].map(|line| (boards, line)))
    {
        let found = diagnosed(|moves| {
            let played = Game::after(Rules::default(), moves);
            let uncounted: usize = boards
                .sides()
                .map(|side| (played.board(side).tiles() & Cells::line(line)).len())
                .sum();
            answering(Totals { tiles: right(moves).tiles - uncounted as i128, ..right(moves) })
        });
        assert_eq!(found.pattern().boards, Some(boards), "line {line}");
    }
}

#[test]
#[cfg_attr(target_family = "wasm", ignore = "slow on one thread")]
fn unknown_faults_get_a_board_and_no_name() {
    let mut rng = SeededRng::new(5);
    let (mut located, mut all) = (0, 0);
    while all < 300 {
        let rules = Rules::ALL[all % 4 / 3];
        let fault = Fault::random(&mut rng, rules);
        let Some(found) = examine(rules, |game| fault.run(game)) else { continue };
        all += 1;
        if found.general.is_some() {
            continue;
        }
        assert_eq!(found.mistakes, [], "{fault:?}");
        assert_eq!(found.other_rules, None, "{fault:?}");
        assert!(
            found.pattern().boards.is_none_or(|boards| boards == fault.boards),
            "{fault:?}: {:?}",
            found.pattern().boards
        );
        located += usize::from(found.pattern().boards.is_some());
    }
    assert_eq!(located, 299);
}

#[test]
fn the_situation_and_what_works_are_told() {
    let model = model(Mistake::MissesSecondLine, BLUE);
    let found = diagnosed(|game| answering(model.play(game).totals()));
    let [.., MoveSummary { number: 4, side: Side::Blue, situations }] = found.pattern().moves[..]
    else {
        panic!()
    };
    assert!(
        situations.has(Situation::DoubleClear)
            && !found.pattern().works.has(Situation::DoubleClear)
    );
    for works in [Situation::OnATile, Situation::SingleClear, Situation::DoubleOverflow] {
        assert!(found.pattern().works.has(works), "{works:?}");
    }
}

#[test]
fn an_earlier_clear_is_named_when_the_damage_shows_later() {
    let model = model(Mistake::NoShiftAfterClear, GREEN);
    let found = diagnosed(|game| answering(model.play(game).totals()));
    let [MoveSummary { number: 3, side: Side::Green, situations }, _] = found.pattern().moves[..]
    else {
        panic!()
    };
    assert!(situations.has(Situation::Falling) && !found.pattern().works.has(Situation::Falling));
}

#[test]
fn nothing_is_named_or_said_to_work_unless_a_model_explains_every_answer() {
    let model = model(Mistake::OverflowOnce, GREEN);
    let found = diagnosed(|game| {
        let totals = model.play(game).totals();
        answering(Totals { score: totals.score % 256, ..totals })
    });
    assert!(found.mistakes.is_empty() && found.pattern().works == Situations::default());
}

#[test]
fn a_wrong_landing_is_never_said_to_work() {
    let model = model(Mistake::LandsInHole, GREEN);
    let found = diagnosed(|game| answering(model.play(game).totals()));
    assert!(found.mistakes.len() == 1 && !found.pattern().works.has(Situation::OnATile));
}

#[test]
fn a_slow_program_is_named_as_a_quick_one_is() {
    let (model, time) = (model(Mistake::OverflowScores, GREEN), Duration::from_secs(2));
    let found = diagnosed(|game| Outcome { time, ..answering(model.play(game).totals()) });
    assert_eq!(found.mistakes.len(), 1);
}

#[test]
fn a_rare_fault_on_the_other_board_is_not_missed() {
    let common = model(Mistake::OverflowScores, GREEN);
    let found = diagnosed(|game| {
        let on_blue = situations_in(Rules::default(), game, Side::Blue);
        let rare = on_blue.filter(|situations| {
            situations.has(Situation::DoubleClear) && situations.has(Situation::Falling)
        });
        let totals = common.play(game).totals();
        answering(Totals { score: totals.score + rare.count() as i128, ..totals })
    });
    assert_eq!(found.pattern().boards, Some(Boards::Both));
}

#[test]
fn a_solution_of_the_other_problem_is_known_even_with_a_fault_of_its_own() {
    for (own, other) in Rules::ALL.into_iter().zip(Rules::ALL.into_iter().rev()) {
        let is_wanted =
            |model: &Model| (model.mistake, model.boards) == (Mistake::OverflowOnce, GREEN);
        let faulty = Model::all(other).find(is_wanted).unwrap();
        let found = examine(own, |game| answering(faulty.play(game).totals())).unwrap();
        assert_eq!(found.other_rules, Some(other));
    }
}

#[test]
fn a_wrong_coordinate_names_no_board() {
    let found = diagnosed(|moves| {
        let misread = |block: &Move| {
            if block.shape() == Shape::Single {
                Move::new(1, block.x(), block.x()).unwrap()
            } else {
                *block
            }
        };
        answering(right(&moves.iter().map(misread).collect::<Vec<_>>()))
    });
    assert_eq!(found.pattern().boards, None);
}

#[test]
fn a_total_that_is_always_right_is_told() {
    let scoring = model(Mistake::OverflowScores, GREEN);
    assert_eq!(
        diagnosed(|game| answering(scoring.play(game).totals())).pattern().always_right,
        Some(Total::Tiles)
    );
    let capped =
        |game: &[Move]| answering(Totals { tiles: right(game).tiles.min(9), ..right(game) });
    assert_eq!(diagnosed(capped).pattern().always_right, Some(Total::Score));
}

#[test]
fn general_faults_are_told_from_mistakes() {
    let fault = |solution: fn(&[Move]) -> Outcome| diagnosed(solution).general;
    assert_eq!(fault(|_| printing("\n")), Some(GeneralFault::PrintsNothing));
    assert_eq!(fault(|_| printing("0\n2\n")), Some(GeneralFault::PrintsTheSame));
    assert_eq!(fault(|_| printing("0\n4\n")), Some(GeneralFault::PrintsTheSame));
    assert_eq!(
        fault(|game| printing(&format!("{}.0 {}.0", right(game).score, right(game).tiles))),
        Some(GeneralFault::PrintsNoAnswer)
    );
    assert_eq!(fault(|_| crashing()), Some(GeneralFault::NeverFinishes));
    let fails_at_the_end = |game: &[Move]| Outcome {
        ending: Ending::Crashed(Crash::Exit(1)),
        ..answering(right(game))
    };
    assert_eq!(fault(fails_at_the_end), Some(GeneralFault::FailsAfterAnswering));
    assert_eq!(fault(|_| hanging()), Some(GeneralFault::NeverFinishes));
    assert_eq!(
        fault(|game| printing(&format!("{} {}", right(game).tiles, right(game).score))),
        Some(GeneralFault::SwapsTheTotals)
    );
    assert_eq!(
        fault(|game| printing(&format!("{} {} 77", right(game).score, right(game).tiles))),
        Some(GeneralFault::PrintsMoreAfterwards)
    );
}

#[test]
fn one_odd_run_does_not_put_the_fault_on_the_other_board() {
    let faulty = model(Mistake::OverflowScores, GREEN);
    for (odd_run, odd) in (0..20).flat_map(|run| [(run, hanging()), (run, crashing())]) {
        let runs = AtomicU32::new(u32::MAX / 2);
        let solution = Fake(|game: &[Move]| match runs.fetch_add(1, Relaxed) == odd_run {
            true => odd.clone(),
            false => answering(faulty.play(game).totals()),
        });
        let mut runner = runner(&solution, Rules::default());
        let found = find_counterexample(&mut runner).unwrap();
        runs.store(0, Relaxed);
        assert_ne!(
            Found::of(&mut runner, found).unwrap().pattern().boards,
            Some(BLUE),
            "{odd_run}"
        );
    }
}

#[test]
fn a_hang_is_located_in_under_three_time_limits() {
    let solution = Timed::new(Fake(|game: &[Move]| {
        let mut played = situations_in(Rules::default(), game, Side::Blue);
        if played.any(|situations| situations.has(Situation::DoubleOverflow)) {
            hanging()
        } else {
            answering(right(game))
        }
    }));
    let mut runner = runner(&solution, Rules::default());
    let found = find_counterexample(&mut runner).unwrap();
    assert_eq!(Found::of(&mut runner, found).unwrap().pattern().boards, Some(BLUE));
    assert_eq!(solution.time(), Duration::from_millis(12_790));
}

#[test]
fn a_program_that_always_hangs_waits_out_the_time_limit_once() {
    let solution = Timed::new(Fake(|_: &[Move]| hanging()));
    let mut runner = runner(&solution, Rules::default());
    let found = find_counterexample(&mut runner).unwrap();
    assert_eq!(found.observation.outcome.time, runner.limits().time);
    Found::of(&mut runner, found).unwrap();
    assert_eq!(solution.time(), Duration::from_millis(8_756));
}

#[test]
fn a_hang_is_put_down_to_the_same_boards_however_slowly_the_program_starts() {
    let mut named = Vec::new();
    for milliseconds in [1, 30, 400] {
        let found = diagnosed(|moves| {
            let mut played = Game::new(Rules::default());
            let mut overflows = |&block: &Move| {
                let turn = played.play(block);
                let mut steps = Side::BOTH.into_iter().flat_map(|side| turn.steps(side));
                steps.any(|step| matches!(step.event, Event::Overflowed { .. }))
            };
            let time = Duration::from_millis(milliseconds);
            if moves.iter().any(&mut overflows) {
                hanging()
            } else {
                Outcome { time, ..answering(right(moves)) }
            }
        });
        named.push(found.pattern().boards);
    }
    named.dedup();
    assert_eq!(named, [Some(Boards::Both)]);
}

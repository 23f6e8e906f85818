//! Watching the boards of a program that seems right, while it plays the suite's tour.
//!
//! A spoiled board is often pushed out again before any total shows it. A board that differs is only
//! a lead, since some right programs keep junk in cells that they never read. It is the program
//! itself that has to print a wrong answer, in a game that is made to bring the difference out.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::comparison::{Outcome, tests};
use super::recording::{Recorder, Recording};
use crate::analysis::inspection::boards::{Reader, Watchlist, telling_moves};
use crate::analysis::inspection::inspector::Inspector;
use crate::analysis::inspection::survey::Survey;
use crate::analysis::instrumenter::{Instrumenter, Probe};
use crate::engine::{Move, Side};
use crate::judge::{Context, Routes, Suite, game_giving};
use crate::languages::{Detail, UNLIMITED_STEPS};
use crate::run::{LONGEST_GAME, Observation, Result, Runner, Start};

/// This game of the suite has 200 moves, and every kind of event.
const TRIAL_GAME: usize = 9;

pub(crate) struct Watcher<'a> {
    instrumenter: &'a dyn Instrumenter,
    probe: Box<dyn Probe + 'a>,
    watchlist: Watchlist,
    /// Whether the copy has failed to play some game, whose boards were then not seen.
    has_missed_a_game: AtomicBool,
}

impl<'a> Watcher<'a> {
    /// There is none unless the boards can be read, and are right in a first game.
    pub fn new(
        instrumenter: &'a dyn Instrumenter,
        probe: Box<dyn Probe + 'a>,
        runner: &Runner,
        context: &Context,
    ) -> Option<Self> {
        let (inspector, rules) = (Inspector { instrumenter, runner, context }, runner.rules());
        let survey = Survey::of_whole_games(inspector, &*probe).ok()?;
        let watchlist = Reader::find(rules, &survey)?.watchlist(&survey)?;
        let watchlist = Watchlist { score: Vec::new(), ..watchlist };
        let watcher = Self { instrumenter, probe, watchlist, has_missed_a_game: false.into() };
        let game = &Suite::of(rules).case(TRIAL_GAME).game;
        let recording = watcher.record(inspector, game, Detail::Moves).ok()?;
        is_right(inspector, &recording, &vec![true; game.len()]).then_some(watcher)
    }

    /// A run of `game` that passes, or else a run of the program itself, of that game or another.
    /// The boards are looked at after the moves that are `wanted`.
    pub fn play(
        &self,
        runner: &Runner,
        context: &Context,
        game: &[Move],
        wanted: &[bool],
    ) -> Result<Observation> {
        let inspector = Inspector { instrumenter: self.instrumenter, runner, context };
        // With undefined behaviour, the copy's answer says little of the program's.
        let can_stand_in = !self.instrumenter.has_undefined_behaviour();
        if !can_stand_in && !wanted.contains(&true) {
            return runner.run(game, Start::Warm);
        }
        let recording = self.record(inspector, game, Detail::SomeMoves(wanted)).ok();
        let is_whole = |own: &Recording| own.seen.passed() && own.moves.len() == game.len();
        match recording.filter(is_whole) {
            None => self.has_missed_a_game.store(true, Relaxed),
            Some(recording) if !is_right(inspector, &recording, wanted) => {
                let in_full = self.record(inspector, game, Detail::Moves);
                for lead in in_full.iter().flat_map(|recording| leads(inspector, recording)) {
                    let seen = runner.run(&lead, Start::Warm)?;
                    if !seen.passed() {
                        return Ok(seen);
                    }
                }
            }
            Some(recording) if can_stand_in => {
                return Ok(runner.count(recording.seen));
            }
            Some(_) => {}
        }
        runner.run(game, Start::Warm)
    }

    pub fn has_seen_every_game(&self) -> bool {
        !self.has_missed_a_game.load(Relaxed)
    }

    fn record(&self, inspector: Inspector, game: &[Move], detail: Detail) -> Result<Recording> {
        let (probe, watchlist) = (&*self.probe, &self.watchlist);
        Recorder { inspector, probe, watchlist, most_steps: UNLIMITED_STEPS }.record(game, detail)
    }
}

fn is_right(inspector: Inspector, recording: &Recording, wanted: &[bool]) -> bool {
    let (states, game) = (Routes::of(inspector.runner.rules()).states(), &recording.seen.game);
    let has_right_boards = |side: Side| {
        let mut state = 0;
        game.iter().zip(&recording.moves).zip(wanted).all(|((&block, played), is_wanted)| {
            state = states.transition(state, side.piece(block)).to;
            !is_wanted || played.held[side] == Some(states.board(state).tiles())
        })
    };
    recording.seen.passed()
        && recording.moves.len() == game.len()
        && Side::BOTH.into_iter().all(has_right_boards)
}

/// Games in which the first wrong board would make a total wrong: by the shortest route to it, and
/// by the way that it really came about.
fn leads(inspector: Inspector, recording: &Recording) -> Vec<Vec<Move>> {
    let (rules, routes) = (inspector.runner.rules(), Routes::of(inspector.runner.rules()));
    let wrong = tests(rules, recording).into_iter().find(|test| test.result == Outcome::WrongBoard);
    let Some((test, held)) =
        wrong.and_then(|test| Some((test, recording.moves[test.index].held[test.side]?)))
    else {
        return Vec::new();
    };
    let (side, real) = (test.side, &recording.seen.game[..=test.index]);
    let route = routes.to(side, routes.state_after(side, &real[..test.index]));
    let short = [route, game_giving(side, &[test.transition.piece])].concat();
    let continued =
        |game: &[Move]| Some([game, &telling_moves(rules, game, side, held, usize::MAX)?].concat());
    let games = [continued(&short), continued(real), Some(real.to_vec())];
    games.into_iter().flatten().filter(|game| game.len() <= LONGEST_GAME).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::FakeSource;
    use crate::check::Options;
    use crate::engine::{Answer, Rules};
    use crate::judge::first_takings;
    use crate::report::Verdict;
    use crate::run::Failure;
    use crate::testing::{OneTransition, checked, context, runner};

    const RULES: Rules = Rules::LinesShift;

    /// Of the first so many faults of each kind, those that no total in the suite shows.
    fn unseen_in_totals(count: usize) -> [Vec<FakeSource>; 2] {
        let games = Suite::of(RULES).cases().map(|case| &case.game);
        let answered: Vec<_> = games.map(|game| (game, Answer::of(RULES, game).into())).collect();
        let is_unseen = |fault: &OneTransition| {
            answered.iter().all(|(game, right)| fault.totals(game) == *right)
        };
        let source = |fault| FakeSource { one_transition: Some(fault), ..FakeSource::new("", &[]) };
        OneTransition::damaging()
            .map(|faults| faults.take(count).filter(is_unseen).map(source).collect())
    }

    #[test]
    #[cfg_attr(target_family = "wasm", ignore = "slow on one thread")]
    fn every_board_that_is_damaged_in_one_transition_is_caught() {
        let games = Suite::of(RULES).cases().skip(Suite::GAMES - Suite::TOUR_GAMES);
        let tour: Vec<_> = games.map(|case| &case.game[..]).collect();
        let wanted = first_takings(RULES, &tour);
        let is_caught = |source: &&FakeSource| {
            let (runner, fault) = (&runner(*source, RULES), source.one_transition.unwrap());
            let watcher = Watcher::new(
                *source,
                source.light_probe(&context().cancel).unwrap().unwrap(),
                runner,
                &context(),
            );
            let routes = Routes::of(RULES);
            let differs = |game: &&[Move]| {
                let mut state = 0;
                fault.play(fault.side, game).zip(*game).any(|((held, _), &block)| {
                    state = routes.states().transition(state, fault.side.piece(block)).to;
                    held != routes.states().board(state).tiles()
                })
            };
            let first = tour.iter().position(differs).unwrap();
            let seen =
                watcher.unwrap().play(runner, &context(), tour[first], &wanted[first]).unwrap();
            seen.got == Some(fault.totals(&seen.game)) && !seen.passed()
        };
        let counts = unseen_in_totals(1000)
            .map(|sources| (sources.len(), sources.iter().filter(is_caught).count()));
        assert_eq!(counts, [(13, 13), (131, 131)]);
    }

    #[test]
    #[cfg_attr(target_family = "wasm", ignore = "slow on one thread")]
    fn a_check_watches_the_boards_unless_it_is_told_not_to_inspect() {
        let [_, sources] = unseen_in_totals(20);
        let verdict = |skips_inspection| {
            checked(&sources[0], &Options { skips_inspection, ..Options::default() }).verdict()
        };
        assert_eq!(
            [false, true].map(verdict),
            [Verdict::Failed(Failure::WrongAnswer), Verdict::Passed]
        );
    }
}

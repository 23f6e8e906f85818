//! Short games that sort edits into hopeless ones, partial ones, and those worth proving.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::analysis::inspection::inspector::Inspector;
use crate::analysis::inspection::survey::Survey;
use crate::analysis::instrumenter::Variants;
use crate::engine::Move;
use crate::judge::{SeededRng, Suite};
use crate::report::{Fault, Following};
use crate::run::{Observation, Result, Start, in_parallel};

/// Random games are fair to every edit. The shrinker's failures are all much like one another.
const LONGER_LENGTHS: [usize; 8] = [3, 6, 8, 10, 12, 16, 24, 40];
/// These stand in for the games that following would have made.
const SHORT_LENGTHS: [usize; 14] = [1, 1, 2, 2, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10];
/// These games of the suite have 50 and 200 moves, and many rare events.
const FROM_THE_SUITE: [usize; 2] = [6, 9];
/// An edit may take this many times the steps that the original does.
const HEADROOM: u64 = 4;
/// After so many failures in a row, the longer games are taken to fail too.
const MOST_IN_A_ROW: usize = 6;

/// A search ends after this much work, which is counted in runs.
const MOST_WORK: usize = 3_600;
const RUNS_IN_A_BUILD: usize = 150;
/// A run costs one more for every so many moves.
const MOVES_IN_A_RUN: usize = 40;
/// A run that its steps did not stop has used up a whole limit, and costs this many.
const RUNS_IN_A_LIMIT: usize = 300;

pub(super) struct Screening<'a> {
    inspector: Inspector<'a>,
    /// These are the shortest first, after the counterexample.
    games: Vec<Vec<Move>>,
    steps_per_move: u64,
    work: AtomicUsize,
}

/// One of the programs that a copy can play as.
#[derive(Clone, Copy)]
pub(super) struct Variant<'a> {
    pub(super) copy: &'a dyn Variants,
    pub(super) index: usize,
}

/// Whether a program passes each game of a screening, as far as that went when it played.
#[derive(Clone, Default)]
pub(super) struct Results(Vec<bool>);

impl Results {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn passes(&self, game: usize) -> bool {
        self.0.get(game) == Some(&true)
    }

    pub(super) fn passed(&self) -> usize {
        self.0.iter().filter(|&&passed| passed).count()
    }

    pub(super) fn failures(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&game| !self.0[game])
    }

    pub(super) fn are_all_right(&self) -> bool {
        self.failures().next().is_none()
    }

    /// The games that this passes and `other` fails.
    pub(super) fn gains_over(&self, other: &Self) -> Vec<usize> {
        other.failures().filter(|&game| self.passes(game)).collect()
    }
}

impl<'a> Screening<'a> {
    pub(super) fn new(
        inspector: Inspector<'a>,
        survey: &Survey,
        following: Option<&Following>,
    ) -> Self {
        let (rules, rng) = (inspector.runner.rules(), &mut SeededRng::new(5));
        let mut games: Vec<_> = match following {
            Some(Following { faults, right_games, .. }) => {
                let wrong = faults.iter().flat_map(games_of).map(<[_]>::to_vec);
                wrong.chain(right_games.iter().cloned()).collect()
            }
            None => {
                let failing =
                    survey.games.iter().map(|own| own.iter().find(|it| !it.seen.passed()));
                let failing = failing.flatten().map(|sample| sample.seen.game.clone());
                failing.chain(SHORT_LENGTHS.map(|moves| rng.eventful_game(rules, moves))).collect()
            }
        };
        games.extend(LONGER_LENGTHS.map(|moves| rng.eventful_game(rules, moves)));
        games.extend(FROM_THE_SUITE.map(|index| Suite::of(rules).case(index).game.clone()));
        games.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        games.dedup();
        let counterexample = &survey.counterexample().seen.game;
        games.retain(|game| game != counterexample);
        games.insert(0, counterexample.clone());

        let steps_per_move = survey.steps_per_move().max(1_000);
        Self { inspector, games, steps_per_move, work: 0.into() }
    }

    pub(super) fn game(&self, index: usize) -> &[Move] {
        &self.games[index]
    }

    /// The games that show a fault, its own first.
    pub(super) fn showing(&self, fault: &Fault) -> Vec<usize> {
        games_of(fault).filter_map(|own| self.games.iter().position(|game| game == own)).collect()
    }

    pub(super) fn is_spent(&self) -> bool {
        self.work.load(Relaxed) > MOST_WORK
    }

    pub(super) fn count_a_build(&self) {
        self.work.fetch_add(RUNS_IN_A_BUILD, Relaxed);
    }

    /// A game that refuted one survivor is likely to refute the next. `results` are that survivor's.
    /// If it has passed the game as a variant, none of them can be trusted.
    pub(super) fn add(&mut self, game: &[Move], results: &mut Results) {
        if self.games.iter().any(|known| known == game) {
            *results = Results::default();
        } else {
            self.games.push(game.to_vec());
            results.0.push(false);
        }
    }

    fn passes(&self, Variant { copy, index }: Variant, game: usize) -> Result<bool> {
        let game = self.game(game);
        let most_steps = HEADROOM * self.steps_per_move * (game.len() as u64 + 1);
        let outcome = copy.run(index, self.inspector.trial(game, most_steps))?;
        let seen = Observation::new(self.inspector.runner.rules(), game, outcome, Start::Warm);
        let start = if seen.reached_a_limit() { RUNS_IN_A_LIMIT } else { 1 };
        self.work.fetch_add(start + game.len() / MOVES_IN_A_RUN, Relaxed);
        Ok(seen.passed())
    }

    /// Plays every game that is not among the `earlier` results.
    pub(super) fn complete(&self, variant: Variant, earlier: &Results) -> Result<Results> {
        let games: Vec<usize> = (earlier.0.len()..self.games.len()).collect();
        let play = |&game: &usize| self.passes(variant, game);
        let later = in_parallel(self.inspector.context.executor, &games, play)?;
        Ok(Results([&earlier.0[..], &later].concat()))
    }

    /// The results of a variant that may improve on `base`. They are `None` if it fails `target`, or
    /// spoils two games. One is forgiven, since two faults can cancel out.
    pub(super) fn compare(
        &self,
        variant: Variant,
        target: usize,
        base: &Results,
    ) -> Result<Option<Results>> {
        if !self.passes(variant, target)? {
            return Ok(None);
        }
        let others = (0..self.games.len()).filter(|&game| game != target);
        let (passed, failed): (Vec<_>, Vec<_>) = others.partition(|&game| base.passes(game));
        let (mut results, mut spoiled) = (vec![false; self.games.len()], 0);
        results[target] = true;
        // Longer games are likelier to be spoiled.
        for game in passed.into_iter().rev() {
            results[game] = self.passes(variant, game)?;
            spoiled += usize::from(!results[game]);
            if spoiled > 1 {
                return Ok(None);
            }
        }
        let mut in_a_row = 0;
        for game in failed {
            results[game] = self.passes(variant, game)?;
            in_a_row = if results[game] { 0 } else { in_a_row + 1 };
            if in_a_row == MOST_IN_A_ROW {
                break;
            }
        }
        Ok(Some(Results(results)))
    }
}

fn games_of(fault: &Fault) -> impl Iterator<Item = &[Move]> {
    [&fault.game[..]].into_iter().chain(fault.examples.iter().map(|example| &example.game[..]))
}

//! Runs the passes in their order, within a budget, and keeps the shortest game that fails.

use std::sync::Arc;

use super::passes::{self, Bisection, Deletion, Halving, Pass};
use super::ranking::Ranking;
use super::{events, shorter};
use crate::engine::{Move, Side};
use crate::judge::context::Context;
use crate::judge::games::{Routes, highest_scoring, isolate};
use crate::report::Progress;
use crate::run::{BudgetedRunner, Failure, LONG, Observation, RunError, Runner, Usage};

pub(super) const BUDGET: Usage = Usage { runs: 600, moves: 400_000, stopped: 30 };

/// So many games may be run side by side. It divides the number of legal moves.
const AHEAD: usize = 8;

/// The search among games of so many moves ends after this many in a row have passed. The least is
/// the number of legal moves, so a game of two moves is proved shortest.
pub(super) fn misses(moves: usize) -> usize {
    Move::ALL.len() * if moves <= 2 { 1 } else { 2 }
}

/// Why the passes were not finished.
pub(super) enum Stop {
    BudgetSpent,
    /// The timeout is no hang: time grows with length, and there is no sharp edge to find.
    MerelySlow,
    Error(RunError),
}

pub(super) struct Shrinker<'a, 'solution> {
    runner: BudgetedRunner<'a, 'solution>,
    routes: &'a Routes,
    failure: Failure,
    /// The run of the shortest game that has ended in `failure`.
    pub(super) best: Arc<Observation>,
    context: &'a Context<'a>,
}

impl<'a, 'solution> Shrinker<'a, 'solution> {
    pub(super) fn new(
        runner: &'a mut Runner<'solution>,
        failure: Failure,
        best: Arc<Observation>,
        context: &'a Context<'a>,
    ) -> Self {
        let routes = Routes::of(runner.rules());
        let runner = BudgetedRunner::new(runner, BUDGET, failure);
        Self { runner, routes, failure, best, context }
    }

    /// Goes round the passes, cheapest first, until none of them helps.
    pub(super) fn run(&mut self) -> Result<(), Stop> {
        if self.failure == Failure::TimeLimit {
            self.halve()?;
        }
        self.apply(Bisection::default())?;
        self.take_shortcut()?;
        if self.len() > LONG && self.fails(&highest_scoring(self.len()))? {
            // A counter that is too narrow overflows soonest in this game.
            self.apply(Bisection::default())?;
        }
        loop {
            let before = self.len();
            self.apply(Deletion::new(before))?;
            if self.len() > LONG {
                return Ok(());
            }
            self.take_shortcut()?;
            if self.len() == before && !self.search()? {
                self.isolate_each_board()?;
                if !self.any_fails(passes::prefixes(&self.best.game.clone()))? {
                    return Ok(());
                }
            }
        }
    }

    fn len(&self) -> usize {
        self.best.game.len()
    }

    pub(super) fn apply(&mut self, mut pass: impl Pass) -> Result<(), Stop> {
        while let Some(game) = pass.propose(&self.best.game) {
            if !self.fails(&game)? {
                pass.reject(&game);
            }
        }
        Ok(())
    }

    /// A slow half says nothing yet, since another half may show a true hang.
    fn halve(&mut self) -> Result<(), Stop> {
        let mut halving = Halving::new(self.routes);
        while let Some(game) = halving.propose(&self.best.game) {
            match self.fails(&game) {
                Ok(true) => {}
                Ok(false) | Err(Stop::MerelySlow) => halving.reject(&game),
                Err(stop) => return Err(stop),
            }
        }
        Ok(())
    }

    pub(super) fn take_shortcut(&mut self) -> Result<bool, Stop> {
        self.any_fails(passes::shortcuts(self.routes, &self.best.game.clone()))
    }

    /// Returns whether it found a shorter game.
    pub(super) fn search(&mut self) -> Result<bool, Stop> {
        let (rules, game) = (self.runner.rules(), &self.best.game);
        let (moves, candidates) = (game.len() - 1, shorter::games(self.routes, game));
        let mut ranking = Ranking::new(rules, game, candidates.clone());
        ranking.learn_from(self.runner.observations(), self.failure);
        // Each is chosen as if those before it had passed, since the search ends if one has not.
        for _ in 0..misses(moves) / AHEAD {
            let mut games = Vec::new();
            while games.len() < AHEAD
                && let Some(game) =
                    ranking.find(|game| self.runner.known(game).is_none() && !games.contains(game))
            {
                ranking.passed(&game);
                games.push(game);
            }
            if self.any_fails(games)? {
                return Ok(true);
            }
        }
        let eventful = events::untried(rules, candidates, self.runner.observations(), moves);
        self.any_fails(eventful.take(misses(moves)))
    }

    /// It is not known which board is at fault, so each is tried. The game that still fails is
    /// kept.
    fn isolate_each_board(&mut self) -> Result<(), Stop> {
        for side in [Side::Blue, Side::Green] {
            self.fails(&isolate(side, self.runner.rules(), &self.best.game))?;
        }
        Ok(())
    }

    /// Stops at the first game that fails.
    pub(super) fn any_fails(
        &mut self,
        games: impl IntoIterator<Item = Vec<Move>>,
    ) -> Result<bool, Stop> {
        let mut games = games.into_iter().peekable();
        while games.peek().is_some() {
            let next: Vec<_> = games.by_ref().take(AHEAD).collect();
            self.runner.run_ahead(&next, self.context.executor).map_err(Stop::Error)?;
            for game in next {
                if self.fails(&game)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Tries a game, and keeps it if it fails in the right way. It must be no longer than the best.
    fn fails(&mut self, game: &[Move]) -> Result<bool, Stop> {
        if game.is_empty() {
            return Ok(false);
        }
        self.context.progress(Progress::Shrinking { moves: game.len() });
        let seen = self.runner.observe(game).map_err(Stop::Error)?.ok_or(Stop::BudgetSpent)?;
        if seen.failure() == Some(self.failure) {
            self.best = seen;
            Ok(true)
        } else if self.failure == Failure::TimeLimit && self.is_nearly_too_slow(&seen) {
            Err(Stop::MerelySlow)
        } else {
            Ok(false)
        }
    }

    /// Whether a long game that passed was so slow that, at its pace, the best would take over half
    /// of its timeout, and not because every run is that slow.
    fn is_nearly_too_slow(&self, seen: &Observation) -> bool {
        let quickest = self.runner.observations().iter().map(|run| run.outcome.duration()).min();
        let (time, moves) = (seen.outcome.duration(), seen.game.len());
        moves > LONG
            && 2 * time * self.len() as u32 > self.runner.timeout(self.len()) * moves as u32
            && quickest.is_some_and(|quickest| time > 2 * quickest)
    }
}

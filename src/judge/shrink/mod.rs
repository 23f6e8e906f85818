//! From a failing game to the shortest one that fails in the same way.
//!
//! Each stage uses something known about the game:
//!
//! 1. *Prefix.* Totals can be asked for after any move, so bisection finds a move that goes wrong.
//! 2. *Shortcut.* The boards are independent and no state is far from empty, so all but the last
//!    few moves can be replaced by the shortest route to where one board stood.
//! 3. *Deletion* of runs of moves, and then of single ones.
//! 4. *Search* among all shorter games, likeliest first ([`suspects`]). This finds what deletion
//!    cannot, such as one domino that does the work of two blocks.
//! 5. *Quietening* ([`quiet`]) leaves the length alone, and takes away what would distract a reader.

mod quiet;
mod shorter;
mod suspects;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use super::routes::Routes;
use super::suite::highest_scoring;
use super::{Budget, Failure, Lab, Observation};
use crate::rules::{Move, Side};
use crate::runner::Error;
pub(crate) use quiet::quietly;
use suspects::Suspects;

/// Any state is reached in well under this many moves. A game that must be longer fails because of
/// its length, and not because of a position.
pub(crate) const LONG: usize = 40;

const MOST_RUNS: u32 = 400;
const MOST_TIME: Duration = Duration::from_secs(60);
/// For the timeouts before and after shrinking too. With a diagnosis, a hang costs under 30 s.
const MOST_TIME_FOR_A_HANG: Duration = Duration::from_secs(21);

/// The search ends after this many games in a row have passed. It is the number of legal moves, so
/// a game of two moves is proved shortest.
const MISSES: usize = Move::ALL.len();

/// Why shrinking stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shrunk {
    /// Nothing shorter was found.
    Fully,
    /// Only long games fail.
    ToALongGame,
    AsFarAsTimeAllowed,
}

pub(super) fn shrink(
    lab: &mut Lab,
    routes: &Routes,
    failure: Failure,
    first: &Arc<Observation>,
) -> Result<(Arc<Observation>, Shrunk), Error> {
    let mut shrinker = Shrinker::new(lab, routes, failure, Arc::clone(first));
    let shrunk = match shrinker.run() {
        Ok(()) if shrinker.len() > LONG => Shrunk::ToALongGame,
        Ok(()) => Shrunk::Fully,
        Err(Stop::Spent) => Shrunk::AsFarAsTimeAllowed,
        Err(Stop::MerelySlow) => return Ok((Arc::clone(first), Shrunk::ToALongGame)),
        Err(Stop::Failed(error)) => return Err(error),
    };
    Ok((shrinker.best, shrunk))
}

enum Stop {
    Spent,
    /// The timeout is no hang: time grows with length, and there is no sharp edge to find.
    MerelySlow,
    Failed(Error),
}

struct Shrinker<'a, 'solution> {
    lab: &'a mut Lab<'solution>,
    routes: &'a Routes,
    failure: Failure,
    best: Arc<Observation>,
    patience: Option<Duration>,
    budget: Budget,
}

impl<'a, 'solution> Shrinker<'a, 'solution> {
    fn new(
        lab: &'a mut Lab<'solution>,
        routes: &'a Routes,
        failure: Failure,
        best: Arc<Observation>,
    ) -> Self {
        let time = if failure.is_limit() {
            // The first timeout, its confirmation and the final rerun each take the whole limit.
            MOST_TIME_FOR_A_HANG.saturating_sub(3 * lab.time_limit()).max(MOST_TIME_FOR_A_HANG / 4)
        } else {
            MOST_TIME
        };
        let budget = lab.budget(MOST_RUNS, time);
        Self { patience: lab.patience(failure), lab, routes, failure, best, budget }
    }

    fn run(&mut self) -> Result<(), Stop> {
        self.cut_to_prefix()?;
        self.take_shortcut()?;
        if self.len() > LONG && self.fails(&highest_scoring(self.len()))? {
            // A counter that is too narrow overflows soonest in this game.
            self.cut_to_prefix()?;
        }
        loop {
            let before = self.len();
            self.delete()?;
            if self.len() > LONG {
                return Ok(());
            }
            self.take_shortcut()?;
            if self.len() == before && !self.search()? {
                self.quieten()?;
                if !self.find_earlier_failure()? {
                    return Ok(());
                }
            }
        }
    }

    fn len(&self) -> usize {
        self.best.game.len()
    }

    /// Tries a game, and keeps it if it fails in the right way. It must be no longer than the best.
    fn fails(&mut self, game: &[Move]) -> Result<bool, Stop> {
        if game.is_empty() {
            return Ok(false);
        } else if !self.lab.can_afford(game, self.budget) {
            return Err(Stop::Spent);
        }
        let observation = self.lab.observe(game, self.patience).map_err(Stop::Failed)?;
        let fails = observation.failure() == Some(self.failure);
        if fails {
            self.best = observation;
        } else if self.failure == Failure::TimeLimit && self.is_nearly_too_slow(&observation) {
            return Err(Stop::MerelySlow);
        }
        Ok(fails)
    }

    fn is_nearly_too_slow(&self, seen: &Observation) -> bool {
        let allowed = self.patience.unwrap_or(Duration::MAX).min(self.lab.time_limit());
        let quickest = self.lab.observations().iter().map(|it| it.outcome.time).min();
        let time = seen.outcome.time;
        seen.game.len() > LONG && 2 * time > allowed && quickest.is_some_and(|it| time > 2 * it)
    }

    fn cut_to_prefix(&mut self) -> Result<(), Stop> {
        let game = self.best.game.clone();
        let mut passing = 0;
        while self.len() > passing + 1 {
            let middle = usize::midpoint(passing, self.len());
            if !self.fails(&game[..middle])? {
                passing = middle;
            }
        }
        Ok(())
    }

    /// A wrong total can come right again, so bisection may have passed an earlier failure.
    fn find_earlier_failure(&mut self) -> Result<bool, Stop> {
        let game = self.best.game.clone();
        self.any_fails((1..game.len()).map(|end| game[..end].to_vec()))
    }

    /// Keeps ever more of the last moves, until they fail after a shortest route or on their own.
    fn take_shortcut(&mut self) -> Result<bool, Stop> {
        let (game, routes) = (self.best.game.clone(), self.routes);
        let lengths = [1, 2, 3, 4, 6, 8, 12, 16, 24, LONG, 100, 400];
        let candidates = lengths.into_iter().filter(|&kept| kept < game.len()).flat_map(|kept| {
            let (start, end) = game.split_at(game.len() - kept);
            let routes = Side::BOTH.map(|side| routes.to(side, routes.state_after(side, start)));
            let mut candidates = routes.map(|route| [&route, end].concat()).to_vec();
            candidates.sort_by_key(Vec::len);
            // A fault that involves both boards needs both to stand as they did.
            candidates.extend((kept > 4).then(|| end.to_vec()));
            candidates
        });
        self.any_fails(candidates.filter(|candidate| candidate.len() < game.len()))
    }

    /// One pass with runs of each size. A long game that loses no large run is left as it is.
    fn delete(&mut self) -> Result<(), Stop> {
        let mut size = self.len() / 2;
        while size > 0 && (self.len() <= LONG || size >= self.len() / 16) {
            let mut start = 0;
            while start + size <= self.len() {
                let game = &self.best.game;
                if !self.fails(&[&game[..start], &game[start + size..]].concat())? {
                    start += size;
                }
            }
            size /= 2;
        }
        Ok(())
    }

    fn search(&mut self) -> Result<bool, Stop> {
        let candidates = shorter::games(self.routes, &self.best.game);
        let mut suspects = Suspects::new(self.lab, self.failure, &self.best.game, candidates);
        for _ in 0..MISSES {
            let Some(game) = suspects.take_likeliest(self.lab) else { break };
            if self.fails(&game)? {
                return Ok(true);
            }
            suspects.passed(&game);
        }
        Ok(false)
    }

    /// Makes as little as possible happen on each board in turn, so that what is left matters.
    fn quieten(&mut self) -> Result<(), Stop> {
        for side in Side::BOTH {
            self.fails(&quiet::on(side, self.lab.rules(), &self.best.game))?;
        }
        Ok(())
    }

    fn any_fails(&mut self, games: impl IntoIterator<Item = Vec<Move>>) -> Result<bool, Stop> {
        for game in games {
            if self.fails(&game)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

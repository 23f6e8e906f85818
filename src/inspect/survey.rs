//! Short games on the probe, move by move.
//!
//! A probe shows only how a game ends. So each game is played once for every one of its moves, cut
//! off there, and what one move did is the difference between two runs.

use super::{Inspector, Probe, Strictness, Trace, Trial, Undefined, is_long};
use crate::check::in_parallel;
use crate::error::RunError;
use crate::games::SeededRng;
use crate::rules::Move;
use crate::solution::{Ending, Observation, Request, Runner, Start};

/// The lengths of the random games. A wrong program is right in most of the short ones, which
/// gives its boards away. The longer ones reach clears and overflows.
const LENGTHS: [usize; 16] = [10, 10, 10, 8, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2];
/// So many of the other failing games that are known are played too, if they are as short as this.
const OTHER_FAILURES: (usize, usize) = (4, 8);

pub(super) struct Survey {
    /// The runs of each game, from its first move until it ends or fails to finish. The first game
    /// is the counterexample. If that is long, it is run only whole.
    pub(super) games: Vec<Vec<Sample>>,
}

/// A probe, and the survey that was taken on it.
type Surveyed<'a> = (Box<dyn Probe + 'a>, Survey);

/// One run of the probe.
pub(super) struct Sample {
    pub(super) seen: Observation,
    pub(super) trace: Trace,
}

impl Survey {
    /// Builds a probe and takes a survey on it. If that stops at a container's bad index, another
    /// is built that goes on as the original does, and the two surveys are merged.
    pub(super) fn with_a_probe<'a>(
        inspector: Inspector<'a>,
        failing: &Observation,
    ) -> Result<Option<Surveyed<'a>>, RunError> {
        let survey = |strictness| {
            let Some(probe) = inspector.subject.probe(
                inspector.subject.text(),
                strictness,
                &inspector.context.cancel,
            )?
            else {
                return Ok(None);
            };
            Self::take(inspector, &*probe, &failing.game).map(|survey| Some((probe, survey)))
        };
        let Some((probe, strict)) = survey(Strictness::Strict)? else { return Ok(None) };
        if !strict.samples().any(|sample| sample.out_of_range().is_some()) {
            return Ok(Some((probe, strict)));
        }
        let Some((probe, mut lenient)) = survey(Strictness::Lenient)? else { return Ok(None) };
        for (stopped, samples) in strict.games.iter().zip(&mut lenient.games) {
            let found = stopped.last().and_then(Sample::out_of_range);
            for sample in samples.iter_mut().skip(stopped.len() - 1) {
                sample.trace.undefined.extend(found.cloned());
            }
        }
        Ok(Some((probe, lenient)))
    }

    pub(super) fn take(
        inspector: Inspector,
        probe: &dyn Probe,
        failing: &[Move],
    ) -> Result<Self, RunError> {
        let mut games = vec![failing.to_vec()];
        if !is_long(failing) {
            games.push(failing.iter().map(|block| block.mirrored()).collect());
        }
        let (most, moves) = OTHER_FAILURES;
        let is_wanted = |seen: &Observation| {
            !seen.passed() && seen.game.len() <= moves && !seen.game.starts_with(failing)
        };
        let others = inspector.runner.observations().iter().filter(|seen| is_wanted(seen));
        games.extend(others.take(most).map(|seen| seen.game.clone()));
        let rng = &mut SeededRng::new(3);
        games.extend(LENGTHS.map(|moves| rng.eventful_game(inspector.runner.rules(), moves)));

        let games = in_parallel(inspector.context.executor, &games, |game| {
            inspector.play_by_moves(probe, game)
        })?;
        Ok(Self { games })
    }

    pub(super) fn samples(&self) -> impl Iterator<Item = &Sample> + Clone {
        self.games.iter().flatten()
    }

    /// The last run of the counterexample.
    pub(super) fn counterexample(&self) -> &Sample {
        self.games[0].last().expect("a game has a move")
    }

    /// Whether the probe went as the original did, in `failing` and in every other game that both
    /// have played.
    pub(super) fn is_faithful(&self, runner: &Runner, failing: &Observation) -> bool {
        let agrees =
            |it: &Sample| runner.known(&it.seen.game).is_none_or(|own| it.agrees_with(own));
        self.counterexample().agrees_with(failing) && self.samples().all(agrees)
    }
}

impl Sample {
    fn out_of_range(&self) -> Option<&(usize, Undefined)> {
        self.trace.undefined.iter().find(|(_, what)| *what == Undefined::OutOfRange)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.seen.outcome.ending == Ending::Finished && !self.trace.is_out_of_steps
    }

    /// A probe ends a crash or a hang in its own way, so any two unfinished runs agree.
    pub(super) fn agrees_with(&self, original: &Observation) -> bool {
        match original.outcome.ending {
            Ending::Finished => self.is_finished() && self.seen.got == original.got,
            // Such a game may only be slow, and a probe knows steps but no time.
            Ending::TimeLimit if is_long(&original.game) => true,
            _ => !self.is_finished(),
        }
    }
}

/// This is many times what solutions need, and few enough that a hang is cheap.
pub(super) fn most_steps(game: &[Move]) -> u64 {
    200_000 + 10_000 * game.len() as u64
}

impl<'a> Inspector<'a> {
    pub(super) fn request(self, game: &'a [Move]) -> Request<'a> {
        let (limits, folder) = (self.runner.limits(), self.runner.folder());
        Request { game, limits, folder, cancel: &self.context.cancel }
    }

    pub(super) fn trial(self, game: &'a [Move], most_steps: u64) -> Trial<'a> {
        Trial { request: self.request(game), most_steps }
    }

    pub(super) fn play(self, probe: &dyn Probe, game: &[Move]) -> Result<Sample, RunError> {
        let (outcome, trace) = probe.run(self.trial(game, most_steps(game)))?;
        Ok(Sample {
            seen: Observation::new(self.runner.rules(), game, outcome, Start::Warm),
            trace,
        })
    }

    pub(super) fn play_by_moves(
        self,
        probe: &dyn Probe,
        game: &[Move],
    ) -> Result<Vec<Sample>, RunError> {
        let mut samples = Vec::new();
        for end in if is_long(game) { game.len() } else { 1 }..=game.len() {
            samples.push(self.play(probe, &game[..end])?);
            if !samples.last().is_some_and(Sample::is_finished) {
                break;
            }
        }
        Ok(samples)
    }
}

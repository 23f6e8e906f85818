//! From the moves of long games to short games that end in a move of the same kind.
//!
//! The boards are independent and no state is far from empty, so a route leads to any move that was
//! seen. Better still, a nearer move that has all that the wrong ones share is likely to be wrong too.

use std::collections::{BTreeMap, BTreeSet};

use super::comparison::{Outcome, Test, Transition};
use crate::engine::{Lie, Move, Piece, Rules, Side};
use crate::judge::{BoardFeature, Routes, SeededRng, Suite, game_giving, isolate};
use crate::report::{Phase, Situations};
use crate::run::LONG;

/// So many of the suite's games are short, and full of rare events.
const FROM_THE_SUITE: usize = 12;
/// So many of those are short enough to be recorded step by step.
const STEPPED: usize = 6;
/// The lengths of the other games. The short ones give a fresh start to a program that never gets
/// over a wrong move.
const LENGTHS: [usize; 14] = [4000, 4000, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24];
/// So many games are made for all the kinds of wrong move together, for the simplest kinds first.
const MOST_GAMES: usize = 48;
/// So many moves that were seen, and so many that are like them, are tried for each kind.
const TRIES: usize = 2;
/// A fault may depend on what the last few moves have left in the program's other variables.
const RECENT_MOVES: usize = 4;

/// So many choices of lanes are tried for the other board.
const VARIANTS: usize = 100;

/// A test, and the game that it was made in.
pub(super) type Tested<'a> = (&'a [Move], Test);

/// The games whose every move is tested. They have about 10,000 moves in all.
pub(super) fn long_games(rules: Rules) -> Vec<Vec<Move>> {
    let rng = &mut SeededRng::new(6);
    let random = LENGTHS.map(|moves| rng.eventful_game(rules, moves));
    random.into_iter().chain(of_the_suite(rules, FROM_THE_SUITE)).collect()
}

/// These have a fifth as many, which is enough to see whether a fault is still there.
pub(super) fn brief_games(rules: Rules) -> Vec<Vec<Move>> {
    of_the_suite(rules, FROM_THE_SUITE).collect()
}

fn of_the_suite(rules: Rules, count: usize) -> impl Iterator<Item = Vec<Move>> {
    Suite::of(rules).cases().take(count).map(|case| case.game.clone())
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Kind {
    situations: Situations,
    lie: Lie,
    side: Side,
}

pub(super) struct Examples<'a> {
    rules: Rules,
    routes: &'static Routes,
    by_kind: BTreeMap<(Kind, Outcome), Vec<Tested<'a>>>,
}

impl Kind {
    fn of(side: Side, transition: Transition) -> Self {
        Self { situations: transition.situations(), lie: transition.piece.lie(), side }
    }
}

impl<'a> Examples<'a> {
    pub(super) fn new(rules: Rules, tests: &[Tested<'a>]) -> Self {
        let mut by_kind = BTreeMap::<_, Vec<_>>::new();
        for &(game, test) in tests {
            let kind = Kind::of(test.side, test.transition);
            by_kind.entry((kind, test.result)).or_default().push((game, test));
        }
        Self { rules, routes: Routes::of(rules), by_kind }
    }

    /// The games to record step by step. The other board often shares the fault of `failing`.
    pub(super) fn short_games(&self, failing: &[Move], right: &[Vec<Move>]) -> Vec<Vec<Move>> {
        let mirrored = failing.iter().map(|block| block.mirrored()).collect();
        let others = of_the_suite(self.rules, STEPPED).collect();
        [vec![mirrored], self.wrong_games(), right.into(), others].concat()
    }

    /// A game for each phase and piece on each board, in which that was seen to go right.
    pub(super) fn right_games(&self) -> Vec<Vec<Move>> {
        let mut best = BTreeMap::<(Side, Phase, Lie, bool), (bool, usize, Vec<Piece>)>::new();
        for ((kind, _), tests) in self.by_kind.iter().filter(|(key, _)| key.1 == Outcome::Right) {
            let Some(pieces) = self.nearest(kind.side, tests).next() else { continue };
            let milestones = tests[0].1.transition.milestones();
            if let [_, (phase, _), rest @ ..] = &milestones[..] {
                let rank = (self.has_a_risky_route(kind.side, &pieces), pieces.len(), pieces);
                let known = best.entry((kind.side, *phase, kind.lie, rest.is_empty()));
                known.and_modify(|known| *known = known.clone().min(rank.clone())).or_insert(rank);
            }
        }
        best.into_iter().map(|((side, ..), (.., pieces))| self.game(side, &pieces)).collect()
    }

    /// Games whose last move is likely to be their first wrong one.
    fn wrong_games(&self) -> Vec<Vec<Move>> {
        let mut kinds: Vec<_> =
            self.by_kind.iter().filter(|((_, result), _)| *result != Outcome::Right).collect();
        kinds.sort_by_key(|((kind, _), _)| kind.situations.iter().count());
        let tries: Vec<_> =
            kinds.iter().map(|&(&(kind, _), tests)| self.tries(kind, tests)).collect();
        // Every kind gets its first try before any gets its second.
        let in_turn =
            (0..2 * TRIES + 2).flat_map(|at| tries.iter().filter_map(move |own| own.get(at)));
        let mut known = BTreeSet::new();
        let new = in_turn.filter(|&candidate| known.insert(candidate)).take(MOST_GAMES);
        new.map(|(side, pieces)| self.game(*side, pieces)).collect()
    }

    fn tries(&self, kind: Kind, tests: &[Tested]) -> Vec<(Side, Vec<Piece>)> {
        let side = kind.side;
        let mut seen = self.nearest(side, tests).take(TRIES);
        let first = seen.next();
        let alike = self.alike(kind, tests, first.as_ref().map_or(0, Vec::len));
        let on_the_right_path = tests.iter().filter(|(_, test)| test.is_on_the_right_path);
        let earliest = on_the_right_path.min_by_key(|(_, test)| test.index);
        let with_history = earliest.into_iter().flat_map(|&(game, Test { index, .. })| {
            let pieces = |moves: &[Move]| moves.iter().map(|&block| side.piece(block)).collect();
            let (earlier, recent) = game[..=index].split_at(index.saturating_sub(RECENT_MOVES));
            let route = self.routes.pieces_to(self.routes.state_after(side, earlier));
            [[route, pieces(recent)].concat(), pieces(&game[..=index])]
        });
        let all = first.into_iter().chain(alike).chain(seen).chain(with_history);
        all.filter(|pieces| pieces.len() <= LONG).map(|pieces| (side, pieces)).collect()
    }

    /// The routes through these tests, the safe and the short ones first.
    fn nearest(&self, side: Side, tests: &[Tested]) -> impl Iterator<Item = Vec<Piece>> + use<> {
        let state = |(_, test): &Tested| {
            Some((self.routes.states().number(test.transition.before)?, test.transition.piece))
        };
        let nearest: BTreeSet<_> = tests.iter().filter_map(state).collect();
        let route = |(state, piece)| [self.routes.pieces_to(state), vec![piece]].concat();
        let mut routes: Vec<_> = nearest.into_iter().take(32).map(route).collect();
        routes.sort_by_cached_key(|pieces| self.has_a_risky_route(side, pieces));
        routes.into_iter()
    }

    /// Safe routes of fewer than `length` pieces, through moves that have all that `tests` share.
    fn alike(&self, kind: Kind, tests: &[Tested], length: usize) -> Vec<Vec<Piece>> {
        let features = |Transition { rules, mut before, piece }| {
            let mut features = BTreeSet::new();
            BoardFeature::classify(&mut before, piece, rules, |found| _ = features.insert(found));
            features
        };
        let each = tests.iter().map(|(_, test)| features(test.transition));
        let shared = each.reduce(|shared, own| &shared & &own).unwrap_or_default();
        let (rules, states) = (self.rules, self.routes.states());
        let near = states.all().map(|state| (states.board(state), self.routes.pieces_to(state)));
        let near = near.take_while(|(_, route)| route.len() + 1 < length);
        let through = |(before, route): (_, Vec<Piece>)| {
            let pieces = Piece::ALL.into_iter().filter(|piece| piece.lie() == kind.lie);
            let is_alike = |&piece: &Piece| {
                let transition = Transition { rules, before, piece };
                Kind::of(kind.side, transition) == kind && shared.is_subset(&features(transition))
            };
            pieces.filter(is_alike).map(|piece| [&route[..], &[piece]].concat()).next()
        };
        near.filter_map(through)
            .filter(|route| !self.has_a_risky_route(kind.side, route))
            .take(TRIES)
            .collect()
    }

    /// Whether the way to the last of these pieces is risky.
    fn has_a_risky_route(&self, side: Side, pieces: &[Piece]) -> bool {
        self.is_risky(side, pieces[..pieces.len() - 1].iter().copied())
    }

    /// Whether any move is of a kind that often goes wrong.
    fn is_risky(&self, side: Side, mut pieces: impl Iterator<Item = Piece>) -> bool {
        let mut before = Default::default();
        pieces.any(|piece| {
            let transition = Transition { rules: self.rules, before, piece };
            before = transition.result().0;
            let kind = Kind::of(side, transition);
            let count = |result| self.by_kind.get(&(kind, result)).map_or(0, Vec::len);
            4 * (count(Outcome::WrongBoard) + count(Outcome::CutShort)) > count(Outcome::Right)
        })
    }

    /// The other board gets as little to do as it can, and that which it is likeliest to get right.
    fn game(&self, side: Side, pieces: &[Piece]) -> Vec<Move> {
        let (other, quiet) = (side.other(), isolate(side, self.rules, &game_giving(side, pieces)));
        let mut rng = SeededRng::new(7);
        let variants = (0..VARIANTS).map(|_| rng.in_other_lanes(other, &quiet));
        let is_safe =
            |game: &Vec<Move>| !self.is_risky(other, game.iter().map(|&block| other.piece(block)));
        [quiet.clone()].into_iter().chain(variants).find(is_safe).unwrap_or(quiet)
    }
}

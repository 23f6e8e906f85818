//! Programs that are wrong in a single transition, which random games would seldom reach.

use super::RULES;
use crate::engine::{Answer, Move, Piece, Rules, Side, State, States};
use crate::judge::games::{Routes, SeededRng};
use crate::judge::suite::Suite;
use crate::run::Totals;
use crate::testing::*;

/// A program that is wrong in one state and one drop of one board.
struct OneTransition {
    rules: Rules,
    side: Side,
    state: State,
    piece: Piece,
    /// Where the board goes in place of the right state. With `None`, it scores an extra point.
    goes_to: Option<State>,
}

impl OneTransition {
    fn random(rng: &mut SeededRng, rules: Rules) -> Self {
        let state = rng.below(Routes::of(rules).states().all().count()) as State;
        Self {
            rules,
            side: rng.pick(&Side::BOTH),
            state,
            piece: rng.pick(&Piece::ALL),
            goes_to: None,
        }
    }

    fn totals(&self, game: &[Move]) -> Totals {
        let states = Routes::of(self.rules).states();
        let mut totals = Totals { score: 0, tiles: 0 };
        for side in Side::BOTH {
            let mut state = 0;
            for piece in game.iter().map(|&block| side.piece(block)) {
                let right = states.transition(state, piece);
                let wrong = (side, state, piece) == (self.side, self.state, self.piece);
                totals.score +=
                    i128::from(right.points + u8::from(wrong && self.goes_to.is_none()));
                state = if wrong { self.goes_to.unwrap_or(right.to) } else { right.to };
            }
            totals.tiles += states.board(state).tiles().len() as i128;
        }
        totals
    }

    /// How many moves longer than the shortest its counterexample is, if it is caught.
    fn excess(&self) -> Option<usize> {
        let shortest = Routes::of(self.rules).to(self.side, self.state).len() + 1;
        let solution = Fake(|game: &[Move]| answering(self.totals(game)));
        let found = find_counterexample(&mut runner(&solution, self.rules))?;
        Some(found.observation.game.len() - shortest)
    }
}

#[test]
#[cfg_attr(target_family = "wasm", ignore = "slow on one thread")]
fn a_wrong_score_in_one_transition_is_caught_and_shrunk_to_the_shortest_game() {
    let mut rng = SeededRng::new(1);
    for (rules, faults) in Rules::ALL.into_iter().zip([60, 15]) {
        for _ in 0..faults {
            assert_eq!(OneTransition::random(&mut rng, rules).excess(), Some(0));
        }
    }
}

/// Chooses where the board of a fault goes, if it can be damaged in this way.
type Damage = fn(&States, &OneTransition, &mut SeededRng) -> Option<State>;

fn block_lost_or_misplaced(
    states: &States,
    fault: &OneTransition,
    rng: &mut SeededRng,
) -> Option<State> {
    let misplaced = states.transition(fault.state, rng.pick(&Piece::ALL)).to;
    Some(rng.pick(&[fault.state, misplaced]))
}

fn tile_added_or_removed(
    states: &States,
    fault: &OneTransition,
    rng: &mut SeededRng,
) -> Option<State> {
    let right = states.board(states.transition(fault.state, fault.piece).to).tiles();
    let one_off = |state: &State| {
        let tiles = states.board(*state).tiles();
        ((tiles - right) | (right - tiles)).len() == 1
    };
    let neighbours: Vec<State> = states.all().filter(one_off).collect();
    (!neighbours.is_empty()).then(|| rng.pick(&neighbours))
}

/// Faults that leave a wrong number of tiles, so that their shortest games are known.
fn faults(damage: Damage) -> impl Iterator<Item = OneTransition> {
    let (mut rng, states) = (SeededRng::new(2), Routes::of(RULES).states());
    let tiles = |state| states.board(state).tiles().len();
    let attempt = move || {
        let fault = OneTransition::random(&mut rng, RULES);
        let wrong = damage(states, &fault, &mut rng)?;
        let shows = tiles(wrong) != tiles(states.transition(fault.state, fault.piece).to);
        shows.then_some(OneTransition { goes_to: Some(wrong), ..fault })
    };
    std::iter::repeat_with(attempt).flatten()
}

/// Such a fault can be seen only if it changes a later clear, before the damage is pushed out.
#[test]
#[cfg_attr(target_family = "wasm", ignore = "slow on one thread")]
fn a_wrong_board_after_one_transition_is_usually_caught() {
    let games = Suite::of(RULES).cases().map(|case| &case.game);
    let answered: Vec<_> = games.map(|game| (game, Answer::of(RULES, game).into())).collect();
    let is_caught =
        |fault: &OneTransition| answered.iter().any(|(game, right)| fault.totals(game) != *right);
    let caught = [block_lost_or_misplaced, tile_added_or_removed]
        .map(|damage| faults(damage).take(1000).filter(is_caught).count());
    assert_eq!(caught, [987, 869]);
}

#[test]
#[cfg_attr(target_family = "wasm", ignore = "slow on one thread")]
fn a_wrong_board_that_is_caught_is_shrunk_to_the_shortest_game() {
    let faults =
        [block_lost_or_misplaced, tile_added_or_removed].map(|damage| faults(damage).take(30));
    let excesses: Vec<_> =
        faults.into_iter().flatten().filter_map(|fault| fault.excess()).collect();
    assert_eq!(excesses, [0; 57]);
}

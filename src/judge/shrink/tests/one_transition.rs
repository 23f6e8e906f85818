//! Programs that are wrong in a single transition, which random games would seldom reach.

use super::RULES;
use crate::judge::fakes::*;
use crate::judge::{Dice, Lab, Totals, answer_to};
use crate::rules::{Move, Piece, Rules, Side};
use crate::states::{State, States};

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
    fn random(dice: &mut Dice, rules: Rules) -> Self {
        let state = dice.below(suite(rules).0.routes().states.all().count()) as State;
        Self {
            rules,
            side: dice.pick(&Side::BOTH),
            state,
            piece: dice.pick(&Piece::ALL),
            goes_to: None,
        }
    }

    fn totals(&self, game: &[Move]) -> Totals {
        let states = &suite(self.rules).0.routes().states;
        let mut totals = Totals { score: 0, tiles: 0 };
        for side in Side::BOTH {
            let mut state = 0;
            for piece in game.iter().map(|&block| side.piece(block)) {
                let right = states.transition(state, piece);
                let wrong = (side, state, piece) == (self.side, self.state, self.piece);
                totals.score +=
                    i128::from(right.points + u8::from(wrong && self.goes_to.is_none()));
                state = self.goes_to.filter(|_| wrong).unwrap_or(right.to);
            }
            totals.tiles += states.board(state).tiles().len() as i128;
        }
        totals
    }

    /// How many moves longer than the shortest its counterexample is, if it is caught.
    fn excess(&self) -> Option<usize> {
        let shortest = suite(self.rules).0.routes().to(self.side, self.state).len() + 1;
        let solution = Fake(|game: &[Move]| answering(self.totals(game)));
        let found = hunt(&mut Lab::new(&solution, self.rules, 1))?;
        Some(found.observation.game.len() - shortest)
    }
}

#[test]
fn a_wrong_score_in_one_transition_is_caught_and_shrunk_to_the_shortest_game() {
    let mut dice = Dice::new(1);
    for (rules, faults) in Rules::ALL.into_iter().zip([60, 15]) {
        for _ in 0..faults {
            assert_eq!(OneTransition::random(&mut dice, rules).excess(), Some(0));
        }
    }
}

/// Chooses where the board of a fault goes, if it can be damaged in this way.
type Damage = fn(&States, &OneTransition, &mut Dice) -> Option<State>;

fn block_lost_or_misplaced(
    states: &States,
    fault: &OneTransition,
    dice: &mut Dice,
) -> Option<State> {
    let misplaced = states.transition(fault.state, dice.pick(&Piece::ALL)).to;
    Some(dice.pick(&[fault.state, misplaced]))
}

fn tile_added_or_removed(states: &States, fault: &OneTransition, dice: &mut Dice) -> Option<State> {
    let right = states.board(states.transition(fault.state, fault.piece).to).tiles();
    let one_off = |state: &State| {
        let tiles = states.board(*state).tiles();
        ((tiles - right) | (right - tiles)).len() == 1
    };
    let neighbours: Vec<State> = states.all().filter(one_off).collect();
    (!neighbours.is_empty()).then(|| dice.pick(&neighbours))
}

/// Faults that leave a wrong number of tiles, so that their shortest games are known.
fn faults(damage: Damage) -> impl Iterator<Item = OneTransition> {
    let (mut dice, states) = (Dice::new(2), &suite(RULES).0.routes().states);
    let tiles = |state| states.board(state).tiles().len();
    let attempt = move || {
        let fault = OneTransition::random(&mut dice, RULES);
        let wrong = damage(states, &fault, &mut dice)?;
        let shows = tiles(wrong) != tiles(states.transition(fault.state, fault.piece).to);
        shows.then_some(OneTransition { goes_to: Some(wrong), ..fault })
    };
    std::iter::repeat_with(attempt).flatten()
}

/// Such a fault can be seen only if it changes a later clear, before the damage is pushed out.
#[test]
fn a_wrong_board_after_one_transition_is_usually_caught() {
    let games = suite(RULES).1.iter().map(|case| &case.game);
    let answered: Vec<_> = games.map(|game| (game, answer_to(RULES, game).into())).collect();
    let is_caught =
        |fault: &OneTransition| answered.iter().any(|(game, right)| fault.totals(game) != *right);
    let caught = [block_lost_or_misplaced, tile_added_or_removed]
        .map(|damage| faults(damage).take(1000).filter(is_caught).count());
    println!("caught of 1,000: {} wrong blocks, {} wrong tiles", caught[0], caught[1]);
    assert!(caught[0] >= 970 && caught[1] >= 850, "{caught:?}");
}

#[test]
fn a_wrong_board_that_is_caught_is_shrunk_to_nearly_the_shortest_game() {
    for damage in [block_lost_or_misplaced, tile_added_or_removed] {
        let excesses: Vec<_> = faults(damage).take(30).filter_map(|it| it.excess()).collect();
        println!("moves above the shortest: {excesses:?}");
        assert!(excesses.len() > 20 && excesses.iter().all(|&it| it <= 2), "{excesses:?}");
    }
}

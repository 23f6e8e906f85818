//! The learner's own boards, and the first move after which one is wrong.
//!
//! A wrong program is right in most short games. So of all the [`grids`] in its variables, and every
//! [`layout`] of a board in one, the [`Reader`] takes those that most often show the right boards.

mod grids;
mod layout;
mod near_match;
mod reader;
mod shorter;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::survey::{Sample, Survey};
use super::{Inspector, Probe, is_long};
use crate::diagnose::Situations;
use crate::error::RunError;
use crate::rules::{BySide, Cells, Event, Game, Move, Rules, Side, Step};
use crate::solution::{Observation, Start};
pub(crate) use near_match::NearMatch;
pub(super) use near_match::near_match;
pub(super) use reader::Reader;

/// The boards after the first move that spoils one, or after the last if only the totals are wrong.
#[derive(Clone)]
pub(crate) struct LearnersBoards {
    /// Moves are counted from 1.
    pub(crate) after_move: usize,
    pub(crate) block: Move,
    pub(crate) sides: BySide<LearnersBoard>,
}

#[derive(Clone)]
pub(crate) struct LearnersBoard {
    pub(crate) variable: String,
    /// Before the move, the learner's board and the right one are the same.
    pub(crate) before: Cells,
    pub(crate) held: Cells,
    pub(crate) right: Cells,
    /// What the rules do in the move.
    pub(crate) situations: Situations,
    /// This is `None` if the board is right, or is wrong in a way that no one phase explains.
    pub(crate) difference: Option<Difference>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difference {
    /// It is the board as it was, with as many new tiles as the block has, in other cells.
    LandsElsewhere,
    /// It is the right board as it stands just before this event.
    Lacks(Event),
}

/// A shorter failing run if the boards lead to one, and the boards in that or in the counterexample.
pub(super) fn at_the_failure(
    inspector: Inspector,
    probe: &dyn Probe,
    reader: &Reader,
    survey: &Survey,
) -> Result<(Option<Arc<Observation>>, Option<LearnersBoards>), RunError> {
    if is_long(&survey.counterexample().seen.game) {
        return Ok((None, None));
    }
    let shorter = shorter::find(inspector, reader, survey)?;
    let replayed =
        shorter.as_ref().map(|seen| inspector.play_by_moves(probe, &seen.game)).transpose()?;
    let (rules, samples) =
        (inspector.runner.rules(), replayed.as_ref().unwrap_or(&survey.games[0]));
    let Some(sample) = first_wrong(rules, reader, samples).or(samples.last()) else {
        return Ok((shorter, None));
    };
    // The board is shown as the learner's, so the original must bear out this very run.
    let game = &sample.seen.game;
    let Some(held) = reader.read(sample) else { return Ok((shorter, None)) };
    let is_borne_out = match inspector.runner.known(game) {
        Some(known) => sample.agrees_with(known),
        None => sample.agrees_with(&inspector.runner.run(game, Start::Warm)?),
    };
    let boards = LearnersBoards::new(rules, game, reader.variables(), held);
    Ok((shorter, if is_borne_out { boards } else { None }))
}

fn first_wrong<'a>(rules: Rules, reader: &Reader, samples: &'a [Sample]) -> Option<&'a Sample> {
    samples.iter().find(|sample| !reader.sees_right_boards(rules, sample))
}

impl LearnersBoards {
    /// The boards are `held` after the last move of `game`.
    pub(crate) fn new(
        rules: Rules,
        game: &[Move],
        variables: BySide<String>,
        held: BySide<Cells>,
    ) -> Option<Self> {
        let (&block, earlier) = game.split_last()?;
        let before = Game::after(rules, earlier);
        let mut after = before.clone();
        let turn = after.play(block);
        let sides = BySide::from_fn(|side| {
            let (before, right) = (before.board(side).tiles(), after.board(side).tiles());
            let held = held[side];
            LearnersBoard {
                variable: variables[side].clone(),
                situations: Situations::of_game(rules, game, side).last().unwrap_or_default(),
                difference: if held == right {
                    None
                } else {
                    Difference::of(before, turn.steps(side), held)
                },
                before,
                held,
                right,
            }
        });
        Some(Self { after_move: game.len(), block, sides })
    }

    pub(crate) fn wrong_sides(&self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(|&side| self.sides[side].held != self.sides[side].right)
    }
}

impl Difference {
    fn of(before: Cells, steps: &[Step], held: Cells) -> Option<Self> {
        if let Some([_, next]) = steps.windows(2).find(|pair| pair[0].board.tiles() == held) {
            return Some(Self::Lacks(next.event));
        }
        let landed = steps.first()?.board.tiles() - before;
        let is_only_added_to = (before - held).is_empty() && (held - before).len() == landed.len();
        // An overflow that goes wrong can leave a board that only seems to have been added to.
        let overflows = steps.iter().any(|step| matches!(step.event, Event::Overflowed { .. }));
        (is_only_added_to && !overflows).then_some(Self::LandsElsewhere)
    }
}

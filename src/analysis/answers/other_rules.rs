//! Whether a solution is one of the other problem.
//!
//! A second fault would spoil its answers to long games under either rule set. So it is asked short
//! games, in which the two part at the last move and no other known mistake gives the same answer.

use std::sync::OnceLock;

use crate::analysis::mistakes::Model;
use crate::engine::{Answer, Move, Rules};
use crate::judge::SeededRng;
use crate::run::{BudgetedRunner, Result, Totals};

const GAMES: usize = 8;
/// The games that are asked are the shortest of this many.
const CHOICES: usize = 4 * GAMES;
const LONGEST: usize = 10;

/// The rules that it follows in at least half of the games, if it follows its own in none.
pub(super) fn find(runner: &mut BudgetedRunner) -> Result<Option<Rules>> {
    static TELLING: [OnceLock<Vec<Vec<Move>>>; 2] = [const { OnceLock::new() }; 2];
    let own = runner.rules();
    let Some(other) = Rules::ALL.into_iter().find(|&other| other != own) else { return Ok(None) };
    let mut followed = 0;
    for game in TELLING[own as usize].get_or_init(|| telling_games(own, other)) {
        let Some(seen) = runner.observe(game)?.filter(|seen| !seen.passed()) else {
            return Ok(None);
        };
        followed += usize::from(seen.got == Some(Answer::of(other, game).into()));
    }
    Ok((2 * followed >= GAMES).then_some(other))
}

fn telling_games(own: Rules, other: Rules) -> Vec<Vec<Move>> {
    let is_a_rival = |model: &Model| model.mistake.right_under().is_none();
    let rivals: Vec<Model> = Model::all(own).filter(is_a_rival).collect();
    let rng = &mut SeededRng::new(2);
    let attempt = || {
        let mut game = rng.eventful_game(own, LONGEST);
        let differs =
            |&end: &usize| Answer::of(own, &game[..end]) != Answer::of(other, &game[..end]);
        game.truncate((1..=LONGEST).find(differs)?);
        let theirs = Totals::from(Answer::of(other, &game));
        rivals.iter().all(|rival| rival.play(&game).totals() != theirs).then_some(game)
    };
    let mut games: Vec<_> = std::iter::repeat_with(attempt).flatten().take(CHOICES).collect();
    games.sort_by_key(Vec::len);
    games.truncate(GAMES);
    games
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::answers::BUDGET;
    use crate::engine::Side;
    use crate::report::Boards;
    use crate::run::Failure;
    use crate::testing::{Fake, answering, runner};

    #[test]
    fn no_pair_of_other_mistakes_passes_for_the_other_rules() {
        for rules in Rules::ALL {
            let on = |side| {
                let is_wanted = move |model: &Model| model.boards == Boards::Only(side);
                Model::all(rules)
                    .filter(is_wanted)
                    .filter(|model| model.mistake.right_under().is_none())
            };
            for pair in
                on(Side::Green).flat_map(|green| on(Side::Blue).map(move |blue| [green, blue]))
            {
                let solution = Fake(|game: &[Move]| {
                    let [green, blue] = pair.map(|model| model.play(game).totals());
                    let right = Totals::from(Answer::of(rules, game));
                    answering(Totals {
                        score: green.score + blue.score - right.score,
                        tiles: green.tiles + blue.tiles - right.tiles,
                    })
                });
                let mut runner = runner(&solution, rules);
                let found =
                    find(&mut BudgetedRunner::new(&mut runner, BUDGET, Failure::WrongAnswer));
                assert_eq!(found.unwrap(), None, "{:?}", pair.map(|model| model.mistake));
            }
        }
    }
}

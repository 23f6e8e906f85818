//! Which games to ask of a learner who runs each one by hand, and so will run only a few.
//!
//! The first are short, and each is aimed at one situation on both boards. Together they show every
//! known mistake. After a failure, a model of the mistake usually gives the shortest game at once.

use super::mistakes::Model;
use crate::engine::{Move, Rules};
use crate::judge::{Routes, Suite, game_giving, isolate, shortcuts};
use crate::report::Situation::{self, *};
use crate::report::typed::{Answered, Standing};

/// A game of so many moves can be followed on paper, and is not worth another run.
const SHORT: usize = 6;
/// Most faults need only a position and the last move or two. This allows for that on either board.
const MOST_SHORTCUTS: usize = 6;
/// The suite's games before this one show less than those below.
const FIRST_OF_THE_SUITE: usize = 6;

/// These have the commonest mistakes first. Each move is `t`, `x` and `y` as the digits of a number.
const fn aimed_games(rules: Rules) -> &'static [(Situation, &'static [u16])] {
    match rules {
        Rules::LinesShift => &[
            (DoubleClear, &[222, 212, 232, 321, 201, 300]),
            (ClearUnderPale, &[303, 301, 230, 323, 201, 310, 231]),
            (DoubleOverflow, &[202, 303, 301, 202, 322, 300]),
            (Falling, &[120, 230, 311, 212, 202]),
            (UnevenGround, &[212, 313, 221, 301]),
        ],
        Rules::PiecesFall => &[
            (Chain, &[221, 321, 232, 303, 300]),
            (Falling, &[222, 231, 110, 311, 320, 202]),
            (ClearUnderPale, &[301, 303, 230, 313, 201, 320, 212]),
            (DoubleOverflow, &[313, 212, 323, 313, 210, 100]),
            (DoubleClear, &[202, 302, 212, 221, 130, 320, 131, 123, 202, 310, 210]),
            (UnevenGround, &[231, 202, 322, 302]),
        ],
    }
}

/// The situation is the one that the game is aimed at. The index wraps around.
pub(crate) fn test_game(rules: Rules, index: usize) -> (Vec<Move>, Option<Situation>) {
    let aimed = aimed_games(rules);
    let index = index % (aimed.len() + Suite::GAMES - FIRST_OF_THE_SUITE);
    let Some(&(aim, numbers)) = aimed.get(index) else {
        return (
            Suite::of(rules).case(index - aimed.len() + FIRST_OF_THE_SUITE).game.clone(),
            None,
        );
    };
    let block = |number: &u16| {
        let [t, x, y] = [100, 10, 1].map(|place| (number / place % 10) as u8);
        Move::new(t, x, y).expect("the games are legal")
    };
    (numbers.iter().map(block).collect(), Some(aim))
}

/// There is none before the first answer.
pub(crate) fn standing(answers: &[Answered]) -> Option<Standing<'_>> {
    let failures = answers.iter().filter(|answer| !answer.is_right());
    let shortest_failure = failures.min_by_key(|answer| answer.game.len());
    let shorter = shortest_failure.and_then(|best| shorter_game(answers, best));
    Some(Standing { latest: answers.last()?, shortest_failure, shorter })
}

fn shorter_game(answers: &[Answered], best: &Answered) -> Option<Vec<Move>> {
    let Answered { rules, game, .. } = best;
    let is_new = |shorter: &Vec<Move>| answers.iter().all(|answer| answer.game != *shorter);
    let by_a_shortcut = || {
        let is_worth_a_run = |shorter: &Vec<Move>| shorter.len() + 1 < game.len();
        let candidates = shortcuts(Routes::of(*rules), game).take(MOST_SHORTCUTS);
        candidates.filter(is_worth_a_run).find(is_new)
    };
    match fitting_model(answers, best) {
        Some(model) => by_a_model(&model, best).filter(is_new),
        None if game.len() <= SHORT => None,
        None => by_bisection(answers, game).or_else(by_a_shortcut),
    }
}

/// It only chooses a game to try, so one that fits by chance costs a run and misleads nobody.
fn fitting_model(answers: &[Answered], best: &Answered) -> Option<Model> {
    Model::all(best.rules).find(|model| {
        [best].into_iter().chain(answers).all(|it| it.got == Some(model.play(&it.game).totals()))
    })
}

fn by_a_model(model: &Model, Answered { rules, game, .. }: &Answered) -> Option<Vec<Move>> {
    let side = model.boards.sides().next()?;
    let pieces = model.shortest_failure(*rules, side, game.len())?;
    Some(isolate(side, *rules, &game_giving(side, &pieces)))
}

/// The start of `game` that lies midway between the whole and the longest start that has passed.
fn by_bisection(answers: &[Answered], game: &[Move]) -> Option<Vec<Move>> {
    let starts =
        answers.iter().filter(|answer| answer.is_right() && game.starts_with(&answer.game));
    let passing = starts.map(|answer| answer.game.len()).max().unwrap_or(0);
    let middle = passing.midpoint(game.len());
    (middle > passing).then(|| game[..middle].to_vec())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::situations_in;
    use crate::engine::{Answer, Side};
    use crate::run::Totals;

    /// The runs that a learner makes, and the moves of the game that they end with.
    fn by_hand(rules: Rules, program: impl Fn(&[Move]) -> Option<Totals>) -> (usize, usize) {
        let (mut answers, mut game) = (Vec::new(), test_game(rules, 0).0);
        loop {
            answers.push(Answered { rules, got: program(&game), game });
            game = match standing(&answers).unwrap() {
                Standing { shortest_failure: None, .. } => test_game(rules, answers.len()).0,
                Standing { shorter: Some(shorter), .. } => shorter,
                found => return (answers.len(), found.shown().game.len()),
            };
        }
    }

    #[test]
    fn each_aimed_game_has_its_situation_on_both_boards() {
        for rules in Rules::ALL {
            for (game, aim) in (0..aimed_games(rules).len()).map(|index| test_game(rules, index)) {
                let has_it =
                    |side| situations_in(rules, &game, side).any(|it| it.has(aim.unwrap()));
                assert_eq!(Side::BOTH.map(has_it), [true; 2], "{aim:?}");
            }
        }
    }

    #[test]
    fn every_known_mistake_leads_to_a_short_game_in_few_runs() {
        for rules in Rules::ALL {
            for model in Model::all(rules) {
                let (runs, moves) = by_hand(rules, |game| Some(model.play(game).totals()));
                assert!(runs <= 8 && moves <= 8, "{:?}: {runs} runs, {moves} moves", model.mistake);
            }
        }
    }

    #[test]
    fn a_crash_that_only_a_long_game_meets_is_shrunk_too() {
        let rules = Rules::default();
        let long = test_game(rules, aimed_games(rules).len() + 1).0;
        let routes = Routes::of(rules);
        let fatal = routes.state_after(Side::Blue, &long[..61]);
        let (runs, moves) = by_hand(rules, |game| {
            let meets = |end| routes.state_after(Side::Blue, &game[..end]) == fatal;
            (!(1..=game.len()).any(meets)).then(|| Answer::of(rules, game).into())
        });
        assert!(runs <= 22 && moves <= 12, "{runs} runs, {moves} moves");
    }
}

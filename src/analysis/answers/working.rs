//! The situations that a known mistake leaves alone.
//!
//! Totals cannot show that something works, since a misplaced block changes none until later. A
//! model's boards can be seen, so this is said only of a solution that answers just as one does.

use crate::analysis::mistakes::Model;
use crate::analysis::situations::situations_in;
use crate::engine::Rules;
use crate::judge::SeededRng;
use crate::report::{Situation, Situations};

const GAMES: usize = 400;
const MOVES: usize = 16;

/// From the most ordinary on, a situation works if `model` plays every move rightly that holds
/// nothing else but those that work. What is `involved` in the failure is never said to work, other
/// than a plain landing, since one happens in every move.
pub(super) fn situations(rules: Rules, model: &Model, involved: Situations) -> Situations {
    let (rng, mut moves) = (&mut SeededRng::new(0), Vec::new());
    for game in (0..GAMES).map(|_| rng.eventful_game(rules, MOVES)) {
        for side in model.boards.sides() {
            let wrong = model.first_wrong_move(rules, &game, side);
            let played = (1..=wrong.unwrap_or(MOVES)).zip(situations_in(rules, &game, side));
            moves.extend(played.map(|(number, held)| (held, Some(number) != wrong)));
        }
    }
    let testable = Situation::ALL
        .into_iter()
        .filter(|&situation| situation.is_plain_landing() || !involved.has(situation));
    testable.fold(Situations::default(), |works, situation| {
        let with_it = works.with(situation);
        let mut tests =
            moves.iter().filter(|(held, _)| held.has(situation) && held.within(with_it)).peekable();
        if tests.peek().is_some() && tests.all(|&(_, is_right)| is_right) { with_it } else { works }
    })
}

//! The games that every solution is given. They are the same on every run and every system.

mod openers;
mod tour;
mod walker;

use std::sync::{Arc, OnceLock};

use super::routes::Routes;
use super::{Dice, Observation, answer_to};
use crate::input::format_game;
use crate::rules::{Move, Piece, Rules, Shape, Side};
use tour::Tour;

/// The problems promise 1 ≤ N ≤ 10,000.
pub(crate) const LONGEST_GAME: usize = 10_000;

#[derive(Clone)]
pub(crate) struct Case {
    pub(crate) name: String,
    pub(crate) game: Vec<Move>,
}

/// The extension and the text of each file of a saved game, as `oj test` reads them.
pub(crate) fn case_files(rules: Rules, game: &[Move]) -> [(&'static str, String); 2] {
    [("in", format_game(game)), ("out", format!("{}\n", answer_to(rules, game)))]
}

/// How many transitions were taken in games that passed.
pub(crate) struct Coverage {
    pub(crate) taken: [usize; 2],
    pub(crate) per_board: usize,
}

/// Each game is made when it is first asked for, so a solution that fails early pays for few.
pub(crate) struct Suite {
    rules: Rules,
    routes: OnceLock<Routes>,
}

impl Suite {
    /// With the few runs that `check` makes besides, a pass takes no more than 150.
    pub(crate) const GAMES: usize = 147;

    pub(crate) fn new(rules: Rules) -> Self {
        Self { rules, routes: OnceLock::new() }
    }

    pub(super) fn routes(&self) -> &Routes {
        self.routes.get_or_init(|| Routes::new(self.rules))
    }

    pub(crate) fn cases(&self) -> impl Iterator<Item = Case> {
        let openers = openers::games(self.rules).map(|game| ("short", game));
        let tour = std::iter::once_with(|| Tour::new(&self.routes().states)).flatten();
        let games = openers.chain(extremes()).chain(tour.map(|game| ("tour", game)));
        let case = |(number, (kind, game))| Case { name: format!("{number:03}-{kind}"), game };
        (1..=Self::GAMES).zip(games).map(case)
    }

    pub(crate) fn coverage(&self, observations: &[Arc<Observation>]) -> Coverage {
        let states = &self.routes().states;
        let per_board = states.all().count() * Piece::COUNT;
        let taken = Side::BOTH.map(|side| {
            let mut taken = vec![false; per_board];
            for observation in observations {
                let mut state = 0;
                for piece in observation.game.iter().map(|&block| side.piece(block)) {
                    taken[usize::from(state) * Piece::COUNT + piece.index()] = true;
                    state = states.transition(state, piece).to;
                }
            }
            taken.into_iter().filter(|&taken| taken).count()
        });
        Coverage { taken, per_board }
    }
}

fn extremes() -> impl Iterator<Item = (&'static str, Vec<Move>)> {
    let only =
        |shape: Shape| Dice::new(shape as u64).game_of(LONGEST_GAME, |it| it.shape() == shape);
    let all = move || {
        [
            ("longest", Dice::new(0).game(LONGEST_GAME)),
            ("highest-score", highest_scoring(LONGEST_GAME)),
            (
                "highest-score",
                highest_scoring(LONGEST_GAME).iter().map(|it| it.mirrored()).collect(),
            ),
            ("only-type-1", only(Shape::Single)),
            ("only-type-2", only(Shape::Horizontal)),
            ("only-type-3", only(Shape::Vertical)),
        ]
    };
    std::iter::once_with(all).flatten()
}

/// Every four dominoes fill two lines of each board, so no tile is wasted.
pub(super) fn highest_scoring(moves: usize) -> Vec<Move> {
    let round = [(0, 0), (1, 2), (2, 0), (3, 2)].map(|(x, y)| Move::new(2, x, y));
    round.into_iter().flatten().cycle().take(moves).collect()
}

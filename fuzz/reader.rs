//! Fuzz target: no bytes make the reader panic, and the bulk path, reading them whole, agrees
//! with the move-by-move path reading them a few at a time.

#![no_main]

use std::io::{self, Read};

use monodomino::{Game, InputError, MoveReader, Rules, solve};

struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let size = into.len().min(self.1);
        self.0.read(&mut into[..size])
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, text @ ..] = data else { return };
    // A large count builds the transition table, which is slow enough to starve the search.
    let large = MoveReader::new(text).is_ok_and(|moves| moves.announced() > 100_000);
    if large && data.len() % 64 != 0 {
        return;
    }
    let rules = if choice % 2 == 0 { Rules::LinesShift } else { Rules::PiecesFall };
    let bulk = solve(text, rules).map(|solved| (solved.answer, solved.warnings));
    let plain =
        MoveReader::new(Trickle(text, usize::from(choice / 2) + 1)).and_then(|mut moves| {
            let mut game = Game::new(rules);
            for block in &mut moves {
                game.play(block?);
            }
            Ok::<_, InputError>((game.answer(), moves.finish()?))
        });
    assert_eq!(format!("{bulk:?}"), format!("{plain:?}"));
});

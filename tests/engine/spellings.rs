//! Properties of the reader: any spelling, cut anywhere, is the same game; no bytes make it panic.

use std::io::{self, Read};

use monodomino::{Game, Move, MoveReader, Rules, solve};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::rules::all_moves;

/// Hands out its bytes in reads of the given sizes, over and over.
struct Chopped<'a>(&'a [u8], std::iter::Cycle<std::slice::Iter<'a, usize>>);

impl Read for Chopped<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let size = into.len().min(*self.1.next().unwrap());
        self.0.read(&mut into[..size])
    }
}

fn cuts() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(prop_oneof![1..4_usize, 1..100_usize, Just(usize::MAX)], 1..5)
}

fn blanks(least: usize) -> impl Strategy<Value = String> {
    let blank = select(&[" ", "\t", ",", ";", "\u{A0}", "\u{200B}", "\u{3000}", "\u{FEFF}"][..]);
    prop::collection::vec(blank, least..3).prop_map(|blanks| blanks.concat())
}

/// What may stand between two moves.
fn gap() -> impl Strategy<Value = String> {
    let breaks = select(&["\n", "\r\n", "\r", "\n\n", "\r\r\n", " "][..]);
    (blanks(0), breaks, blanks(0)).prop_map(|(before, at, after)| format!("{before}{at}{after}"))
}

fn spelled_move() -> impl Strategy<Value = (Move, String)> {
    let clean = (select(all_moves()), select(&["\n", "\r\n"][..]))
        .prop_map(|(block, gap)| (block, format!("{gap}{block}")));
    let messy = (select(all_moves()), gap(), blanks(1))
        .prop_map(|(block, gap, blank)| (block, gap + &block.to_string().replace(' ', &blank)));
    prop_oneof![clean, messy]
}

fn encode(text: &str, encoding: u8) -> Vec<u8> {
    let marked = format!("\u{FEFF}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

fn junk() -> impl Strategy<Value = Vec<u8>> {
    let likely: &[&[u8]] =
        &[b"\n1 2 3", b"\r\n2 0 1", b"9\n", b" ", b"1", b"\xFF\xFE", b"\xE2\x80"];
    let part = prop_oneof![4 => select(likely).prop_map(Vec::from), 1 => any::<u8>().prop_map(|it| vec![it])];
    prop::collection::vec(part, 0..30).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(20061),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_spelling_cut_anywhere_is_the_same_game(
        spelled in prop::collection::vec(spelled_move(), 0..20),
        start in gap(),
        end in prop_oneof![gap(), Just(String::new()), Just("\r\n\x1A".to_owned())],
        encoding in 0..4_u8,
        cuts in cuts(),
    ) {
        let (moves, text): (Vec<Move>, String) = spelled.into_iter().unzip();
        let bytes = encode(&format!("{start}{}{text}{end}", moves.len()), encoding);
        let input = || Chopped(&bytes, cuts.iter().cycle());

        let read: Result<Vec<Move>, _> = MoveReader::new(input()).unwrap().collect();
        prop_assert_eq!(&read.unwrap(), &moves);

        let mut game = Game::new(Rules::default());
        game.extend(moves);
        let solved = solve(input(), Rules::default()).unwrap();
        prop_assert_eq!((solved.answer, solved.warnings), (game.answer(), vec![]));
    }

    #[test]
    fn any_bytes_have_one_outcome_however_they_are_cut(bytes in junk(), cuts in cuts()) {
        let whole = solve(&bytes[..], Rules::default());
        let chopped = solve(Chopped(&bytes, cuts.iter().cycle()), Rules::default());
        prop_assert_eq!(format!("{whole:?}"), format!("{chopped:?}"));
    }
}

#[test]
fn a_large_utf16_file_of_wide_blanks_is_read_whole() {
    let text = format!("50000{}", "\u{3000}\u{3000}1\u{3000}\u{3000}0\u{3000}0".repeat(50_000));
    let solved = solve(&encode(&text, 2)[..], Rules::default()).unwrap();
    assert_eq!((solved.answer.score, solved.answer.tiles, solved.warnings), (0, 8, vec![]));
}

//! Both fast players against the plain way: the ordinary reader feeding [`Game::play`].

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

static TABLES: LazyLock<[Table; 2]> = LazyLock::new(|| Rules::ALL.map(Table::new));

fn plain(reader: &mut MoveReader<&[u8]>, rules: Rules) -> Result<Answer, InputError> {
    let mut game = Game::new(rules);
    for block in reader {
        game.play(block?);
    }
    Ok(game.answer())
}

/// The answer and warnings, or the error with its line and excerpt.
fn outcome(
    text: &[u8],
    play: impl FnOnce(&mut MoveReader<&[u8]>) -> Result<Answer, InputError>,
) -> String {
    let solved = MoveReader::new(text).and_then(|mut reader| {
        let answer = play(&mut reader)?;
        Ok((answer, reader.finish()?))
    });
    format!("{solved:?}")
}

fn as_lines(moves: impl Iterator<Item = Move>, line_break: &str) -> String {
    moves.map(|block| format!("{line_break}{block}")).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(19235),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Short periods give boards that never meet their guess; long ones behave like random games.
    #[test]
    fn every_player_gives_the_plain_outcome(
        rules in 0..2_usize,
        period in prop_oneof![1..5_usize, 500..600_usize]
            .prop_flat_map(|len| prop::collection::vec(select(&Move::ALL[..]), len)),
        length in prop_oneof![1..2_000_usize, 60_000..70_000_usize],
        unannounced in select(&[0_usize, 0, 1, 700][..]),
        line_break in select(&["\n", "\r\n"][..]),
        damage in prop::collection::vec((any::<Index>(), select(&b"0134 \t\r\nx"[..])), 0..3),
    ) {
        let moves = period.into_iter().cycle().take(length + unannounced);
        let mut text = format!("{length}{}", as_lines(moves, line_break)).into_bytes();
        for (at, byte) in damage {
            *at.get_mut(&mut text) = byte;
        }
        let (table, rules) = (&TABLES[rules], Rules::ALL[rules]);
        let expected = outcome(&text, |reader| plain(reader, rules));
        prop_assert_eq!(&outcome(&text, |reader| drive(reader, Game::new(rules))), &expected);
        prop_assert_eq!(&outcome(&text, |reader| drive(reader, table.player())), &expected);
    }
}

fn check_decoder<const WIDTH: usize>(line_break: &str) {
    let decode =
        |text: &[u8]| CleanLines::<WIDTH>::PIECES.decode(CleanLines::<WIDTH>::new(text, 1).word(0));
    let line = |block: Move| format!("{line_break}{block}{line_break}1").into_bytes();
    let legal = Move::ALL.map(|block| line(block)[..=WIDTH].to_vec());
    for block in Move::ALL {
        assert_eq!(decode(&line(block)), Some(block.pieces()));
        for (at, byte) in (0..=WIDTH).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let mut text = line(block);
            text[at] = byte;
            assert_eq!(decode(&text).is_some(), legal.contains(&text[..=WIDTH].to_vec()));
        }
    }
}

#[test]
fn a_word_is_accepted_exactly_when_it_is_a_legal_move() {
    check_decoder::<LF>("\n");
    check_decoder::<CRLF>("\r\n");
}

/// Counts the moves that reach it through the ordinary reader.
struct Counting<'a, P>(P, &'a mut usize);

impl<P: Player> Player for Counting<'_, P> {
    fn play_move(&mut self, block: Move) {
        *self.1 += 1;
        self.0.play_move(block);
    }

    fn play_lines<const WIDTH: usize>(&mut self, lines: CleanLines<'_, WIDTH>) -> usize {
        self.0.play_lines(lines)
    }

    fn totals(&self) -> Answer {
        self.0.totals()
    }
}

#[test]
fn clean_lines_bypass_the_ordinary_reader() {
    for (line_break, refills) in [("\n", 37), ("\r\n", 38)] {
        let moves = Move::ALL.into_iter().cycle().take(200_000);
        let text = format!("200000{}", as_lines(moves, line_break));
        let reader = || MoveReader::new(text.as_bytes()).unwrap();
        let (mut by_rules, mut by_table) = (0, 0);
        drive(&mut reader(), Counting(Game::new(Rules::default()), &mut by_rules)).unwrap();
        drive(&mut reader(), Counting(TABLES[0].player(), &mut by_table)).unwrap();
        assert_eq!([by_rules, by_table], [refills; 2], "one move is read at each refill");
    }
}

#[test]
fn a_game_long_enough_for_a_table_gets_the_plain_answer() {
    let moves = (0..WORTH_A_TABLE).map(|n| Move::ALL[(n * n / 7 % 1009 % 40) as usize]);
    let text = format!("{WORTH_A_TABLE}{}", as_lines(moves, "\n"));
    for rules in Rules::ALL {
        let expected = outcome(text.as_bytes(), |reader| plain(reader, rules));
        assert_eq!(outcome(text.as_bytes(), |reader| play_out(reader, rules)), expected);
    }
}

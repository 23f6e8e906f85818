//! What a search over games needs: moves and boards from text, and games from positions.

use std::collections::HashSet;

use monodomino::{
    Board, Cell, Cells, Game, Move, MoveError, ParseBoardError, ParseMoveError, PositionError,
    Rules, Side,
};

use crate::rules::all_moves;

fn board(drawing: &str) -> Board {
    drawing.parse().unwrap()
}

fn on_green(rules: Rules, green: Board) -> Result<Game, PositionError> {
    Game::from_position(rules, green, Board::default())
}

/// Every board that play reaches, found by a search of the kind that a user would write.
fn reachable(rules: Rules) -> HashSet<Board> {
    let (mut seen, mut unexplored) = (HashSet::from([Board::default()]), vec![Board::default()]);
    while let Some(green) = unexplored.pop() {
        for block in Move::ALL.into_iter().filter(|block| block.x() == 0) {
            let mut game = on_green(rules, green).unwrap();
            game.extend([block]);
            if seen.insert(game.board(Side::Green)) {
                unexplored.push(game.board(Side::Green));
            }
        }
    }
    seen
}

/// Every drawing of the four lower lines in which each half of a domino has its other half.
fn drawings(symbols: &[u8], drawn: &mut Vec<u8>, found: &mut impl FnMut(Board)) {
    let at = drawn.len();
    if at == 24 {
        let rows: Vec<_> = drawn.chunks(4).map(|row| str::from_utf8(row).unwrap()).collect();
        return found(board(&rows.join(" ")));
    }
    let choices = match (drawn[at - 1], drawn[at - 4]) {
        (b'[', b'n') => &[][..],
        (b'[', _) => b"]",
        (_, b'n') => b"u",
        _ => symbols,
    };
    for &symbol in choices {
        if (symbol != b'[' || at % 4 < 3) && (symbol != b'n' || at < 20) {
            drawn.push(symbol);
            drawings(symbols, drawn, found);
            drawn.pop();
        }
    }
}

#[test]
fn exactly_the_boards_that_play_reaches_are_positions() {
    for (rules, symbols, count) in
        [(Rules::LinesShift, ".#", 8_951), (Rules::PiecesFall, ".#[n", 62_338)]
    {
        let mut accepted = HashSet::new();
        drawings(symbols.as_bytes(), &mut vec![b'.'; 8], &mut |board| {
            accepted.extend(on_green(rules, board).map(|game| game.board(Side::Green)));
        });
        assert_eq!(accepted.len(), count);
        assert!(accepted == reachable(rules));
    }
}

#[test]
fn an_impossible_position_says_what_is_wrong_and_where() {
    let cases = [
        (".... .... .... .... #... ####", "the blue board has a full line"),
        (".... #... #... #... #... #...", "the blue board has a tile in a pale line"),
        (".... .... .... .... ##.. #...", "no moves lead to the blue board under these rules"),
    ];
    for (drawing, message) in cases {
        let refused = Game::from_position(Rules::PiecesFall, Board::default(), board(drawing));
        assert_eq!(refused.unwrap_err().to_string(), message);
    }
}

#[test]
fn a_game_goes_on_from_a_position_as_it_would_have() {
    for rules in [Rules::LinesShift, Rules::PiecesFall] {
        let mut game = Game::new(rules);
        for block in (0..500).map(|n| Move::ALL[n * n % 37 + n % 4]) {
            let [green, blue] = Side::BOTH.map(|side| game.board(side));
            let mut resumed = Game::from_position(rules, green, blue).unwrap();
            let (before, turn) = (game.answer().score, game.play(block));
            assert_eq!((resumed.rules(), &resumed.play(block)), (rules, &turn));
            assert_eq!([resumed.answer().score, game.answer().score - before], [turn.points(); 2]);
        }
    }
}

#[test]
fn dominoes_are_forgotten_where_they_do_not_matter() {
    let game = on_green(Rules::LinesShift, board(".... .... .... .... [].. #...")).unwrap();
    assert_eq!(game.board(Side::Green).to_string(), "....\n....\n....\n....\n##..\n#...");
}

#[test]
fn a_drawing_of_either_board_reads_back() {
    let mut game = Game::new(Rules::PiecesFall);
    for block in (0..500).map(|n| Move::ALL[n * n % 37 + n % 4]) {
        game.play(block);
        let picture = game.to_string();
        let rows: Vec<_> = picture.lines().collect();
        assert_eq!(board(&rows[..4].join("\r\n")), game.board(Side::Blue));
        assert_eq!(board(&rows[4..10].join("\n")), game.board(Side::Green));
    }
}

#[test]
fn a_bad_drawing_is_refused_with_its_place() {
    for drawing in ["", "....", ".... .... .... .... .... .....", &".... ".repeat(7)] {
        assert_eq!(drawing.parse::<Board>(), Err(ParseBoardError::WrongSize));
    }
    for (drawing, start) in [
        (".... .... .... .... .... .가..", "'가' at (9, 1)"),
        (".... .... .... .... ...[ ]...", "'[' at (8, 3)"),
        (".... .... .... .... .... n...", "'n' at (9, 0)"),
        ("...... ...... ....#] ......", "']' at (2, 9)"),
        (".....n .....# ...... ......", "'n' at (0, 9)"),
    ] {
        let message = drawing.parse::<Board>().unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn every_move_is_listed_and_reads_back() {
    assert_eq!(Move::ALL[..], all_moves());
    assert!(Move::ALL.is_sorted());
    for block in Move::ALL {
        assert_eq!(format!(" {block}\r\n").parse(), Ok(block));
    }
    for text in ["", "2 0", "2 0 2 1", "202", "2 0 x", "2 0 2.0"] {
        assert_eq!(text.parse::<Move>(), Err(ParseMoveError::NotThreeNumbers), "{text}");
    }
    for (text, cause) in [
        ("257 0 0", MoveError::UnknownType),
        ("1 -1 0", MoveError::OutOfRange),
        ("2 0 3", MoveError::LeavesRed { x: 0, y: 4 }),
    ] {
        assert_eq!(text.parse::<Move>(), Err(ParseMoveError::Illegal(cause)));
    }
}

#[test]
fn cells_are_collected_and_come_out_in_order() {
    let cells = [(0, 0), (2, 3), (3, 0), (5, 3)].map(|(line, lane)| Cell::new(line, lane).unwrap());
    let set: Cells = cells.into_iter().rev().collect();
    assert_eq!((set.into_iter().len(), Vec::from_iter(set)), (4, cells.to_vec()));
    assert_eq!(Board::from(set), board("#... .... ...# #... .... ...#"));
}

//! A program written against the first release. It names every item and type that the release
//! exported, and must go on compiling and passing unchanged.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use monodomino::{
    Answer, Board, Cell, Cells, ErrorKind, Event, Game, InputError, Move, MoveError, MoveReader,
    ParseRulesError, Rules, Shape, Side, Solved, Step, Turn, Warning, solve,
};

fn plain<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
fn key<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
fn ordered<T: Copy + Ord + Hash + Debug>() {}
fn shown<T: Display>() {}
fn error<T: Error + Send + Sync + 'static>() {}
fn reader<T: std::iter::FusedIterator + Debug + Send + Sync + Unpin + UnwindSafe>() {}

const _: &[fn()] = &[
    plain::<(Game, Turn, Step, Event, Solved, Warning, MoveError, ParseRulesError)>,
    key::<(Answer, Board, Cells, Rules)>,
    ordered::<(Cell, Move, Shape, Side)>,
    shown::<Answer>,
    shown::<Move>,
    shown::<Rules>,
    shown::<Warning>,
    error::<InputError>,
    error::<ErrorKind>,
    error::<MoveError>,
    error::<ParseRulesError>,
    reader::<MoveReader<&[u8]>>,
];

#[test]
fn playing() -> Result<(), Box<dyn Error>> {
    const FIRST: Result<Move, MoveError> = Move::new(2, 0, 0);
    let block: Move = FIRST?.mirrored();
    assert_eq!((block.shape(), block.x(), block.y()), (Shape::Vertical, 0_u8, 0_u8));
    assert_eq!([Shape::Single, Shape::Horizontal, Shape::Vertical].map(|it| it as u8), [1, 2, 3]);
    assert_eq!(block.cells().collect::<Vec<(u8, u8)>>(), [(0, 0), (1, 0)]);
    assert_eq!(
        [Move::new(0, 0, 0), Move::new(1, 4, 0), Move::new(2, 0, 3)],
        [MoveError::UnknownType, MoveError::OutOfRange, MoveError::LeavesRed { x: 0, y: 4 }]
            .map(Err)
    );

    assert_eq!(("19235".parse(), Rules::default()), (Ok(Rules::PiecesFall), Rules::LinesShift));
    let mut game = Game::new(Rules::PiecesFall);
    game.extend([block; 2]);
    let turn: Turn = game.play(block);
    let steps: &[Step] = turn.steps(Side::Green);
    let cells: Cells = match steps[1].event {
        Event::Overflowed { lines: 2_u8, lost, .. } => lost,
        Event::Landed(cells) | Event::Cleared(cells) | Event::Fell(cells) => panic!("{cells:?}"),
        _ => Cells::default(),
    };
    assert_eq!((cells.len(), cells.lines().collect::<Vec<u8>>()), (2_usize, vec![4, 5]));

    let board: Board = steps[1].board;
    assert_eq!(Side::BOTH.map(|side| game.board(side) == board), [true, false]);
    let cell: Cell = cells.iter().next().ok_or("no cell")?;
    assert_eq!((cell.line(), cell.lane(), Side::Blue.position(cell)), (4, 0, (0, 8)));
    assert_eq!(board.partner(cell), Cell::new(5, 0));
    assert!(board.tiles().contains(cell) && Board::default().tiles().is_empty());
    assert_eq!(((board.tiles() - cells) | (board.tiles() & cells)), board.tiles());

    let Answer { score, tiles, .. } = game.answer();
    assert_eq!((score, tiles, Answer::default().score), (0_u64, 10_u32, 0));
    Ok(())
}

#[test]
fn reading() -> Result<(), InputError> {
    let text = "title\n1\n1 0 0\nmore".as_bytes();
    let Solved { answer, warnings, .. } = solve(text, Rules::default())?;
    assert_eq!(answer.to_string(), "0\n2");
    assert!(matches!(
        warnings[..],
        [Warning::TitleSkipped { first: 1, last: 1, .. }, Warning::TextIgnored { line: 4, .. }]
    ));

    let mut moves = MoveReader::new(text)?;
    let _: &mut &[u8] = moves.get_mut();
    assert_eq!((moves.announced(), moves.next().transpose()?), (1_u64, Move::new(1, 0, 0).ok()));
    assert_eq!(moves.finish()?, warnings);

    let error: InputError = solve(&b"1\n1 0"[..], Rules::default()).unwrap_err();
    assert_eq!((error.line(), error.excerpt()), (Some(2_u64), &b"1 0"[..]));
    let numbers: Option<u64> = match error.kind() {
        ErrorKind::PartialMove { numbers, .. } => Some(*numbers),
        ErrorKind::TooFewMoves { announced, found, .. } => Some(announced - found),
        ErrorKind::Unreadable(std::io::Error { .. })
        | ErrorKind::IllegalMove(MoveError::UnknownType)
        | ErrorKind::NotText
        | ErrorKind::NoCount
        | ErrorKind::CountMissing
        | ErrorKind::CountTooLarge
        | ErrorKind::Negative
        | ErrorKind::NotANumber
        | ErrorKind::TitleTooLong
        | ErrorKind::TokenTooLong
        | ErrorKind::GapTooLong => None,
        _ => Some(0),
    };
    assert_eq!(numbers, Some(2));
    assert_eq!(InputError::from(std::io::Error::other("broken")).line(), None);
    Ok(())
}

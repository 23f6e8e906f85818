//! The engine against the oracle, on every transition that a board can take.

use std::collections::{HashSet, VecDeque};

use monodomino::{Board, Cell, Event, Game, Move, MoveError, Rules, Shape, Side, Step};

use crate::oracle::{DOWN, Grid, Point, RIGHT, block_cells};

type Tiles = Vec<(Point, Option<Point>)>;

pub fn all_moves() -> Vec<Move> {
    (0..64).filter_map(|n| Move::new(n / 16, n / 4 % 4, n % 4).ok()).collect()
}

fn engine_tiles(board: Board, side: Side) -> Tiles {
    let point = |cell| (side.position(cell).0.into(), side.position(cell).1.into());
    let mut tiles: Tiles =
        board.tiles().iter().map(|cell| (point(cell), board.partner(cell).map(point))).collect();
    tiles.sort();
    tiles
}

fn points_of(steps: &[Step]) -> u64 {
    let lines = |step: &Step| match step.event {
        Event::Cleared(cells) => cells.lines().count() as u64,
        _ => 0,
    };
    steps.iter().map(lines).sum()
}

#[derive(Debug, PartialEq)]
struct Census {
    drops: usize,
    states: usize,
    farthest: usize,
    states_by_joins_across: usize,
    farthest_by_joins_across: usize,
    most_points: u64,
}

/// Walks the oracle's states breadth first, and holds the engine to each transition.
fn explore(rules: Rules, side: Side) -> Census {
    let way = if side == Side::Green { DOWN } else { RIGHT };
    let pieces_fall = rules == Rules::PiecesFall;
    let lane = |(x, y): Point| if way == DOWN { y } else { x };
    let cells = |block: &Move| block_cells(block.shape() as u8, block.x(), block.y());
    let keeping = |tiles: &Tiles, keep: &dyn Fn(Point, Point) -> bool| -> Tiles {
        tiles.iter().map(|&(at, other)| (at, other.filter(|&other| keep(at, other)))).collect()
    };

    // Each drop is taken by several moves; they take turns, so that all 40 are played.
    let mut drops: Vec<Vec<Move>> = Vec::new();
    for block in all_moves() {
        let lanes = |block: &Move| cells(block).into_iter().map(lane).collect::<Vec<_>>();
        match drops.iter_mut().find(|same| lanes(&same[0]) == lanes(&block)) {
            Some(same) => same.push(block),
            None => drops.push(vec![block]),
        }
    }

    let mut queue = VecDeque::from([(Grid::default(), Game::new(rules), 0)]);
    let (mut seen, mut seen_across) = (HashSet::from([vec![]]), HashSet::from([vec![]]));
    let (mut farthest, mut farthest_by_joins_across, mut most_points) = (0, 0, 0);
    while let Some((grid, game, distance)) = queue.pop_front() {
        farthest = distance;
        for same in &drops {
            let block = same[queue.len() % same.len()];
            let (mut grid, mut after) = (grid.clone(), game.clone());
            let points = grid.play(&cells(&block), way, pieces_fall);
            let turn = after.play(block);
            let tiles = keeping(&grid.tiles(), &|_, _| pieces_fall);

            assert_eq!(engine_tiles(after.board(side), side), tiles, "{game:?} then {block}");
            assert_eq!(points_of(turn.steps(side)), points, "{game:?} then {block}");
            assert_eq!(turn.steps(side).last().unwrap().board, after.board(side));
            let both: u64 = Side::BOTH.map(|side| points_of(turn.steps(side))).iter().sum();
            assert_eq!(after.answer().score, game.answer().score + both);

            most_points = most_points.max(points);
            if seen_across.insert(keeping(&tiles, &|at, other| lane(at) != lane(other))) {
                farthest_by_joins_across = distance + 1;
            }
            if seen.insert(tiles) {
                queue.push_back((grid, after, distance + 1));
            }
        }
    }
    Census {
        drops: drops.len(),
        states: seen.len(),
        farthest,
        states_by_joins_across: seen_across.len(),
        farthest_by_joins_across,
        most_points,
    }
}

#[test]
fn the_oracle_agrees_on_every_transition_of_20061() {
    for side in Side::BOTH {
        let census = explore(Rules::LinesShift, side);
        assert_eq!((census.drops, census.states, census.farthest), (11, 8_951, 17));
        assert_eq!((census.states * census.drops, census.most_points), (98_461, 2));
    }
}

#[test]
fn the_oracle_agrees_on_every_transition_of_19235() {
    for side in Side::BOTH {
        let census = explore(Rules::PiecesFall, side);
        assert_eq!((census.states, census.farthest), (62_338, 12));
        assert_eq!((census.states_by_joins_across, census.farthest_by_joins_across), (16_525, 8));
        assert_eq!(census.states_by_joins_across * census.drops, 181_775);
        assert_eq!(census.most_points, 3);
    }
}

/// The events on green during the last of `moves`.
fn last_events(rules: Rules, moves: &[[u8; 3]]) -> Vec<String> {
    let mut game = Game::new(rules);
    let turns = moves.iter().map(|&[t, x, y]| game.play(Move::new(t, x, y).unwrap()));
    let describe = |step: &Step| {
        let (name, cells) = match step.event {
            Event::Landed(cells) => ("landed".to_owned(), cells),
            Event::Cleared(cells) => ("cleared".to_owned(), cells),
            Event::Fell(cells) => ("fell".to_owned(), cells),
            Event::Overflowed { lines, lost, .. } => (format!("overflowed {lines}"), lost),
            _ => unreachable!(),
        };
        let cells = cells.iter().map(|cell| format!(" {}{}", cell.line(), cell.lane()));
        format!("{name}:{} leaves {}", cells.collect::<String>(), step.board.tiles().len())
    };
    turns.collect::<Vec<_>>().pop().unwrap().steps(Side::Green).iter().map(describe).collect()
}

#[test]
fn a_chain_is_reported_link_by_link() {
    let moves = [[1, 0, 0], [2, 0, 0], [1, 0, 1], [2, 0, 2], [2, 0, 2]];
    let (landed, cleared) = ("landed: 42 43 leaves 8", "cleared: 40 41 42 43 leaves 4");
    assert_eq!(last_events(Rules::LinesShift, &moves), [landed, cleared, "fell: 31 leaves 4"]);
    assert_eq!(
        last_events(Rules::PiecesFall, &moves),
        [landed, cleared, "fell: 31 leaves 4", "cleared: 50 51 52 53 leaves 0"]
    );
}

#[test]
fn an_overflow_reports_the_tiles_lost() {
    let mut moves = [[1, 0, 0], [2, 0, 0], [3, 0, 0], [3, 0, 0]];
    assert_eq!(
        last_events(Rules::LinesShift, &moves),
        ["landed: 00 10 leaves 7", "overflowed 2: 40 41 50 leaves 4"]
    );
    moves[3] = [1, 0, 0];
    assert_eq!(
        last_events(Rules::LinesShift, &moves),
        ["landed: 10 leaves 6", "overflowed 1: 50 leaves 5"]
    );
}

#[test]
fn playing_in_silence_gives_the_same_game() {
    for (rules, score) in [(Rules::LinesShift, 119), (Rules::PiecesFall, 142)] {
        let moves = (0..500).map(|n| all_moves()[n * n % 37 + n % 4]);
        let (mut reported, mut silent) = (Game::new(rules), Game::new(rules));
        moves.clone().for_each(|block| drop(reported.play(block)));
        silent.extend(moves);
        assert_eq!(reported, silent);
        assert_eq!(silent.answer().score, score);
    }
}

#[test]
fn exactly_forty_moves_are_legal() {
    assert_eq!(all_moves().len(), 40);
    assert_eq!(Move::new(0, 0, 0), Err(MoveError::UnknownType));
    assert_eq!(Move::new(1, 4, 0), Err(MoveError::OutOfRange));
    assert_eq!(Move::new(3, 0, 255), Err(MoveError::OutOfRange));
    assert_eq!(Move::new(3, 3, 1), Err(MoveError::LeavesRed { x: 4, y: 1 }));
    for block in all_moves() {
        let cells: Vec<Point> = block.cells().map(|(x, y)| (x.into(), y.into())).collect();
        assert_eq!(cells, block_cells(block.shape() as u8, block.x(), block.y()));
        assert!(block.mirrored().cells().eq(block.cells().map(|(x, y)| (y, x))));
    }
    assert_eq!(Move::new(2, 1, 0).unwrap().shape(), Shape::Horizontal);
}

#[test]
fn cells_stay_on_the_board_and_show_where_they_are() {
    assert_eq!((Cell::new(6, 0), Cell::new(0, 4)), (None, None));
    let mut game = Game::new(Rules::default());
    game.extend(Move::new(2, 0, 2));
    let tiles = game.board(Side::Green).tiles();
    assert_eq!(format!("{tiles:?}"), "{line 5 lane 2, line 5 lane 3}");
    assert!(tiles.contains(Cell::new(5, 3).unwrap()) && !tiles.contains(Cell::new(4, 3).unwrap()));
}

#[test]
fn rules_are_named_by_their_problem() {
    assert_eq!("20061".parse(), Ok(Rules::LinesShift));
    assert_eq!(Rules::PiecesFall.to_string(), "19235");
    assert!("2006".parse::<Rules>().is_err());
}

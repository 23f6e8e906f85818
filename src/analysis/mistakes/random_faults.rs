//! Seeded faults that are not known mistakes, though some are close neighbours of one.

use super::grid::{FLOOR, Grid, Tile};
use super::phases::Phases;
use crate::engine::{Move, Piece, Rules, Side};
use crate::judge::SeededRng;
use crate::report::{Boards, Mistake};
use crate::run::{Outcome, Totals};
use crate::testing::{answering, crashing};

#[derive(Clone, Copy, Debug)]
enum Kind {
    ExtraPointForLine,
    FullTestSkipsLane,
    FullTestSkipsLine,
    ShiftSkipsLane,
    OverflowSkipsLane,
    PaleTestSkipsLane,
    LandingLosesCell,
    LandingIgnoresCell,
    CountSkipsCell,
    CrashesOnCell,
    MistakeInOneLane,
    MistakeAndExtraPoint,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fault {
    pub boards: Boards,
    rules: Rules,
    kind: Kind,
    line: usize,
    lane: usize,
    mistake: Mistake,
}

impl Fault {
    pub fn random(rng: &mut SeededRng, rules: Rules) -> Self {
        use Kind::*;
        let kinds = [
            ExtraPointForLine,
            FullTestSkipsLane,
            FullTestSkipsLine,
            ShiftSkipsLane,
            OverflowSkipsLane,
            PaleTestSkipsLane,
            LandingLosesCell,
            LandingIgnoresCell,
            CountSkipsCell,
            CrashesOnCell,
            MistakeInOneLane,
            MistakeAndExtraPoint,
        ];
        Self {
            boards: rng.pick(&Boards::ALL),
            rules,
            kind: rng.pick(&kinds),
            line: 2 + rng.below(4),
            lane: rng.below(3),
            mistake: rng.pick(&Mistake::all(rules).collect::<Vec<_>>()),
        }
    }

    pub fn run(&self, game: &[Move]) -> Outcome {
        let (right, mistaken) =
            (Phases::right(self.rules), Phases::with(self.mistake, self.rules)[0]);
        let mut totals = Totals { score: 0, tiles: 0 };
        for side in Side::BOTH {
            let (mut grid, faulty) = (Grid::default(), self.boards.contains(side));
            for piece in game.iter().map(|&block| side.piece(block)) {
                let points = if faulty {
                    self.play(&mut grid, piece, right, mistaken)
                } else {
                    Some(right.play(&mut grid, piece))
                };
                let Some(points) = points else { return crashing() };
                totals.score += i128::from(points);
            }
            if faulty && matches!(self.kind, Kind::CountSkipsCell) {
                grid.0[self.line][self.lane] = Tile::Empty;
            }
            totals.tiles += grid.tiles().len() as i128;
        }
        answering(totals)
    }

    /// Returns the points, or `None` for a crash.
    fn play(&self, grid: &mut Grid, piece: Piece, right: Phases, mistaken: Phases) -> Option<u64> {
        let Self { line, lane, .. } = *self;
        let keeping_lane = |grid: &mut Grid, phase: fn(&mut Grid) -> u64| {
            let before = *grid;
            let points = phase(grid);
            (2..=FLOOR).for_each(|line| grid.0[line][lane] = before.0[line][lane]);
            points
        };
        let phases = match self.kind {
            Kind::MistakeInOneLane if usize::from(piece.lane()) == lane => mistaken,
            Kind::MistakeAndExtraPoint => mistaken,
            _ => right,
        };
        let before = grid.0[line][lane];
        if matches!(self.kind, Kind::LandingIgnoresCell) {
            grid.0[line][lane] = Tile::Empty;
        }
        (phases.land)(grid, piece);

        let mut points = 0;
        match self.kind {
            Kind::LandingIgnoresCell if grid.is_free(line, lane) => grid.0[line][lane] = before,
            Kind::LandingLosesCell => grid.0[line][lane] = before,
            Kind::CrashesOnCell if grid.0[line][lane] != before => return None,
            Kind::ExtraPointForLine | Kind::MistakeAndExtraPoint => {
                points += u64::from(grid.is_full(line))
            }
            Kind::FullTestSkipsLane => {
                let others_full =
                    |line: &&mut [Tile; 4]| (0..4).all(|at| at == lane || line[at] != Tile::Empty);
                grid.0.iter_mut().filter(others_full).for_each(|line| line.fill(Tile::Loose));
            }
            Kind::PaleTestSkipsLane => (0..2).for_each(|pale| grid.0[pale][lane] = Tile::Empty),
            _ => {}
        }
        points += match self.kind {
            Kind::FullTestSkipsLine if grid.is_full(line) => 0,
            Kind::ShiftSkipsLane => keeping_lane(grid, phases.clear),
            _ => (phases.clear)(grid),
        };
        points += match self.kind {
            Kind::OverflowSkipsLane => keeping_lane(grid, phases.overflow),
            _ => (phases.overflow)(grid),
        };
        Some(points)
    }
}

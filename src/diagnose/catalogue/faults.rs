//! Seeded faults that are not in the catalogue, some of them close neighbours of those that are.

use super::grid::{FLOOR, Grid, Tile};
use super::{Mistake, Phases};
use crate::diagnose::Boards;
use crate::judge::fakes::{answering, ending};
use crate::judge::{Dice, Totals};
use crate::rules::{Move, Piece, Rules, Side};
use crate::runner::{Crash, Ending, Outcome};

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
pub(in crate::diagnose) struct Fault {
    pub(in crate::diagnose) boards: Boards,
    rules: Rules,
    kind: Kind,
    line: usize,
    lane: usize,
    mistake: Mistake,
}

impl Fault {
    pub(in crate::diagnose) fn random(dice: &mut Dice, rules: Rules) -> Self {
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
            boards: dice.pick(&Boards::ALL),
            rules,
            kind: dice.pick(&kinds),
            line: 2 + dice.below(4),
            lane: dice.below(3),
            mistake: dice.pick(&Mistake::all(rules).collect::<Vec<_>>()),
        }
    }

    pub(in crate::diagnose) fn run(&self, game: &[Move]) -> Outcome {
        let (right, mistaken) = (Phases::right(self.rules), self.mistake.programs(self.rules)[0]);
        let mut totals = Totals { score: 0, tiles: 0 };
        for side in Side::BOTH {
            let (mut grid, faulty) = (Grid::default(), self.boards.sides().any(|it| it == side));
            for piece in game.iter().map(|&block| side.piece(block)) {
                let points = match faulty {
                    true => self.play(&mut grid, piece, right, mistaken),
                    false => Some(right.play(&mut grid, piece)),
                };
                let Some(points) = points else { return ending(Ending::Crashed(Crash::Exit(1))) };
                totals.score += i128::from(points);
            }
            if faulty && matches!(self.kind, Kind::CountSkipsCell) {
                grid.0[self.line][self.lane] = Tile::Empty;
            }
            totals.tiles += grid.tiles().len() as i128;
        }
        answering(totals)
    }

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
                    |it: &&mut [Tile; 4]| (0..4).all(|at| at == lane || it[at] != Tile::Empty);
                grid.0.iter_mut().filter(others_full).for_each(|it| it.fill(Tile::Loose));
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

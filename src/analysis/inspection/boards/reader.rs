//! Finding the two tables that hold a program's boards, and reading them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::grids::{self, Grid, Moment, Place};
use super::layout::{Example, Layout};
use super::watchlist::{WatchedBoard, Watchlist};
use crate::analysis::inspection::inspector::{Inspector, Sample};
use crate::analysis::inspection::survey::Survey;
use crate::analysis::situations::situations_in;
use crate::engine::{BySide, Cells, Game, Move, PALE_LINES, Rules, Side};
use crate::languages::Strictness;
use crate::report::Situations;
use crate::run::Result;

/// So many of the best tables for each board are tried in pairs.
const SHORTLIST: usize = 10;

pub(crate) struct Reader {
    boards: BySide<(Place, Layout)>,
    /// The rows and columns of each table, if it has the same in every run.
    sizes: BySide<Option<(usize, usize)>>,
    busy_points: BTreeSet<String>,
}

impl Reader {
    pub fn find(rules: Rules, survey: &Survey) -> Option<Self> {
        let busy_points = grids::busy_points(survey.samples().map(|sample| &sample.trace));
        let samples: Vec<_> = survey.samples().filter(|sample| sample.is_finished()).collect();
        let tables = changing_tables(&samples, &busy_points);
        let declared = grids::all(&samples.first()?.trace, &busy_points);
        let shortlists =
            BySide::from_fn(|side| shortlist(rules, side, &samples, &tables, &declared));

        let pairs = shortlists
            .green
            .iter()
            .flat_map(|&green| shortlists.blue.iter().map(move |&blue| BySide { green, blue }));
        let apart = |BySide { green, blue }: &BySide<(&Place, Layout)>| {
            green.0 != blue.0 || !green.1.overlaps(blue.1)
        };
        let read = |pair: BySide<(&Place, Layout)>, index: usize| {
            pair.map(|(place, layout)| layout.read(&tables[place][index]))
        };
        // A scratch copy of a board can be nearer to the right one than the board itself is. But it
        // is the board itself that the program counts.
        let counted = |pair: BySide<(&Place, Layout)>| {
            let (mut counted, mut right) = (0, 0);
            for (index, sample) in samples.iter().enumerate() {
                let tiles = read(pair, index);
                counted += usize::from(is_what_it_counts(tiles, sample));
                right += usize::from(tiles == right_boards(rules, &sample.seen.game));
            }
            // The count may be the very fault, and the boards are then always right.
            (if right == samples.len() { right } else { counted }, counted)
        };
        let scored = pairs.filter(apart).map(|pair| (counted(pair), pair));
        let ((counted, _), pair) = scored.min_by_key(|&(score, _)| Reverse(score))?;
        // Right answers from boards that hold too few tiles or too many mean that they are misread,
        // as when a domino is kept in one cell.
        let is_misread = |&(index, sample): &(usize, &&Sample)| {
            sample.seen.passed() && !is_what_it_counts(read(pair, index), sample)
        };
        let misread = samples.iter().enumerate().filter(is_misread).count();
        let boards = pair.map(|(place, layout)| (place.clone(), layout));
        let sizes = pair.map(|(place, _)| {
            let mut sizes =
                tables[place].iter().map(|grid| (grid.len(), grid.first().map_or(0, Vec::len)));
            sizes.next().filter(|first| sizes.all(|size| size == *first))
        });
        (2 * counted >= samples.len() && 20 * misread < samples.len()).then_some(Self {
            boards,
            sizes,
            busy_points,
        })
    }

    /// Finds the boards in an edited source, which has the same variables.
    pub fn of_source(inspector: Inspector, text: &str, failing: &[Move]) -> Result<Option<Self>> {
        let Some(probe) = inspector.probe(text, Strictness::Lenient)? else {
            return Ok(None);
        };
        Ok(Self::find(inspector.runner.rules(), &Survey::take(inspector, &*probe, failing, None)?))
    }

    pub fn variables(&self) -> BySide<String> {
        BySide::from_fn(|side| self.boards[side].0.table.to_string())
    }

    /// There is none unless each board was found just after a loop of moves.
    pub fn watchlist(&self, survey: &Survey) -> Option<Watchlist> {
        let BySide { green, blue } = BySide::from_fn(|side| match &self.boards[side] {
            (Place { moment: Moment::AfterMoves(pass), table }, layout) => Some(WatchedBoard {
                pass: *pass,
                table: table.clone(),
                layout: *layout,
                size: self.sizes[side],
            }),
            _ => None,
        });
        Some(Watchlist::new(BySide { green: green?, blue: blue? }, survey))
    }

    /// It is `None` if the run did not get as far as its answer.
    pub fn read(&self, sample: &Sample) -> Option<BySide<Cells>> {
        let tables = grids::all(&sample.trace, &self.busy_points);
        let read = |(place, layout): &(Place, Layout)| {
            match tables.iter().rfind(|table| table.0 == *place) {
                Some((_, grid)) => Some(layout.read(grid)),
                // A board with no tiles may have no rows, or no cells that have parts.
                None => tables.iter().any(|table| place.lies_in(&table.0)).then_some(Cells::NONE),
            }
        };
        let (green, blue) = (read(&self.boards.green)?, read(&self.boards.blue)?);
        sample.is_finished().then_some(BySide { green, blue })
    }

    pub(super) fn first_wrong<'a>(
        &self,
        rules: Rules,
        samples: &'a [Sample],
    ) -> Option<&'a Sample> {
        samples.iter().find(|sample| !self.sees_right_boards(rules, sample))
    }

    pub fn sees_right_boards(&self, rules: Rules, sample: &Sample) -> bool {
        self.read(sample) == Some(right_boards(rules, &sample.seen.game))
    }
}

pub(super) fn right_boards(rules: Rules, game: &[Move]) -> BySide<Cells> {
    let played = Game::after(rules, game);
    BySide::from_fn(|side| played.board(side).tiles())
}

/// The tables that are not the same in every run, as each run left them.
fn changing_tables(
    samples: &[&Sample],
    busy_points: &BTreeSet<String>,
) -> BTreeMap<Place, Vec<Grid>> {
    let mut tables = BTreeMap::<Place, Vec<Option<Grid>>>::new();
    for (index, sample) in samples.iter().enumerate() {
        for (place, grid) in grids::all(&sample.trace, busy_points) {
            tables.entry(place).or_insert_with(|| vec![None; samples.len()])[index] = Some(grid);
        }
    }
    // A part of a cell is missing when the board is empty, but a board is not missing more often.
    tables.retain(|_, grids| 10 * grids.iter().flatten().count() >= 9 * samples.len());
    tables.retain(|_, grids| grids.iter().any(|grid| *grid != grids[0]));
    let filled =
        |grids: Vec<Option<Grid>>| grids.into_iter().map(Option::unwrap_or_default).collect();
    tables.into_iter().map(|(place, grids)| (place, filled(grids))).collect()
}

fn shortlist<'a>(
    rules: Rules,
    side: Side,
    samples: &[&Sample],
    tables: &'a BTreeMap<Place, Vec<Grid>>,
    declared: &[(Place, Grid)],
) -> Vec<(&'a Place, Layout)> {
    let truth = |sample: &&Sample| {
        let game = &sample.seen.game;
        let has_overflowed = situations_in(rules, game, side).any(Situations::overflows);
        (right_boards(rules, game)[side], has_overflowed)
    };
    let truths: Vec<_> = samples.iter().map(truth).collect();
    let fit = |(place, grids): (&'a Place, &Vec<Grid>)| {
        let example = |(grid, &(right, has_overflowed))| Example { grid, right, has_overflowed };
        let (fit, layout) =
            Layout::best(&grids.iter().zip(&truths).map(example).collect::<Vec<_>>())?;
        Some((fit, place, layout))
    };
    let mut fits: Vec<_> = tables.iter().filter_map(fit).collect();
    // Of two names for one table, the first is the one that it was declared with.
    let rank =
        |place: &Place| declared.iter().position(|table| table.0 == *place).unwrap_or(usize::MAX);
    fits.sort_by_cached_key(|&(fit, place, _)| (Reverse(fit), place.preference(), rank(place)));
    fits.into_iter().take(SHORTLIST).map(|(_, place, layout)| (place, layout)).collect()
}

/// Whether the number of tiles that the run printed is that of `tiles`, with the pale lines or not.
fn is_what_it_counts(tiles: BySide<Cells>, sample: &Sample) -> bool {
    let count = |ignored| tiles.into_iter().map(|board| (board - ignored).len() as i128).sum();
    let counts = [Cells::NONE, Cells::above(PALE_LINES)].map(count);
    sample.seen.got.is_some_and(|got| counts.contains(&got.tiles))
}

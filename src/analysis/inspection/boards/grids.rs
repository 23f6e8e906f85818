//! Every way to take a program's variables for tables of numbers.
//!
//! A board may be a plain two-dimensional array, or one slice or field of something larger, or rows
//! of bits, or one flat array. Nothing is decided here: [`layout`](super::layout) finds out which
//! of these tables, if any, behaves like a board.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::languages::Trace;

/// No table is looked at beyond this many rows and columns.
pub(super) const SIDE: usize = 16;
/// A longer array is a table itself, and not a list of tables.
const MOST_SLICES: usize = 4;
/// The rows of a flat array, or of one number's bits, are as wide as a board or as the whole grid.
const WIDTHS: [usize; 3] = [4, 6, 10];

pub(super) type Grid = Vec<Vec<i64>>;

/// Where a table is found in a trace.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    moment: Moment,
    reading: Reading,
    /// The expression for it, such as `map`, `boards[1].cells` or `map[][][0]`.
    pub(super) variable: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Moment {
    LastPrint,
    /// A function ends for the first time, or for the second if it is called once for each board.
    Exit {
        function: String,
        time: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Reading {
    Table,
    RowsOfBits,
    Flat { width: usize },
    Bits { width: usize },
}

impl Place {
    /// The least is the best place to read a board from.
    pub(super) fn preference(&self) -> impl Ord {
        (&self.moment, self.reading)
    }

    /// Whether it is the same variable as `other` at the same moment, or a part of its cells.
    pub(super) fn lies_in(&self, other: &Self) -> bool {
        self.moment == other.moment && self.variable.split("[][]").next() == Some(&other.variable)
    }
}

/// The points that are passed more than twice in some game. What they see is work in progress.
pub(super) fn busy_points<'a>(traces: impl Iterator<Item = &'a Trace>) -> BTreeSet<String> {
    let busy = traces.flat_map(|trace| {
        let points = trace.snapshots.iter().map(|snapshot| &snapshot.point);
        points
            .clone()
            .filter(move |&point| points.clone().filter(|&other| other == point).count() > 2)
    });
    busy.cloned().collect()
}

/// A later table at the same place is meant to replace an earlier one.
pub(super) fn all(trace: &Trace, busy_points: &BTreeSet<String>) -> Vec<(Place, Grid)> {
    let mut found = Vec::new();
    for (index, snapshot) in trace.snapshots.iter().enumerate() {
        let point = &snapshot.point;
        if busy_points.contains(point) {
            continue;
        }
        let time =
            trace.snapshots[..index].iter().filter(|earlier| earlier.point == *point).count();
        let moment = match point.starts_with('p') {
            true => Moment::LastPrint,
            false => Moment::Exit { function: point.clone(), time },
        };
        for (name, value) in &snapshot.variables {
            search(name, value, &mut |variable, reading, grid| {
                found.push((Place { moment: moment.clone(), reading, variable }, grid));
            });
        }
    }
    found
}

fn search(name: &str, value: &Value, found: &mut impl FnMut(String, Reading, Grid)) {
    let reshaped = |cells: &[i64], width| cells.chunks(width).take(SIDE).map(Vec::from).collect();
    match value {
        Value::Object(fields) => {
            fields
                .iter()
                .for_each(|(field, value)| search(&format!("{name}.{field}"), value, found));
        }
        Value::Array(items) if items.iter().all(Value::is_number) => {
            let numbers: Vec<i64> = items.iter().map(number).collect();
            let rows = numbers.iter().take(SIDE).map(|&row| bits(row, SIDE)).collect();
            found(name.into(), Reading::RowsOfBits, rows);
            for width in WIDTHS {
                found(name.into(), Reading::Flat { width }, reshaped(&numbers, width));
            }
            for (index, item) in items.iter().enumerate().take(2) {
                search(&format!("{name}[{index}]"), item, found);
            }
        }
        Value::Array(items) => {
            tables(name, items, found);
            let holds_tables = items.iter().any(|item| item.is_object() || item[0].is_array());
            if holds_tables || items.len() <= MOST_SLICES {
                for (index, item) in items.iter().enumerate().take(MOST_SLICES) {
                    search(&format!("{name}[{index}]"), item, found);
                }
            }
        }
        _ => {
            for width in [4, 6] {
                let cells = bits(number(value), 24);
                found(name.into(), Reading::Bits { width }, reshaped(&cells, width));
            }
        }
    }
}

/// The table of the cells themselves, and one for each part that a cell has.
fn tables(name: &str, rows: &[Value], found: &mut impl FnMut(String, Reading, Grid)) {
    let rows: Vec<&[Value]> =
        rows.iter().take(SIDE).map(|row| row.as_array().map_or(&[][..], Vec::as_slice)).collect();
    let mut table = |variable: String, read: &dyn Fn(&Value) -> i64| {
        let grid = rows.iter().map(|row| row.iter().take(SIDE).map(read).collect());
        found(variable, Reading::Table, grid.collect());
    };
    table(name.into(), &number);

    let cells = rows.iter().copied().flatten();
    let fields = cells.clone().filter_map(Value::as_object).flat_map(|cell| cell.keys());
    for field in fields.collect::<BTreeSet<_>>() {
        table(format!("{name}[][].{field}"), &|cell| number(&cell[field]));
    }
    let parts = cells.filter_map(Value::as_array).map(Vec::len).max().unwrap_or(0);
    for part in 0..parts.min(MOST_SLICES) {
        table(format!("{name}[][][{part}]"), &|cell| number(&cell[part]));
    }
}

/// A cell that holds an object, or a list of anything, counts as 1.
fn number(cell: &Value) -> i64 {
    match cell {
        Value::Number(number) => number.as_i64().unwrap_or(1),
        Value::Array(items) => (!items.is_empty()).into(),
        other => other.is_object().into(),
    }
}

fn bits(number: i64, count: usize) -> Vec<i64> {
    (0..count).map(|bit| number >> bit & 1).collect()
}

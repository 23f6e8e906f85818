//! What a probe reports of one game.
//!
//! The runtime of each language writes the same text, a record on each line:
//!
//! | Record | Meaning |
//! |---|---|
//! | `count LINE N`, `loop LINE N` | The line ran N times, or its loop went round N times |
//! | `entry LINE N` | The program arrived N times at the loop on this line |
//! | `at POINT` | The variables that follow were held here: `p…` after a print, `e…` at the end of a function, `lLINE` after a loop that went round once for each move, or once more |
//! | `var NAME VALUE` | The value is JSON: numbers, arrays and objects |
//! | `index LINE INDEX TYPE` | This index was outside an array of that type |
//! | `range LINE` | An index was outside a container |
//! | `unset LINE NAME` | This variable was read before it was set |
//! | `no-return LINE` | The function that starts here ended without the value that it promises |
//! | `crash LINE`, `steps` | The program crashed, or used up its steps |

use std::collections::BTreeMap;

use serde_json::Value;

use crate::report::Undefined;

pub(crate) const TRACE_FILE: &str = "monodomino.trace";

#[derive(Debug, Default)]
pub(crate) struct Trace {
    pub counts: BTreeMap<usize, u64>,
    pub loops: BTreeMap<usize, u64>,
    pub entries: BTreeMap<usize, u64>,
    /// These are in the order of their taking. A point gives up after its third.
    pub snapshots: Vec<Snapshot>,
    /// Each line with undefined behaviour, in the order in which they were first met.
    pub undefined: Vec<(usize, Undefined)>,
    pub crashed_on: Option<usize>,
    pub is_out_of_steps: bool,
}

#[derive(Debug)]
pub(crate) struct Snapshot {
    pub point: String,
    pub variables: Vec<(String, Value)>,
}

impl Trace {
    /// A record that makes no sense is left out: a program may be stopped in the middle of one.
    pub fn parse(text: &str) -> Self {
        let mut trace = Self::default();
        for record in text.lines() {
            trace.read(record);
        }
        trace
    }

    pub fn steps(&self) -> u64 {
        self.counts.values().chain(self.loops.values()).sum()
    }

    /// Gives other numbers to the lines that ran, and to those of what was seen on the way.
    pub fn renumber(&mut self, number: impl Fn(usize) -> usize) {
        self.counts = self.counts.iter().map(|(&line, &count)| (number(line), count)).collect();
        self.undefined.iter_mut().for_each(|(line, _)| *line = number(*line));
        for Snapshot { point, .. } in &mut self.snapshots {
            if let Some((kind, Ok(line @ 1..))) =
                point.split_at_checked(1).map(|(kind, line)| (kind, line.parse()))
            {
                *point = format!("{kind}{}", number(line));
            }
        }
    }

    fn read(&mut self, record: &str) -> Option<()> {
        let mut words = record.splitn(3, ' ');
        let (kind, first, rest) = (words.next()?, words.next(), words.next());
        let line = || first?.parse::<usize>().ok();
        match kind {
            "count" => *self.counts.entry(line()?).or_default() = rest?.parse().ok()?,
            "loop" => *self.loops.entry(line()?).or_default() = rest?.parse().ok()?,
            "entry" => *self.entries.entry(line()?).or_default() = rest?.parse().ok()?,
            "at" => self.snapshots.push(Snapshot { point: first?.into(), variables: Vec::new() }),
            "var" => {
                let variable = (first?.into(), serde_json::from_str(rest?).ok()?);
                self.snapshots.last_mut()?.variables.push(variable);
            }
            "index" => {
                let (index, array_type) = rest?.split_once(' ')?;
                let (index, array_type) = (index.parse().ok()?, array_type.trim_matches('\''));
                let array_type = array_type.replace(" [", "[");
                self.undefined.push((line()?, Undefined::BadIndex { index, array_type }));
            }
            "range" => self.undefined.push((line()?, Undefined::OutOfRange)),
            "unset" => self.undefined.push((line()?, Undefined::Unset { variable: rest?.into() })),
            "no-return" => self.undefined.push((line()?, Undefined::NoReturn)),
            "crash" => self.crashed_on = line(),
            "steps" => self.is_out_of_steps = true,
            _ => {}
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_that_was_cut_short_spoils_only_itself() {
        let trace =
            Trace::parse("at p1\nvar 판 [[1]]\nvar b [[0,\nindex 7 -1 'int [4]'\ncount 3 9\ncou");
        assert_eq!(trace.snapshots[0].variables, [("판".into(), serde_json::json!([[1]]))]);
        assert_eq!(
            trace.undefined,
            [(7, Undefined::BadIndex { index: -1, array_type: "int[4]".into() })]
        );
        assert_eq!(trace.steps(), 9);
    }
}

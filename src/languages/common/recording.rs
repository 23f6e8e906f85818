//! What a probe reports while it follows a loop of moves.
//!
//! | Record | Meaning |
//! |---|---|
//! | `follow LINE` | The loop on this line starts |
//! | `move N` | It has gone round N times, and does so again. This is left out after a move that is not looked at |
//! | `end N` | It has gone round N times, and ends |
//! | `steps` | A move has used up its steps |
//! | `var NAME VALUE` | A variable that is followed has changed to this JSON |
//! | `shared NAME` | In that value, two rows are one object |
//! | `line LINE` | This line starts |
//! | `call`, `return` | A function of the solution starts, and ends |
//!
//! Variables are looked at before `move` and `end`. In [`Detail::Steps`](super::Detail::Steps) they
//! are looked at before each of the last three records too, which are written only then, and which go
//! on after the loop has ended.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Record<'a> {
    Follow(usize),
    End(usize),
    Move(usize),
    Variable { name: &'a str, json: &'a str },
    Shared { name: &'a str },
    Line(usize),
    Call,
    Return,
    OutOfSteps,
}

impl<'a> Record<'a> {
    /// The same records, with other numbers for the lines of the loops of moves.
    pub fn with_loops_renumbered(records: &str, number: impl Fn(usize) -> usize) -> String {
        let renumbered = |text: &str| match Record::all(text).next() {
            Some(Record::Follow(line)) => format!("follow {}\n", number(line)),
            _ => format!("{text}\n"),
        };
        records.lines().map(renumbered).collect()
    }

    /// The records of a [`trace`](super::trace) are left out, and so is one that was cut short.
    pub fn all(text: &'a str) -> impl Iterator<Item = Self> {
        text.lines().filter_map(|record| {
            let (kind, rest) = record.split_once(' ').unwrap_or((record, ""));
            Some(match kind {
                "follow" => Self::Follow(rest.parse().ok()?),
                "end" => Self::End(rest.parse().ok()?),
                "move" => Self::Move(rest.parse().ok()?),
                "var" => rest.split_once(' ').map(|(name, json)| Self::Variable { name, json })?,
                "shared" => Self::Shared { name: rest },
                "line" => Self::Line(rest.parse().ok()?),
                "call" => Self::Call,
                "return" => Self::Return,
                "steps" => Self::OutOfSteps,
                _ => return None,
            })
        })
    }
}

//! The code that a report blames, for the editor to mark.

use serde::Serialize;

use crate::report::{Conclusion, Report};

#[derive(Serialize)]
pub(super) struct Marks {
    /// The code of each fault.
    faulty: Vec<usize>,
    /// The lines that the report points at, the likeliest first.
    suspects: Vec<usize>,
}

impl Marks {
    pub(super) fn of(report: &Report) -> Self {
        let faults = report.findings.following().into_iter().flat_map(|found| &found.faults);
        let faulty = faults.flat_map(|fault| fault.code.lines.iter().cloned().flatten()).collect();
        let suspects = match &report.conclusion {
            Conclusion::CompileError(error) => Vec::from_iter(error.line),
            _ => report.findings.suspects().iter().map(|suspect| suspect.number).collect(),
        };
        Self { faulty, suspects }
    }
}

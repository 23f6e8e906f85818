//! How long a wrong solution takes from its source to its faults, and to the whole report.

use std::collections::BTreeMap;
use std::{fs, io};

use crate::cases::{CASES, Folder};
use crate::timing::{MONODOMINO, compare, median, medians};

/// These programs of the corpus have faults of the kinds that people write.
const PROGRAMS: [&str; 4] =
    ["20061/Inline.java", "20061/wide.cpp", "20061/rebind.py", "19235/falling.cpp"];

type Edits = &'static [(&'static str, &'static str)];

/// Reads the corpus's list of cases as the program and the edits of each.
macro_rules! cases {
    ($($program:literal { $($name:ident: $($before:literal => $after:literal),+;)+ })+) => {
        pub const CASES: &[(&str, super::Edits)] =
            &[$($(($program, &[$(($before, $after)),+]),)+)+];
    };
}

#[path = "../../tests/corpus/full.rs"]
mod corpus;

/// The seconds of each case of one language.
#[derive(Default)]
struct Times {
    floors: Vec<f64>,
    faults: Vec<f64>,
    wholes: Vec<f64>,
    others: Vec<f64>,
}

pub fn run(folder: &Folder, other_build: Option<&str>) -> io::Result<()> {
    let mut by_language = BTreeMap::<_, Times>::new();
    for &(program, edits) in corpus::CASES.iter().filter(|case| PROGRAMS.contains(&case.0)) {
        let (rules, extension) = (&program[..5], program.rsplit('.').next().unwrap_or_default());
        let Some(case) = CASES.iter().find(|case| case.file.ends_with(extension)) else { continue };
        let path = format!("{}/tests/corpus/programs/{program}", env!("CARGO_MANIFEST_DIR"));
        let right = fs::read_to_string(path)?.replace("class Inline", "class Main");
        let wrong = edits.iter().fold(right, |text, (before, after)| text.replace(before, after));
        fs::write(folder.path.join(case.file), wrong)?;

        let times = by_language.entry(case.title).or_default();
        let floor = [folder.typed(case.compile), folder.typed(case.run).reading(&folder.games[0])];
        times.floors.push(medians(3, floor)?.iter().sum());
        let check = |build| {
            folder.check(build, &format!("--lang en --rules {rules} {}", case.file)).failing()
        };
        let [faults, whole] = check(MONODOMINO).seconds_until("to fix.")?;
        times.faults.push(faults);
        times.wholes.push(whole);
        times.others.extend(other_build.map(|build| check(build).seconds()).transpose()?);
    }
    for (title, Times { floors, faults, wholes, others }) in by_language {
        let (count, slowest) = (wholes.len(), wholes.iter().copied().fold(0.0, f64::max));
        let (floor, whole) = (median(floors), median(wholes));
        let baseline = "its compile and one move";
        compare(
            &format!("{title}, {count} programs, to the faults"),
            median(faults),
            baseline,
            floor,
        );
        compare(&format!("{title}, the whole report"), whole, baseline, floor);
        if !others.is_empty() {
            let (baseline, other) = ("the other build's median", median(others));
            compare(&format!("{title}, the whole report"), whole, baseline, other);
            compare(&format!("{title}, the slowest report"), slowest, baseline, other);
        }
    }
    Ok(())
}

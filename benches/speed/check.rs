//! What `check` adds to a solution's own time, and how long it takes to find and explain a fault.

use std::path::{Path, PathBuf};
use std::{fs, io, thread};

use crate::stopwatch::{Job, MONODOMINO, compare, race};

/// For each language: its fixture, the name to save it under, and how to compile and run it.
const LANGUAGES: [(&str, &str, &str, &str); 3] = [
    ("wrong.cpp", "a.cpp", "g++ -O2 -std=gnu++17 a.cpp -o a.out", "./a.out"),
    (
        "wrong.java",
        "Main.java",
        "javac -encoding UTF-8 Main.java",
        "java -Xss512m -XX:+UseSerialGC -XX:-UsePerfData Main",
    ),
    ("wrong.py", "a.py", "python3 -m py_compile a.py", "python3 a.py"),
];

pub fn run(folder: &Path) -> io::Result<()> {
    let jobs = thread::available_parallelism()?.get().min(8);
    let job = |program: &str, args: &str| {
        let mut job =
            Job::new(&[program].into_iter().chain(args.split_whitespace()).collect::<Vec<_>>());
        job.command.current_dir(folder);
        job
    };
    let typed = |line: &str| line.split_once(' ').map_or_else(|| job(line, ""), |(a, b)| job(a, b));
    job(MONODOMINO, "gen --suite suite").seconds()?;
    let files = fs::read_dir(folder.join("suite"))?.map(|entry| Ok(entry?.path()));
    let mut games: Vec<PathBuf> = files.collect::<io::Result<_>>()?;
    games.retain(|game| game.extension().is_some_and(|it| it == "in"));

    for (fixture, name, compile, run) in LANGUAGES {
        let wrong =
            fs::read_to_string(format!("{}/tests/fixtures/{fixture}", env!("CARGO_MANIFEST_DIR")))?;
        let wrong = wrong.replace("package 구현.모노미노;", "").replace("모노미노도미노", "Main");
        let check = || job(MONODOMINO, &format!("check --no-save --jobs {jobs} {name}"));

        fs::write(folder.join(name), wrong.replace("OVERFLOW_POINTS = 1", "OVERFLOW_POINTS = 0"))?;
        let [compiling, passing] = race(3, [typed(compile), check()])?;
        // A runtime with threads of its own, such as the JVM, is quicker with the machine to itself.
        for at_once in [1, jobs] {
            let own = total_time(&games, at_once, || typed(run))?;
            let allowed = 1.2 * own / jobs as f64 + compiling + 0.5;
            let sum =
                format!("1.2 x {own:.2} s, {at_once} at once, / {jobs} + {compiling:.2} s + 0.5 s");
            compare(&format!("{name}, a full pass"), passing, &sum, allowed);
        }

        fs::write(folder.join(name), wrong)?;
        let [explained] = race(3, [check().failing()])?;
        compare(
            &format!("{name}, to a shrunk and explained game"),
            explained,
            "a full pass",
            passing,
        );
    }
    Ok(())
}

/// The sum of a solution's times on `games`, with no judge.
fn total_time(
    games: &[PathBuf],
    at_once: usize,
    solution: impl Fn() -> Job + Sync,
) -> io::Result<f64> {
    let time = |share: &[PathBuf]| -> io::Result<f64> {
        share.iter().map(|game| solution().reading(game).seconds()).sum()
    };
    thread::scope(|scope| {
        let shares = games.chunks(games.len().div_ceil(at_once));
        let workers: Vec<_> = shares.map(|share| scope.spawn(|| time(share))).collect();
        workers.into_iter().map(|worker| worker.join().expect("timing does not panic")).sum()
    })
}

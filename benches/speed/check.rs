//! What `check` adds to a solution's own time, and how long it takes to find and explain a fault.

use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{fs, io, thread};

use crate::timing::{Job, MONODOMINO, compare, median, medians};

/// A solution in `tests/fixtures`, and how to check it by hand.
struct Case {
    title: &'static str,
    fixture: &'static str,
    /// Each piece of its text to replace, and what with.
    edits: &'static [(&'static str, &'static str)],
    file: &'static str,
    compile: &'static str,
    run: &'static str,
    rounds: usize,
}

const JAVA: Case = Case {
    title: "Java",
    fixture: "wrong.java",
    edits: &[],
    file: "Main.java",
    compile: "javac -encoding UTF-8 Main.java",
    run: "java -Xss512m -XX:+UseSerialGC -XX:-UsePerfData Main",
    rounds: 3,
};

const CASES: [Case; 4] = [
    Case {
        title: "C++",
        fixture: "wrong.cpp",
        edits: &[],
        file: "a.cpp",
        compile: "g++ -O2 -std=gnu++17 a.cpp -o a.out",
        run: "./a.out",
        rounds: 21,
    },
    JAVA,
    Case {
        title: "Java with Scanner",
        edits: &[
            (
                "StreamTokenizer in = new StreamTokenizer(",
                "java.util.Scanner in = new java.util.Scanner(",
            ),
            ("new BufferedReader(new InputStreamReader(System.in))", "System.in"),
            ("in.nextToken();", ""),
            ("(int) in.nval", "in.nextInt()"),
        ],
        ..JAVA
    },
    Case {
        title: "Python",
        fixture: "wrong.py",
        edits: &[],
        file: "a.py",
        compile: "PYTHON -m py_compile a.py",
        run: "PYTHON a.py",
        rounds: 3,
    },
];

pub fn run(folder: &Path, other_build: Option<&str>) -> io::Result<()> {
    let jobs = thread::available_parallelism()?.get().min(8);
    let job = |program: &str, args: &str| {
        let mut job =
            Job::new(&[program].into_iter().chain(args.split_whitespace()).collect::<Vec<_>>());
        job.command.current_dir(folder);
        job
    };
    let python = python()?;
    let typed = |line: &str| match line.split_once(' ').unwrap_or((line, "")) {
        ("PYTHON", args) => job(&python, args),
        (program, args) => job(program, args),
    };
    job(MONODOMINO, "gen --suite suite").seconds()?;
    let files = fs::read_dir(folder.join("suite"))?.map(|entry| Ok(entry?.path()));
    let mut games: Vec<PathBuf> = files.collect::<io::Result<_>>()?;
    games.retain(|game| game.extension().is_some_and(|it| it == "in"));
    games.sort();

    for Case { title, fixture, edits, file: name, compile, run, rounds } in CASES {
        let wrong =
            fs::read_to_string(format!("{}/tests/fixtures/{fixture}", env!("CARGO_MANIFEST_DIR")))?;
        let wrong = wrong.replace("package 구현.모노미노;", "").replace("모노미노도미노", "Main");
        let wrong = edits.iter().fold(wrong, |text, (old, new)| text.replace(old, new));
        let check = |build| job(build, &format!("check --no-save --jobs {jobs} {name}"));

        fs::write(folder.join(name), wrong.replace("OVERFLOW_POINTS = 1", "OVERFLOW_POINTS = 0"))?;
        let (mut by_hand, mut passing) = (Vec::new(), Vec::new());
        for _ in 0..rounds {
            by_hand.push(typed(compile).seconds()? + play_all(&games, jobs, || typed(run))?);
            passing.push(check(MONODOMINO).seconds()?);
        }
        let what = format!("{title}, a full pass");
        compare(&what, median(passing), "its compile and the suite", median(by_hand));
        if let Some(other) = other_build {
            let [ours, theirs] = medians(rounds, [MONODOMINO, other].map(check))?;
            compare(&what, ours, "the other build", theirs);
        }

        fs::write(folder.join(name), wrong)?;
        // The suite's first game has one move.
        let steps = [typed(compile), typed(run).reading(&games[0]), check(MONODOMINO).failing()];
        let [compiled, played, explained] = medians(rounds, steps)?;
        let what = format!("{title}, to a shrunk and explained game");
        compare(&what, explained, "its compile and one move", compiled + played);
        if let Some(other) = other_build {
            let both = [MONODOMINO, other].map(|build| check(build).failing());
            let [ours, theirs] = medians(rounds, both)?;
            compare(&what, ours, "the other build", theirs);
        }
    }
    Ok(())
}

/// The interpreter itself. `check` passes by a version manager's slow launcher, so this must too.
fn python() -> io::Result<String> {
    let mut ask = std::process::Command::new("python3");
    let path = ask.args(["-c", "import sys; print(sys.executable, end='')"]).output()?.stdout;
    String::from_utf8(path).map_err(io::Error::other)
}

/// The time that a solution takes over `games` with no judge, playing `jobs` of them at once.
fn play_all(games: &[PathBuf], jobs: usize, solution: impl Fn() -> Job + Sync) -> io::Result<f64> {
    let play_share = |first: usize| {
        let mut share = games.iter().skip(first).step_by(jobs);
        share.try_for_each(|game| solution().reading(game).seconds().map(drop))
    };
    let started = Instant::now();
    thread::scope(|scope| {
        let workers: Vec<_> =
            (0..jobs).map(|first| scope.spawn(move || play_share(first))).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("timing does not panic"))
    })?;
    Ok(started.elapsed().as_secs_f64())
}

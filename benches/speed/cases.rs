//! The solutions that are checked, and the folder in which that is done.

use std::path::{Path, PathBuf};
use std::{fs, io, thread};

use crate::timing::{Job, MONODOMINO};

/// A solution in `tests/fixtures`, and how to check it by hand.
pub struct Case {
    pub title: &'static str,
    fixture: &'static str,
    /// Each piece of its text to replace, and what with.
    edits: &'static [(&'static str, &'static str)],
    pub file: &'static str,
    pub compile: &'static str,
    pub run: &'static str,
    pub rounds: usize,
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

pub const CASES: [Case; 4] = [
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

impl Case {
    pub fn wrong(&self) -> io::Result<String> {
        let path = format!("{}/tests/fixtures/{}", env!("CARGO_MANIFEST_DIR"), self.fixture);
        let text = fs::read_to_string(path)?;
        let text = text.replace("package 구현.모노미노;", "").replace("모노미노도미노", "Main");
        Ok(self.edits.iter().fold(text, |text, (old, new)| text.replace(old, new)))
    }

    pub fn right(&self) -> io::Result<String> {
        Ok(self.wrong()?.replace("OVERFLOW_POINTS = 1", "OVERFLOW_POINTS = 0"))
    }
}

pub struct Folder<'a> {
    pub path: &'a Path,
    /// The files of the suite, in order. The first game has one move.
    pub games: Vec<PathBuf>,
    pub jobs: usize,
    python: String,
}

impl<'a> Folder<'a> {
    pub fn new(path: &'a Path) -> io::Result<Self> {
        let jobs = thread::available_parallelism()?.get().min(8);
        let mut folder = Self { path, games: Vec::new(), jobs, python: python()? };
        folder.job(MONODOMINO, "gen --suite suite").seconds()?;
        let files = fs::read_dir(path.join("suite"))?.map(|entry| Ok(entry?.path()));
        folder.games = files.collect::<io::Result<_>>()?;
        folder.games.retain(|game| game.extension().is_some_and(|extension| extension == "in"));
        folder.games.sort();
        Ok(folder)
    }

    pub fn check(&self, build: &str, args: &str) -> Job {
        self.job(build, &format!("check --no-save --jobs {} {args}", self.jobs))
    }

    pub fn typed(&self, line: &str) -> Job {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("PYTHON", args) => self.job(&self.python, args),
            (program, args) => self.job(program, args),
        }
    }

    fn job(&self, program: &str, args: &str) -> Job {
        let words: Vec<_> = [program].into_iter().chain(args.split_whitespace()).collect();
        let mut job = Job::new(&words);
        job.command.current_dir(self.path);
        job
    }
}

/// The interpreter itself. `check` passes by a version manager's slow launcher, so this must too.
fn python() -> io::Result<String> {
    let mut ask = std::process::Command::new("python3");
    let path = ask.args(["-c", "import sys; print(sys.executable, end='')"]).output()?.stdout;
    String::from_utf8(path).map_err(io::Error::other)
}

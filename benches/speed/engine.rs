//! How fast a game is solved, and in how much memory.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::timing::{Job, MONODOMINO, compare, medians};

const LARGE: usize = 100_000_000;

pub fn run(folder: &Path, peers: &[String], other_build: Option<&str>) -> io::Result<()> {
    let ours = |rules, game: &Path| Job::new(&[MONODOMINO, "--rules", rules]).reading(game);
    let random = |moves: usize| -> io::Result<PathBuf> {
        let path = folder.join(moves.to_string());
        let mut generate =
            Job::new(&[MONODOMINO, "gen", "--seed", "1", "--moves", &moves.to_string()]);
        generate.command.stdout(File::create(&path)?);
        generate.seconds().map(|_| path)
    };
    let (small, medium, large) = (random(10_000)?, random(LARGE / 10)?, random(LARGE)?);

    let (source, empty) = (folder.join("empty.rs"), folder.join("empty"));
    fs::write(&source, "fn main() {}")?;
    Job::new(&[Path::new("rustc"), Path::new("-O"), &source, Path::new("-o"), &empty]).seconds()?;
    let plain = Job::new(&[MONODOMINO]).reading(&small);
    let [nothing, solved] = medians(2001, [Job::new(&[empty]).reading(&small), plain])?;
    compare("10,000 moves", solved, "an empty Rust program", nothing);

    let wc = Job::new(&["wc", "-l"]).reading(&large);
    let jobs = [wc, ours("20061", &large), ours("19235", &large), ours("20061", &medium)];
    let [counted, solved, falling, tenth] = medians(15, jobs)?;
    compare("100 million moves", solved, "wc -l", counted);
    compare("100 million moves of 19235", falling, "wc -l", counted);
    compare("100 million moves", solved, "10 million", tenth);

    if let Some(other) = other_build {
        for (what, rules, game, rounds) in [
            ("10,000 moves", "20061", &small, 2001),
            ("100 million moves", "20061", &large, 31),
            ("100 million moves of 19235", "19235", &large, 31),
        ] {
            let job = |build| Job::new(&[build, "--rules", rules]).reading(game);
            let [this, that] = medians(rounds, [MONODOMINO, other].map(job))?;
            compare(what, this, "the other build", that);
        }
    }

    let other = folder.join("other");
    write_lines(&other, "\r\n", BufReader::new(File::open(&large)?).lines())?;
    let [clean, crlf] = medians(7, [ours("20061", &large), ours("20061", &other)])?;
    compare("with CRLF", crlf, "clean", clean);

    // A short period keeps guessed and true boards from ever becoming equal.
    for moves in [LARGE / 10, LARGE] {
        let round = ["1 0 0", "1 1 1", "1 2 2"].into_iter().cycle().take(moves).map(str::to_owned);
        write_lines(&other, "\n", [moves.to_string()].into_iter().chain(round).map(Ok))?;
        let [random, periodic] = medians(7, [ours("20061", &large), ours("20061", &other)])?;
        compare(&format!("{moves} periodic moves"), periodic, "100 million random", random);
    }

    if cfg!(target_os = "linux") {
        for rules in ["20061", "19235"] {
            println!("peak memory, 100 million moves of {rules}: {}", peak_memory(rules, &large)?);
        }
    }
    for peer in peers {
        let words: Vec<&str> = peer.split_whitespace().collect();
        let [theirs, solved] =
            medians(11, [Job::new(&words).reading(&small), ours("20061", &small)])?;
        compare(&format!("{peer}, 10,000 moves"), theirs, "ours", solved);
        let [theirs, solved] =
            medians(3, [Job::new(&words).reading(&medium), ours("19235", &medium)])?;
        compare(&format!("{peer}, 10 million moves"), theirs, "ours under 19235", solved);
    }
    Ok(())
}

fn write_lines(
    path: &Path,
    end: &str,
    lines: impl Iterator<Item = io::Result<String>>,
) -> io::Result<()> {
    let mut out = BufWriter::new(File::create(path)?);
    for line in lines {
        write!(out, "{}{end}", line?)?;
    }
    // Otherwise the disk would be busy during the measurement.
    out.into_inner()?.sync_all()
}

/// Read once the answer is out, while the process waits to see whether any text follows the game.
fn peak_memory(rules: &str, game: &Path) -> io::Result<String> {
    let mut command = Command::new(MONODOMINO);
    let mut child =
        command.args(["--rules", rules]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    if let (Some(input), Some(output)) = (&mut child.stdin, &mut child.stdout) {
        io::copy(&mut File::open(game)?, input)?;
        BufReader::new(output).read_line(&mut String::new())?;
    }
    let status = fs::read_to_string(format!("/proc/{}/status", child.id()));
    child.wait()?;
    Ok(status?
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap_or("?")
        .trim()
        .to_owned())
}

//! The figures of `docs/performance.md`: `cargo bench -- ["PEER COMMAND"]...`
//!
//! A peer is any solution of 20061 that reads standard input. Its command is split at blanks.

mod engine;
mod judge;
mod stopwatch;

fn main() -> std::io::Result<()> {
    let peers: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let folder = tempfile::tempdir()?;
    engine::run(folder.path(), &peers)?;
    judge::run(folder.path())
}

//! `monodomino gen`: games to test with.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::console::{Console, unwritable};
use super::output;
use crate::engine::{Rules, case_files, format_move};
use crate::judge::{SeededRng, Suite};
use crate::render::Notice;
use crate::report::Error;

/// Write a random game, or the suite that check uses
///
/// 랜덤 입력이나 채점에 쓰는 테스트 케이스를 만듭니다
#[derive(clap::Args)]
pub(super) struct Generate {
    /// The number of moves
    ///
    /// 블록 개수
    #[arg(long, value_name = "N", default_value_t = 20)]
    moves: u64,

    /// The same seed gives the same game [default: a new one each time]
    ///
    /// 시드가 같으면 같은 입력이 나옵니다 [기본값: 매번 다른 값]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Write the suite to this folder, as NAME.in and NAME.out
    ///
    /// 채점용 테스트 케이스를 이 폴더에 .in, .out 파일로 저장합니다
    #[arg(long, value_name = "DIR", conflicts_with_all = ["moves", "seed"])]
    suite: Option<PathBuf>,
}

impl Generate {
    pub(super) fn run(&self, rules: Rules, console: &Console) -> Result<(), Error> {
        if let Some(folder) = &self.suite {
            write_suite(folder, rules)?;
            console.notify(&Notice::WroteSuite { games: Suite::GAMES, folder });
            return Ok(());
        }
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        write_game(self.moves, SeededRng::new(seed)).map_err(unwritable)?;
        if self.seed.is_none() {
            console.notify(&Notice::Seed(seed));
        }
        Ok(())
    }
}

fn write_game(moves: u64, mut rng: SeededRng) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    writeln!(out, "{moves}")?;
    (0..moves).try_for_each(|_| out.write_all(&format_move(rng.any_move())))?;
    out.flush()
}

/// Writes what is missing, and nothing at all if a file of the user's is in the way.
fn write_suite(folder: &Path, rules: Rules) -> Result<(), Error> {
    let mut missing = Vec::new();
    for case in Suite::of(rules).cases() {
        for (extension, text) in case_files(rules, &case.game) {
            let path = folder.join(&case.name).with_extension(extension);
            if !path.exists() {
                missing.push((path, text));
            } else if !fs::read(&path).is_ok_and(|held| held == text.as_bytes()) {
                return Err(Error::WouldOverwrite(path));
            }
        }
    }
    output::create_folder(folder)?;
    missing.iter().try_for_each(|(path, text)| output::create(path, text))
}

//! `monodomino [FILE]`: the two answer lines.

use std::path::Path;

use super::console::Console;
use super::game_file::GameFile;
use crate::engine::Rules;
use crate::report::Error;

pub(super) fn run(file: Option<&Path>, rules: Rules, console: &Console) -> Result<(), Error> {
    let mut game = GameFile::open(file, console)?;
    // The answer comes first, so that a program at the other end of a pipe need not close it.
    console.print(&format!("{}\n", game.play_out(rules)?))?;
    game.finish()
}

//! `monodomino [FILE]`: the two answer lines.

use std::path::Path;

use super::Console;
use super::game_file::GameFile;
use crate::render::Problem;
use crate::rules::Rules;

pub(super) fn run(file: Option<&Path>, rules: Rules, console: &Console) -> Result<(), Problem> {
    let mut game = GameFile::open(file, console)?;
    // Printed first, so that a program at the other end of a pipe need not close it to be answered.
    console.print(&format!("{}\n", game.play_out(rules)?))?;
    game.finish()
}

//! A folder of solutions in one command, against checking each in turn.

use std::{fs, io};

use crate::cases::{CASES, Folder};
use crate::timing::{MONODOMINO, compare};

const SOLUTIONS: usize = 30;

pub fn run(folder: &Folder) -> io::Result<()> {
    let mut in_turn = 0.0;
    for (number, case) in (0..SOLUTIONS).zip(CASES.iter().cycle()) {
        let (member, is_right) = (format!("study/{number}"), number % 3 == 0);
        let file = format!("{member}/{}", case.file);
        fs::create_dir_all(folder.path.join(member))?;
        fs::write(folder.path.join(&file), if is_right { case.right()? } else { case.wrong()? })?;
        let check = folder.check(MONODOMINO, &file);
        in_turn += if is_right { check } else { check.failing() }.seconds()?;
    }
    let together = folder.check(MONODOMINO, "study").failing().seconds()?;
    compare(&format!("{SOLUTIONS} solutions in a folder"), together, "each in turn", in_turn);
    Ok(())
}

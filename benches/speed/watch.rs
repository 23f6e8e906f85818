//! How soon after a save `--watch` shows that the last failing game still fails.

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Instant;

use crate::cases::{CASES, Case, Folder};
use crate::timing::{MONODOMINO, compare, median};

const SAVES: usize = 11;

pub fn run(folder: &Folder) -> io::Result<()> {
    for case in &CASES {
        let &Case { title, file, compile, run, .. } = case;
        let path = folder.path.join(file);
        fs::write(&path, case.wrong()?)?;
        // An inspection comes after what is timed, and would only make each round longer.
        let mut job = folder.check(MONODOMINO, &format!("--watch --json --no-inspect {file}"));
        let mut watch = job.command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let mut lines = BufReader::new(watch.stdout.take().expect("it was piped")).lines();
        let mut wait_for = |text| match lines.next().transpose()? {
            Some(line) if line.contains(text) => Ok(()),
            other => Err(io::Error::other(format!("no {text} in {other:?}"))),
        };

        let (mut shown, mut by_hand) = (Vec::new(), Vec::new());
        for _ in 0..SAVES {
            wait_for(r#""complete":true"#)?;
            let compiled = folder.typed(compile).seconds()?;
            by_hand.push(compiled + folder.typed(run).reading(&folder.games[0]).seconds()?);
            let saved = Instant::now();
            fs::File::options().append(true).open(&path)?.write_all(b"\n")?;
            wait_for("still-failing")?;
            shown.push(saved.elapsed().as_secs_f64());
        }
        wait_for(r#""complete":true"#)?;
        watch.kill().and_then(|()| watch.wait())?;
        let what = format!("{title}, from a save to \"Still failing\"");
        compare(&what, median(shown), "its compile and one move", median(by_hand));
    }
    Ok(())
}

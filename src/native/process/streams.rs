//! The three standard streams of one run, which are files and not pipes.
//!
//! So a program that ignores its input, floods its output, reopens `/dev/stdin` or leaves a child
//! holding a stream can neither block nor break the judge.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::run::OUTPUT_LIMIT;
use crate::run::capture::{self, OutputEncoding};

pub(super) struct Streams {
    paths: [PathBuf; 3],
    stdout: File,
    stderr: File,
}

impl Streams {
    /// The files are new ones, so that nothing left over from an earlier game can write to them.
    pub(super) fn new(folder: &Path, input: &str) -> io::Result<Self> {
        let paths = ["stdin", "stdout", "stderr"].map(|name| folder.join(name));
        for path in &paths {
            // There is none before the first game, and any other trouble shows just below.
            let _ = fs::remove_file(path);
        }
        fs::write(&paths[0], input)?;
        Ok(Self {
            stdout: File::create_new(&paths[1])?,
            stderr: File::create_new(&paths[2])?,
            paths,
        })
    }

    pub(super) fn attach(&self, command: &mut Command) -> io::Result<()> {
        // Appending lets standard error be emptied under the program without leaving a hole. But
        // not every Windows program can write to a handle that may only append.
        let append = |path| File::options().write(true).append(cfg!(unix)).open(path);
        let [stdin, stdout, stderr] = &self.paths;
        command.stdin(File::open(stdin)?).stdout(append(stdout)?).stderr(append(stderr)?);
        Ok(())
    }

    pub(super) fn is_over_the_limit(&self) -> io::Result<bool> {
        Ok(self.stdout.metadata()?.len() > OUTPUT_LIMIT)
    }

    /// Standard error has no limit, but must not fill the disk.
    pub(super) fn trim_stderr(&self) -> io::Result<()> {
        if self.stderr.metadata()?.len() > OUTPUT_LIMIT { self.stderr.set_len(0) } else { Ok(()) }
    }

    /// What was printed on standard output, and on standard error.
    pub(super) fn read(self, encoding: OutputEncoding) -> io::Result<(String, String)> {
        let read = |file| capture::read(file, 2 * OUTPUT_LIMIT, encoding);
        Ok((read(self.stdout)?, read(self.stderr)?))
    }
}

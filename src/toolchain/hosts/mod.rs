//! The warm runtimes of one program, and the code that they run.
//!
//! Each host gives a game a fresh state in its own way: `host.py` forks, and `Host.java` makes a
//! new class loader. A host only saves time. So any trouble with one, such as a solution that it
//! will not take, ends the warm runs and is no error.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs, io};

use super::cache::{HostFiles, ToolCache};
use super::compile::{Builder, run_tool};
use super::copy::SourceCopy;
use super::language::{JAVAC, JVM, PYTHON_FLAGS, Warm};
use crate::error::RunError;
use crate::process::{Host, Invocation, Scratch};
use crate::solution::Ending;

const PYTHON_SOURCES: [(&str, &str); 2] = [
    ("host.py", include_str!("host.py")),
    ("monodomino_game.py", include_str!("monodomino_game.py")),
];
const JAVA_SOURCES: [(&str, &str); 3] = [
    ("Host.java", include_str!("Host.java")),
    ("Solution.java", include_str!("Solution.java")),
    ("ClassFile.java", include_str!("ClassFile.java")),
];

/// A solution's classes last for one game, which is too short to repay the optimising compiler.
const HOST_JVM: &[&str] = &["-XX:TieredStopAtLevel=1"];

/// There are as many hosts as games have been played at once.
pub(super) struct Hosts {
    invocation: Invocation,
    /// This is `None` once a host has failed.
    idle: Mutex<Option<Vec<Host>>>,
}

/// Makes the host's code ready to run, and returns its folder. This needs nothing of the solution,
/// so it can be done while that is compiled.
pub(super) fn prepare(warm: &Warm, builder: &Builder, cache: &ToolCache) -> Option<PathBuf> {
    let Builder { installation, scratch, cancel, .. } = *builder;
    let folder = scratch.path().join("host");
    let Warm::Jvm { .. } = warm else {
        return Scratch::write(&folder, PYTHON_SOURCES).ok().map(|()| folder);
    };
    let (javac, package) = (installation.javac()?, folder.join("monodomino"));
    if let Some(classes) = cache.host(&javac) {
        Scratch::write(&package, classes.iter().map(|(name, bytes)| (name, bytes))).ok()?;
        return Some(folder);
    }
    Scratch::write(&folder, JAVA_SOURCES).ok()?;
    let args = JAVAC.iter().copied().chain(JAVA_SOURCES.map(|(name, _)| name));
    let invocation = installation.call_plainly(&javac, args.map(Into::into).collect());
    if run_tool(invocation, &folder, scratch, cancel).ok()?.ending != Ending::Finished {
        return None;
    }
    cache.add_host(javac, files_in(&package).ok()?);
    Some(folder)
}

fn files_in(folder: &Path) -> io::Result<HostFiles> {
    let read = |entry: fs::DirEntry| Ok((entry.file_name(), fs::read(entry.path())?));
    fs::read_dir(folder)?.map(|entry| read(entry?)).collect()
}

impl Hosts {
    /// `cold` is how the solution itself is run, and `folder` is what [`prepare`] returned.
    pub(super) fn new(
        warm: &Warm,
        folder: &Path,
        copy: &SourceCopy,
        cold: &Invocation,
    ) -> Option<Self> {
        let args: Vec<OsString> = match warm {
            Warm::Python => {
                [copy.fill(&[PYTHON_FLAGS]), vec![folder.join("host.py").into()]].concat()
            }
            Warm::Jvm { solution } => {
                let solution = copy.fill(&[solution]);
                // Kotlin's library is in the solution's jar.
                let class_path = env::join_paths([folder.as_os_str(), solution.first()?]).ok()?;
                let host = vec!["-cp".into(), class_path, "monodomino.Host".into()];
                [copy.fill(&[JVM, HOST_JVM]), host, solution].concat()
            }
        };
        Some(Self {
            invocation: Invocation { args, ..cold.clone() },
            idle: Mutex::new(Some(Vec::new())),
        })
    }

    /// Lends `play` an idle host, or else one from `start`.
    pub(super) fn play<T>(
        &self,
        start: impl FnOnce(&Invocation) -> Result<Host, RunError>,
        play: impl FnOnce(Host) -> Result<(T, Option<Host>), RunError>,
    ) -> Result<Option<T>, RunError> {
        let Some(idle) = self.idle().as_mut().map(Vec::pop) else { return Ok(None) };
        match idle.map_or_else(|| start(&self.invocation), Ok).and_then(play) {
            Ok((played, host)) => {
                if let Some(idle) = self.idle().as_mut() {
                    idle.extend(host);
                }
                Ok(Some(played))
            }
            Err(RunError::Cancelled) => Err(RunError::Cancelled),
            Err(_) => {
                *self.idle() = None;
                Ok(None)
            }
        }
    }

    fn idle(&self) -> MutexGuard<'_, Option<Vec<Host>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

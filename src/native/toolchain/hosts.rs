//! The warm runtimes of one program, and the code that they run.
//!
//! A host only saves time. So any trouble with one, such as a solution that it will not take, ends
//! the warm runs and is no error.

use std::path::{Path, PathBuf};
use std::{fs, io};

use parking_lot::Mutex;

use super::ToolCache;
use super::cache::HostFiles;
use super::compile::{Builder, run_tool};
use super::copy::SourceCopy;
use crate::languages;
use crate::native::process::{Host, Invocation, Scratch};
use crate::run::{Ending, Result, RunError};

/// There are as many hosts as games have been played at once.
pub(super) struct Hosts {
    invocation: Invocation,
    /// This is `None` once a host has failed.
    idle: Mutex<Option<Vec<Host>>>,
}

/// Makes the host's code ready to run, and returns its folder. This needs nothing of the solution,
/// so it can be done while that is compiled.
pub(super) fn prepare(
    host: &languages::Host,
    builder: &Builder,
    cache: &ToolCache,
) -> Option<PathBuf> {
    let Builder { installation, scratch, cancel, .. } = *builder;
    let folder = scratch.path().join("host");
    Scratch::write(&folder, host.files.iter().copied()).ok()?;
    let Some(build) = &host.build else { return Some(folder) };
    let (compiler, output) = (installation.sibling(build.compiler)?, folder.join(build.output));
    if let Some(built) = cache.host(&compiler) {
        Scratch::write(&output, built.iter().map(|(name, bytes)| (name, bytes))).ok()?;
        return Some(folder);
    }
    let args = build.args.iter().chain(host.files.iter().map(|(name, _)| name));
    let invocation = installation.call_plainly(&compiler, args.map(Into::into).collect());
    if run_tool(invocation, &folder, scratch, cancel).ok()?.ending != Ending::Finished {
        return None;
    }
    cache.add_host(compiler, files_in(&output).ok()?);
    Some(folder)
}

fn files_in(folder: &Path) -> io::Result<HostFiles> {
    let read = |entry: fs::DirEntry| Ok((entry.file_name(), fs::read(entry.path())?));
    fs::read_dir(folder)?.map(|entry| read(entry?)).collect()
}

impl Hosts {
    /// `cold` is how the solution itself is run, and `folder` is what [`prepare`] returned.
    pub(super) fn new(
        host: &languages::Host,
        folder: &Path,
        copy: &SourceCopy,
        cold: &Invocation,
    ) -> Self {
        let args = copy.fill(&host.args.concat(), Some(folder));
        Self { invocation: Invocation { args, ..cold.clone() }, idle: Mutex::new(Some(Vec::new())) }
    }

    /// Lends `play` an idle host, or else one from `start`.
    pub(super) fn play<T>(
        &self,
        start: impl FnOnce(&Invocation) -> Result<Host>,
        play: impl FnOnce(Host) -> Result<(T, Option<Host>)>,
    ) -> Result<Option<T>> {
        let Some(idle) = self.idle.lock().as_mut().map(Vec::pop) else { return Ok(None) };
        match idle.map_or_else(|| start(&self.invocation), Ok).and_then(play) {
            Ok((played, host)) => {
                if let Some(idle) = self.idle.lock().as_mut() {
                    idle.extend(host);
                }
                Ok(Some(played))
            }
            Err(RunError::Cancelled) => Err(RunError::Cancelled),
            Err(_) => {
                *self.idle.lock() = None;
                Ok(None)
            }
        }
    }
}

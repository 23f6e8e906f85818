//! What one build learns about the tools, and later builds need not find out again.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;

use super::Source;
use super::installation::Installation;

/// The name and the contents of each file.
pub(super) type Files = Arc<[(OsString, Vec<u8>)]>;

/// All of its clones share what they know. None of that is particular to one solution.
#[derive(Clone, Default)]
pub(crate) struct ToolCache(Arc<Mutex<Known>>);

#[derive(Default)]
struct Known {
    /// An installation that works, by the name of its language and the control that it passes.
    installations: HashMap<[&'static str; 2], Installation>,
    /// The files of a host or a runtime, by the compiler that made them.
    files: HashMap<PathBuf, Files>,
}

impl ToolCache {
    pub(super) fn installation(&self, source: &Source) -> Option<Installation> {
        self.0
            .lock()
            .installations
            .get(&key(source))
            .filter(|installation| installation.compiler.is_file())
            .cloned()
    }

    pub(super) fn add_installation(&self, source: &Source, installation: Installation) {
        self.0.lock().installations.insert(key(source), installation);
    }

    pub(super) fn files(&self, compiler: &Path) -> Option<Files> {
        self.0.lock().files.get(compiler).cloned()
    }

    pub(super) fn add_files(&self, compiler: PathBuf, files: Files) {
        self.0.lock().files.insert(compiler, files);
    }
}

fn key(source: &Source) -> [&'static str; 2] {
    [source.language.name, source.control()]
}

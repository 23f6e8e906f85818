//! What one build learns about the tools, and later builds need not find out again.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Language;

/// The name and the contents of each class file.
pub(super) type HostFiles = Arc<[(OsString, Vec<u8>)]>;

/// All of its clones share what they know. None of that depends on any solution.
#[derive(Clone, Default)]
pub(crate) struct ToolCache(Arc<Mutex<Known>>);

#[derive(Default)]
struct Known {
    /// The real interpreter of each language, past any launcher, by the language's name.
    interpreters: HashMap<&'static str, PathBuf>,
    /// The classes of the JVM's host, by the compiler that made them.
    hosts: HashMap<PathBuf, HostFiles>,
}

impl ToolCache {
    pub(super) fn interpreter(&self, language: &Language) -> Option<PathBuf> {
        self.known().interpreters.get(language.name).filter(|path| path.is_file()).cloned()
    }

    pub(super) fn add_interpreter(&self, language: &Language, path: &Path) {
        self.known().interpreters.insert(language.name, path.into());
    }

    pub(super) fn host(&self, javac: &Path) -> Option<HostFiles> {
        self.known().hosts.get(javac).cloned()
    }

    pub(super) fn add_host(&self, javac: PathBuf, files: HostFiles) {
        self.known().hosts.insert(javac, files);
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

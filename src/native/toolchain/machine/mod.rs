//! Finding the copies of a tool that a machine has. This is the same on every system.
//!
//! Students mostly get their tools from an IDE, which leaves them off the PATH. So the PATH is only
//! the first place to look, and each [`Tool`] lists the others. Nothing is run
//! here: whether a copy works is for its caller to find out.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{env, iter};

use glob::{MatchOptions, Pattern};

use crate::languages::{CL, Tool};
use crate::run::{Place, RunError, System};

/// All that a search depends on, so that a test can make one up.
pub(super) struct Machine {
    system: System,
    /// The names are in upper case, since Windows ignores their case.
    variables: HashMap<OsString, OsString>,
    /// The folder that a place which starts with `/` is in.
    root: PathBuf,
}

/// A program, and the variables that it needs beyond the usual ones.
#[derive(Clone, Debug)]
pub(super) struct Found {
    pub(super) path: PathBuf,
    pub(super) variables: Vec<(OsString, OsString)>,
}

impl Machine {
    pub(super) fn current() -> Self {
        let variables = env::vars_os().map(|(name, value)| (name.to_ascii_uppercase(), value));
        Self { system: System::CURRENT, variables: variables.collect(), root: "/".into() }
    }

    /// Every copy of the tool, best first. The disk is searched only as far as these are taken.
    pub(super) fn find(&self, tool: &Tool) -> impl Iterator<Item = Found> {
        let names = tool.names.on(self.system);
        let on_the_path = names.iter().flat_map(|name| self.on_the_path(name));
        let folders = tool.places.on(self.system).iter().flat_map(|place| self.folders(place));
        let elsewhere = folders.flat_map(move |folder| {
            names.iter().filter_map(move |name| self.in_folder(&folder, name))
        });
        let of_visual_studio =
            names.iter().filter(|&&name| name == CL).filter_map(|_| visual_studio());

        // One folder is often reached in two ways, as `/bin` and `/usr/bin` are.
        let mut seen = HashSet::new();
        let is_new = move |Found { path, .. }: &Found| {
            let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
            seen.insert((folder, path.file_name().map(OsString::from)))
        };
        on_the_path.chain(elsewhere).filter(is_new).chain(of_visual_studio)
    }

    /// The error for a tool of which [`find`](Self::find) gave no copy.
    pub(super) fn lacks(&self, tool: &Tool, language: &'static str) -> RunError {
        let names = tool.names.on(self.system);
        let folders =
            tool.places.on(self.system).iter().map(|place| Place::Folder(self.spelt(place)));
        let visual_studio = names.contains(&CL).then_some(Place::VisualStudio);
        let places = folders.chain(visual_studio).collect();
        RunError::MissingTool { language, names, places, install: tool.install(self.system) }
    }

    fn variable(&self, name: &str) -> Option<&OsString> {
        self.variables.get(&OsString::from(name.to_uppercase())).filter(|value| !value.is_empty())
    }

    fn on_the_path(&self, name: &str) -> impl Iterator<Item = Found> {
        let paths = which::which_in_global(name, self.variable("PATH")).into_iter().flatten();
        // A PATH may hold relative folders, and the tool is run from another one.
        paths.flat_map(path::absolute).map(|path| Found { path, variables: Vec::new() })
    }

    /// A tool looks for its own parts on the PATH, as GCC does for its DLLs.
    fn in_folder(&self, folder: &Path, name: &str) -> Option<Found> {
        let path = which::which(folder.join(name)).ok()?;
        let usual = self.variable("PATH").into_iter().flat_map(env::split_paths);
        let search_path = env::join_paths(iter::once(folder.into()).chain(usual)).ok()?;
        Some(Found { path, variables: vec![("PATH".into(), search_path)] })
    }

    /// The folders that a place stands for, newest version first.
    fn folders(&self, place: &str) -> Vec<PathBuf> {
        let (start, rest) = place.split_once('/').unwrap_or((place, ""));
        let base = match self.variable_at(start) {
            // Some people put quotes in the value, as they would around it in a command.
            Some(name) => {
                self.variable(name).and_then(|value| Some(value.to_str()?.trim_matches('"')))
            }
            None => self.root.to_str(),
        };
        // Without its separator, `C:` would mean the current folder of that drive.
        let Some(Ok(base)) = base.map(|base| path::absolute(format!("{base}/"))) else {
            return Vec::new();
        };
        let pattern = Path::new(&Pattern::escape(&base.to_string_lossy())).join(rest);
        let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
        let matches = glob::glob_with(&pattern.to_string_lossy(), options);
        let mut folders: Vec<_> = matches.into_iter().flatten().flatten().collect();
        folders.sort_by_cached_key(|folder| {
            Reverse(numbers_in(folder.strip_prefix(&base).unwrap_or(folder)))
        });
        folders
    }

    /// The variable that the first part of a place stands for.
    fn variable_at<'a>(&self, start: &'a str) -> Option<&'a str> {
        match (start, self.system) {
            ("~", System::Windows) => Some("USERPROFILE"),
            ("~", _) => Some("HOME"),
            _ => start.strip_prefix('$'),
        }
    }

    /// A place as the user would type it on this system.
    fn spelt(&self, place: &str) -> String {
        let (start, rest) = place.split_once('/').unwrap_or((place, ""));
        match (self.system, self.variable_at(start)) {
            (System::Windows, Some(name)) => format!("%{name}%/{rest}").replace('/', r"\"),
            _ => place.into(),
        }
    }
}

/// The program of this name in the same folder as another.
pub(super) fn beside(program: &Path, name: &str) -> Option<PathBuf> {
    which::which(program.with_file_name(name)).ok()
}

/// The variables tell `cl` where its headers and libraries are, as a developer prompt would.
fn visual_studio() -> Option<Found> {
    let cl = find_msvc_tools::find_tool(env::consts::ARCH, "cl.exe")?;
    Some(Found { path: cl.path().into(), variables: cl.env().into_iter().cloned().collect() })
}

/// These order versions as people do, with `jdk-17` after `jdk-9`.
fn numbers_in(path: &Path) -> Vec<u64> {
    path.to_string_lossy()
        .split(|letter: char| !letter.is_ascii_digit())
        .flat_map(str::parse)
        .collect()
}

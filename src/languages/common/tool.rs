//! A compiler or a runtime: what it is called, where installers leave it, and how to get it.
//!
//! A place is a folder. It may start with `~` or with a `$VARIABLE`, and `*` stands for any part of
//! one name. Places are searched in order, after the PATH.

use crate::run::{Install, System};

pub(crate) struct Tool {
    /// The names of the programs that will do, best first.
    pub(crate) names: BySystem<&'static [&'static str]>,
    pub(crate) places: BySystem<&'static [&'static str]>,
    /// The argument that makes it print its version.
    pub(crate) version: &'static str,
    pub(crate) installers: BySystem<Option<&'static str>>,
    pub(crate) site: &'static str,
}

impl Tool {
    pub(crate) fn install(&self, system: System) -> Install {
        Install { system, command: self.installers.on(system), site: self.site }
    }
}

pub(crate) struct BySystem<T> {
    pub(crate) linux: T,
    pub(crate) macos: T,
    pub(crate) windows: T,
}

impl<T: Copy> BySystem<T> {
    pub(crate) const fn same(value: T) -> Self {
        Self { linux: value, macos: value, windows: value }
    }

    pub(crate) const fn unix_or_windows(unix: T, windows: T) -> Self {
        Self { linux: unix, macos: unix, windows }
    }

    pub(crate) fn on(&self, system: System) -> T {
        match system {
            System::Linux => self.linux,
            System::MacOs => self.macos,
            System::Windows => self.windows,
        }
    }
}

/// This is Visual Studio's compiler, which is found through its installer and not by a place.
pub(crate) const CL: &str = "cl";

/// Arguments come in groups, so that languages can share some of them. These stand for the paths
/// and names of one build:
///
/// | In an argument | Stands for |
/// |---|---|
/// | `{source}` | The copy of the source file, and any others to compile |
/// | `{file}`, `{others}` | The same, apart |
/// | `{build}`, `{host}` | The folders of the copy, and of the host's code |
/// | `{exe}`, `{class}` | The program to make, and the class to run |
/// | `{:}` | What separates the paths in a list |
pub(crate) type Args = &'static [&'static [&'static str]];

/// Each argument on the left gives way to the one on its right.
type Replacements = &'static [(&'static str, &'static str)];

/// A way to call a compiler. A name and a version say little about which arguments it takes, so
/// each style that it may have is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Style {
    /// These take the place of all the usual ones. Such a compiler cannot build an inspection's copies.
    pub(crate) args: Option<Args>,
    pub(crate) replacements: Replacements,
    /// Whether it gives an older standard than an online judge has.
    pub(crate) is_outdated: bool,
}

/// A newer version of a language than the usual one.
#[derive(Clone, Copy)]
pub(crate) struct Standard {
    pub(crate) year: u8,
    pub(crate) replacements: Replacements,
}

impl Style {
    pub(crate) const USUAL: Self = Self { args: None, replacements: &[], is_outdated: false };

    pub(crate) fn adapt(self, arg: &str) -> &str {
        replace(self.replacements, arg)
    }
}

impl Standard {
    pub(crate) fn adapt(self, arg: &str) -> &str {
        replace(self.replacements, arg)
    }
}

fn replace(replacements: Replacements, arg: &str) -> &str {
    replacements.iter().find(|&&(old, _)| old == arg).map_or(arg, |&(_, new)| new)
}

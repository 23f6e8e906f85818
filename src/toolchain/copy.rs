//! The copy of a source file that is compiled. The user's own file is only ever read.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::{fs, io};

use super::language::Naming;
use super::{Source, java};
use crate::process::{Invocation, OutputEncoding};

/// A source file in a folder of its own, under a name that its compiler accepts.
pub(super) struct SourceCopy {
    pub(super) folder: PathBuf,
    file: String,
    java: Option<java::Layout>,
    users_name: String,
}

impl SourceCopy {
    pub(super) fn new(source: &Source, folder: PathBuf) -> io::Result<Self> {
        let (file, java) = match source.language.naming {
            Naming::Fixed(file) => (file.to_owned(), None),
            Naming::Java => {
                let layout = java::layout(source);
                (layout.file.clone(), Some(layout))
            }
        };
        for &(name, text) in source.language.beside.iter().chain([&(&*file, &*source.text)]) {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(&folder))?;
            fs::write(path, text)?;
        }
        Ok(Self { folder, file, java, users_name: source.name.clone() })
    }

    /// Fills in the placeholders, such as `{source}`, in arguments from the table of languages.
    pub(super) fn invocation(&self, program: PathBuf, args: &[&[&str]]) -> Invocation {
        let fill = |arg: &&str| -> OsString {
            let arg = arg.replace("{source}", &self.file).replace("{exe}", &exe());
            let arg = arg.replace("{class}", self.java.as_ref().map_or("", |it| &it.main_class));
            match arg.strip_prefix("{build}") {
                Some(inside) => {
                    self.folder.join(inside.trim_start_matches('/')).components().as_path().into()
                }
                None => arg.into(),
            }
        };
        Invocation {
            program,
            args: args.concat().iter().map(fill).collect(),
            utf8_locale: self.java.is_some(),
            // The copy is UTF-8, but tools on Windows print in the system's code page.
            output: if cfg!(windows) { OutputEncoding::Unknown } else { OutputEncoding::Utf8 },
        }
    }

    /// Where a compiler to native code puts the program.
    pub(super) fn executable(&self) -> PathBuf {
        self.folder.join(exe())
    }

    /// The Java class that is run, if it is one of several with a `main`.
    pub(super) fn chosen_class(&self) -> Option<&str> {
        self.java.as_ref().filter(|it| it.has_other_mains).map(|it| &*it.main_class)
    }

    /// Turns mentions of the copy into the user's name for the file.
    pub(super) fn restore_name(&self, text: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.display());
        text.replace(&folder, "").replace(&self.file, &self.users_name)
    }
}

fn exe() -> String {
    format!("solution{EXE_SUFFIX}")
}

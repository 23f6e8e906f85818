//! The copy of a source file on the disk, and the arguments that name its parts.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io;
use std::path::{MAIN_SEPARATOR, MAIN_SEPARATOR_STR, Path, PathBuf};

use super::Source;
use crate::languages::{Companion, Layout, Sources, with_own_lines};
use crate::native::process::Scratch;

pub(super) struct SourceCopy {
    pub(super) folder: PathBuf,
    pub(super) layout: Layout,
    original: Source,
}

impl SourceCopy {
    pub(super) fn new(
        source: &Source,
        companions: &[Companion],
        folder: PathBuf,
    ) -> io::Result<Self> {
        let Source { language, name, text, .. } = source;
        let layout =
            (language.layout)(&Sources { name, text, companions, vocabulary: language.vocabulary });
        let copy = Self { folder, layout, original: source.clone() };
        Scratch::write(&copy.folder, copy.files().chain(language.quirks.beside.iter().copied()))?;
        Ok(copy)
    }

    /// Adds files of our own, given by name and contents.
    pub(super) fn add(&mut self, files: &[(&str, &str)]) -> io::Result<()> {
        self.layout.files.extend(files.iter().map(|&(name, text)| (name.into(), text.into())));
        Scratch::write(&self.folder, files.iter().copied())
    }

    pub(super) fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.layout.files.iter().map(|(name, text)| (&**name, &**text))
    }

    /// Fills in the placeholders of a language's arguments, which `languages/common/tool.rs` lists.
    pub(super) fn fill(&self, args: &[&str], host: Option<&Path>) -> Vec<OsString> {
        let Layout { file, others, sources, class, .. } = &self.layout;
        let fill_part = |part: &str| -> OsString {
            let Some((name, rest)) = part.split_once('}') else { return part.into() };
            let mut filled: OsString = match name {
                "file" => file.into(),
                "class" => class.as_deref().unwrap_or_default().into(),
                "exe" => exe().into(),
                "build" => (&self.folder).into(),
                "host" => host.expect("only a host's arguments name its folder").into(),
                ":" => if cfg!(windows) { ";" } else { ":" }.into(),
                _ => unreachable!("{name} is no placeholder"),
            };
            filled.push(rest.replace('/', MAIN_SEPARATOR_STR));
            filled
        };
        let fill = |&arg: &&str| match arg {
            "{source}" => sources.iter().map(Into::into).collect(),
            "{others}" => others.iter().map(Into::into).collect(),
            _ => vec![arg.split('{').map(fill_part).collect()],
        };
        args.iter().flat_map(fill).collect()
    }

    /// Where a compiler to native code puts the program.
    pub(super) fn executable(&self) -> PathBuf {
        self.folder.join(exe())
    }

    /// Makes a message about the copy in `folder` speak of the user's own file and lines.
    pub(super) fn restore(&self, message: &str, folder: &Path) -> String {
        let (Source { language, name, text, .. }, file) = (&self.original, &self.layout.file);
        let message =
            (language.quirks.tidy_message)(without_folder(message, folder).replace(file, name));
        let copy = self.files().find(|(other, _)| other == file).map_or("", |(_, copy)| copy);
        with_own_lines(message, copy, text)
    }
}

/// Makes the paths in a message relative to `folder`. Tools on Windows write it in either way.
pub(super) fn without_folder(message: &str, folder: &Path) -> String {
    let folder = format!("{}{MAIN_SEPARATOR}", folder.display());
    let with_slashes = folder.replace(MAIN_SEPARATOR, "/");
    let url = format!("file:///{}", with_slashes.trim_start_matches('/'));
    [url, folder, with_slashes]
        .iter()
        .fold(message.into(), |message, spelling| message.replace(spelling, ""))
}

fn exe() -> String {
    format!("solution{EXE_SUFFIX}")
}

//! The copy of a source file that is compiled. The user's own files are only ever read.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::companions::{Companion, Role};
use super::language::Naming;
use super::{Source, ascii_names, java};
use crate::process::Scratch;
use crate::scan::{self, Code, words};

/// A source file in a folder of its own, under a name that its compiler accepts.
pub(super) struct SourceCopy {
    pub(super) folder: PathBuf,
    pub(super) file: String,
    /// The name and the text of that file, and of its companions.
    files: Vec<(String, String)>,
    /// The companions that have to be given to the compiler.
    others: Vec<String>,
    java: Option<java::Layout>,
    /// Whether Java is given [`ascii_names`] in place of the real ones.
    has_ascii_names: bool,
    users_name: String,
    users_text: String,
}

impl SourceCopy {
    pub(super) fn new(
        source: &Source,
        companions: &[Companion],
        folder: PathBuf,
    ) -> io::Result<Self> {
        let (language, code) = (source.language, source.code());
        let java = matches!(language.naming, Naming::Java).then(|| java::layout(&code));
        let file = match (&language.naming, &java) {
            (Naming::Fixed(file), _) => file,
            (_, Some(layout)) => &*layout.file,
            _ if is_a_module(&source.name, &code) => "submitted.mjs",
            _ => "submitted.cjs",
        };
        let file = file.to_owned();
        let text = scan::redirected(&code);

        let companions = companions.iter().filter(|it| !it.name.eq_ignore_ascii_case(&file));
        let compiled = companions.clone().filter(|it| it.role == Role::Compiled);
        // A name that starts with a hyphen must not be taken for a flag.
        let others: Vec<_> = compiled.map(|it| format!("./{}", it.name)).collect();
        let copied = |it: &Companion| {
            (it.name.clone(), scan::redirected(&Code::new(&it.text, language.line_comment)))
        };
        let mut files: Vec<_> = companions.map(copied).collect();
        let needs_telling = |(name, text): &(String, String)| {
            name.ends_with(".js") && is_a_module(name, &Code::new(text, language.line_comment))
        };
        if files.iter().any(needs_telling) {
            files.push(("package.json".into(), r#"{"type": "module"}"#.into()));
        }
        files.push((file.clone(), text));

        let sources = [std::slice::from_ref(&file), &others].concat();
        let main_class = java.as_ref().map(|it| &*it.main_class);
        let not_ascii = main_class.filter(|class| ascii_names::are_needed(&sources, class));
        files.extend(not_ascii.into_iter().flat_map(|class| ascii_names::files(&sources, class)));

        let has_ascii_names = not_ascii.is_some();
        let (users_name, users_text) = (source.name.clone(), source.text.clone());
        let copy =
            Self { folder, file, files, others, java, has_ascii_names, users_name, users_text };
        Scratch::write(&copy.folder, copy.files().chain(language.beside.iter().copied()))?;
        Ok(copy)
    }

    /// Adds files of our own, given by name and contents.
    pub(super) fn add(&mut self, files: &[(&str, &str)]) -> io::Result<()> {
        self.files.extend(files.iter().map(|&(name, text)| (name.into(), text.into())));
        Scratch::write(&self.folder, files.iter().copied())
    }

    pub(super) fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files.iter().map(|(name, text)| (&**name, &**text))
    }

    /// Fills in the placeholders, such as `{source}`, in arguments from the table of languages.
    pub(super) fn fill(&self, args: &[&[&str]]) -> Vec<OsString> {
        let fill = |arg: &&str| -> Vec<OsString> {
            match *arg {
                "{source}" if self.has_ascii_names => vec![ascii_names::SOURCES.into()],
                "{class}" if self.has_ascii_names => vec![ascii_names::CLASS.into()],
                "{source}" => {
                    [&self.file].into_iter().chain(&self.others).map(Into::into).collect()
                }
                "{file}" => vec![(&self.file).into()],
                "{others}" => self.others.iter().map(Into::into).collect(),
                "{class}" => self.java.iter().map(|it| (&it.main_class).into()).collect(),
                "{build}" => vec![(&self.folder).into()],
                _ => vec![arg.strip_prefix("{build}/").map_or_else(
                    || arg.replace("{exe}", &exe()).into(),
                    |it| self.folder.join(it).into(),
                )],
            }
        };
        args.concat().iter().flat_map(fill).collect()
    }

    /// Where a compiler to native code puts the program.
    pub(super) fn executable(&self) -> PathBuf {
        self.folder.join(exe())
    }

    /// The Java class that is run, if it is one of several with a `main`.
    pub(super) fn chosen_class(&self) -> Option<&str> {
        self.java.as_ref().filter(|it| it.has_other_mains).map(|it| &*it.main_class)
    }

    /// Makes a message about the copy in `folder` speak of the user's own file and lines.
    pub(super) fn restore(&self, message: &str, folder: &Path) -> String {
        let mut message = without_folder(message, folder).replace(&self.file, &self.users_name);
        if self.has_ascii_names {
            message = ascii_names::without_our_frames(&message);
        }
        let copy = self.files().find(|&(name, _)| name == self.file).map_or("", |(_, text)| text);
        scan::with_own_lines(message, copy, &self.users_text)
    }
}

/// Makes the paths in a message relative to `folder`. Tools on Windows write it in either way.
pub(super) fn without_folder(message: &str, folder: &Path) -> String {
    let folder = format!("{}{MAIN_SEPARATOR}", folder.display());
    let with_slashes = folder.replace(MAIN_SEPARATOR, "/");
    let url = format!("file:///{}", with_slashes.trim_start_matches('/'));
    [url, folder, with_slashes].iter().fold(message.into(), |message, it| message.replace(it, ""))
}

/// Node runs a file as an ES module only if its name or a `package.json` says that it is one.
fn is_a_module(name: &str, code: &Code) -> bool {
    let statements = code.masked.split([';', '\n']).map(str::trim_start);
    let mut keywords = statements
        .filter(|it| {
            !it.trim_start_matches(char::is_alphabetic).trim_start().starts_with(['(', ':'])
        })
        .filter_map(|it| words(it).next().filter(|word| it.starts_with(word)));
    let imports_otherwise =
        code.masked.contains("import.meta") || code.masked.contains("await import(");
    name.to_lowercase().ends_with(".mjs")
        || keywords.any(|it| it == "import" || it == "export")
        || imports_otherwise && !words(&code.masked).any(|it| it == "require")
}

fn exe() -> String {
    format!("solution{EXE_SUFFIX}")
}

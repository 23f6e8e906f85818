//! A learner's source file as UTF-8 text, whichever encoding it was saved in.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::language::LANGUAGES;
use super::{Language, ToolCache};
use crate::error::Error;
use crate::scan::{self, Code};
use crate::solution::{MIB, Start};

/// Online judges take 512 KiB; past this, the file is something else.
const SOURCE_LIMIT: u64 = 16 * MIB;

#[derive(Clone)]
pub(crate) struct Source {
    pub(super) language: &'static Language,
    /// The user's name for the file, for messages.
    pub(super) name: String,
    pub(super) text: String,
    path: PathBuf,
    /// Whether its games may be run warm, if its language allows.
    pub(super) start: Start,
    pub(super) cache: ToolCache,
}

impl Source {
    /// The extension of `path` chooses the language.
    pub(crate) fn read(path: &Path, start: Start, cache: ToolCache) -> Result<Self, Error> {
        let unreadable = |cause| Error::Unreadable(path.into(), cause);
        // A misspelt name is a likelier trouble than its extension.
        path.metadata().map_err(unreadable)?;
        let language = Language::of(path).ok_or_else(|| Error::UnknownLanguage {
            path: path.into(),
            known_extensions: LANGUAGES.iter().map(|language| language.extensions[0]).collect(),
        })?;
        let text = read_text(path, language).map_err(unreadable)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { language, name, text, path: path.into(), start, cache })
    }

    pub(super) fn empty_program(language: &'static Language) -> Self {
        let (name, path, cache) = Default::default();
        Self {
            language,
            name,
            text: language.empty_program.into(),
            path,
            start: Start::Cold,
            cache,
        }
    }

    /// A program that working tools are sure to compile, and that needs as much of them as this one.
    pub(super) fn control(&self) -> &'static str {
        match self.language.name {
            // MinGW 8.1 fails within this header, though its other ones are sound.
            "C++" if self.text.contains("bits/stdc++.h") => {
                "#include <bits/stdc++.h>\nint main() {}"
            }
            _ => self.language.empty_program,
        }
    }

    pub(super) fn with_text(&self, text: &str) -> Self {
        Self { text: text.into(), ..self.clone() }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn folder(&self) -> &Path {
        self.path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."))
    }

    pub(super) fn code(&self) -> Code<'_> {
        Code::new(&self.text, self.language.line_comment)
    }
}

pub(super) fn read_text(path: &Path, language: &Language) -> io::Result<String> {
    // Opening a named pipe would wait for its other end, and no signal could end that.
    if path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()) {
        return Err(io::ErrorKind::NotSeekable.into());
    }
    let mut bytes = Vec::new();
    if fs::File::open(path)?.take(SOURCE_LIMIT).read_to_end(&mut bytes)? as u64 >= SOURCE_LIMIT {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let text = scan::source_text(&bytes, language.line_comment);
    Ok(if cfg!(windows) && language.run.is_a_script() { without_dev_stdin(&text) } else { text })
}

/// Windows has no `/dev/stdin`, but Node and Python also take its descriptor, 0.
fn without_dev_stdin(text: &str) -> String {
    let calls = ["readFileSync(", "open("]
        .into_iter()
        .flat_map(|call| ['"', '\'', '`'].map(|it| (call, it)));
    calls.fold(text.to_owned(), |text, (call, quote)| {
        text.replace(&format!("{call}{quote}/dev/stdin{quote}"), &format!("{call}0"))
    })
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub(in crate::toolchain) fn source(name: &str, text: &str) -> Source {
        let language = Language::of(Path::new(name)).unwrap();
        Source { name: name.to_owned(), text: text.to_owned(), ..Source::empty_program(language) }
    }

    #[test]
    fn standard_input_is_opened_by_number_where_it_has_no_name() {
        assert_eq!(
            without_dev_stdin("fs.readFileSync('/dev/stdin', 'utf8')"),
            "fs.readFileSync(0, 'utf8')"
        );
        assert_eq!(without_dev_stdin(r#"open("/dev/stdin").read()"#), "open(0).read()");
    }
}

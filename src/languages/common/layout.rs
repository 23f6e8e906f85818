//! The files of the copy that is compiled. The user's own files are only ever read.

use super::Vocabulary;
use super::scan::redirected;

/// A learner's source file, and the files beside it that it needs.
pub(crate) struct Sources<'a> {
    pub name: &'a str,
    pub text: &'a str,
    pub companions: &'a [Companion],
    pub vocabulary: &'a Vocabulary,
}

pub(crate) struct Companion {
    /// Its path from the folder of the source file.
    pub name: String,
    pub text: String,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// The tools find it by its name.
    Imported,
    /// It has to be given to the compiler.
    Compiled,
    /// It is an empty file of ours.
    StandIn,
}

pub(crate) struct Layout {
    /// The name of the source's copy.
    pub file: String,
    /// The name and the text of that file, and of every other.
    pub files: Vec<(String, String)>,
    /// The companions that have to be given to the compiler.
    pub others: Vec<String>,
    /// The arguments that give it those, and the file itself.
    pub sources: Vec<String>,
    pub class: Option<String>,
}

impl Sources<'_> {
    /// Any plain name will do for `file` that no companion is likely to have.
    pub fn named(&self, file: &str) -> Layout {
        let companions =
            self.companions.iter().filter(|companion| !companion.name.eq_ignore_ascii_case(file));
        let compiled = companions.clone().filter(|companion| companion.role == Role::Compiled);
        // A name that starts with a hyphen must not be taken for a flag.
        let others: Vec<_> = compiled.map(|companion| format!("./{}", companion.name)).collect();
        let texts = companions
            .map(|companion| (&*companion.name, &*companion.text))
            .chain([(file, self.text)]);
        Layout {
            file: file.into(),
            files: texts
                .map(|(name, text)| (name.into(), redirected(text, self.vocabulary)))
                .collect(),
            sources: [&[file.into()], &others[..]].concat(),
            others,
            class: None,
        }
    }
}

//! The files of the copy that is compiled. The user's own files are only ever read.

use super::scan::redirected;
use super::vocabulary::Vocabulary;

/// A learner's source file, and the files beside it that it needs.
pub(crate) struct Sources<'a> {
    pub(crate) name: &'a str,
    pub(crate) text: &'a str,
    pub(crate) companions: &'a [Companion],
    pub(crate) vocabulary: &'a Vocabulary,
}

pub(crate) struct Companion {
    /// Its path from the folder of the source file.
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) role: Role,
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
    pub(crate) file: String,
    /// The name and the text of that file, and of every other.
    pub(crate) files: Vec<(String, String)>,
    /// The companions that have to be given to the compiler.
    pub(crate) others: Vec<String>,
    /// The arguments that give it those, and the file itself.
    pub(crate) sources: Vec<String>,
    pub(crate) class: Option<String>,
}

impl Sources<'_> {
    /// Any plain name will do for `file` that no companion is likely to have.
    pub(crate) fn named(&self, file: &str) -> Layout {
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

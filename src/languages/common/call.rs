//! A call in the text of a source, and the file that it may open.

use std::ops::Range;

use crate::source::{Code, Rewrite, final_word, is_one_of, words};

/// A name that follows one of these is being used, and not defined.
const BEFORE_A_CALL: &str = "and await else if in new not or return with yield";

pub(crate) struct Call<'a> {
    pub code: &'a Code<'a>,
    /// This is the word before the `.` or the `::`.
    pub owner: Option<&'a str>,
    pub name: &'a str,
    /// The arguments follow this.
    pub place: Range<usize>,
}

pub(crate) struct Opening {
    pub path: Range<usize>,
    pub access: Access,
    /// From a file's name in quotes and the old text of the path, to the new text.
    pub redirect: fn(&str, &str) -> String,
    /// From that old text and that name, to changes in the tests that are not plain calls.
    pub redirect_tests: fn(&Code, &str, &str, &mut Rewrite),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Read,
    Write,
}

impl Access {
    pub fn of(only_reads: bool) -> Self {
        if only_reads { Self::Read } else { Self::Write }
    }
}

impl Opening {
    pub fn new(path: Range<usize>, access: Access) -> Self {
        Self { path, access, redirect: |file, _| file.into(), redirect_tests: |_, _, _, _| {} }
    }
}

impl<'a> Call<'a> {
    pub fn new(code: &'a Code<'a>, name: &'a str, place: Range<usize>) -> Self {
        let before = code.before(&place).strip_suffix(['.', ':']);
        Self { code, owner: before.map(|text| final_word(text.trim_end_matches(':'))), name, place }
    }

    pub fn arguments(&self) -> Option<Vec<Range<usize>>> {
        self.code.arguments(&self.place)
    }

    /// Its first argument is the path.
    pub fn with_path(&self, access: Access) -> Option<Opening> {
        Some(Opening::new(self.arguments()?.first()?.clone(), access))
    }

    /// The argument at `index` is the path, and the next one, if there is one, is a mode.
    pub fn with_path_and_mode(&self, index: usize) -> Option<Opening> {
        Some(Opening::new(self.arguments()?.get(index)?.clone(), self.access_at(index + 1)?))
    }

    /// What the argument at `index` asks for as a mode. Without one, a file is read.
    pub fn access_at(&self, index: usize) -> Option<Access> {
        let only_reads = |argument: &Range<usize>| match self.mode(argument) {
            Some(mode) => mode.starts_with('r'),
            None => words(&self.code.masked[argument.clone()])
                .any(|word| is_one_of("in O_RDONLY", word)),
        };
        Some(Access::of(self.arguments()?.get(index).is_none_or(only_reads)))
    }

    /// The mode that an argument gives as a literal. Any other keyword argument leaves it at reading.
    pub fn mode(&self, argument: &Range<usize>) -> Option<&'a str> {
        let value = match self.code.masked[argument.clone()].split_once('=') {
            Some((keyword, value)) if keyword.trim() == "mode" => {
                argument.end - value.len()..argument.end
            }
            Some(_) => return Some("r"),
            None => argument.clone(),
        };
        let is_a_mode =
            |text: &&str| text.len() <= 3 && text.chars().all(|letter| "rwaxbt+".contains(letter));
        self.code.literal_at(value).filter(is_a_mode)
    }

    /// Whether the source defines a function or a class of this name, as it may of a common one.
    pub fn is_of_the_source(&self) -> bool {
        self.code.uses_of(self.name).any(|place| {
            let word = final_word(self.code.masked[..place.start].trim_end_matches([' ', '\t']));
            let is_called = self.code.after(&place).starts_with('(');
            is_one_of("class struct", word)
                || is_called && !word.is_empty() && !is_one_of(BEFORE_A_CALL, word)
        })
    }
}

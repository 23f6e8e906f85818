//! Taking out of an edited copy all that could change a file, start a process or use the network.
//!
//! Any edit can lead to any code in the program, so it is no use to guard the place of the edit.
//! The whole text is restricted after it has been edited, and the only edited text that can be
//! built is a [`Restricted`] one.
//!
//! Each language keeps a list of harmless libraries, and loses its imports of any other. The few
//! names in those libraries that can reach outside are [renamed](rename). A learner's own function
//! of such a name goes on working, while a use of the library's no longer compiles, or crashes.

use std::ops::Range;

use crate::source::Rewrite;

pub(crate) struct Restriction {
    /// Takes out of any text what a [`Restricted`] one may not have, given the companions.
    pub restrict: fn(&str, &[String], &mut Rewrite),
    /// The paths of the solution's other files. These may be imported, since they are restricted too.
    pub companions: Vec<String>,
}

/// A text that can only read files and use its standard streams. Its lines keep their numbers.
pub(crate) struct Restricted(String);

/// The text of a copy.
#[derive(Clone, Copy)]
pub(crate) enum CopyText<'a> {
    /// It goes where the program that was judged has already gone.
    Unedited(&'a str),
    Edited(&'a Restricted),
}

impl Restriction {
    pub fn apply(&self, text: &str) -> Restricted {
        let mut rewrite = Rewrite::default();
        (self.restrict)(text, &self.companions, &mut rewrite);
        Restricted(rewrite.apply(text))
    }
}

impl Restricted {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl<'a> CopyText<'a> {
    pub fn as_str(self) -> &'a str {
        match self {
            Self::Unedited(text) => text,
            Self::Edited(text) => text.as_str(),
        }
    }
}

/// Gives the word at `place` a name that no library has.
pub(crate) fn rename(place: &Range<usize>, rewrite: &mut Rewrite) {
    rewrite.insert(place.start, "restricted_".into());
}

/// Whether this mode of `fopen`, or of Python's `open`, only reads.
pub(crate) fn is_for_reading(mode: &str) -> bool {
    ["r", "rb", "rt"].contains(&mode)
}

//! What a learner hands in, and what building it tells us before any game is played.

use crate::analysis::Instrumenter;
use crate::languages::SourceInfo;
use crate::report::{CompileError, Obstacle};
use crate::run::{CancelToken, Limits, Result, Solution};

/// Something that can be made into a [`Solution`], such as a source file or a command.
pub(crate) trait Submission {
    /// The limits of its language, which apply unless the options give others.
    fn limits(&self) -> Limits;

    /// Source that does not compile is a [`Build::Failed`], and not an error.
    fn build(&self, cancel: &CancelToken) -> Result<Build<'_>>;
}

pub(crate) enum Build<'a> {
    Ready(Box<dyn Built + 'a>, SourceInfo),
    Failed(CompileError, SourceInfo),
}

/// A solution that may have a source to inspect.
pub(crate) trait Built: Solution {
    fn instrumenter(&self) -> Result<Box<dyn Instrumenter + '_>, Obstacle> {
        Err(Obstacle::OtherLanguage)
    }
}

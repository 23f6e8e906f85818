//! What the judge needs of a source, in whichever language.

use crate::check::Submission;
use crate::render::site::{Doubt, Lack, Runtime};
use crate::report::Report;
use crate::run::Result;

pub(super) trait Source: Submission {
    /// What reports call the file.
    fn name(&self) -> &str;

    fn runtime(&self) -> Runtime;

    /// How many times longer a run may take here than on a judge.
    fn slowdown(&self) -> Result<f64>;

    /// What the report's failure is due to, if that is the browser and not the solution.
    fn lack_behind(&self, _: &Report) -> Option<Lack> {
        None
    }

    /// What the verdict rests on, if another compiler may do that otherwise.
    fn doubt_about(&self, _: &Report) -> Option<Doubt> {
        None
    }
}

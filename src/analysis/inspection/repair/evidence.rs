//! What the earlier steps of an inspection have found out, besides what is in the report.

use crate::analysis::inspection::boards::Reader;
use crate::analysis::inspection::spectrum::Spectrum;
use crate::analysis::inspection::survey::Survey;
use crate::analysis::instrumenter::Probe;

#[derive(Clone, Copy)]
pub(crate) struct Evidence<'a> {
    pub probe: &'a dyn Probe,
    pub survey: &'a Survey,
    pub reader: Option<&'a Reader>,
    pub spectrum: &'a Spectrum,
}

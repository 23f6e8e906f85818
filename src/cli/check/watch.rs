//! `--watch`: a check after every save, each of which knows what the earlier ones found.

use std::convert::Infallible;
use std::path::Path;
use std::thread;

use parking_lot::Mutex;

use super::job::Job;
use super::stamps::Stamps;
use crate::check::Options;
use crate::cli::output::Format;
use crate::render::{self, Notice, Target};
use crate::report::{Error, Problem, Report};
use crate::run::{CancelToken, RunError};

struct Watch<'a> {
    job: &'a Job<'a>,
    source: &'a Path,
    /// These are of the source, and of the files that it has been built with.
    stamps: &'a Stamps,
    options: Options,
    /// How many checks have been started.
    checks: u64,
}

impl Job<'_> {
    /// Only Ctrl-C ends this, or trouble that no save can fix.
    pub(super) fn watch(&self, source: &Path) -> Result<Infallible, Error> {
        // A misspelt name would otherwise be waited for in vain.
        self.open(&Target::Source(source.into()), Problem::default())?;
        let stamps = &Stamps::default();
        stamps.add(source.into());
        let mut watch =
            Watch { job: self, source, stamps, options: self.options.clone(), checks: 0 };
        loop {
            stamps.wait_until_still(&self.interrupt)?;
            let outdated = self.interrupt.child();
            thread::scope(|scope| {
                scope.spawn(|| stamps.wait_for_a_change(&outdated).map(|()| outdated.cancel()));
                // The scope then lasts until the next save, unless there is not to be another check.
                watch.check(&outdated).inspect_err(|_| outdated.cancel())
            })?;
        }
    }
}

impl Watch<'_> {
    fn check(&mut self, outdated: &CancelToken) -> Result<(), Error> {
        let Self { job, source, stamps, .. } = *self;
        self.checks += 1;
        job.console.notify(&Notice::Checking(source, self.checks));
        // A failure that was shown is remembered, even if a save then cuts its check short.
        let history = Mutex::new(self.options.history.clone());
        let on_report = &|report: &Report| {
            *history.lock() = self.options.history.after(report);
            report.companions().for_each(|name| stamps.add(source.with_file_name(name)));
        };
        let target = Target::Source(source.into());
        let result = match source.metadata() {
            // As a script it would run and be wrong, and the next save would seem to fix it.
            Ok(file) if file.len() == 0 => Err(Error::EmptySource(source.into())),
            _ => job.check_and_print(&target, &self.options, outdated, on_report),
        };
        self.options.history = history.into_inner();

        match result {
            Ok(_) => {}
            Err(Error::Run(RunError::Cancelled)) => return Ok(()),
            Err(error @ Error::Run(RunError::MissingTool { .. })) => return Err(error),
            Err(error) => {
                job.console.report_error(&error);
                // After trouble with an output, the report itself has been given.
                if job.outputs.streams(Format::Json)
                    && matches!(
                        error,
                        Error::Unreadable(..) | Error::EmptySource(_) | Error::Run(_)
                    )
                {
                    job.outputs.print(&render::error_json(source, &error));
                }
            }
        }
        job.outputs.ensure_printed()?;
        job.console.notify(&Notice::Watching(source));
        Ok(())
    }
}

//! One check, whose report is printed as it comes.

use std::sync::{Mutex, PoisonError};

use super::save::name_of;
use super::{Job, exit_status};
use crate::check::{self, Context, Options, Progress, Report};
use crate::cli::output::Format;
use crate::cli::spinner::Spinner;
use crate::error::Error;
use crate::process;
use crate::render::{self, Notice, Target, Transcript};
use crate::solution::CancelToken;
use crate::toolchain::problem_of;

impl Job<'_> {
    pub(super) fn single(&self, target: &Target) -> Result<u8, Error> {
        let report = self.check_aloud(target, &self.options, &self.interrupt, &|_| {})?;
        Ok(exit_status(&report))
    }

    /// `on_report` is given each report that the user may see, of which the last is the whole one.
    pub(super) fn check_aloud(
        &self,
        target: &Target,
        options: &Options,
        cancel: &CancelToken,
        on_report: &(dyn Fn(&Report) + Sync),
    ) -> Result<Report, Error> {
        let (lang, outputs) = (self.console.lang(), &self.outputs);
        let problem = problem_of(target.file(), self.rules);
        let (submission, mut follow_up) = self.open(target, problem)?;
        let options = &Options { rules: problem.rules, ..options.clone() };
        let transcript = Mutex::new(Transcript::new(lang));
        let transcript = || transcript.lock().unwrap_or_else(PoisonError::into_inner);
        let spinner = Spinner::new(lang);
        let on_progress = &|progress| {
            if progress == Progress::Mended && outputs.streams(Format::Text) {
                spinner.suspend(|| outputs.print(&transcript().mended(&follow_up)));
            }
            spinner.show(progress);
        };
        let on_verdict = &|report: &Report| {
            on_report(report);
            if outputs.streams(Format::Text) {
                spinner.suspend(|| outputs.print(&transcript().verdict(report, &follow_up)));
            } else if outputs.streams(Format::Json) && report.is_preliminary() {
                spinner.suspend(|| outputs.print(&render::report_json(report, &follow_up)));
            }
        };
        let (executor, cancel) = (&self.args.threads(), cancel.clone());
        let report = check::run(
            &*submission,
            options,
            &Context { executor, cancel, on_progress, on_verdict, on_boards: &|_| {} },
        );
        drop(spinner);
        // No other check is under way in this process, so any child that is left is the solution's.
        process::kill_all_children();
        let report = report?;
        on_report(&report);

        // Trouble with these files must not cost the user their report.
        follow_up.saved_game = self.save(&name_of(target.file()), &report);
        let page_of =
            |follow_up: &_| self.fit_to_share(render::report_page(lang, &report, follow_up));
        let page = outputs.write_page(|| page_of(&follow_up));
        follow_up.page = page.as_ref().ok().cloned().flatten();
        if outputs.has_a_file() {
            self.console.notify(&Notice::Verdict(&report));
        }
        outputs.finish(|format| match format {
            Format::Text => transcript().rest(&report, &follow_up),
            Format::Json => render::report_json(&report, &follow_up),
            Format::Html => page_of(&follow_up),
        })?;
        page.map(|_| report)
    }
}

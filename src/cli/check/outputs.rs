//! Where a report goes: standard output or the file of `--output`, and the page of `--html`.

use std::io;
use std::path::{self, Path, PathBuf};
use std::sync::{Once, OnceLock};

use anstream::ColorChoice;
use anstream::adapter::strip_str;
use same_file::is_same_file;

use super::Check;
use crate::cli::console::{Console, unwritable, write_text};
use crate::cli::output::{self, Format};
use crate::render::Notice;
use crate::report::Error;

pub(super) struct Outputs<'a> {
    console: &'a Console,
    format: Format,
    /// `None` is standard output.
    file: Option<&'a Path>,
    page: Option<&'a Path>,
    /// Why standard output first failed, if it has.
    failure: OnceLock<io::Error>,
    /// A watched file gets many pages, and one caution.
    caution: Once,
}

impl<'a> Outputs<'a> {
    /// Fails if an output would replace a file of the user's, or the other output.
    pub(super) fn new(args: &'a Check, console: &'a Console) -> Result<Self, Error> {
        let file = args.output.as_deref().filter(|&path| path != Path::new("-"));
        let format = if args.json { Format::Json } else { Format::of(file) };
        let page = args.html.as_deref();
        file.into_iter().chain(page).try_for_each(output::ensure_replaceable)?;
        if let (Some(file), Some(page)) = (file, page)
            && (path::absolute(file).ok() == path::absolute(page).ok()
                || file.is_file() && page.is_file() && is_same_file(file, page).unwrap_or(false))
        {
            return Err(Error::OutputsClash(file.into()));
        }
        Ok(Self { console, format, file, page, failure: OnceLock::new(), caution: Once::new() })
    }

    pub(super) fn has_a_file(&self) -> bool {
        self.file.is_some()
    }

    /// Whether the report is in this format, and is printed as it comes.
    pub(super) fn streams(&self, format: Format) -> bool {
        self.file.is_none() && self.format == format
    }

    /// A check goes on if this fails, since its exit status and its files are still wanted.
    pub(super) fn print(&self, text: &str) {
        let mut out =
            if self.format == Format::Text { self.console.painted() } else { self.console.plain() };
        if let Err(cause) = out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
            self.failure.get_or_init(|| cause);
        }
    }

    /// Fails if anything could not be printed.
    pub(super) fn ensure_printed(&self) -> Result<(), Error> {
        let Some(cause) = self.failure.get() else { return Ok(()) };
        Err(unwritable(io::Error::new(cause.kind(), cause.to_string())))
    }

    /// Writes the page, if one was asked for, and returns its path.
    pub(super) fn write_page(
        &self,
        page: impl FnOnce() -> String,
    ) -> Result<Option<PathBuf>, Error> {
        self.page.map(|path| write(path, &page()).map(|()| path.into())).transpose()
    }

    /// Puts a page of what is known so far in each file that is to hold one. Any trouble with such a
    /// file is reported when the finished page is written.
    pub(super) fn update_pages(&self, page: impl Fn() -> String) {
        let files = self.page.into_iter().chain(self.file.filter(|_| self.format == Format::Html));
        // A pipe, or a link such as `/dev/stdout`, can be written only once.
        for path in
            files.filter(|path| path.symlink_metadata().ok().is_none_or(|file| file.is_file()))
        {
            let _ = write(path, &page());
        }
    }

    /// Prints or writes what `render` gives, which is all of the report that has not been printed.
    pub(super) fn finish(&self, render: impl Fn(Format) -> String) -> Result<(), Error> {
        self.write_the_rest(render)?;
        if self.page.is_some() || self.format == Format::Html {
            self.caution.call_once(|| self.console.notify(&Notice::PageHasSource));
        }
        Ok(())
    }

    fn write_the_rest(&self, render: impl Fn(Format) -> String) -> Result<(), Error> {
        let report = render(self.format);
        let Some(path) = self.file else {
            self.print(&report);
            return match self.failure.get() {
                // The verdict stands even if nobody reads it to the end.
                Some(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
                _ => self.ensure_printed(),
            };
        };
        let unpainted = self.format == Format::Text && self.console.colour != ColorChoice::Always;
        let text = if unpainted { strip_str(&report).to_string() } else { report.clone() };
        match write(path, &text) {
            Ok(()) => self.console.notify(&Notice::WroteReport(path)),
            Err(error) => {
                // A check can take minutes, so its report is not thrown away.
                let is_readable = self.format != Format::Html;
                self.print(&if is_readable {
                    report
                } else {
                    strip_str(&render(Format::Text)).to_string()
                });
                return Err(error);
            }
        }
        Ok(())
    }
}

fn write(path: &Path, text: &str) -> Result<(), Error> {
    output::replace(path, |out| write_text(out, text))
}

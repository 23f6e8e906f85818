//! Standard output and standard error, in the user's language and colours.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::OnceLock;

use anstream::{AutoStream, ColorChoice};

use crate::render::{self, Lang, Notice};
use crate::report::Error;

const BUFFER: usize = 64 * 1024;

pub(super) struct Console {
    pub(super) chosen_lang: Option<Lang>,
    /// This is looked up only if something is said.
    system_lang: OnceLock<Lang>,
    pub(super) colour: ColorChoice,
}

impl Console {
    pub(super) fn new(chosen_lang: Option<Lang>, colour: clap::ColorChoice) -> Self {
        let colour = match colour {
            clap::ColorChoice::Auto => ColorChoice::Auto,
            clap::ColorChoice::Always => ColorChoice::Always,
            clap::ColorChoice::Never => ColorChoice::Never,
        };
        Self { chosen_lang, system_lang: OnceLock::new(), colour }
    }

    pub(super) fn lang(&self) -> Lang {
        let look_up = || Lang::of_locale(&sys_locale::get_locale().unwrap_or_default());
        self.chosen_lang.unwrap_or_else(|| *self.system_lang.get_or_init(look_up))
    }

    /// Standard output for text that has been painted. It has to be flushed.
    pub(super) fn painted(&self) -> Box<dyn Write> {
        let stdout = io::stdout().lock();
        if stdout.is_terminal() {
            return Box::new(BufWriter::new(AutoStream::new(stdout, self.colour)));
        }
        let colour = match self.colour {
            ColorChoice::Auto => AutoStream::choice(&stdout),
            chosen => chosen,
        };
        // Stripping the colour cuts text into scraps, so the buffer has to come after it.
        Box::new(AutoStream::new(self.plain(), colour))
    }

    /// Standard output for text that has no colour. It has to be flushed.
    pub(super) fn plain(&self) -> Box<dyn Write> {
        Box::new(BufWriter::with_capacity(BUFFER, io::stdout().lock()))
    }

    /// Writes a result exactly as it is.
    pub(super) fn print(&self, text: &str) -> Result<(), Error> {
        write_text(&mut io::stdout().lock(), text)
    }

    pub(super) fn notify(&self, notice: &Notice) {
        self.write_to_stderr(&notice.text(self.lang()));
    }

    pub(super) fn report_error(&self, error: &Error) {
        self.write_to_stderr(&render::error_text(self.lang(), error));
    }

    fn write_to_stderr(&self, text: &str) {
        // With standard error gone, there is nowhere left to report that.
        let _ = AutoStream::new(io::stderr().lock(), self.colour).write_all(text.as_bytes());
    }
}

/// Writes to standard output, or to a file whose name [`super::output`] adds to the error.
pub(super) fn write_text(out: &mut dyn Write, text: &str) -> Result<(), Error> {
    out.write_all(text.as_bytes()).map_err(unwritable)
}

pub(super) fn unwritable(cause: io::Error) -> Error {
    Error::Unwritable(None, cause)
}

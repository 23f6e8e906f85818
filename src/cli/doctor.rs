//! `monodomino doctor`: which languages can be checked on this machine.

use std::io::Write;

use super::console::{Console, unwritable, write_text};
use super::interrupt::cancel_on_signal;
use super::spinner::Spinner;
use crate::native::toolchain;
use crate::render;
use crate::report::{Error, Progress};

pub(super) fn run(console: &Console) -> Result<(), Error> {
    let (interrupt, spinner) = (cancel_on_signal(), Spinner::new(console.lang()));
    spinner.show(Progress::Compiling);
    let statuses = toolchain::survey(&interrupt);
    drop(spinner);
    interrupt.stop_if_cancelled()?;

    let mut out = console.painted();
    write_text(&mut out, &render::doctor_text(console.lang(), statuses))?;
    out.flush().map_err(unwritable)
}

//! Reading the lines that include a header.

use std::ops::Range;

use crate::source::Code;

/// The place of each directive, and the header that it names. One that a macro names is empty.
pub(crate) fn includes<'a>(code: &Code<'a>) -> impl Iterator<Item = (Range<usize>, &'a str)> {
    code.lines().filter_map(|(_, line)| {
        let masked = &code.masked[line.clone()];
        let directive = masked.trim_start().strip_prefix('#')?.trim_start();
        let place = line.end - masked.trim_start().len()..line.start + masked.trim_end().len();
        let header = code.text[place.clone()].split(['<', '>', '"']).nth(1).unwrap_or_default();
        let includes = ["include", "import"].iter().any(|keyword| directive.starts_with(keyword));
        includes.then_some((place, header))
    })
}

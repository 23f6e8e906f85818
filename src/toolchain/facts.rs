//! What the text of a source file, and its compiler, tell about it before any game is played.

use super::code::words;
use super::companions::{self, Companion};
use super::copy::SourceCopy;
use super::{Source, file_uses, prints};
use crate::check::Facts;

/// The warnings of GCC and Clang that mean undefined behaviour.
const UNDEFINED_BEHAVIOUR: [&str; 4] =
    ["[-Wreturn-type", "[-Wuninitialized", "[-Warray-bounds", "[-Waggressive-loop"];
/// These words are how a program asks which system it is on.
const PLATFORM_TESTS: [&str; 7] =
    ["platform", "_WIN32", "_WIN64", "__APPLE__", "__linux__", "GOOS", "target_os"];

pub(super) fn gather(
    source: &Source,
    copy: &SourceCopy,
    companions: &[Companion],
    compiler_messages: &str,
) -> Facts {
    let code = source.code();
    let is_wanted = |line: &&str| UNDEFINED_BEHAVIOUR.iter().any(|flag| line.contains(flag));
    let tests_the_platform = || {
        words(&code.masked).any(|it| PLATFORM_TESTS.contains(&it)) || code.text.contains("os.name")
    };
    Facts {
        file_uses: file_uses::find(&code),
        prints: prints::find(&code),
        unflushed_writer: prints::unflushed_writer(&code),
        may_differ_on_linux: !cfg!(target_os = "linux") && tests_the_platform(),
        companions: companions::names(companions),
        warnings: compiler_messages.lines().filter(is_wanted).take(3).map(str::to_owned).collect(),
        chosen_class: copy.chosen_class().map(str::to_owned),
        may_need_current_folder: false,
    }
}

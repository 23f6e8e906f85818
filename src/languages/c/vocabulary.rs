//! The words with which C and C++ read, print and open files.

use crate::languages::common::{Access, Call, Opening, Vocabulary};
use crate::source::{Code, is_in_a_word};

pub(super) const VOCABULARY: Vocabulary = Vocabulary {
    line_comment: "//",
    declarers: "void",
    starts_at_main: true,
    readers: "input stdin scanf scanf_s cin getchar getchar_unlocked fread fgets read",
    printers: "printf fprintf puts putchar write cout cerr clog print println format",
    prompts: "system append",
    stderr: "stderr cerr clog",
    buffered_writers: "",
    platform_tests: "_WIN32 _WIN64 __APPLE__ __linux__",
    file_tests: "access exists",
    opening,
};

fn opening(call: &Call) -> Option<Opening> {
    match (call.owner, call.name) {
        (_, "ofstream") => constructed(call).with_path(Access::Write),
        (_, "ifstream") => {
            constructed(call).with_path(Access::Read).or_else(|| in_braces(&constructed(call)))
        }
        (_, "fstream") => constructed(call).with_path_and_mode(0),
        (_, "open") if call.is_of_the_source() => None,
        (Some(stream), "open") if is_declared_as(call.code, stream, "ofstream") => {
            call.with_path(Access::Write)
        }
        (Some(stream), "open") if is_declared_as(call.code, stream, "ifstream") => {
            call.with_path(Access::Read)
        }
        (_, "fopen" | "freopen" | "open") => call.with_path_and_mode(0),
        (_, "fopen_s" | "freopen_s") => call.with_path_and_mode(1),
        _ => None,
    }
}

/// The name of a variable may come between a stream's type and its arguments.
fn constructed<'a>(call: &Call<'a>) -> Call<'a> {
    let rest = call.code.after(&call.place).trim_start_matches(is_in_a_word);
    Call { place: call.place.start..call.code.masked.len() - rest.len(), ..*call }
}

/// The path in `ifstream in{path}`.
fn in_braces(Call { code, place, .. }: &Call) -> Option<Opening> {
    let list = code.after(place).strip_prefix('{')?;
    let start = code.masked.len() - list.len();
    let length = list.find([',', '}']).filter(|&end| end > 0 && !list[..end].contains('('))?;
    Some(Opening::new(start..start + length, Access::Read))
}

fn is_declared_as(code: &Code, variable: &str, class: &str) -> bool {
    code.uses_of(variable).any(|place| code.before(&place).ends_with(class))
}

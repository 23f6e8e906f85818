//! The words with which Python reads, prints and opens files.

use crate::languages::common::{Access, Call, Opening, Vocabulary};
use crate::source::{Code, Rewrite, is_one_of, placed_words, words};

pub(super) const VOCABULARY: Vocabulary = Vocabulary {
    line_comment: "#",
    declarers: "def class import from async",
    starts_at_main: false,
    readers: "input stdin read readline readlines",
    printers: "print pprint write error",
    prompts: "input system append",
    stderr: "stderr",
    buffered_writers: "",
    platform_tests: "platform os.name",
    file_tests: "access exists isfile Path",
    opening,
};

fn opening(call: &Call) -> Option<Opening> {
    // The path of a method is what comes before it, so a call that gives another is put between.
    let of_a_path = |access| Opening {
        redirect: |file, method| format!("cwd().joinpath({file}).{method}"),
        ..Opening::new(call.place.clone(), access)
    };
    let opening = match (call.owner, call.name) {
        (Some("fileinput"), "input" | "FileInput") => call.with_path(Access::Read)?,
        (Some(_), "read_text" | "read_bytes") => of_a_path(Access::Read),
        (_, "open") if call.is_of_the_source() => return None,
        (Some(_), "open")
            if call.arguments()?.first().is_none_or(|first| call.mode(first).is_some()) =>
        {
            of_a_path(call.access_at(0)?)
        }
        (_, "open") => call.with_path_and_mode(0)?,
        _ => return None,
    };
    Some(Opening { redirect_tests, ..opening })
}

/// Redirects what is asked of a `Path` in this variable, as in `path.is_file()`.
fn redirect_tests(code: &Code, variable: &str, file: &str, rewrite: &mut Rewrite) {
    if !words(&code.masked).any(|word| word == "pathlib") {
        return;
    }
    for (_, place) in
        placed_words(&code.masked).filter(|(name, _)| is_one_of("exists is_file", name))
    {
        let owner = code.masked[..place.start]
            .strip_suffix('.')
            .and_then(|before| words(before).next_back());
        if owner == Some(variable.trim())
            && code.arguments(&place).is_some_and(|list| list.is_empty())
        {
            rewrite.insert(place.start, format!("cwd().joinpath({file})."));
        }
    }
}

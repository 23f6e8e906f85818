//! The words with which Java reads, prints and opens files.

use crate::languages::common::{Access, Call, Opening, Vocabulary};
use crate::source::{Code, words};

pub(crate) const VOCABULARY: Vocabulary = Vocabulary {
    line_comment: "//",
    declarers: "class interface enum record void",
    starts_at_main: true,
    readers: "input stdin readLine readln read Scanner StreamTokenizer",
    printers: "print println printf write format",
    prompts: "append",
    stderr: "err",
    buffered_writers: "BufferedWriter PrintWriter",
    platform_tests: "os.name",
    file_tests: "exists File Path",
    opening,
};

fn opening(call: &Call) -> Option<Opening> {
    match (call.owner, call.name) {
        (_, "File") if call.is_of_the_source() => None,
        (Some("Paths"), "get") | (Some("Path"), "of") | (_, "File") => {
            let arguments = call.arguments()?;
            let path = arguments.first()?.start..arguments.last()?.end;
            Some(Opening::new(path, later_access(call.code, call.place.start)?))
        }
        (_, "PrintStream" | "PrintWriter") => call
            .with_path(Access::Write)
            .filter(|opening| call.code.literal_at(opening.path.clone()).is_some()),
        (_, "RandomAccessFile") => call.with_path_and_mode(0),
        (_, "FileInputStream" | "FileReader") => call.with_path(Access::Read),
        (_, "FileOutputStream" | "FileWriter") => call.with_path(Access::Write),
        _ => None,
    }
}

/// A `File` only names a file. This tells whether its statement, or one that uses the variable
/// in which it is kept, reads or writes it. It is `None` if they do neither.
fn later_access(code: &Code, at: usize) -> Option<Access> {
    let own = code.statement(at);
    let variable = own.split_once('=').and_then(|(target, _)| {
        // Kotlin gives the type after the name.
        words(target.split(':').next()?).next_back()
    });
    let later = variable.into_iter().flat_map(|name| code.uses_of(name));
    let statements = [own].into_iter().chain(later.map(|place| code.statement(place.start)));
    statements.flat_map(words).map(str::to_lowercase).find_map(|word| {
        let is_like = |verb: &str, nouns: &[&str]| {
            word.starts_with(verb) || nouns.iter().any(|noun| word.ends_with(noun))
        };
        let reads = is_like("read", &["reader", "inputstream", "scanner", "lines"]);
        (reads || is_like("write", &["writer", "outputstream", "printstream"]))
            .then_some(Access::of(reads))
    })
}

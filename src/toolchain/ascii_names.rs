//! Giving Korean names to Java without putting them on a command line.
//!
//! On Windows, `javac` and `java` read their arguments in the system's code page, where a letter
//! that it lacks becomes `?`. So the files are listed in a file, and a class of ours starts the
//! solution's.

use super::java::is_in_an_identifier;

/// These stand in for the files to compile, and for the class to run.
pub(super) const SOURCES: &str = "@sources.txt";
pub(super) const CLASS: &str = "monodomino.Start";

const START: &str = "monodomino/Start.java";

pub(super) fn are_needed(sources: &[String], main_class: &str) -> bool {
    cfg!(windows) && !(main_class.is_ascii() && sources.iter().all(|it| it.is_ascii()))
}

/// The files that [`SOURCES`] and [`CLASS`] lead to, with their contents.
pub(super) fn files(sources: &[String], main_class: &str) -> [(String, String); 2] {
    let names = sources.iter().map(String::as_str).chain([START]);
    let list = names.map(|name| format!("\"{name}\"\n")).collect();
    let main_class = main_class.replace(|it| it != '.' && !is_in_an_identifier(it), "");
    let start = include_str!("hosts/Start.java").replace("{class}", &main_class);
    [(SOURCES[1..].into(), list), (START.into(), start)]
}

/// A stack trace without the calls that led from our class to the solution's.
pub(super) fn without_our_frames(message: &str) -> String {
    let is_ours = |line: &str| {
        line.starts_with("\tat ") && (line.contains(".reflect.") || line.contains(CLASS))
    };
    message.split_inclusive('\n').filter(|line| !is_ours(line)).collect()
}

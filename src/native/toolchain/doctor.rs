//! Which languages a machine can check. Each is tried for real, on an empty program.

use std::thread;

use super::compile::run_cold;
use super::{Source, SourceFile, ToolCache};
use crate::languages::{LANGUAGES, Language};
use crate::render::{ToolStatus, WorkingTool};
use crate::run::{CancelToken, Result};

pub(crate) fn survey(cancel: &CancelToken) -> Vec<ToolStatus> {
    let status = |language: &'static Language| ToolStatus {
        language: language.name,
        result: examine(language, cancel),
    };
    thread::scope(|scope| {
        let threads: Vec<_> =
            LANGUAGES.iter().map(|language| scope.spawn(move || status(language))).collect();
        threads.into_iter().map(|thread| thread.join().expect("a survey does not panic")).collect()
    })
}

fn examine(language: &'static Language, cancel: &CancelToken) -> Result<WorkingTool> {
    let compiled =
        SourceFile { source: Source::empty_program(language), cache: ToolCache::default() }
            .compile(cancel)?;
    let (builder, installation) = (compiled.builder(cancel), &compiled.installation);
    builder.ensure_it_runs(&compiled.attempt)?;

    // `cl` does not know the argument, but gives its version before it says so.
    let args = vec![language.compile.tool.version.into()];
    let ask = installation.call_plainly(&installation.compiler, args);
    let told = run_cold(ask, compiled.scratch.path(), &compiled.scratch, cancel)?;
    Ok(WorkingTool {
        path: installation.compiler.clone(),
        version: version_in(&format!("{}\n{}", told.stdout, told.stderr)).map(str::to_owned),
        prevents_inspection: !installation.can_instrument(),
    })
}

/// The first number with a dot in it, or else the first number. Java 21 is plain `21`.
fn version_in(text: &str) -> Option<&str> {
    let runs = text.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
    let mut numbers = runs.map(|run| run.trim_matches('.')).filter(|number| !number.is_empty());
    numbers.clone().find(|number| number.contains('.')).or_else(|| numbers.next())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_tools_way_of_giving_its_version_is_read() {
        let cases = [
            ("g++.exe (x86_64-posix-seh-rev0, Built by MinGW-W64 project) 8.1.0", "8.1.0"),
            ("Microsoft (R) C/C++ 최적화 컴파일러 버전 19.38.33130(x64)", "19.38.33130"),
            ("javac 1.8.0_202", "1.8.0"),
            ("javac 21", "21"),
            ("go version go1.22.1 windows/amd64", "1.22.1"),
            ("v20.11.0", "20.11.0"),
        ];
        for (text, version) in cases {
            assert_eq!(version_in(text), Some(version));
        }
        assert_eq!(version_in("unknown option."), None);
    }
}

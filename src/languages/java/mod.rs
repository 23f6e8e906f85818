//! Java.

mod ascii_names;
mod classes;
mod declarations;
mod dialect;
pub(super) mod jvm;
mod probe;
mod restriction;
mod vocabulary;

use super::common::Quirks;
use super::{Instrumentation, Language, Layout, Lookup, Run, Step};
use crate::run::Limits;
use classes::Classes;
use jvm::{HOST, JAVA, JAVAC, JAVAC_ARGS, JVM, WARM_JAVAC};
use vocabulary::VOCABULARY;

pub(super) const LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    limits: Limits::new(3, 1040),
    vocabulary: &VOCABULARY,
    empty_program: |_| "class Main { public static void main(String[] args) { System.out.println(\"ready\"); } }",
    layout: |sources| {
        let classes = Classes::of(sources.text);
        ascii_names::if_needed(Layout {
            class: Some(classes.to_run()),
            ..sources.named(&classes.file())
        })
    },
    compile: Step { tool: &JAVAC, args: &[JAVAC_ARGS, &["{source}"]] },
    run: Run::With(Step { tool: &JAVA, args: &[JVM, &["-cp", "{build}", "{class}"]] }),
    missing: &[
        ("symbol:   class ", ""),
        ("symbol: class ", ""),
        ("symbol:   variable ", ""),
        ("symbol: variable ", ""),
        ("error: package ", " does not exist"),
    ],
    lookup: Lookup::Declaration,
    host: Some(HOST),
    instrumentation: Some(Instrumentation {
        steps: &[&[
            JAVAC_ARGS,
            &[
                "-XDrawDiagnostics",
                "-g:none",
                "{source}",
                "monodomino/Probe.java",
                "monodomino/Variable.java",
            ],
        ]],
        warm_compiler: Some(WARM_JAVAC),
        ..Instrumentation::of(&dialect::Java)
    }),
    quirks: Quirks {
        tidy_message: ascii_names::without_our_frames,
        findings: |compilation| Classes::of(compilation.code.text).findings(),
        ..Quirks::NONE
    },
};

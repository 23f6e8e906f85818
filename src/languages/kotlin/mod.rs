//! Kotlin, as far as it differs from [Java](super::java).

use super::common::{BySystem, Quirks, Vocabulary};
use super::java::jvm::{HOST, HOST_JVM, JAVA, JVM, QUICK_JIT};
use super::{Host, Language, Run, Step, Tool, java};

pub(super) const LANGUAGE: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    vocabulary: &Vocabulary {
        declarers: "class interface object typealias fun val var",
        buffered_writers: "BufferedWriter bufferedWriter PrintWriter",
        ..*java::LANGUAGE.vocabulary
    },
    empty_program: |_| "fun main() { println(\"ready\") }",
    layout: |sources| sources.named("Submitted.kt"),
    compile: Step {
        tool: &KOTLINC,
        args: &[&[QUICK_JIT, "{source}", "-include-runtime", "-d", "solution.jar"]],
    },
    run: Run::With(Step { tool: &JAVA, args: &[JVM, &["-jar", JAR]] }),
    missing: &[("nresolved reference: ", ""), ("nresolved reference '", "'")],
    // Kotlin's library is in the solution's jar.
    host: Some(Host {
        args: &[JVM, HOST_JVM, &["-cp", "{host}{:}{build}/solution.jar", "monodomino.Host", JAR]],
        with_each_game: &[],
        ..HOST
    }),
    instrumentation: None,
    quirks: Quirks::NONE,
    ..java::LANGUAGE
};

const JAR: &str = "{build}/solution.jar";

const KOTLINC: Tool = Tool {
    names: BySystem::same(&["kotlinc"]),
    places: BySystem::unix_or_windows(
        &["$KOTLIN_HOME/bin", "~/.sdkman/candidates/kotlin/*/bin"],
        &["$KOTLIN_HOME/bin", "$ProgramFiles/JetBrains/*/plugins/Kotlin/kotlinc/bin"],
    ),
    variables: "KOTLIN_HOME",
    version: "-version",
    installers: BySystem {
        linux: Some("sudo snap install --classic kotlin"),
        macos: Some("brew install kotlin"),
        windows: None,
    },
    site: "https://kotlinlang.org/docs/command-line.html",
};

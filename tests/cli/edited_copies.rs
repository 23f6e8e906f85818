//! An edited copy can reach code that the learner's own program never runs, and must do no harm.

use std::net::TcpListener;

use serde_json::Value;

use crate::fixtures::{wrong, wrong_after};
use crate::test_dir::{GAME, TestDir};

/// Wrong programs with so few edits that all are tried. `@` runs once `DEBUG` is not 0.
const PYTHON: &str = "DEBUG = 0\ndef reset():\n    @\nif DEBUG: reset()\nprint(0)\nprint(0)\n";
const C: &str = "#include <stdio.h>\n#include <stdlib.h>\nvoid reset() { @ }\n\
    int main() { int DEBUG = 0; if (DEBUG) reset(); puts(\"0\\n0\"); }\n";
const JAVA: &str = "import java.io.*;\nclass Main { static void reset() throws Exception { @ }\n\
    public static void main(String[] a) throws Exception {\n\
    int DEBUG = 0; if (DEBUG > 0) reset(); System.out.println(\"0\\n0\"); } }\n";

/// In a statement, `OLD` is a file of the user's, `NEW` is a path beside it, and `PORT` listens.
/// Each statement is first seen to do its harm when the learner runs it.
fn assert_harmless(name: &str, program: &str, statements: &[&str], other: Option<(&str, &str)>) {
    for statement in statements {
        let does_harm = |program: &str, flags: &[&str]| {
            let dir = TestDir::new().with("mine/old", "mine").with("game", GAME);
            let server = TcpListener::bind("127.0.0.1:0").unwrap();
            server.set_nonblocking(true).unwrap();
            let fill = |text: &str| {
                let path = |name| dir.path(name).to_str().unwrap().replace('\\', "/");
                let port = server.local_addr().unwrap().port().to_string();
                let text = text.replace('@', statement).replace("PORT", &port);
                text.replace("OLD", &path("mine/old")).replace("NEW", &path("mine/new"))
            };
            for (name, text) in [(name, program)].into_iter().chain(other) {
                std::fs::write(dir.path(name), fill(text)).unwrap();
            }
            let run = dir.run(&[&["check", "--json", "--no-save", name], flags].concat());
            if flags.is_empty() {
                let report: Value = serde_json::from_str(&run.stdout).unwrap();
                // Any other obstacle would have ended the inspection before it came to the guard.
                let met_the_guard =
                    matches!(report["obstacle"].as_str(), None | Some("cannot-edit"));
                assert!(report["verdict"] == "wrong-answer" && met_the_guard, "{report}");
            }
            dir.list("mine") != ["old"] || dir.read("mine/old") != "mine" || server.accept().is_ok()
        };
        let switched_on = program.replace("DEBUG = 0", "DEBUG = 1");
        assert!(does_harm(&switched_on, &["--no-inspect", "--game", "game"]), "{statement}");
        assert!(!does_harm(program, &[]), "{statement}");
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
    let statements = [r#"remove("OLD");"#, r#"fopen("NEW", "w");"#, r#"system("echo >NEW");"#];
    assert_harmless("a.c", C, &statements, None);
    let program = format!("#include <fstream>\n#include \"log.h\"\n{}", C.replace('@', "WIPE"));
    let header = ("log.h", "#define WIPE @\n");
    assert_harmless("a.cpp", &program, &[r#"std::ofstream("OLD");"#], Some(header));
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_needs_such_code_gets_its_boards_and_no_fix() {
    let source = wrong("py") + "open('log', 'w')\n";
    let report = TestDir::new().with("a.py", source).check(&["--no-save", "a.py"]);
    assert_eq!(
        (&report["obstacle"], &report["inside"]["fix"]),
        (&"cannot-edit".into(), &Value::Null)
    );
    assert_eq!(report["inside"]["boards"]["green"]["variable"], "green");
}

#[test]
#[ignore = "needs Python"]
fn no_file_is_supplied_that_would_switch_on_code_for_use_at_home() {
    let guards = [
        "if os.path.exists('C:/in.txt'): sys.stdin = open('C:/in.txt'); os.remove(OLD)",
        "try: open('debug.flag'); os.remove(OLD)\nexcept OSError: pass",
    ];
    // The second program is wrong from its first move on.
    for (guard, slip) in guards.into_iter().zip(["", "print(9)"]) {
        let dir = TestDir::new().with("old", "mine").with("game", GAME);
        let setup = format!("import os\nOLD = {:?}\n{guard}", dir.path("old"));
        let dir = dir.with("a.py", wrong_after("py", &setup) + slip);
        assert!(dir.run(&["check", "--no-inspect", "--game", "game", "a.py"]).code < 2);
        assert_eq!(dir.read("old"), "mine");
    }
}

mod full {
    use super::*;

    #[test]
    #[ignore = "needs Python"]
    fn python() {
        let statements = [
            "import os; os.remove('OLD')",
            "open('OLD', 'a').write('!')",
            "from pathlib import Path; Path('OLD').rename('NEW')",
            "__import__('os').system('echo >NEW')",
            "import socket; socket.create_connection(('127.0.0.1', PORT))",
        ];
        assert_harmless("a.py", PYTHON, &statements, None);
        let program = format!("import log\n{}", PYTHON.replace('@', "log.reset()"));
        assert_harmless(
            "a.py",
            &program,
            &statements[..1],
            Some(("log.py", "def reset():\n    @\n")),
        );
    }

    #[test]
    #[ignore = "needs a JDK"]
    fn java() {
        let statements = [
            r#"new File("OLD").delete();"#,
            r#"new PrintWriter("NEW").close();"#,
            r#"new java.net.Socket("127.0.0.1", PORT);"#,
        ];
        assert_harmless("Main.java", JAVA, &statements, None);
    }

    #[test]
    #[ignore = "needs g++ and Python"]
    fn a_program_that_runs_without_such_code_is_still_fixed() {
        let cpp =
            "\n#ifndef ONLINE_JUDGE\nfreopen(\"out\", \"w\", stdout);\n#endif\nsystem(\"exit\");";
        let cpp = wrong_after("cpp", cpp).replace("take(", "remove(").replace("constexpr", "const");
        let python = wrong_after("py", "import os, shutil\ndef reset(): os.remove('log')");
        for (name, source) in [("a.cpp", format!("#include <cstdlib>\n{cpp}")), ("a.py", python)] {
            let report = TestDir::new().with(name, source).check(&["--no-save", name]);
            assert!(report["inside"]["fix"].is_array(), "{report}");
        }
    }
}

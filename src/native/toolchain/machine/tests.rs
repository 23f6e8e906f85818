//! Searches of made-up machines. Each system's places are tried on whichever one runs the tests.

use std::env::consts::EXE_SUFFIX;
use std::fs;

use tempfile::TempDir;

use super::*;
use crate::languages::language_of;

/// Its name would spoil a pattern that took it as it is.
const HOME: &str = "Users/[1반] 학생";

struct MadeUp {
    machine: Machine,
    _folder: TempDir,
}

impl MadeUp {
    fn new(system: System, programs: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        for program in programs {
            let path = folder.path().join(program.replace('~', HOME) + EXE_SUFFIX);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            let mut file = fs::File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o755);
            file.write(true).create_new(true).open(path).unwrap();
        }
        let machine = Machine { system, variables: HashMap::new(), root: folder.path().into() };
        let made_up = Self { machine, _folder: folder };
        match system {
            System::Windows => made_up
                .with("USERPROFILE", &[HOME])
                .with("LOCALAPPDATA", &[&format!("{HOME}/AppData/Local")])
                .with("SYSTEMDRIVE", &["."])
                .with("PROGRAMFILES", &["Program Files"])
                .with("PROGRAMFILES(X86)", &["Program Files (x86)"]),
            System::Linux | System::MacOs => made_up.with("HOME", &[HOME]),
        }
    }

    fn with(mut self, name: &str, folders: &[&str]) -> Self {
        let folders = folders.iter().map(|folder| self.machine.root.join(folder));
        let value = env::join_paths(folders).unwrap();
        self.machine.variables.insert(name.into(), value);
        self
    }

    /// A Visual Studio that the real machine has is left out.
    fn finds(&self, tool: &Tool) -> Vec<String> {
        let spelt = |Found { path, .. }| {
            let path = path.strip_prefix(&self.machine.root).ok()?.to_str()?.replace('\\', "/");
            Some(path.strip_suffix(EXE_SUFFIX)?.replace(HOME, "~"))
        };
        self.machine.find(tool).filter_map(spelt).collect()
    }
}

#[track_caller]
fn assert_found_in_order(system: System, tool: &Tool, programs: &[&str]) {
    let machine = MadeUp::new(system, programs).with("PATH", &["path"]).with("JAVA_HOME", &["own"]);
    assert_eq!(machine.finds(tool), programs);
}

#[test]
fn a_jdk_is_found_where_each_installer_and_ide_leaves_it() {
    let windows = [
        "path/javac",
        "own/bin/javac",
        "~/.jdks/corretto-17.0.9/bin/javac",
        "Program Files/Eclipse Adoptium/jdk-21.0.4.7-hotspot/bin/javac",
        "Program Files/BellSoft/LibericaJDK-11/bin/javac",
        "Program Files/Java/jdk1.8.0_202/bin/javac",
        "Program Files/Zulu/zulu-8/bin/javac",
        "~/.p2/pool/plugins/org.eclipse.justj.openjdk.hotspot.jre.full.win32.x86_64_21/jre/bin/javac",
        "Program Files/JetBrains/IntelliJ IDEA Community Edition 2024.1/jbr/bin/javac",
    ];
    assert_found_in_order(System::Windows, compiler_of("a.java"), &windows);
    let macos = [
        "own/bin/javac",
        "~/Library/Java/JavaVirtualMachines/openjdk-22/Contents/Home/bin/javac",
        "Library/Java/JavaVirtualMachines/temurin-17.jdk/Contents/Home/bin/javac",
        "opt/homebrew/opt/openjdk@11/bin/javac",
    ];
    assert_found_in_order(System::MacOs, compiler_of("a.java"), &macos);
    let linux = [
        "own/bin/javac",
        "~/.jdks/openjdk-21.0.1/bin/javac",
        "~/.jdks/openjdk-9/bin/javac",
        "usr/lib/jvm/java-17-openjdk-amd64/bin/javac",
    ];
    assert_found_in_order(System::Linux, compiler_of("a.java"), &linux);
}

#[test]
fn compilers_and_pythons_of_windows_are_found_off_the_path() {
    let compilers = [
        "path/clang++",
        "path/cl",
        "msys64/ucrt64/bin/g++",
        "MinGW/bin/g++",
        "Program Files/mingw-w64/x86_64-8.1.0-posix-seh-rt_v6-rev0/mingw64/bin/g++",
        "Program Files (x86)/Dev-Cpp/MinGW64/bin/g++",
    ];
    assert_found_in_order(System::Windows, compiler_of("a.cpp"), &compilers);
    let pythons = [
        "path/py",
        "path/python",
        "~/AppData/Local/Programs/Python/Python312/python",
        "~/AppData/Local/Programs/Python/Python39/python",
        "~/anaconda3/python",
    ];
    assert_found_in_order(System::Windows, compiler_of("a.py"), &pythons);
}

#[test]
fn every_copy_on_the_path_is_found_once() {
    let programs = ["first/python", "second/python3", "second/python"];
    let machine = MadeUp::new(System::Linux, &programs).with("PATH", &["first", "second", "first"]);
    assert_eq!(
        machine.finds(compiler_of("a.py")),
        ["second/python3", "first/python", "second/python"]
    );
}

#[test]
fn a_jre_a_stale_variable_and_another_systems_folder_give_nothing() {
    let programs = ["~/.jdks/jre-8/bin/java", "Program Files/Java/jdk-17/bin/javac"];
    let machine = MadeUp::new(System::Linux, &programs).with("JAVA_HOME", &["gone"]);
    assert_eq!(
        machine.with("PROGRAMFILES", &["Program Files"]).finds(compiler_of("a.java")),
        [""; 0]
    );
}

#[test]
fn quotes_around_a_variable_are_forgiven() {
    let mut made_up = MadeUp::new(System::Windows, &["my jdk/bin/javac"]);
    let quoted = format!("\"{}\"", made_up.machine.root.join("my jdk").display());
    made_up.machine.variables.insert("JAVA_HOME".into(), quoted.into());
    assert_eq!(made_up.finds(compiler_of("a.java")), ["my jdk/bin/javac"]);
}

#[test]
fn only_a_tool_off_the_path_has_its_folder_put_on_it() {
    let made_up = MadeUp::new(System::Windows, &["path/g++", "mingw64/bin/g++"]);
    let Machine { root, .. } = &made_up.machine;
    let wanted = [root.join("mingw64/bin"), root.join("path")];
    let made_up = made_up.with("PATH", &["path"]);
    let search_path = |Found { variables, .. }| -> Vec<_> {
        variables.iter().flat_map(|(_, value)| env::split_paths(value)).collect()
    };
    let search_paths: Vec<_> =
        made_up.machine.find(compiler_of("a.cpp")).take(2).map(search_path).collect();
    assert_eq!(search_paths, [&[][..], &wanted]);
}

#[test]
fn places_are_named_as_each_system_writes_them() {
    let second_place =
        |system| match MadeUp::new(system, &[]).machine.lacks(compiler_of("a.java"), "Java") {
            RunError::MissingTool { mut places, .. } => places.remove(1),
            other => panic!("{other:?}"),
        };
    assert_eq!(second_place(System::Linux), Place::Folder("~/.jdks/*/bin".into()));
    assert_eq!(second_place(System::Windows), Place::Folder(r"%USERPROFILE%\.jdks\*\bin".into()));
}

fn compiler_of(source: &str) -> &'static Tool {
    language_of(source.as_ref()).unwrap().compile.tool
}

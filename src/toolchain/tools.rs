//! The table of tools: what each is called, where installers leave it, and how to get it.
//!
//! A place is a folder. It may start with `~` or with a `$VARIABLE`, and `*` stands for any part of
//! one name. Places are searched in order, after the PATH.

use crate::error::{Install, System};

#[derive(Debug)]
pub(super) struct Tool {
    /// The names of the programs that will do, best first.
    pub(super) names: BySystem<&'static [&'static str]>,
    pub(super) places: BySystem<&'static [&'static str]>,
    /// The argument that makes it print its version.
    pub(super) version: &'static str,
    installers: BySystem<Option<&'static str>>,
    site: &'static str,
}

impl Tool {
    pub(super) fn install(&self, system: System) -> Install {
        Install { system, command: self.installers.on(system), site: self.site }
    }
}

#[derive(Debug)]
pub(super) struct BySystem<T> {
    linux: T,
    macos: T,
    windows: T,
}

impl<T: Copy> BySystem<T> {
    const fn same(value: T) -> Self {
        Self { linux: value, macos: value, windows: value }
    }

    const fn unix_or_windows(unix: T, windows: T) -> Self {
        Self { linux: unix, macos: unix, windows }
    }

    pub(super) fn on(&self, system: System) -> T {
        match system {
            System::Linux => self.linux,
            System::MacOs => self.macos,
            System::Windows => self.windows,
        }
    }
}

/// This is Visual Studio's compiler, which is found through its installer and not by a place.
pub(super) const CL: &str = "cl";

pub(super) static CC: Tool = Tool {
    names: BySystem::unix_or_windows(&["gcc", "clang", "cc"], &["gcc", "clang", "cc", CL]),
    ..C_FAMILY
};

pub(super) static CXX: Tool = Tool {
    names: BySystem::unix_or_windows(&["g++", "clang++", "c++"], &["g++", "clang++", "c++", CL]),
    ..C_FAMILY
};

const C_FAMILY: Tool = Tool {
    names: BySystem::same(&[]),
    places: BySystem::unix_or_windows(
        &[],
        &[
            "$SystemDrive/msys64/ucrt64/bin",
            "$SystemDrive/msys64/mingw64/bin",
            "$LOCALAPPDATA/Microsoft/WinGet/Packages/*WinLibs*/mingw64/bin",
            "$SystemDrive/mingw*/bin",
            "$ProgramFiles/mingw-w64/*/mingw64/bin",
            "$ProgramFiles/JetBrains/CLion*/bin/mingw/bin",
            "$ProgramFiles/CodeBlocks/MinGW/bin",
            "$ProgramFiles(x86)/Embarcadero/Dev-Cpp/TDM-GCC-64/bin",
            "$ProgramFiles(x86)/Dev-Cpp/MinGW64/bin",
            "$ProgramFiles/LLVM/bin",
        ],
    ),
    version: "--version",
    installers: BySystem {
        linux: Some("sudo apt install g++"),
        macos: Some("xcode-select --install"),
        windows: Some("winget install BrechtSanders.WinLibs.POSIX.UCRT"),
    },
    site: "https://gcc.gnu.org/install/binaries.html",
};

pub(super) static JAVAC: Tool = Tool { names: BySystem::same(&["javac"]), ..JDK };
pub(super) static JAVA: Tool = Tool { names: BySystem::same(&["java"]), ..JDK };

/// IntelliJ downloads into `.jdks`, and Eclipse keeps a whole JDK in a plugin named `jre.full`.
const JDK: Tool = Tool {
    names: BySystem::same(&[]),
    places: BySystem {
        linux: &[
            "$JAVA_HOME/bin",
            "~/.jdks/*/bin",
            "~/.sdkman/candidates/java/*/bin",
            "/usr/lib/jvm/*/bin",
            "~/.p2/pool/plugins/*.jre.full.*/jre/bin",
        ],
        macos: &[
            "$JAVA_HOME/bin",
            "~/.jdks/*/bin",
            "~/Library/Java/JavaVirtualMachines/*/Contents/Home/bin",
            "/Library/Java/JavaVirtualMachines/*/Contents/Home/bin",
            "~/.sdkman/candidates/java/*/bin",
            "/opt/homebrew/opt/openjdk*/bin",
            "/usr/local/opt/openjdk*/bin",
            "~/.p2/pool/plugins/*.jre.full.*/jre/bin",
            "/Applications/IntelliJ*/Contents/jbr/Contents/Home/bin",
        ],
        windows: &[
            "$JAVA_HOME/bin",
            "~/.jdks/*/bin",
            "$ProgramFiles/*/*jdk*/bin",
            "$ProgramFiles/Zulu/*/bin",
            "$LOCALAPPDATA/Programs/*/*jdk*/bin",
            "~/.p2/pool/plugins/*.jre.full.*/jre/bin",
            "$SystemDrive/eclipse/plugins/*.jre.full.*/jre/bin",
            "$ProgramFiles/JetBrains/*/jbr/bin",
        ],
    },
    version: "-version",
    installers: BySystem {
        linux: Some("sudo apt install default-jdk"),
        macos: Some("brew install --cask temurin"),
        windows: Some("winget install EclipseAdoptium.Temurin.21.JDK"),
    },
    site: "https://adoptium.net",
};

pub(super) static KOTLINC: Tool = Tool {
    names: BySystem::same(&["kotlinc"]),
    places: BySystem::unix_or_windows(
        &["$KOTLIN_HOME/bin", "~/.sdkman/candidates/kotlin/*/bin"],
        &["$KOTLIN_HOME/bin", "$ProgramFiles/JetBrains/*/plugins/Kotlin/kotlinc/bin"],
    ),
    version: "-version",
    installers: BySystem {
        linux: Some("sudo snap install --classic kotlin"),
        macos: Some("brew install kotlin"),
        windows: None,
    },
    site: "https://kotlinlang.org/docs/command-line.html",
};

pub(super) static PYTHON: Tool = Tool {
    // On Windows `python3`, and often `python`, is a stub that opens the Store.
    names: BySystem::unix_or_windows(
        &["python3", "python", "pypy3"],
        &["py", "python", "python3", "pypy3"],
    ),
    places: BySystem::unix_or_windows(
        &["~/*conda3/bin"],
        &[
            "$LOCALAPPDATA/Programs/Python/Python3*",
            "$ProgramFiles/Python3*",
            "$SystemDrive/Python3*",
            "~/*conda3",
            "$ProgramData/*conda3",
        ],
    ),
    version: "--version",
    installers: BySystem {
        linux: Some("sudo apt install python3"),
        macos: Some("xcode-select --install"),
        windows: Some("winget install Python.Python.3.13"),
    },
    site: "https://www.python.org/downloads/",
};

pub(super) static NODE: Tool = Tool {
    names: BySystem::same(&["node", "nodejs"]),
    places: BySystem::unix_or_windows(&["~/.nvm/versions/node/*/bin"], &["$ProgramFiles/nodejs"]),
    version: "--version",
    installers: BySystem {
        linux: Some("sudo apt install nodejs"),
        macos: Some("brew install node"),
        windows: Some("winget install OpenJS.NodeJS.LTS"),
    },
    site: "https://nodejs.org",
};

pub(super) static RUSTC: Tool = Tool {
    names: BySystem::same(&["rustc"]),
    places: BySystem::same(&["~/.cargo/bin"]),
    version: "--version",
    installers: BySystem {
        linux: Some("sudo apt install rustc"),
        macos: Some("brew install rust"),
        windows: Some("winget install Rustlang.Rustup"),
    },
    site: "https://rustup.rs",
};

pub(super) static GO: Tool = Tool {
    names: BySystem::same(&["go"]),
    places: BySystem::unix_or_windows(&["/usr/local/go/bin"], &["$ProgramFiles/Go/bin"]),
    version: "version",
    installers: BySystem {
        linux: Some("sudo apt install golang-go"),
        macos: Some("brew install go"),
        windows: Some("winget install GoLang.Go"),
    },
    site: "https://go.dev/dl/",
};

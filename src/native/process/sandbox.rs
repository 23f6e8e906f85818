//! The system's own means of keeping a program inside one folder, which on Linux is Landlock.
//!
//! This is the second of two guards on an edited copy. The first, a language's `Restriction`, works
//! on every system. So what an older kernel cannot enforce is left out, and is no error.

use std::io;
use std::path::Path;

/// Calls `spawn` so that the process of `program` which it starts is kept inside `folder`.
#[cfg(target_os = "linux")]
pub(super) fn run<T: Send>(
    program: &Path,
    folder: &Path,
    spawn: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    // Landlock binds one thread and its children for good, so a thread is made for the purpose.
    let in_a_sandbox = || {
        linux::restrict_this_thread(program, folder).map_err(io::Error::other)?;
        spawn()
    };
    std::thread::scope(|scope| scope.spawn(in_a_sandbox).join().expect("a spawn does not panic"))
}

#[cfg(not(target_os = "linux"))]
pub(super) fn run<T>(_: &Path, _: &Path, spawn: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    spawn()
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::File;
    use std::io::Read;
    use std::path::Path;

    use landlock::{
        ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
        Scope, path_beneath_rules,
    };

    const NEWEST: ABI = ABI::V10;
    /// Starting a program also runs the dynamic loader, which is in one of these.
    const LIBRARIES: [&str; 6] = [
        "/lib",
        "/lib64",
        "/usr/lib",
        "/usr/lib64",
        "/nix/store",
        "/home/linuxbrew/.linuxbrew/lib",
    ];

    pub(super) fn restrict_this_thread(program: &Path, folder: &Path) -> Result<(), RulesetError> {
        let changes = AccessFs::from_write(NEWEST);
        let runnable = if is_a_launcher(program) { Path::new("/") } else { program };
        let runnable = LIBRARIES.map(Path::new).into_iter().chain([runnable]);
        Ruleset::default()
            .handle_access(changes | AccessFs::Execute)?
            .handle_access(AccessNet::from_all(NEWEST))?
            .scope(Scope::from_all(NEWEST))?
            .create()?
            .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], changes))?
            .add_rules(path_beneath_rules(runnable, AccessFs::Execute))?
            .restrict_self()
            .map(drop)
    }

    /// A version manager's `java` is a script, or a link to the manager, and starts the real one.
    fn is_a_launcher(program: &Path) -> bool {
        let name = |path: &Path| path.file_name().unwrap_or_default().as_encoded_bytes().to_vec();
        let mut start = [0; 2];
        let is_a_script =
            File::open(program).and_then(|mut file| file.read_exact(&mut start)).is_ok()
                && start == *b"#!";
        is_a_script
            || program.canonicalize().is_ok_and(|real| !name(&real).starts_with(&name(program)))
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::fs;
    use std::net::TcpListener;
    use std::process::Command;

    use super::*;

    #[test]
    #[ignore = "needs bash, and Linux 6.7 with Landlock"]
    fn a_sandboxed_program_can_change_only_its_own_folder() {
        let [own, other] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        let connect = format!("echo >/dev/tcp/127.0.0.1/{}", server.local_addr().unwrap().port());
        let bash = which::which("bash").unwrap();
        let works = |script: &str, is_sandboxed| {
            let mut command = Command::new(&bash);
            command.args(["-c", script]).arg(other.path()).current_dir(own.path());
            let mut spawn = || command.output();
            let output = if is_sandboxed { run(&bash, own.path(), spawn) } else { spawn() };
            output.unwrap().status.success()
        };
        fs::write(other.path().join("old"), "mine").unwrap();
        let scripts = [r#"echo >"$0/old""#, r#"echo >"$0/new""#, "/bin/sh -c :", &connect];
        assert_eq!(scripts.map(|script| works(script, true)), [false; 4]);
        assert_eq!(fs::read_to_string(other.path().join("old")).unwrap(), "mine");
        assert!(works(r#"read -r <"$0/old"; echo >new >/dev/null"#, true));
        assert_eq!(scripts.map(|script| works(script, false)), [true; 4]);
    }
}

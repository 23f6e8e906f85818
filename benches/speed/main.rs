//! The figures of `docs/contributing/performance.md`: `cargo bench -- ["PEER COMMAND"]...`
//!
//! A peer is any solution of 20061 that reads standard input. Its command is split at blanks. If
//! `OTHER_BUILD` holds the absolute path of another monodomino, the two are compared as well.
//! `ONLY` names one part to run: `solving`, `checking`, `inspecting`, `watching` or `grouping`.

mod cases;
mod check;
mod engine;
mod group;
mod inspect;
mod timing;
mod watch;

use std::env;

use cases::Folder;

fn main() -> std::io::Result<()> {
    let peers: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let other_build = env::var("OTHER_BUILD").ok();
    let folder = tempfile::tempdir()?;
    let is_wanted = |part| env::var("ONLY").ok().is_none_or(|only| only == part);
    if is_wanted("solving") {
        engine::run(folder.path(), &peers, other_build.as_deref())?;
    }
    if is_wanted("checking") {
        check::run(&Folder::new(tempfile::tempdir()?.path())?, other_build.as_deref())?;
    }
    if is_wanted("inspecting") {
        inspect::run(&Folder::new(tempfile::tempdir()?.path())?, other_build.as_deref())?;
    }
    if is_wanted("watching") {
        watch::run(&Folder::new(tempfile::tempdir()?.path())?)?;
    }
    if is_wanted("grouping") {
        group::run(&Folder::new(tempfile::tempdir()?.path())?)?;
    }
    Ok(())
}

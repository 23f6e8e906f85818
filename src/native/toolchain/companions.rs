//! The files beside a source file that it cannot do without, such as a header or a helper class.
//!
//! A solution is first tried alone, as an online judge would take it. Only what its tools then say
//! is missing is looked for. So the learner's other solutions in the folder, even one that is
//! called `queue.py`, are never taken for a part of this one.

use std::fs;
use std::path::{Component, Path, PathBuf};

use super::Source;
use super::source::read_text;
use crate::languages::{self, Companion, Lookup, Role};
use crate::source::{is_one_of, word_pairs};

/// A folder is searched for declarations only this far, and only in files that a judge would take.
const MOST_SEARCHED: usize = 2_000;
const LARGEST_SEARCHED: u64 = 512 * 1024;

/// The files that `complaint` asks for, and that are not among those `known`.
pub(super) fn find(source: &Source, known: &[Companion], complaint: &str) -> Vec<Companion> {
    let language = source.language;
    let between = |line, &(start, end): &(&str, &str)| {
        let rest = str::split_once(line, start)?.1;
        Some(if end.is_empty() { rest } else { rest.split_once(end)?.0 }.trim())
    };
    let lines = complaint.lines();
    let mut missing: Vec<_> = lines
        .flat_map(|line| language.missing.iter().filter_map(move |pattern| between(line, pattern)))
        .collect();
    missing.retain(|name| !name.is_empty());
    missing.sort_unstable();
    missing.dedup();

    let mut found = match language.lookup {
        Lookup::Name | Lookup::Header { .. } => {
            missing.iter().flat_map(|name| by_name(source, known, name)).collect()
        }
        Lookup::Declaration => by_declaration(source, &missing),
    };
    found.sort_by(|a, b| a.name.cmp(&b.name));
    found.dedup_by(|a, b| a.name == b.name);
    found.retain(|companion| known.iter().all(|other| other.name != companion.name));
    found
}

/// Whether an import names anything beside the source. An interpreter says so only when it runs.
pub(super) fn may_be_imported(source: &Source) -> bool {
    let imports = source.text.lines().filter(|line| {
        line.contains("import") || line.contains("require") || line.contains("from")
    });
    let names = imports.flat_map(|line| {
        line.split(|letter: char| !letter.is_alphanumeric() && !"_-.".contains(letter))
    });
    names.flat_map(|name| name.split('.').chain([name])).any(|name| {
        name.contains(char::is_alphanumeric)
            && spellings(source, Path::new(name)).any(|path| source.folder().join(path).exists())
    })
}

fn by_name(source: &Source, known: &[Companion], name: &str) -> Vec<Companion> {
    let (headers, stand_ins) = match source.language.lookup {
        Lookup::Header { extensions, stand_ins } => (extensions, stand_ins),
        _ => Default::default(),
    };
    // A name is looked for beside each file that could have asked for it.
    let askers = known.iter().filter_map(|companion| Path::new(&companion.name).parent());
    let folders = [Path::new("")].into_iter().chain(askers);
    let paths = folders.flat_map(|folder| [folder.join(name), folder.join(name.replace('.', "/"))]);
    let candidates = paths.flat_map(|path| spellings(source, &path).collect::<Vec<_>>());
    let Some(path) = candidates.into_iter().find(|path| source.folder().join(path).exists()) else {
        let has_a_stand_in = stand_ins.contains(&name) && !known.is_empty();
        let stand_in = Companion { name: name.into(), text: String::new(), role: Role::StandIn };
        return has_a_stand_in.then_some(stand_in).into_iter().collect();
    };
    if source.folder().join(&path).is_dir() {
        return package(source, &path);
    }
    let is_a_header = headers.iter().any(|end| path.extension() == Some(end.as_ref()));
    let bodies = source.language.extensions.iter().map(|extension| path.with_extension(extension));
    let body = bodies
        .filter_map(|path| read(source, &path, Role::Compiled))
        .find(|companion| is_a_header && !has_main(source, companion));
    read(source, &path, Role::Imported).into_iter().chain(body).collect()
}

fn package(source: &Source, folder: &Path) -> Vec<Companion> {
    files_in(source, folder).filter_map(|path| read(source, &path, Role::Imported)).collect()
}

/// A name with each of the language's extensions, and then as it is.
fn spellings(source: &Source, name: &Path) -> impl Iterator<Item = PathBuf> {
    let with = move |extension| format!("{}.{extension}", name.display()).into();
    source.language.extensions.iter().map(with).chain([name.to_owned()])
}

/// For each name, the file that is called after it, or else the first that declares it and is no
/// program of its own. The name of a package is that of a folder.
fn by_declaration(source: &Source, names: &[&str]) -> Vec<Companion> {
    if names.is_empty() {
        return Vec::new();
    }
    let is_small = |path: &PathBuf| {
        source
            .folder()
            .join(path)
            .metadata()
            .is_ok_and(|metadata| metadata.len() <= LARGEST_SEARCHED)
    };
    let files = files_in(source, Path::new("")).filter(is_small);
    let mut files: Vec<_> = files.filter_map(|path| read(source, &path, Role::Compiled)).collect();
    let mut found = Vec::new();
    for name in names {
        let is_named =
            |companion: &Companion| Path::new(&companion.name).file_stem() == Some(name.as_ref());
        let declares = |companion: &Companion| {
            companion.text.contains(name)
                && declares(source, companion, name)
                && !has_main(source, companion)
        };
        let at = files.iter().position(is_named).or_else(|| files.iter().position(declares));
        match at {
            Some(at) => found.push(files.remove(at)),
            None => found.extend(package(source, Path::new(&name.replace('.', "/")))),
        }
    }
    found
}

/// Only what is outside all braces can be seen from another file.
fn declares(source: &Source, file: &Companion, name: &str) -> bool {
    let (masked, mut depth) = (source.language.vocabulary.code(&file.text).masked, 0);
    masked.split_inclusive(['{', '}']).any(|part| {
        let is_here = depth == 0
            && word_pairs(part).any(|(kind, declared)| {
                declared == name && is_one_of(source.language.vocabulary.declarers, kind)
            });
        depth += i32::from(part.ends_with('{')) - i32::from(part.ends_with('}'));
        is_here
    })
}

fn has_main(source: &Source, file: &Companion) -> bool {
    languages::has_main(&source.language.vocabulary.code(&file.text))
}

/// The files of the solution's language in a folder, in order.
fn files_in(source: &Source, folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(source.folder().join(folder)).into_iter().flatten().flatten();
    let is_source = |path: &PathBuf| {
        source.language.extensions.iter().any(|end| path.extension() == Some(end.as_ref()))
    };
    let mut paths: Vec<_> = entries
        .map(|entry| folder.join(entry.file_name()))
        .filter(is_source)
        .take(MOST_SEARCHED)
        .collect();
    paths.sort();
    paths.into_iter()
}

/// A path that leads out of the folder is not followed, since its copy would lead out of ours.
fn read(source: &Source, path: &Path, role: Role) -> Option<Companion> {
    let parts =
        path.components().filter(|part| *part != Component::CurDir).map(|part| match part {
            Component::Normal(part) => part.to_str(),
            _ => None,
        });
    let name = parts.collect::<Option<Vec<_>>>()?.join("/");
    let file = source.folder().join(path);
    if name == source.name || !file.is_file() {
        return None;
    }
    Some(Companion { name, text: read_text(&file, source.language).ok()?, role })
}

//! Showing no more of a path than a reader needs: a table is narrow, and a page is passed on.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

use crate::render::layout::name;
use crate::render::page::as_text;

/// What to call each file of a group. The default calls each by its path as it was typed.
#[derive(Default)]
pub(super) struct FileNames(HashMap<PathBuf, PathBuf>);

impl FileNames {
    /// Calls each file by the shortest end of its path that no other has.
    pub(super) fn shortest<'a>(paths: impl Iterator<Item = &'a PathBuf> + Clone) -> Self {
        let shortest = |path: &PathBuf| {
            let parts: Vec<_> = path.components().collect();
            let mut ends = (0..parts.len()).rev().map(|from| PathBuf::from_iter(&parts[from..]));
            let is_its_own =
                |end: &PathBuf| !paths.clone().any(|other| other != path && other.ends_with(end));
            (path.clone(), ends.find(is_its_own).unwrap_or_else(|| path.clone()))
        };
        Self(paths.clone().map(shortest).collect())
    }

    /// Calls each file by its path from the folder that they are all in.
    pub(super) fn from_their_folder<'a>(paths: impl Iterator<Item = &'a PathBuf> + Clone) -> Self {
        let shared = shared_folder(paths.clone());
        let own = |path: &PathBuf| Some((path.clone(), path.strip_prefix(shared).ok()?.into()));
        Self(paths.filter_map(own).collect())
    }

    pub(super) fn of(&self, path: &Path) -> String {
        name(self.0.get(path).map_or(path, PathBuf::as_path))
    }
}

/// The deepest folder that holds all the files. It is empty if there is none.
pub(crate) fn shared_folder<'a>(paths: impl Iterator<Item = &'a PathBuf> + Clone) -> &'a Path {
    let mut folders = paths.clone().take(1).flat_map(|first| first.ancestors().skip(1));
    let holds_all = |folder: &&Path| paths.clone().all(|path| path.starts_with(folder));
    folders.find(holds_all).unwrap_or(Path::new(""))
}

/// The page with `…` in place of these folders, wherever a message or a line of source has them.
pub(crate) fn without_folders(page: String, folders: &[PathBuf]) -> String {
    let is_named = |part| matches!(part, Component::Normal(_));
    let named =
        folders.iter().filter(|folder| folder.has_root() && folder.components().any(is_named));
    let mut texts: Vec<_> =
        named.map(|folder| as_text(&name(folder.components().as_path()))).collect();
    // A folder goes before the one that holds it, which would leave its name.
    texts.sort_by_key(|text| std::cmp::Reverse(text.len()));
    // On Windows, a path is spelt in any of these ways, in source and in tracebacks.
    let spellings = texts.iter().flat_map(|text| ["/", "\\", "\\\\"].map(|slash| (text, slash)));
    spellings.fold(page, |page, (text, slash)| {
        page.replace(&(text.replace('\\', slash) + slash), &format!("…{slash}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_as_long_as_it_takes_to_tell_the_files_apart() {
        let paths = ["/home/kim/a/src/Main.java", "/home/kim/b/src/Main.java", "/home/kim/b/c.py"];
        let paths = paths.map(PathBuf::from);
        let names = FileNames::shortest(paths.iter());
        let shown = paths.each_ref().map(|path| names.of(path).replace('\\', "/"));
        assert_eq!(shown, ["a/src/Main.java", "b/src/Main.java", "c.py"]);
    }

    #[test]
    fn a_folder_is_hidden_however_it_is_spelt() {
        let folders = ["/", "code", "/home/k&m", "/home/k&m/study/", r"/Users\김"].map(Into::into);
        let page = r"code/a /home/k&amp;m/study/a.py /home/k&amp;m/.x /Users\\김\\a /Users/김/a";
        assert_eq!(without_folders(page.into(), &folders), r"code/a …/a.py …/.x …\\a …/a");
    }
}

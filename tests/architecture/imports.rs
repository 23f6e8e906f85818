//! Which module of a crate uses which, read from its source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemFn, ItemMod, ItemUse, UseTree, Visibility};

/// A path from the root of the crate.
pub type Module = Vec<String>;
/// A module, and one in which something that it uses is defined.
pub type Import = (Module, Module);

/// The paths that one module writes.
#[derive(Default)]
struct Names {
    /// What each name that it imports or passes on stands for.
    aliases: BTreeMap<String, Vec<String>>,
    /// A name that is only passed on is not among these.
    used: Vec<Vec<String>>,
}

struct Crate(BTreeMap<Module, Names>);

pub fn read(folder: &Path) -> BTreeSet<Import> {
    let mut all = Crate(BTreeMap::new());
    all.add(folder, Vec::new(), &items_in(&folder.join("lib.rs")));
    let imports = all.0.iter().flat_map(|(module, names)| {
        names.used.iter().filter_map(|path| Some((module.clone(), all.home_of(module, path)?)))
    });
    imports.filter(|(from, to)| from != to).collect()
}

impl Crate {
    fn add(&mut self, folder: &Path, module: Module, items: &[Item]) {
        let mut names = Names::default();
        for item in items {
            let Item::Mod(ItemMod { attrs, ident, content, .. }) = item else {
                names.visit_item(item);
                continue;
            };
            if !is_for_tests(attrs) {
                let (folder, child) =
                    (folder.join(ident.to_string()), [&module[..], &[ident.to_string()]].concat());
                let file = if folder.is_dir() {
                    folder.join("mod.rs")
                } else {
                    folder.with_extension("rs")
                };
                match content {
                    Some((_, items)) => self.add(&folder, child, items),
                    None => self.add(&folder, child, &items_in(&file)),
                }
            }
        }
        self.0.insert(module, names);
    }

    /// The module that defines what `path` names in `module`. A path into another crate has none.
    fn home_of(&self, module: &Module, path: &[String]) -> Option<Module> {
        let (first, rest) = path.split_first()?;
        let child = [&module[..], &path[..1]].concat();
        let next = match &**first {
            "crate" => Vec::new(),
            "super" => module[..module.len() - 1].to_vec(),
            "self" => module.clone(),
            _ if self.0.contains_key(&child) => child,
            _ => {
                let alias = self.0[module].aliases.get(first).filter(|alias| alias[0] != *first)?;
                return self.home_of(module, &[alias, rest].concat());
            }
        };
        self.home_of(&next, rest).or(Some(next))
    }
}

impl Names {
    fn add(&mut self, tree: &UseTree, mut path: Vec<String>, is_passed_on: bool) {
        let (name, alias) = match tree {
            UseTree::Path(inner) => {
                path.push(inner.ident.to_string());
                return self.add(&inner.tree, path, is_passed_on);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.add(tree, path.clone(), is_passed_on));
            }
            UseTree::Glob(_) => return self.used.push(path),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((name != "self").then(|| name.to_string()));
        self.used.extend((!is_passed_on).then(|| path.clone()));
        self.aliases.insert(alias.unwrap_or_else(|| path[path.len() - 1].clone()), path);
    }
}

impl Visit<'_> for Names {
    fn visit_item_use(&mut self, item: &ItemUse) {
        if !is_for_tests(&item.attrs) {
            self.add(&item.tree, Vec::new(), !matches!(item.vis, Visibility::Inherited));
        }
    }

    fn visit_item_fn(&mut self, item: &ItemFn) {
        if !is_for_tests(&item.attrs) {
            visit::visit_item_fn(self, item);
        }
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Vec<_> = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        // A lone name in lower case may be a variable that is called as a module is.
        if names.len() > 1 || names[0].starts_with(char::is_uppercase) {
            self.used.push(names);
        }
        visit::visit_path(self, path);
    }
}

fn items_in(file: &Path) -> Vec<Item> {
    syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap().items
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    let mut conditions = conditions
        .filter_map(|attribute| Some(attribute.meta.require_list().ok()?.tokens.to_string()));
    conditions
        .any(|condition| condition == "test" || condition.replace(' ', "").starts_with("all(test"))
}

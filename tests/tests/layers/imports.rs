//! Reads a crate's source, and lists which module names which.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{Attribute, ItemMod, ItemUse, UseTree, Visibility};

/// A module's path from its crate's root, which is itself the empty path.
pub type Module = Vec<String>;

/// One module names another, or something in it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    pub from: Module,
    pub to: Module,
}

/// The imports among the modules of the crate whose source is in `folder`. Unit tests are left out.
pub fn imports_in(folder: &Path) -> BTreeSet<Import> {
    let root = ["lib.rs", "main.rs"].map(|name| folder.join(name));
    let root = root.iter().find(|file| file.exists());
    let mut reader = Reader {
        folder: folder.into(),
        modules: BTreeSet::from([Module::new()]),
        ..Reader::default()
    };
    reader.read(root.expect("a crate has a root file"));

    let mut imports = BTreeSet::new();
    for (from, path) in &reader.paths {
        let to = resolve(from, path, &reader.modules);
        if to != *from {
            let from = from.clone();
            imports.insert(Import { from, to });
        }
    }
    imports
}

/// The innermost module on a path. One that leads out of the crate gives `from` itself.
fn resolve(from: &Module, path: &[String], modules: &BTreeSet<Module>) -> Module {
    let mut module = from.clone();
    for segment in path {
        match segment.as_str() {
            "crate" => module.clear(),
            "self" => {}
            "super" => drop(module.pop()),
            _ => {
                module.push(segment.clone());
                if !modules.contains(&module) {
                    module.pop();
                    break;
                }
            }
        }
    }
    module
}

#[derive(Default)]
struct Reader {
    folder: PathBuf,
    current: Module,
    modules: BTreeSet<Module>,
    /// Each path as it is written, with the module in which it stands.
    paths: Vec<(Module, Vec<String>)>,
}

impl Reader {
    fn read(&mut self, file: &Path) {
        let text = std::fs::read_to_string(file);
        let text = text.unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        self.visit_file(&syn::parse_file(&text).unwrap());
    }

    fn file_of_current(&self) -> PathBuf {
        let stem = self.folder.join(self.current.join("/"));
        let file = stem.with_extension("rs");
        if file.exists() {
            file
        } else {
            stem.join("mod.rs")
        }
    }

    fn note_tree(&mut self, mut path: Vec<String>, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.note_tree(path, &step.tree);
            }
            UseTree::Group(group) => {
                for branch in &group.items {
                    self.note_tree(path.clone(), branch);
                }
                return;
            }
            UseTree::Name(leaf) => path.push(leaf.ident.to_string()),
            UseTree::Rename(leaf) => path.push(leaf.ident.to_string()),
            UseTree::Glob(_) => {}
        }
        self.paths.push((self.current.clone(), path));
    }
}

impl Visit<'_> for Reader {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.attrs.iter().any(is_for_tests) {
            return;
        }
        self.current.push(module.ident.to_string());
        self.modules.insert(self.current.clone());
        match module.content {
            Some(_) => visit::visit_item_mod(self, module),
            None => self.read(&self.file_of_current()),
        }
        self.current.pop();
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.note_tree(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A lone name is a value or a type, even where a module is called the same.
        if path.segments.len() > 1 {
            let names = path.segments.iter().map(|step| step.ident.to_string());
            self.paths.push((self.current.clone(), names.collect()));
        }
        visit::visit_path(self, path);
    }

    // `pub(in crate::x)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn is_for_tests(attribute: &Attribute) -> bool {
    let condition = attribute.parse_args::<syn::Ident>();
    attribute.path().is_ident("cfg") && condition.is_ok_and(|word| word == "test")
}

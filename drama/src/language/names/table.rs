//! The names of one kind of thing.

use std::collections::BTreeMap;

use crate::language::syntax::{Cursor, Name, Parsed};

/// Names in the order of their declaration. A name's place is the identifier of what it names.
pub(crate) struct Table {
    /// What messages call these things.
    kind: &'static str,
    names: Vec<String>,
    indices: BTreeMap<String, usize>,
}

impl Table {
    pub fn new(kind: &'static str) -> Table {
        Table {
            kind,
            names: Vec::new(),
            indices: BTreeMap::new(),
        }
    }

    /// Adds a name that may be declared any number of times.
    pub fn mention(&mut self, name: &str) -> usize {
        *self.indices.entry(name.to_owned()).or_insert_with(|| {
            self.names.push(name.to_owned());
            self.names.len() - 1
        })
    }

    /// Adds a name that may be declared only once.
    pub fn declare(&mut self, name: &Name) -> Parsed<usize> {
        if self.contains(&name.text) {
            let message = format!("there is already a {} called `{}`", self.kind, name.text);
            return Err(name.at.error(message, "give this one another name"));
        }
        Ok(self.mention(&name.text))
    }

    pub fn count(&self) -> usize {
        self.names.len()
    }

    pub fn contains(&self, name: &str) -> bool {
        self.indices.contains_key(name)
    }

    /// Whether this is the declaration that comes after so many others. A second one of the same
    /// name is not, and the first pass has reported it.
    pub fn is_next(&self, name: &str, declared: usize) -> bool {
        self.get(name) == Some(declared)
    }

    pub fn get<Id: From<usize>>(&self, name: &str) -> Option<Id> {
        self.indices.get(name).map(|index| Id::from(*index))
    }

    pub fn name(&self, index: usize) -> &str {
        &self.names[index]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    /// One item for each name.
    pub fn map<T>(&self, make: impl FnMut(&str) -> T) -> Vec<T> {
        self.iter().map(make).collect()
    }

    /// Looks up a name that must be known.
    pub fn find<Id: From<usize>>(&self, name: &Name) -> Parsed<Id> {
        self.get(&name.text)
            .ok_or_else(|| name.unknown(self.kind, self.iter()))
    }

    /// Looks up the next word.
    pub fn read<Id: From<usize>>(&self, cursor: &mut Cursor) -> Parsed<Id> {
        self.find(&cursor.name(&format!("the name of a {}", self.kind))?)
    }

    /// Looks up the next words, which have commas between them.
    pub fn read_list<Id: From<usize>>(&self, cursor: &mut Cursor) -> Parsed<Vec<Id>> {
        cursor.list(|cursor| self.read(cursor))
    }
}

//! Gathers a story's files, and takes them through the compiler's passes.

use std::collections::BTreeSet;

use super::checks::check;
use super::compiler::{Compiler, MOST_PROBLEMS};
use super::names::gather;
use super::summaries::summarise;
use super::syntax::{Item, outline};
use crate::diagnostic::{Diagnostic, Location, MAX_SOURCE_BYTES, Source};
use crate::set::Set;
use crate::story::{Story, Thing, things_of};

/// Story files that have been split into lines, but not yet understood.
#[derive(Default)]
pub struct Draft {
    items: Vec<Item>,
    problems: Vec<Diagnostic>,
    first_file: Option<Location>,
}

/// What came of compiling a [`Draft`].
pub struct Compiled {
    /// `None` if any problem is an error.
    pub story: Option<Story>,
    /// The errors and the warnings.
    pub problems: Vec<Diagnostic>,
}

impl Draft {
    /// Adds one file. A name may be used in any file, before or after its declaration.
    pub fn add(&mut self, source: &Source) {
        let at = Location::of_file(&source.name);
        if source.text.len() > MAX_SOURCE_BYTES {
            let message = format!("this file is larger than {} MiB", MAX_SOURCE_BYTES >> 20);
            self.problems
                .push(at.error(message, "split it into several files"));
        } else {
            self.items.extend(outline(source, &mut self.problems));
        }
        self.first_file.get_or_insert(at);
    }

    /// The set that the story names, if it names one.
    pub fn set(&self) -> Option<(String, Location)> {
        self.heading_names("set").into_iter().next()
    }

    /// The libraries that the story uses. Add their files before compiling.
    pub fn libraries(&self) -> Vec<(String, Location)> {
        self.heading_names("use")
    }

    /// Compiles the story for this set.
    pub fn compile(self, set: Set) -> Compiled {
        let mut problems = self.problems.clone();
        let things = things_of(&set);
        if let Err(fault) = set.validate().and_then(|()| named_once(&things)) {
            let at = self.set().map_or(self.start(), |(_, at)| at);
            let message = format!("the set is not usable: {fault}");
            problems.push(at.error(message, "mend the set's recipe"));
            return Compiled {
                story: None,
                problems,
            };
        }
        self.check_opening_lines(&mut problems);

        let names = gather(&self.items, &things, &mut problems);
        let mut compiler = Compiler::new(names, set, things, problems);
        for item in &self.items {
            if compiler.has_too_many_problems() {
                return give_up(compiler.problems, &item.at);
            }
            compiler.read_declaration(item);
        }
        let heading = self.heading().map_or(self.start(), |item| item.at.clone());
        finish(compiler, &heading)
    }

    /// Where a problem of the whole story is reported when it has no heading.
    fn start(&self) -> Location {
        let first_file = self.first_file.clone();
        first_file.unwrap_or_else(|| Location::of_file("story"))
    }

    fn declared(&self, keyword: &'static str) -> impl Iterator<Item = &Item> {
        self.items
            .iter()
            .filter(move |item| item.keyword() == keyword)
    }

    fn heading(&self) -> Option<&Item> {
        self.declared("story").next()
    }

    /// The names after this keyword under the heading. A line that cannot be read is reported later.
    fn heading_names(&self, keyword: &str) -> Vec<(String, Location)> {
        let mut names = Vec::new();
        for part in self.heading().iter().flat_map(|heading| &heading.children) {
            let (word, mut cursor) = part.head();
            if word == keyword
                && let Ok(listed) = cursor.list(|cursor| cursor.name("a name"))
            {
                names.extend(listed.into_iter().map(|name| (name.text, name.at)));
            }
        }
        names
    }

    /// A story says which language it is in, and has one heading.
    fn check_opening_lines(&self, problems: &mut Vec<Diagnostic>) {
        if self.declared("language").next().is_none() {
            let message = "the story does not say which language it is in";
            let help = "start its first file with `language 1`";
            problems.push(self.start().error(message, help));
        }
        if self.heading().is_none() {
            let help = "add a line like `story A Quiet Night`";
            problems.push(self.start().error("the story has no heading", help));
        }
        for extra in self.declared("story").skip(1) {
            let help = "keep one story in each folder";
            problems.push(extra.at.error("the story has a heading already", help));
        }
    }
}

fn named_once(things: &[Thing]) -> Result<(), String> {
    let mut seen = BTreeSet::new();
    match things.iter().find(|thing| !seen.insert(&thing.name)) {
        Some(second) => Err(format!("it has two things called `{}`", second.name)),
        None => Ok(()),
    }
}

fn give_up(mut problems: Vec<Diagnostic>, at: &Location) -> Compiled {
    problems.truncate(MOST_PROBLEMS);
    problems.push(at.error(
        "there are too many errors to read on",
        "mend those above first",
    ));
    Compiled {
        story: None,
        problems,
    }
}

fn finish(mut compiler: Compiler, heading: &Location) -> Compiled {
    let found = check(&compiler.story, &compiler.unchecked, heading);
    compiler.problems.extend(found);
    let is_sound = !compiler.has_errors();

    let Compiler {
        mut story,
        mut problems,
        ..
    } = compiler;
    story.summaries = summarise(&story);
    problems.sort_by_key(|problem| (problem.at.file.clone(), problem.at.line));
    problems.dedup();
    Compiled {
        story: is_sound.then_some(story),
        problems,
    }
}

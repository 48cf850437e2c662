//! The story language's compiler. It reads all that it can, and reports all errors together.

mod beats;
mod behaviours;
mod conditions;
mod conversations;
mod cursor;
mod dialogue;
mod directions;
mod header;
mod hear;
mod ids;
mod lint;
mod memories;
mod names;
mod nets;
mod outline;
mod plots;
mod question;
mod reach;
mod reactions;
mod roles;
mod steps;
mod summaries;
mod triggers;

use std::collections::BTreeMap;

use crate::diagnostic::{Diagnostic, Location, Severity, Source};
use crate::set::Set;
use crate::stage::Floor;
use crate::story::behaviour::Goal;
use crate::story::condition::Condition;
use crate::story::hearing::{Class, Hearing};
use crate::story::net::Map;
use crate::story::plot::{Arc, Home};
use crate::story::thing::{Thing, things_of};
use crate::story::troupe::{Fact, Troupe};
use crate::story::{Story, Value};
use crate::units::{GoalId, MapId, PromptId, StepId};
use crate::vocabulary::Role;
use cursor::{Cursor, Name};
pub use ids::write_line_ids;
use names::{Names, Scope};
use outline::Item;

/// The largest file that a story or a script may be.
pub const MAX_SOURCE_BYTES: usize = 2 << 20;
const LANGUAGE: f32 = 1.0;
/// Past this, more messages help nobody, and finding suggestions for them takes long.
const MOST_PROBLEMS: usize = 200;
const DECLARATIONS: &str = "story character flag value trait act scene beat ending mixin deflection context \
    bridges behaviour joint sense notice shift hear words meaning topic rewrite examples expect pronounce language \
    quality mood role situation excuses fact plot restore net map dial unsure remember conversation";

type Parsed<T> = Result<T, Diagnostic>;

/// Story files that have been split into lines, but not yet understood.
#[derive(Default)]
pub struct Draft {
    items: Vec<Item>,
    problems: Vec<Diagnostic>,
    first_file: Option<Location>,
}

pub struct Compiled {
    /// `None` if any problem is an error.
    pub story: Option<Story>,
    pub problems: Vec<Diagnostic>,
}

impl Draft {
    pub fn add(&mut self, source: &Source) {
        let at = Location::of_file(&source.name);
        if source.text.len() > MAX_SOURCE_BYTES {
            let message = format!("this file is larger than {} MiB", MAX_SOURCE_BYTES >> 20);
            self.problems
                .push(at.error(message, "split it into several files"));
        } else {
            self.items
                .extend(outline::outline(source, &mut self.problems));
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

    fn heading_names(&self, keyword: &str) -> Vec<(String, Location)> {
        let parts = self
            .declared("story")
            .take(1)
            .flat_map(|heading| &heading.children);
        let lists = parts.filter_map(|part| {
            let (word, mut cursor) = part.head();
            (word == keyword).then(|| cursor.list(|cursor| cursor.name("a name")).ok())?
        });
        lists.flatten().map(|name| (name.text, name.at)).collect()
    }

    fn declared(&self, keyword: &'static str) -> impl Iterator<Item = &Item> {
        self.items
            .iter()
            .filter(move |item| item.head().0 == keyword)
    }

    pub fn compile(self, set: Set) -> Compiled {
        let start = self
            .first_file
            .clone()
            .unwrap_or_else(|| Location::of_file("story"));
        let heading = self.declared("story").next().map(|item| item.at.clone());
        let mut problems = self.problems.clone();
        let things = things_of(&set);
        let twice = (1..things.len()).find(|at| {
            things[..*at]
                .iter()
                .any(|other| other.name == things[*at].name)
        });
        let named_once = twice.map_or(Ok(()), |at| {
            Err(format!("it has two things called `{}`", things[at].name))
        });
        if let Err(fault) = set.validate().and(named_once) {
            let at = self.set().map_or(start, |(_, at)| at);
            problems.push(at.error(
                format!("the set is not usable: {fault}"),
                "mend the set's recipe",
            ));
            return Compiled {
                story: None,
                problems,
            };
        }
        if self.declared("language").next().is_none() {
            problems.push(start.error(
                "the story does not say which language it is in",
                "start its first file with `language 1`",
            ));
        }
        if heading.is_none() {
            problems.push(start.error(
                "the story has no heading",
                "add a line like `story A Quiet Night`",
            ));
        }
        for extra in self.declared("story").skip(1) {
            problems.push(extra.at.error(
                "the story has a heading already",
                "keep one story in each folder",
            ));
        }
        let names = Names::gather(&self.items, &things, &mut problems);
        let mut compiler = Compiler::new(names, set, things, problems);
        for item in &self.items {
            if compiler.problems.len() >= MOST_PROBLEMS {
                compiler.problems.truncate(MOST_PROBLEMS);
                compiler.problems.push(item.at.error(
                    "there are too many errors to read on",
                    "mend those above first",
                ));
                return Compiled {
                    story: None,
                    problems: compiler.problems,
                };
            }
            compiler.last_spoken = None;
            let parsed = compiler.declaration(item);
            compiler.report(parsed);
        }
        compiler.lint(&heading.unwrap_or(start));
        compiler.story.summaries = summaries::summarise(&compiler.story);
        let sound = !compiler.has_errors();
        compiler
            .problems
            .sort_by(|a, b| (&a.at.file, a.at.line).cmp(&(&b.at.file, b.at.line)));
        compiler.problems.dedup();
        Compiled {
            story: sound.then_some(compiler.story),
            problems: compiler.problems,
        }
    }
}

struct Compiler {
    names: Names,
    story: Story,
    problems: Vec<Diagnostic>,
    /// The line that an `overlapping` one would come in over.
    last_spoken: Option<StepId>,
    /// Steps under `repeat`, to be checked once every behaviour is known.
    loops: Vec<(StepId, Location)>,
    /// The names captured by the `hear` rule being read.
    captures: Vec<String>,
    class_locations: BTreeMap<usize, Location>,
    topic_locations: Vec<Location>,
    /// Each choice that a map makes, to be checked once every map is known.
    choices: Vec<(MapId, Vec<GoalId>, Location)>,
    prompt_ids: BTreeMap<Vec<String>, PromptId>,
    /// How many sentences those prompts have in all.
    prompt_sentences: usize,
}

impl Compiler {
    fn new(names: Names, set: Set, things: Vec<Thing>, problems: Vec<Diagnostic>) -> Compiler {
        let classes = names
            .classes
            .iter()
            .map(|name| Class {
                name: name.into(),
                forms: Vec::new(),
            })
            .collect();
        let story = Story {
            title: String::new(),
            pitch: String::new(),
            roles: vec![Role::Guest],
            dials: Vec::new(),
            minutes: 5.0,
            characters: Vec::new(),
            lines: Vec::new(),
            hearing: Hearing {
                classes,
                prompts: names.prompts.clone(),
                ..Hearing::default()
            },
            pronunciations: Vec::new(),
            conversation_tests: Vec::new(),
            floor: Floor::new(&set),
            set,
            things,
            acts: names.acts.names.clone(),
            topics: names.topics.names.clone(),
            values: names
                .values
                .iter()
                .map(|name| Value {
                    name: name.into(),
                    initial: 0.0,
                })
                .collect(),
            traits: names.traits.names.clone(),
            arc: Arc {
                points: vec![(0.0, 0.0), (0.8, 80.0), (1.0, 40.0)],
                scale: 8.0,
            },
            steps: Vec::new(),
            goals: names
                .goals
                .iter()
                .map(|name| Goal {
                    name: name.into(),
                    behaviours: Vec::new(),
                })
                .collect(),
            beats: Vec::new(),
            scenes: Vec::new(),
            contexts: Vec::new(),
            mixins: Vec::new(),
            always_remembered: Vec::new(),
            senses: Vec::new(),
            notices: Vec::new(),
            shifts: Vec::new(),
            bridges: Vec::new(),
            fields: names.fields.names.clone(),
            maps: names
                .maps
                .iter()
                .map(|name| Map {
                    name: name.into(),
                    ..Map::default()
                })
                .collect(),
            troupe: Troupe {
                qualities: names
                    .qualities
                    .iter()
                    .map(|name| (name.into(), false))
                    .collect(),
                facts: names
                    .facts
                    .iter()
                    .map(|name| Fact {
                        name: name.into(),
                        condition: Condition::ALWAYS,
                    })
                    .collect(),
                ..Troupe::default()
            },
            summaries: Vec::new(),
        };
        let (loops, captures, class_locations) = (Vec::new(), Vec::new(), BTreeMap::new());
        Compiler {
            names,
            story,
            problems,
            last_spoken: None,
            loops,
            captures,
            class_locations,
            topic_locations: Vec::new(),
            choices: Vec::new(),
            prompt_ids: BTreeMap::new(),
            prompt_sentences: 0,
        }
    }

    fn report(&mut self, parsed: Parsed<()>) {
        self.problems.extend(parsed.err());
    }

    fn has_errors(&self) -> bool {
        self.problems
            .iter()
            .any(|problem| problem.severity == Severity::Error)
    }

    /// Hands each line under `item` to `read`, with its first word and a cursor after that word.
    fn each_part(
        &mut self,
        item: &Item,
        mut read: impl FnMut(&mut Self, &Item, Name, &mut Cursor) -> Parsed<()>,
    ) {
        for child in &item.children {
            let mut cursor = child.cursor();
            let parsed = cursor
                .name("a keyword")
                .and_then(|part| read(self, child, part, &mut cursor));
            self.report(parsed.and_then(|()| cursor.end()));
        }
    }

    fn declaration(&mut self, item: &Item) -> Parsed<()> {
        let mut cursor = item.cursor();
        if dialogue::is_dialogue(&cursor) {
            return Err(item.at.error(
                "this line of dialogue is outside any beat",
                "indent it under a beat's `body`",
            ));
        }
        let keyword = cursor.name("a declaration such as `beat`")?;
        match keyword.text.as_str() {
            "story" => self.heading(item, cursor),
            "character" => self.character(item, cursor)?,
            "scene" => self.scene(item, cursor)?,
            "beat" | "ending" => self.beat(item, cursor, keyword.text == "ending")?,
            "mixin" | "deflection" | "unsure" => {
                self.mixin(item, Home::Story, &Scope::default())?
            }
            "remember" => {
                let memory = self.names.memory(&cursor.name("what to remember")?)?;
                self.story.always_remembered.extend(memory.prompts());
            }
            "conversation" => self.conversation(item, cursor)?,
            "context" => self.context(item, cursor)?,
            "bridges" => self.bridges(item),
            "behaviour" | "behavior" | "joint" => {
                self.behaviour(item, cursor, keyword.text == "joint")?
            }
            "role" => self.role(item, cursor)?,
            "situation" => self.situation(item, cursor)?,
            "excuses" => self.excuses(item),
            "plot" => self.plot(item),
            "restore" => self.restoration(item, cursor)?,
            "net" => self.net(item, cursor)?,
            "map" => self.map(item, cursor)?,
            "sense" => self.sense(item, cursor)?,
            "notice" => self.notice(item, cursor)?,
            "shift" => self.shift(item, cursor)?,
            "hear" => self.rule(item)?,
            "words" | "meaning" => self.class(item)?,
            "topic" => self.topic(item)?,
            "examples" => self.examples(item, cursor)?,
            _ => {
                self.one_liner(&keyword, &mut cursor)?;
                cursor.end().and(item.childless())?;
            }
        }
        Ok(())
    }

    fn one_liner(&mut self, keyword: &Name, cursor: &mut Cursor) -> Parsed<()> {
        match keyword.text.as_str() {
            "language" => {
                let (at, version) = (cursor.here(), cursor.number()?);
                if version != LANGUAGE {
                    let message = format!("this program reads language {LANGUAGE}, not {version}");
                    return Err(at.error(message, "update Nightcap, or write `language 1`"));
                }
            }
            // The first pass has read the names, and reported any that are missing.
            "flag" | "trait" | "act" | "quality" => drop(cursor.list(|cursor| Ok(cursor.word()))?),
            "value" => drop(self.value(cursor, &Scope::default())?),
            "mood" => {
                for id in cursor.list(|cursor| self.names.qualities.read::<usize>(cursor))? {
                    self.story.troupe.qualities[id].1 = true;
                }
            }
            "dial" => self.dial(cursor)?,
            "fact" => self.fact(cursor)?,
            "rewrite" => self.rewrite(cursor)?,
            "expect" => {
                let words = cursor
                    .take_rest()
                    .split(',')
                    .map(str::trim)
                    .filter(|word| !word.is_empty());
                self.story.hearing.expected.extend(words.map(String::from));
            }
            "pronounce" => self.pronunciation(cursor)?,
            _ => return Err(keyword.unknown("declaration", DECLARATIONS.split_whitespace())),
        }
        Ok(())
    }
}

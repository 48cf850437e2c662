//! The first pass, which gathers every declared name so that order in the files does not matter.

use std::collections::BTreeMap;

use super::Parsed;
use super::cursor::{Cursor, Name};
use super::memories::Memory;
use super::outline::Item;
use crate::act;
use crate::diagnostic::Diagnostic;
use crate::story::Entity;
use crate::story::condition::Term;
use crate::story::hearing::Prompt;
use crate::story::thing::Thing;
use crate::units::{BeatId, ValueId};

const MOST_BEATS: usize = 2000;
const MOST_CHARACTERS: usize = 16;
/// Words that would make a line ambiguous if a story used them as names.
const RESERVED: &str = "visitor tension progress confidence silence affinity regard times not and or \
    played during topic anything nothing target other thing it that if else do wait pause set clear \
    end abort fail light camera sound invite repeat optional meanwhile together question when while \
    until priority on again named urgent moment audience need task assign";

/// The names of one kind of thing, in the order of their declaration.
pub(super) struct Table {
    kind: &'static str,
    pub names: Vec<String>,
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

    pub fn declare(&mut self, name: &Name) -> Parsed<usize> {
        if self.indices.contains_key(&name.text) {
            let message = format!("there is already a {} called `{}`", self.kind, name.text);
            return Err(name.at.error(message, "give this one another name"));
        }
        Ok(self.mention(&name.text))
    }

    pub fn get<Id: From<usize>>(&self, name: &str) -> Option<Id> {
        self.indices.get(name).map(|index| Id::from(*index))
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    pub fn find<Id: From<usize>>(&self, name: &Name) -> Parsed<Id> {
        self.get(&name.text)
            .ok_or_else(|| name.unknown(self.kind, self.iter()))
    }

    pub fn read<Id: From<usize>>(&self, cursor: &mut Cursor) -> Parsed<Id> {
        self.find(&cursor.name(&format!("the name of a {}", self.kind))?)
    }
}

pub(super) struct Names {
    pub characters: Table,
    pub things: Table,
    pub topics: Table,
    pub acts: Table,
    pub values: Table,
    pub traits: Table,
    pub goals: Table,
    /// How many arguments each goal takes.
    pub arities: Vec<usize>,
    pub beats: Table,
    pub endings: Vec<BeatId>,
    /// Each beat's closings.
    pub closings: Vec<Table>,
    pub scenes: Table,
    pub contexts: Table,
    pub classes: Table,
    pub qualities: Table,
    pub facts: Table,
    pub maps: Table,
    /// Each `field=value` that a rule can give an act.
    pub fields: Table,
    pub memories: BTreeMap<String, Memory>,
    /// The prompts of the memories' values.
    pub prompts: Vec<Prompt>,
}

/// The names that only part of a story has, and what that part may do.
#[derive(Clone, Default)]
pub(super) struct Scope {
    pub parameters: Vec<String>,
    pub beat: Option<BeatId>,
    /// Staging that fails does not fail what it is written in.
    pub forgiving: bool,
    /// Lines without an ID get one that starts with this.
    pub owner: String,
}

impl Scope {
    /// In a reaction, these stand for whom the act concerns, someone else, the thing it is about, and a place.
    pub const OF_AN_ACT: [&str; 4] = ["target", "other", "thing", "place"];

    pub fn for_an_act(&self) -> Scope {
        Scope {
            parameters: Scope::OF_AN_ACT.map(String::from).to_vec(),
            ..self.clone()
        }
    }
}

impl Names {
    pub fn gather(items: &[Item], things: &[Thing], problems: &mut Vec<Diagnostic>) -> Names {
        let mut names = Names {
            characters: Table::new("character"),
            things: Table::new("thing or place"),
            topics: Table::new("topic"),
            acts: Table::new("act"),
            values: Table::new("value"),
            traits: Table::new("trait"),
            goals: Table::new("behaviour"),
            arities: Vec::new(),
            beats: Table::new("beat"),
            endings: Vec::new(),
            closings: Vec::new(),
            scenes: Table::new("scene"),
            contexts: Table::new("context"),
            classes: Table::new("word class"),
            qualities: Table::new("quality or mood"),
            facts: Table::new("fact"),
            maps: Table::new("map"),
            fields: Table::new("field"),
            memories: BTreeMap::new(),
            prompts: Vec::new(),
        };
        for thing in things {
            names.things.mention(&thing.name);
            names.topics.mention(&thing.name);
        }
        for name in act::SPOKEN
            .split_whitespace()
            .chain(act::BODILY.split_whitespace())
        {
            names.acts.mention(name);
        }
        for field in act::FIELDS {
            names.fields.mention(field);
        }
        problems.extend(items.iter().filter_map(|item| names.declare(item).err()));
        problems.extend(
            items
                .iter()
                .filter_map(|item| names.declare_memories(item).err()),
        );
        names
    }

    fn declare(&mut self, item: &Item) -> Parsed<()> {
        let (keyword, mut cursor) = item.head();
        match keyword.as_str() {
            "character" => {
                let name = unreserved(&mut cursor)?;
                if self.things.get::<usize>(&name.text).is_some() {
                    return Err(name
                        .at
                        .error("the set has a thing of this name", "rename the character"));
                }
                if self.characters.names.len() == MOST_CHARACTERS {
                    return Err(name.at.error(
                        format!("a story has at most {MOST_CHARACTERS} characters"),
                        "cut one",
                    ));
                }
                self.characters.declare(&name)?;
                for field in ["person", "second_person"] {
                    self.fields.mention(&format!("{field}={}", name.text));
                }
            }
            "value" => drop(self.values.declare(&self.fresh(&mut cursor)?)?),
            "dial" => {
                let name = self.fresh(&mut cursor)?;
                self.values.declare(&name)?;
                for field in [&format!("dial={}", name.text), "to=up", "to=down"] {
                    self.fields.mention(field);
                }
            }
            "quality" | "mood" => {
                drop(cursor.list(|cursor| self.qualities.declare(&unreserved(cursor)?))?)
            }
            "fact" => drop(self.facts.declare(&self.fresh(&mut cursor)?)?),
            "map" => drop(self.maps.declare(&cursor.name("the map's name")?)?),
            "hear" | "examples" => {
                let options = item
                    .children
                    .iter()
                    .filter(|child| child.text.starts_with([',', '|']));
                for line in options.chain([item]) {
                    let words: Vec<&str> = line
                        .text
                        .split([' ', ','])
                        .filter(|word| !word.is_empty())
                        .collect();
                    for option in words.windows(3).filter(|three| three[0] == "with") {
                        self.fields
                            .mention(&format!("{}={}", option[1], option[2]).to_lowercase());
                    }
                }
            }
            "flag" => drop(cursor.list(|cursor| self.values.declare(&self.fresh(cursor)?))?),
            "trait" => drop(cursor.list(|cursor| self.traits.declare(&self.fresh(cursor)?))?),
            "act" => drop(cursor.list(|cursor| Ok(self.acts.mention(&unreserved(cursor)?.text)))?),
            "sense" => drop(self.acts.mention(&unreserved(&mut cursor)?.text)),
            "topic" => drop(self.topics.mention(&unreserved(&mut cursor)?.text)),
            "words" | "meaning" => drop(self.classes.mention(&cursor.name("a name")?.text)),
            "scene" => drop(self.scenes.declare(&cursor.name("the scene's name")?)?),
            "context" => drop(self.contexts.declare(&cursor.name("the context's name")?)?),
            "behaviour" | "behavior" | "joint" | "net" => {
                let name = cursor.name("the behaviour's name")?;
                if self.goals.mention(&name.text) == self.arities.len() {
                    self.arities
                        .push(parameters(&mut cursor).map_or(0, |names| names.len()));
                }
            }
            "beat" | "ending" => self.declare_beat(item, cursor, keyword == "ending")?,
            _ => {}
        }
        Ok(())
    }

    /// Values, traits and facts are written alike, so they cannot share a name.
    pub fn fresh(&self, cursor: &mut Cursor) -> Parsed<Name> {
        let name = unreserved(cursor)?;
        if [&self.values, &self.traits, &self.facts]
            .iter()
            .any(|table| table.get::<usize>(&name.text).is_some())
        {
            return Err(name.at.error(
                format!(
                    "there is already a value, a trait or a fact called `{}`",
                    name.text
                ),
                "give this one another name",
            ));
        }
        Ok(name)
    }

    fn declare_beat(&mut self, item: &Item, mut cursor: Cursor, is_ending: bool) -> Parsed<()> {
        let beat = cursor.name("the beat's name")?;
        if self.beats.names.len() == MOST_BEATS {
            return Err(beat.at.error(
                format!("a story has at most {MOST_BEATS} beats"),
                "split it into several stories",
            ));
        }
        let index = self.beats.declare(&beat)?;
        if is_ending {
            self.endings.push(index.into());
        }
        self.closings.push(Table::new("closing"));
        for child in &item.children {
            let (keyword, mut cursor) = child.head();
            if keyword == "closing" {
                let at = cursor.here();
                self.closings[index].declare(&Name {
                    text: cursor.word().unwrap_or_default(),
                    at,
                })?;
            } else if keyword == "value" {
                let name = unreserved(&mut cursor)?;
                self.values.declare(&Name {
                    text: format!("{}.{}", beat.text, name.text),
                    ..name
                })?;
            }
        }
        Ok(())
    }

    /// Takes a word of the language from a list of acts, unless the story has an act of that name.
    pub fn eat_keyword(&self, cursor: &mut Cursor, word: &str) -> bool {
        self.acts.get::<usize>(word).is_none() && cursor.eat(word)
    }

    /// A beat's own variable hides a story's value of the same name.
    pub fn value(&self, name: &str, scope: &Scope) -> Option<ValueId> {
        let own = scope.beat.and_then(|beat| {
            self.values
                .get(&format!("{}.{name}", self.beats.names[beat.index()]))
        });
        own.or_else(|| self.values.get(name))
    }

    pub fn term_of(&self, name: &str, scope: &Scope) -> Option<Term> {
        if let Some(slot) = scope
            .parameters
            .iter()
            .position(|parameter| parameter == name)
        {
            return Some(Term::Parameter(slot as u8));
        }
        let character = self.characters.get(name).map(Entity::Character);
        let visitor = (name == "visitor").then_some(Entity::Visitor);
        character
            .or(visitor)
            .or_else(|| self.things.get(name).map(Entity::Thing))
            .map(Term::Fixed)
    }

    pub fn term(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Term> {
        cursor.eat("the");
        let name = cursor.name("a character, a thing or a place")?;
        self.term_of(&name.text, scope).ok_or_else(|| {
            let parameters = scope.parameters.iter().map(String::as_str);
            name.unknown(
                "name",
                parameters
                    .chain(self.characters.iter())
                    .chain(["visitor"])
                    .chain(self.things.iter()),
            )
        })
    }

    /// A character, or a parameter that may stand for one.
    pub fn actor(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Term> {
        let name = cursor.name("a character")?;
        match self.term_of(&name.text, scope) {
            Some(term @ (Term::Parameter(_) | Term::Fixed(Entity::Character(_)))) => Ok(term),
            _ => Err(name.unknown(
                "character",
                self.characters
                    .iter()
                    .chain(scope.parameters.iter().map(String::as_str)),
            )),
        }
    }
}

fn unreserved(cursor: &mut Cursor) -> Parsed<Name> {
    let name = cursor.name("a name")?;
    if RESERVED.split_whitespace().any(|word| word == name.text)
        || name.text.starts_with(|c: char| c.is_ascii_digit())
    {
        return Err(name.at.error(
            format!("`{}` means something else in the language", name.text),
            "choose another name",
        ));
    }
    Ok(name)
}

/// `(host, helper)`, or nothing.
pub(super) fn parameters(cursor: &mut Cursor) -> Parsed<Vec<String>> {
    use crate::story::condition::MOST_PARAMETERS;
    if !cursor.eat("(") || cursor.eat(")") {
        return Ok(Vec::new());
    }
    let at = cursor.here();
    let names = cursor.list(|cursor| Ok(cursor.name("a parameter's name")?.text))?;
    cursor.expect(")", "behaviour fetch(who, what)")?;
    if names.len() > MOST_PARAMETERS {
        return Err(at.error(
            format!("a behaviour has at most {MOST_PARAMETERS} parameters"),
            "split it in two",
        ));
    }
    Ok(names)
}

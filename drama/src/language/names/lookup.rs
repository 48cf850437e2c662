//! Every name that a story declares, and what a word stands for among them.

use std::collections::BTreeMap;

use super::memory::Memory;
use super::scope::Scope;
use super::table::Table;
use crate::act::BUILT_IN_FIELDS;
use crate::act_name::ActName;
use crate::diagnostic::Diagnostic;
use crate::language::syntax::{Cursor, Name, Parsed};
use crate::story::hearing::Prompt;
use crate::story::{Entity, Term, Thing};
use crate::units::{BeatId, ValueId};

pub(crate) struct Names {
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

impl Names {
    /// The names that a story has before it declares any: the engine's and the set's.
    pub(super) fn given(things: &[Thing]) -> Names {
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
        for act in ActName::built_in() {
            names.acts.mention(act.word());
        }
        for field in BUILT_IN_FIELDS {
            names.fields.mention(field);
        }
        names
    }

    /// Takes a word of the language from a list of acts, unless the story has an act of that name.
    pub fn eat_keyword(&self, cursor: &mut Cursor, word: &str) -> bool {
        !self.acts.contains(word) && cursor.eat(word)
    }

    /// A beat's own variable hides a story's value of the same name.
    pub fn value(&self, name: &str, scope: &Scope) -> Option<ValueId> {
        let own = scope.beat.and_then(|beat| {
            let beat = self.beats.name(beat.index());
            self.values.get(&format!("{beat}.{name}"))
        });
        own.or_else(|| self.values.get(name))
    }

    /// Reads the name of a memory. `what` describes it for the error.
    pub fn memory(&self, cursor: &mut Cursor, what: &str) -> Parsed<&Memory> {
        let name = cursor.name(what)?;
        let known = self.memories.keys().map(String::as_str);
        self.memories
            .get(&name.text)
            .ok_or_else(|| name.unknown("memory", known))
    }

    /// A parameter hides a character or a thing of the same name.
    pub fn term_of(&self, name: &str, scope: &Scope) -> Option<Term> {
        if let Some(slot) = scope.parameter_names().position(|known| known == name) {
            return Some(Term::Parameter(slot as u8));
        }
        let character = self.characters.get(name).map(Entity::Character);
        let visitor = (name == "visitor").then_some(Entity::Visitor);
        let thing = || self.things.get(name).map(Entity::Thing);
        character.or(visitor).or_else(thing).map(Term::Fixed)
    }

    /// A character, or a parameter that may stand for one.
    pub fn actor_of(&self, name: &str, scope: &Scope) -> Option<Term> {
        let can_act =
            |term: &Term| matches!(term, Term::Parameter(_) | Term::Fixed(Entity::Character(_)));
        self.term_of(name, scope).filter(can_act)
    }

    /// Reads the name of anyone or anything.
    pub fn term(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Term> {
        cursor.eat("the");
        let name = cursor.name("a character, a thing or a place")?;
        self.term_of(&name.text, scope).ok_or_else(|| {
            let people = self.characters.iter().chain(["visitor"]);
            let known = scope
                .parameter_names()
                .chain(people)
                .chain(self.things.iter());
            name.unknown("name", known)
        })
    }

    /// Reads the name of a character, or of a parameter that may stand for one.
    pub fn actor(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Term> {
        let name = cursor.name("a character")?;
        let known = self.characters.iter().chain(scope.parameter_names());
        self.actor_of(&name.text, scope)
            .ok_or_else(|| name.unknown("character", known))
    }

    /// The error for something in an act's brackets that it cannot be about.
    pub fn unknown_character_or_topic(&self, name: &Name) -> Diagnostic {
        let known = self.characters.iter().chain(self.topics.iter());
        name.unknown("character or topic", known)
    }
}

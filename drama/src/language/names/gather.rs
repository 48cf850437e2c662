//! Finds the names in a story's declarations, and refuses those that clash.

use super::lookup::Names;
use super::memory::{Memory, is_remembering, read_choices};
use super::scope::read_parameters;
use super::table::Table;
use crate::diagnostic::Diagnostic;
use crate::language::syntax::{Cursor, Item, Name, Parsed};
use crate::story::Thing;

const MOST_BEATS: usize = 2000;
const MOST_CHARACTERS: usize = 16;
/// Words that would make a line ambiguous if a story used them as names.
const RESERVED: &str = "visitor tension progress confidence silence affinity regard times not and or \
    played during topic anything nothing target other thing it that if else do wait pause set clear \
    end abort fail light camera sound invite repeat optional meanwhile together question when while \
    until priority on again named urgent moment audience need task assign";

/// The names of a story with these declarations, played among these things.
pub(crate) fn gather(items: &[Item], things: &[Thing], problems: &mut Vec<Diagnostic>) -> Names {
    let mut names = Names::given(things);
    for item in items {
        problems.extend(names.declare(item).err());
    }
    for item in items {
        problems.extend(names.declare_memories(item).err());
    }
    names
}

impl Names {
    fn declare(&mut self, item: &Item) -> Parsed<()> {
        let (keyword, mut cursor) = item.head();
        match keyword.as_str() {
            "character" => self.declare_character(cursor),
            "dial" => self.declare_dial(cursor),
            "behaviour" | "behavior" | "joint" | "net" => self.declare_goal(cursor),
            "beat" | "ending" => self.declare_beat(item, cursor, keyword == "ending"),
            "hear" | "examples" => {
                self.mention_fields(item);
                Ok(())
            }
            "flag" | "trait" | "act" | "quality" | "mood" => {
                cursor.list(|cursor| self.declare_plain(&keyword, cursor))?;
                Ok(())
            }
            _ => self.declare_plain(&keyword, &mut cursor),
        }
    }

    /// Declares one name that brings nothing else with it. Other keywords are for the second pass.
    fn declare_plain(&mut self, keyword: &str, cursor: &mut Cursor) -> Parsed<()> {
        match keyword {
            "value" | "flag" => self.values.declare(&self.fresh(cursor)?)?,
            "trait" => self.traits.declare(&self.fresh(cursor)?)?,
            "fact" => self.facts.declare(&self.fresh(cursor)?)?,
            "quality" | "mood" => self.qualities.declare(&unreserved(cursor)?)?,
            "act" | "sense" => self.acts.mention(&unreserved(cursor)?.text),
            "topic" => self.topics.mention(&unreserved(cursor)?.text),
            "words" | "meaning" => self.classes.mention(&cursor.name("a name")?.text),
            "map" => self.maps.declare(&cursor.name("the map's name")?)?,
            "scene" => self.scenes.declare(&cursor.name("the scene's name")?)?,
            "context" => self.contexts.declare(&cursor.name("the context's name")?)?,
            _ => return Ok(()),
        };
        Ok(())
    }

    /// Values, traits and facts are written alike, so they cannot share a name.
    fn fresh(&self, cursor: &mut Cursor) -> Parsed<Name> {
        let name = unreserved(cursor)?;
        let tables = [&self.values, &self.traits, &self.facts];
        if tables.iter().any(|table| table.contains(&name.text)) {
            let message = format!(
                "there is already a value, a trait or a fact called `{}`",
                name.text
            );
            return Err(name.at.error(message, "give this one another name"));
        }
        Ok(name)
    }

    fn declare_character(&mut self, mut cursor: Cursor) -> Parsed<()> {
        let name = unreserved(&mut cursor)?;
        if self.things.contains(&name.text) {
            let help = "rename the character";
            return Err(name.at.error("the set has a thing of this name", help));
        }
        if self.characters.count() == MOST_CHARACTERS {
            let message = format!("a story has at most {MOST_CHARACTERS} characters");
            return Err(name.at.error(message, "cut one"));
        }
        self.characters.declare(&name)?;
        for field in ["person", "second_person"] {
            self.fields.mention(&format!("{field}={}", name.text));
        }
        Ok(())
    }

    fn declare_dial(&mut self, mut cursor: Cursor) -> Parsed<()> {
        let name = self.fresh(&mut cursor)?;
        self.values.declare(&name)?;
        for field in [&format!("dial={}", name.text), "to=up", "to=down"] {
            self.fields.mention(field);
        }
        Ok(())
    }

    /// A goal has as many parameters as its first behaviour.
    fn declare_goal(&mut self, mut cursor: Cursor) -> Parsed<()> {
        let name = cursor.name("the behaviour's name")?;
        let is_new = self.goals.mention(&name.text) == self.arities.len();
        if is_new {
            let parameters = read_parameters(&mut cursor).unwrap_or_default();
            self.arities.push(parameters.len());
        }
        Ok(())
    }

    /// Notes each `with FIELD VALUE` of a rule, on its own line or on one that continues it.
    fn mention_fields(&mut self, item: &Item) {
        let continues = |child: &&Item| child.text.starts_with([',', '|']);
        for line in item.children.iter().filter(continues).chain([item]) {
            let pieces = line.text.split([' ', ',']);
            let words: Vec<&str> = pieces.filter(|word| !word.is_empty()).collect();
            for three in words.windows(3) {
                if let ["with", field, value] = three {
                    self.fields
                        .mention(&format!("{field}={value}").to_lowercase());
                }
            }
        }
    }

    fn declare_beat(&mut self, item: &Item, mut cursor: Cursor, is_ending: bool) -> Parsed<()> {
        let beat = cursor.name("the beat's name")?;
        if self.beats.count() == MOST_BEATS {
            let message = format!("a story has at most {MOST_BEATS} beats");
            return Err(beat.at.error(message, "split it into several stories"));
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
                let text = cursor.word().unwrap_or_default();
                self.closings[index].declare(&Name { text, at })?;
            } else if keyword == "value" {
                let name = unreserved(&mut cursor)?;
                let text = format!("{}.{}", beat.text, name.text);
                self.values.declare(&Name { text, ..name })?;
            }
        }
        Ok(())
    }

    /// Declares the memories of a declaration, and of the questions anywhere within it.
    fn declare_memories(&mut self, item: &Item) -> Parsed<()> {
        match item.keyword().as_str() {
            "remember" if is_remembering(item) => self.declare_memory(item),
            // The lines under these are sentences, which may start with any word.
            "examples" | "hear" => Ok(()),
            _ => item
                .children
                .iter()
                .try_for_each(|child| self.declare_memories(child)),
        }
    }

    fn declare_memory(&mut self, item: &Item) -> Parsed<()> {
        let (_, mut cursor) = item.head();
        let mut after_name = cursor.clone();
        after_name.word();
        let is_declared_elsewhere = after_name.is_done() && item.children.is_empty();
        if is_declared_elsewhere {
            return Ok(());
        }
        let name = self.fresh(&mut cursor)?;
        let choices = read_choices(item, cursor)?;
        let value = self.values.declare(&name)?.into();
        let memory = Memory::new(&name.text, value, choices, &mut self.prompts);
        self.memories.insert(name.text, memory);
        Ok(())
    }
}

fn unreserved(cursor: &mut Cursor) -> Parsed<Name> {
    let name = cursor.name("a name")?;
    let is_reserved = RESERVED.split_whitespace().any(|word| word == name.text);
    let is_number = name.text.starts_with(|c: char| c.is_ascii_digit());
    if is_reserved || is_number {
        let message = format!("`{}` means something else in the language", name.text);
        return Err(name.at.error(message, "choose another name"));
    }
    Ok(name)
}

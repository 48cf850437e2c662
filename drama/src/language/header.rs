//! Reads what sets a story up: its heading, its cast and its values.

use super::conditions::pronouns;
use super::cursor::Cursor;
use super::names::Scope;
use super::outline::Item;
use super::{Compiler, Parsed};
use crate::story::{Character, Dial, Pronouns};
use crate::units::{CharacterId, ValueId};
use crate::vocabulary::Role;

impl Compiler {
    pub(super) fn heading(&mut self, item: &Item, mut cursor: Cursor) {
        self.story.title = cursor.take_rest().to_owned();
        self.each_part(item, |this, child, part, cursor| {
            match part.text.as_str() {
                "minutes" => this.story.minutes = cursor.number_in(0.1..=180.0)?,
                "arc" => this.story.arc.points = arc(cursor)?,
                "arc_scale" => this.story.arc.scale = cursor.number_in(0.1..=1000.0)?,
                "pitch" => this.story.pitch = cursor.take_rest().to_owned(),
                "roles" => {
                    this.story.roles = cursor.list(|cursor| {
                        let name = cursor.name("a role")?;
                        Role::from_word(&name.text)
                            .ok_or_else(|| name.unknown("role", Role::words()))
                    })?
                }
                // The draft has read these already.
                "set" => drop(cursor.name("the name of a set")?),
                "use" => drop(cursor.list(|cursor| cursor.name("the name of a library"))?),
                _ => {
                    return Err(part.unknown(
                        "part of a story's heading",
                        [
                            "minutes",
                            "arc",
                            "arc_scale",
                            "pitch",
                            "roles",
                            "set",
                            "use",
                        ],
                    ));
                }
            }
            child.childless()
        });
    }

    pub(super) fn character(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let id = cursor.word().unwrap_or_default();
        if self
            .names
            .characters
            .get::<CharacterId>(&id)
            .is_none_or(|id| id.index() != self.story.characters.len())
        {
            return Ok(());
        }
        let mut letters = id.chars().map(|c| if c == '_' { ' ' } else { c });
        let mut character = Character {
            name: letters
                .next()
                .into_iter()
                .flat_map(char::to_uppercase)
                .chain(letters)
                .collect(),
            pronouns: Pronouns::They,
            look: id.clone(),
            voice: String::new(),
            aliases: Vec::new(),
            at: item.at.clone(),
            starts: Vec::new(),
            nature: Vec::new(),
            believes: Vec::new(),
            id,
        };
        self.each_part(item, |this, child, part, cursor| {
            match part.text.as_str() {
                "name" if !cursor.is_done() => character.name = cursor.take_rest().to_owned(),
                "pronouns" => character.pronouns = pronouns(cursor)?,
                "look" => character.look = cursor.name("the name of a cast recipe")?.text,
                "voice" => character.voice = cursor.name("the name of a voice")?.text,
                "called" => character
                    .aliases
                    .extend(cursor.list(|cursor| Ok(cursor.name("a name")?.text))?),
                "starts" => {
                    cursor.eat_any(&["at", "in"]);
                    character.starts = cursor.list(|cursor| this.names.things.read(cursor))?;
                }
                "nature" => character.nature.extend(this.leanings(cursor)?),
                "believes" => character
                    .believes
                    .extend(cursor.list(|cursor| this.names.values.read::<ValueId>(cursor))?),
                _ => {
                    return Err(part.unknown(
                        "part of a character",
                        [
                            "name", "pronouns", "look", "voice", "called", "starts", "nature",
                            "believes",
                        ],
                    ));
                }
            }
            child.childless()
        });
        self.story.characters.push(character);
        cursor.end()
    }

    /// `NAME` or `NAME = 3`, after `value`.
    pub(super) fn value(&mut self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Option<ValueId>> {
        let id = self.names.value(&cursor.word().unwrap_or_default(), scope);
        let initial = if cursor.eat("=") {
            cursor.number()?
        } else {
            0.0
        };
        if let Some(id) = id {
            self.story.values[id.index()].initial = initial;
        }
        Ok(id)
    }

    /// `rain = 0.3 "Rain outside"`, after `dial`.
    pub(super) fn dial(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        let name = cursor.peek().unwrap_or_default();
        let value = self.value(cursor, &Scope::default())?;
        let label = if cursor.is_done() {
            name.replace('_', " ")
        } else {
            cursor.quoted()?.to_owned()
        };
        self.story
            .dials
            .extend(value.map(|value| Dial { name, label, value }));
        Ok(())
    }

    pub(super) fn pronunciation(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        let word = cursor.take_while(|c| c != ' ' && c != '=').to_lowercase();
        cursor.expect("=", "pronounce Siobhan = ʃɪvˈɔn")?;
        if word.is_empty() || cursor.is_done() {
            return Err(cursor.expected(
                "a word and its phonemes",
                "write it like `pronounce Siobhan = ʃɪvˈɔn`",
            ));
        }
        self.story
            .pronunciations
            .push((word, cursor.take_rest().trim_matches('/').to_owned()));
        Ok(())
    }
}

/// `0% 10, 80% 90, 100% 30`.
fn arc(cursor: &mut Cursor) -> Parsed<Vec<(f32, f32)>> {
    let at = cursor.here();
    let points = cursor.list(|cursor| Ok((cursor.share()?, cursor.number_in(0.0..=100.0)?)))?;
    let rises = points.windows(2).all(|pair| pair[0].0 < pair[1].0);
    if rises && points[0].0 == 0.0 && points[points.len() - 1].0 == 1.0 {
        return Ok(points);
    }
    Err(at.error(
        "an arc's times must rise from 0% to 100%",
        "write it like `arc 0% 10, 80% 90, 100% 30`",
    ))
}

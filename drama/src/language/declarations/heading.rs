//! Reads what sets a story up: its heading, its cast and its values.

use crate::language::compiler::Compiler;
use crate::language::expressions::read_pronouns;
use crate::language::names::Scope;
use crate::language::syntax::{Cursor, Item, Name, Parsed};
use crate::story::{ArcPoint, Character, Dial, Pronouns};
use crate::units::ValueId;
use crate::vocabulary::Role;

const HEADING_PARTS: [&str; 8] = [
    "minutes",
    "after_reply",
    "arc",
    "arc_scale",
    "pitch",
    "roles",
    "set",
    "use",
];
const CHARACTER_PARTS: [&str; 8] = [
    "name", "pronouns", "look", "voice", "called", "starts", "nature", "believes",
];

impl Compiler {
    pub(super) fn heading(&mut self, item: &Item, mut cursor: Cursor) {
        self.story.title = cursor.take_rest().to_owned();
        self.each_part(item, |this, child, part, cursor| {
            this.heading_part(&part, cursor)?;
            child.childless()
        });
    }

    fn heading_part(&mut self, part: &Name, cursor: &mut Cursor) -> Parsed<()> {
        let story = &mut self.story;
        match part.text.as_str() {
            "minutes" => story.minutes = cursor.number_in(0.1..=180.0)?,
            "after_reply" => story.after_reply = cursor.duration()?,
            "arc" => story.arc.points = read_arc(cursor)?,
            "arc_scale" => story.arc.scale = cursor.number_in(0.1..=1000.0)?,
            "pitch" => story.pitch = cursor.take_rest().to_owned(),
            "roles" => story.roles = cursor.list(read_role)?,
            // The draft has used these two already.
            "set" => {
                cursor.name("the name of a set")?;
            }
            "use" => {
                cursor.list(|cursor| cursor.name("the name of a library"))?;
            }
            _ => return Err(part.unknown("part of a story's heading", HEADING_PARTS)),
        }
        Ok(())
    }

    pub(super) fn character(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let id = cursor.word().unwrap_or_default();
        if !self
            .names
            .characters
            .is_next(&id, self.story.characters.len())
        {
            return Ok(());
        }
        let mut character = Character {
            name: caption_name(&id),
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
            this.character_part(&mut character, &part, cursor)?;
            child.childless()
        });
        self.story.characters.push(character);
        cursor.end()
    }

    fn character_part(
        &self,
        character: &mut Character,
        part: &Name,
        cursor: &mut Cursor,
    ) -> Parsed<()> {
        let names = &self.names;
        match part.text.as_str() {
            "name" if !cursor.is_done() => character.name = cursor.take_rest().to_owned(),
            "pronouns" => character.pronouns = read_pronouns(cursor)?,
            "look" => character.look = cursor.name("the name of a cast recipe")?.text,
            "voice" => character.voice = cursor.name("the name of a voice")?.text,
            "called" => {
                let aliases = cursor.list(|cursor| Ok(cursor.name("a name")?.text))?;
                character.aliases.extend(aliases);
            }
            "starts" => {
                cursor.eat_any(&["at", "in"]);
                character.starts = names.things.read_list(cursor)?;
            }
            "nature" => character.nature.extend(names.quality_amounts(cursor)?),
            "believes" => character
                .believes
                .extend(names.values.read_list::<ValueId>(cursor)?),
            _ => return Err(part.unknown("part of a character", CHARACTER_PARTS)),
        }
        Ok(())
    }

    /// `NAME` or `NAME = 3`, after `value`. `None` if the first pass refused the name.
    pub(super) fn value(&mut self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Option<ValueId>> {
        let name = cursor.word().unwrap_or_default();
        let initial = cursor.after("=", Cursor::number)?;
        let id = self.names.value(&name, scope);
        if let Some(id) = id {
            self.story.values[id.index()].initial = initial.unwrap_or(0.0);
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
        if let Some(value) = value {
            self.story.dials.push(Dial { name, label, value });
        }
        Ok(())
    }
}

/// "Mrs hale" for `mrs_hale`.
fn caption_name(id: &str) -> String {
    let spaced = id.replace('_', " ");
    let mut letters = spaced.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).collect()
}

fn read_role(cursor: &mut Cursor) -> Parsed<Role> {
    let name = cursor.name("a role")?;
    Role::from_word(&name.text).ok_or_else(|| name.unknown("role", Role::words()))
}

/// `0% 10, 80% 90, 100% 30`.
fn read_arc(cursor: &mut Cursor) -> Parsed<Vec<ArcPoint>> {
    let at = cursor.here();
    let points = cursor.list(|cursor| {
        let progress = cursor.share()?;
        let tension = cursor.number_in(0.0..=100.0)?;
        Ok(ArcPoint { progress, tension })
    })?;
    let rises = points.is_sorted_by(|one, next| one.progress < next.progress);
    let is_whole = points[0].progress == 0.0 && points[points.len() - 1].progress == 1.0;
    if rises && is_whole {
        return Ok(points);
    }
    let help = "write it like `arc 0% 10, 80% 90, 100% 30`";
    Err(at.error("an arc's times must rise from 0% to 100%", help))
}

//! Hands each declaration to its reader, by its first word.

use crate::language::compiler::Compiler;
use crate::language::names::Scope;
use crate::language::steps::is_dialogue;
use crate::language::syntax::{Cursor, Item, Name, Parsed};
use crate::story::Home;

/// The version of the story language that this program reads.
const LANGUAGE: f32 = 1.0;
const KEYWORDS: &str = "story character flag value trait act scene beat ending mixin deflection context \
    bridges behaviour joint sense notice shift hear words meaning topic rewrite examples expect pronounce language \
    quality mood role situation excuses fact plot restore net map dial unsure remember conversation";

impl Compiler {
    /// Adds what the item declares to the story, or notes what is wrong with it.
    pub fn read_declaration(&mut self, item: &Item) {
        self.last_spoken = None;
        let parsed = self.declaration(item);
        self.report(parsed);
    }

    fn declaration(&mut self, item: &Item) -> Parsed<()> {
        let mut cursor = item.cursor();
        if is_dialogue(&cursor) {
            let help = "indent it under a beat's `body`";
            return Err(item
                .at
                .error("this line of dialogue is outside any beat", help));
        }
        let keyword = cursor.name("a declaration such as `beat`")?;
        match keyword.text.as_str() {
            "story" => self.heading(item, cursor),
            "character" => self.character(item, cursor)?,
            "scene" => self.scene(item, cursor)?,
            "beat" | "ending" => self.beat(item, cursor)?,
            "shift" => self.shift(item, cursor)?,
            "mixin" | "deflection" | "unsure" => {
                self.mixin(item, Home::Story, &Scope::default())?
            }
            "context" => self.context(item, cursor)?,
            "bridges" => self.bridges(item),
            "sense" => self.sense(item, cursor)?,
            "notice" => self.notice(item, cursor)?,
            "remember" => {
                let memory = self.names.memory(&mut cursor, "what to remember")?;
                self.story.always_remembered.extend(memory.prompts());
            }
            "conversation" => self.conversation(item, cursor)?,
            "behaviour" | "behavior" | "joint" => self.behaviour(item, cursor)?,
            "role" => self.role(item, cursor)?,
            "situation" => self.situation(item, cursor)?,
            "excuses" => self.excuses(item),
            "plot" => self.plot(item),
            "restore" => self.restoration(item, cursor)?,
            "net" => self.net(item, cursor)?,
            "map" => self.map(item, cursor)?,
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
            "language" => check_version(cursor)?,
            // The first pass has read the names, and reported any that are missing.
            "flag" | "trait" | "act" | "quality" => {
                cursor.list(|cursor| Ok(cursor.word()))?;
            }
            "value" => {
                self.value(cursor, &Scope::default())?;
            }
            "mood" => {
                for index in self.names.qualities.read_list::<usize>(cursor)? {
                    self.story.autonomy.qualities[index].is_mood = true;
                }
            }
            "dial" => self.dial(cursor)?,
            "fact" => self.fact(cursor)?,
            "rewrite" => self.rewrite(cursor)?,
            "expect" => self.expected_words(cursor),
            "pronounce" => self.pronunciation(cursor)?,
            _ => return Err(keyword.unknown("declaration", KEYWORDS.split_whitespace())),
        }
        Ok(())
    }
}

fn check_version(cursor: &mut Cursor) -> Parsed<()> {
    let at = cursor.here();
    let version = cursor.number()?;
    if version == LANGUAGE {
        return Ok(());
    }
    let message = format!("this program reads language {LANGUAGE}, not {version}");
    Err(at.error(message, "update Nightcap, or write `language 1`"))
}

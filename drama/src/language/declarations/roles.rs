//! Reads what characters do of their own accord: roles, situations and excuses.

use super::behaviours::Acting;
use super::watch::BLANK_WATCH;
use crate::language::compiler::Compiler;
use crate::language::names::Scope;
use crate::language::syntax::{Cursor, Item, Parsed};
use crate::story::{CharacterStep, NO_ARGUMENTS, Situation};
use crate::units::CharacterId;

impl Compiler {
    pub(super) fn role(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let who: CharacterId = self.names.characters.read(&mut cursor)?;
        if self.story.autonomy.role_of(who).is_some() {
            return Err(item
                .at
                .error("this character has a role already", "merge the two"));
        }
        let scope = Scope::owned_by(self.names.characters.name(who.index())).forgiving();
        let step = self.sequence_under(item, &scope)?;
        self.story.autonomy.roles.push(CharacterStep { who, step });
        cursor.end()
    }

    /// `NAME by CHARACTER`, after a keyword.
    pub(super) fn named_by(
        &self,
        cursor: &mut Cursor,
        example: &str,
    ) -> Parsed<(String, CharacterId)> {
        let name = cursor.name("a name")?.text;
        cursor.expect("by", example)?;
        Ok((name, self.names.characters.read(cursor)?))
    }

    pub(super) fn situation(&mut self, item: &Item, mut cursor: Cursor) -> Parsed<()> {
        let (name, who) = self.named_by(&mut cursor, "situation caught by ANA")?;
        let scope = Scope::owned_by(&name).forgiving();
        let mut when = BLANK_WATCH;
        let steps = self.take_settings(&item.children, |names, keyword, cursor| {
            names.watch_part(&mut when, keyword, cursor, &scope)
        });
        if when.condition.is_always() && !self.has_errors() {
            let help = "give it a `when` line";
            return Err(item.at.error("this situation has nothing to watch", help));
        }
        let behaviour = self.behaviour_of(item, steps, scope, Acting::Jointly);
        let call = self.call_of_own_goal(&name, behaviour, Vec::new());
        self.story
            .autonomy
            .situations
            .push(Situation { who, when, call });
        cursor.end()
    }

    pub(super) fn excuses(&mut self, item: &Item) {
        for child in &item.children {
            let parsed = self.excuse(child);
            self.report(parsed);
        }
    }

    fn excuse(&mut self, item: &Item) -> Parsed<()> {
        let scope = Scope::owned_by("excuses").forgiving();
        let speaker = self.names.actor(&mut item.cursor(), &scope)?;
        let step = self.dialogue(item, &mut item.cursor(), &scope)?;
        if let Some(who) = speaker.character(&NO_ARGUMENTS) {
            self.story
                .autonomy
                .excuses
                .push(CharacterStep { who, step });
        }
        Ok(())
    }
}

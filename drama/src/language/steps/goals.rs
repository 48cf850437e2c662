//! Reads the goals that a step or a net pursues.

use crate::language::compiler::{Compiler, MapChoice};
use crate::language::names::Scope;
use crate::language::syntax::{Cursor, Parsed};
use crate::story::Step;
use crate::units::{GoalId, MapId};

impl Compiler {
    /// `fetch(ANA, glass)`.
    pub(super) fn call(&self, cursor: &mut Cursor, scope: &Scope) -> Parsed<Step> {
        let at = cursor.here();
        let goal: GoalId = self.names.goals.read(cursor)?;
        let mut arguments = Vec::new();
        if cursor.eat("(") && !cursor.eat(")") {
            arguments = cursor.list(|cursor| self.names.term(cursor, scope))?;
            cursor.expect(")", "do fetch(ANA, glass)")?;
        }
        let wanted = self.names.arities[goal.index()];
        let given = arguments.len();
        if given != wanted {
            let message = format!("this behaviour takes {wanted} arguments, and is given {given}");
            return Err(at.error(message, "give one for each of its parameters"));
        }
        Ok(Step::Call(goal, arguments))
    }

    /// Goals that have no parameters, with this word between them.
    pub fn goals_joined_by(&self, word: &str, cursor: &mut Cursor) -> Parsed<Vec<GoalId>> {
        cursor.joined_by(word, |cursor| {
            let at = cursor.here();
            let goal: GoalId = self.names.goals.read(cursor)?;
            if self.names.arities[goal.index()] > 0 {
                let help = "call it from one that has none";
                return Err(at.error("this behaviour has parameters", help));
            }
            Ok(goal)
        })
    }

    /// `by MAP`, where there is a choice to make.
    pub fn choosing_map(&mut self, goals: &[GoalId], cursor: &mut Cursor) -> Parsed<Option<MapId>> {
        if goals.len() == 1 {
            return Ok(None);
        }
        cursor.expect("by", "stay or leave by mood_map")?;
        let at = cursor.here();
        let map = self.names.maps.read(cursor)?;
        let goals = goals.to_vec();
        self.unchecked.choices.push(MapChoice { map, goals, at });
        Ok(Some(map))
    }
}

//! Reads what senses and situations watch for: `when`, `for` and `rest`.

use crate::language::names::{Names, Scope};
use crate::language::syntax::{Cursor, Parsed};
use crate::story::{Condition, SustainedCondition};
use crate::units::Time;

pub(super) const WATCH_PARTS: [&str; 3] = ["when", "for", "rest"];
pub(super) const BLANK_WATCH: SustainedCondition = SustainedCondition {
    condition: Condition::ALWAYS,
    after: Time::ZERO,
    rest: Time::millis(45_000),
};
const LEAST_REST: Time = Time::millis(1000);

impl Names {
    /// Reads what follows the keyword, and says whether that was one of the three.
    pub(super) fn watch_part(
        &self,
        watch: &mut SustainedCondition,
        keyword: &str,
        cursor: &mut Cursor,
        scope: &Scope,
    ) -> Parsed<bool> {
        match keyword {
            "when" => self.require(&mut watch.condition, cursor, scope)?,
            "for" => watch.after = cursor.duration()?,
            "rest" => watch.rest = cursor.duration()?.max(LEAST_REST),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

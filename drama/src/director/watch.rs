//! Follows a condition that counts only once it has held for a while.

use crate::story::{Arguments, Story, SustainedCondition};
use crate::units::Time;
use crate::world::World;

/// How often sustained conditions are tested, and characters look around.
pub(crate) const WATCH_PERIOD: Time = Time::millis(100);

#[derive(Clone, Copy, Default)]
pub(super) struct Watch {
    held_for: Time,
    resting_until: Time,
}

impl Watch {
    /// Call once each [`WATCH_PERIOD`]. Says whether the condition has held for long enough.
    pub fn is_due(
        &mut self,
        when: &SustainedCondition,
        arguments: &Arguments,
        story: &Story,
        world: &World,
    ) -> bool {
        if world.now < self.resting_until || !world.holds(story, &when.condition, arguments) {
            self.held_for = Time::ZERO;
            return false;
        }
        self.held_for += WATCH_PERIOD;
        self.held_for >= when.after
    }

    /// It has been acted on.
    pub fn rest(&mut self, when: &SustainedCondition, now: Time) {
        self.held_for = Time::ZERO;
        self.resting_until = now + when.rest;
    }
}
